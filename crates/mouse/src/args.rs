//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use maze_app::cli::{self, ShowFlags};
use maze_app::input::LineRange;
use maze_grader::cli::{GradeFlags, NoPathFlag, RunsFlag, VerifyFlags};

use crate::course::{CourseFlags, EndFlags};

const EXAMPLES: &str = "Examples:
  mouse 8 10
  mouse --file mazes/textbook.txt --moves 4 --blocked '#' --start A --goal B
  mouse moor 8 10 --seed 7";

const MOOR_EXAMPLES: &str = "Examples:
  mouse moor 8 10
  mouse moor 8 30 --land 0.7 --solvable --format svg > moor.svg
  mouse moor --file mazes/moor.txt --trace all";

const GRADE_EXAMPLES: &str = "Examples:
  mouse grade --in handins/*
  mouse grade --moves 4 --blocked '#' --open ' ' --start S --goal E -- python3 maze.py {}";

const VERIFY_EXAMPLES: &str = "Examples:
  echo 8 10 | ./a.out | mouse verify -
  mouse verify --file maze.txt --moves 4 --open 1 handins/*.out --format csv";

/// Solve a maze of 0 (open) and 1 (wall), or any course's maze, by recursive backtracking
///
/// The mouse goes from the top left to the bottom right, trying se,e,s,ne,sw,n,w,nw.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Mouse {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The chance that a cell is a wall, from 0 to 1 [default: 0.3]
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true, conflicts_with = "file", help_heading = "The board")]
    pub walls: Option<f64>,

    #[command(flatten)]
    pub solve: Solve,

    #[command(flatten)]
    pub ends: EndFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Cross a moor of * (land) and o (water) from left to right, trying ne,e,se
    #[command(after_help = MOOR_EXAMPLES, args_conflicts_with_subcommands = true)]
    Moor(Box<Moor>),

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
}

#[derive(Args)]
pub struct Moor {
    #[command(subcommand)]
    pub command: Option<MoorCommand>,

    /// The chance that a cell is land, from 0 to 1 [default: 0.6]
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true, conflicts_with = "file", help_heading = "The board")]
    pub land: Option<f64>,

    #[command(flatten)]
    pub solve: Solve,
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
#[command(mut_arg("file", |arg| arg.help("The board that the programs solved; left out, each output shows its own")))]
#[group(skip)]
pub struct Verify {
    #[command(flatten)]
    pub flags: VerifyFlags,

    #[command(flatten)]
    pub saved: Saved,

    #[command(flatten)]
    pub course: CourseFlags,

    #[command(flatten)]
    pub denial: NoPathFlag,
}

#[derive(Args)]
#[group(skip)]
pub struct Grade {
    #[command(flatten)]
    pub flags: GradeFlags,

    #[command(flatten)]
    pub own_boards: RunsFlag,

    #[command(flatten)]
    pub course: CourseFlags,

    #[command(flatten)]
    pub denial: NoPathFlag,
}

/// The flags of `grade` that one student's options may change.
#[derive(Args, Clone)]
pub struct OwnFlags {
    #[command(flatten)]
    pub course: CourseFlags,

    #[command(flatten)]
    pub ends: EndFlags,

    #[command(flatten)]
    pub denial: NoPathFlag,
}

#[derive(Args)]
pub struct Solve {
    /// The number of rows; asked for if left out
    #[arg(value_parser = cli::side, allow_negative_numbers = true, conflicts_with = "file")]
    pub rows: Option<usize>,

    /// The number of columns; asked for if left out
    #[arg(value_parser = cli::side, allow_negative_numbers = true)]
    pub cols: Option<usize>,

    /// Make the same board every time
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        conflicts_with = "file",
        help_heading = "The board"
    )]
    pub seed: Option<u64>,

    /// Draw again until there is a path
    #[arg(long, conflicts_with = "file", help_heading = "The board")]
    pub solvable: bool,

    #[command(flatten)]
    pub saved: Saved,

    #[command(flatten)]
    pub show: ShowFlags,

    /// List the path as moves, such as s e s e, in place of positions
    #[arg(long, conflicts_with_all = ["quiet", "puzzle"], help_heading = "Output")]
    pub directions: bool,

    #[command(flatten)]
    pub course: CourseFlags,
}

#[derive(Args)]
pub struct Saved {
    /// Read a saved board; - is standard input
    #[arg(long, help_heading = "The board")]
    pub file: Option<PathBuf>,

    /// Read only these lines of the file, counted from 1; either end may be left out
    #[arg(long, value_name = "A:B", value_parser = line_range, help_heading = "The board")]
    pub lines: Option<LineRange>,
}

fn probability(text: &str) -> Result<f64, &'static str> {
    let chance = text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or("a probability is a number from 0 to 1; write 30% as 0.3")
}

fn line_range(text: &str) -> Result<LineRange, &'static str> {
    let range = text.split_once(':').and_then(|(first, last)| {
        let first = if first.is_empty() { 1 } else { first.parse().ok()? };
        let last = if last.is_empty() { None } else { Some(last.parse().ok()?) };
        (first > 0 && last.is_none_or(|last| last >= first)).then_some(LineRange { first, last })
    });
    range.ok_or("give the first and the last line, counted from 1, such as 4:10, 4: or :10")
}
