//! `maze-grader mouse`, and `maze-grader mouse moor`.

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use maze_app::assignments::{moor, mouse};
use maze_app::cli::{CourseFlags, EndFlags, SavedFlags, Status, flags_for, load_matrix};
use maze_app::output::Out;
use maze_app::puzzle::Kind;

use super::course::MazeCourse;
use super::flags::GradeFlags;
use super::verify::VerifyFlags;
use crate::judge::{Asked, Task};

const GRADE_EXAMPLES: &str = "Examples:
  mouse grade --in submissions/*
  mouse grade --moves 4 --blocked '#' --open ' ' --start S --goal E -- python3 maze.py {}";

const VERIFY_EXAMPLES: &str = "Examples:
  echo 8 10 | ./a.out | mouse verify -
  mouse verify --file maze.txt --moves 4 --open 1 submissions/*.out --format csv";

#[derive(Subcommand)]
pub enum Command {
    /// Run a solver on many mazes, and score it
    ///
    /// {} in the command stands for a file that holds our board; without it, the program draws its own.
    /// It gets ROWS COLS on standard input, unless the command has {rows} or {cols}.
    #[command(after_help = GRADE_EXAMPLES)]
    Grade {
        #[command(flatten)]
        grade: Box<Grade>,

        #[command(flatten)]
        ends: EndFlags,
    },

    /// Judge what other programs printed: their board, their answer and their path
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify {
        #[command(flatten)]
        verify: Verify,

        #[command(flatten)]
        ends: EndFlags,
    },

    /// Grade programs that cross a moor from left to right
    #[command(subcommand)]
    Moor(MoorCommand),
}

#[derive(Subcommand)]
pub enum MoorCommand {
    /// Run a solver on many moors, and score it
    ///
    /// {} in the command stands for a file that holds our moor; without it, the program draws its own.
    /// It gets ROWS COLS on standard input, unless the command has {rows} or {cols}.
    Grade(Box<Grade>),

    /// Judge what other programs printed: their moor, their answer and their path
    Verify(Verify),
}

#[derive(Args)]
#[group(skip)]
pub struct Grade {
    #[command(flatten)]
    flags: GradeFlags,

    /// How many times to run a program that draws its own board [default: 60]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: Option<u32>,

    #[command(flatten)]
    course: CourseFlags,

    #[command(flatten)]
    denial: NoPathFlag,
}

#[derive(Args)]
#[command(mut_arg("file", |arg| arg.help("The board that the programs solved; left out, each output shows its own")))]
#[group(skip)]
pub struct Verify {
    #[command(flatten)]
    flags: VerifyFlags,

    #[command(flatten)]
    saved: SavedFlags,

    #[command(flatten)]
    course: CourseFlags,

    #[command(flatten)]
    denial: NoPathFlag,
}

#[derive(Args, Clone)]
struct NoPathFlag {
    /// The course's words for there being no path; '' means that showing none is enough
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "Another course's rules"
    )]
    no_path: Option<String>,
}

/// The flags of `grade` that one student's options may change.
#[derive(Args, Clone)]
struct OwnFlags {
    #[command(flatten)]
    course: CourseFlags,

    #[command(flatten)]
    ends: EndFlags,

    #[command(flatten)]
    denial: NoPathFlag,
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        match self {
            Self::Grade { grade, ends } => grade.run(out, mouse(), ends),
            Self::Verify { verify, ends } => verify.run(out, mouse(), ends),
            Self::Moor(MoorCommand::Grade(grade)) => grade.run(out, moor(), EndFlags::default()),
            Self::Moor(MoorCommand::Verify(verify)) => verify.run(out, moor(), EndFlags::default()),
        }
    }
}

impl Grade {
    fn run(self, out: &mut Out, usual: Kind, ends: EndFlags) -> Result<Status> {
        let own = OwnFlags { course: self.course, ends, denial: self.denial };
        self.flags.grade_by(out, &own, |OwnFlags { course, ends, denial }| {
            ensure!(!(usual.is_moor() && ends.are_given()), "a moor has no --start or --goal");
            let kind = course.apply(usual.clone(), ends, None)?;
            let course = MazeCourse {
                other_rules: flags_for(&kind, &usual),
                names_symbols: course.names_symbols(),
                runs: self.runs,
                no_path: denial.no_path.clone(),
                ..MazeCourse::usual(kind)
            };
            Ok(course.into())
        })
    }
}

impl Verify {
    fn run(self, out: &mut Out, usual: Kind, ends: EndFlags) -> Result<Status> {
        let file = self.saved.open()?;
        let kind = self.course.apply(usual, &ends, file.as_ref())?;
        let task = match file {
            Some(file) => Task::maze(load_matrix(file, kind, self.flags.limit())?)?,
            None => Task::OwnMaze { kind, asked: Asked::Anything },
        };
        self.flags.verify(out, &task, self.denial.no_path.as_deref())
    }
}
