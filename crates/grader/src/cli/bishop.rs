//! `maze-grader bishop`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Subcommand;
use maze_app::assignments::bishop;
use maze_app::check::CheckFlags;
use maze_app::cli::{Status, list, load};
use maze_app::input::Source;
use maze_app::output::Out;

use super::course::MazeCourse;
use super::flags::GradeFlags;
use super::verify::VerifyFlags;
use crate::judge::Task;
use crate::own_maze::Handouts;

const GRADE_EXAMPLES: &str = "Examples:
  bishop grade -- java Maze
  bishop grade --in submissions/* --format csv";

const VERIFY_EXAMPLES: &str = "Examples:
  ./my-solver maze.txt | bishop verify maze.txt -
  bishop verify maze.txt submissions/*.out --format csv";

#[derive(Subcommand)]
pub enum Command {
    /// Run a solver on a suite of mazes, and score it
    ///
    /// The maze's file name is added as the last argument, or takes the place of {}.
    #[command(after_help = GRADE_EXAMPLES)]
    Grade(Box<GradeFlags>),

    Check(CheckFlags),

    /// Judge what other programs printed for a maze, in any move order and wording
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify {
        /// The maze that the programs solved
        maze: PathBuf,

        #[command(flatten)]
        flags: VerifyFlags,
    },
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        match self {
            Self::Grade(flags) => {
                let handouts = Handouts::among(&flags.folders, &flags.course_files());
                let own_mazes = handouts.for_the_reports(&flags.folders);
                flags.grade(out, MazeCourse { own_mazes, ..MazeCourse::usual(bishop()) }.into())
            }
            Self::Check(flags) if flags.folders.is_empty() => flags.check_files(out),
            Self::Check(CheckFlags { folders, handouts, format, .. }) => {
                for file in &handouts {
                    Source::open(file).context("--with")?;
                }
                let handouts = Handouts::among(&folders, &handouts);
                list(out, "submission", &folders, format, |folder| handouts.best_maze(folder))
            }
            Self::Verify { maze, flags } => {
                let puzzle = load(Source::open(&maze)?, bishop(), flags.limit())?;
                flags.verify(out, &Task::maze(puzzle)?, None)
            }
        }
    }
}
