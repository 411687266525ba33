//! `maze-grader spiral`.

use anyhow::Result;
use clap::Subcommand;
use maze_app::assignments::spiral::Size;
use maze_app::cli::Status;
use maze_app::output::Out;

use super::course::Course;
use super::flags::GradeFlags;
use super::verify::VerifyFlags;
use crate::judge::{Matrix, Task};

/// Clap takes `{n}` for a line break. A colour code, which it never prints here, hides the name.
const ABOUT_GRADE: &str = "Run a program for N from 1 to 5, and score it

It gets N on standard input, unless the command has {\x1b[0mn}, or {rows} or {cols} for 2^N.
If the command or an option hands it a matrix, it gets shuffled numbers in many shapes.";

#[derive(Subcommand)]
pub enum Command {
    /// Run a program for N from 1 to 5, and score it
    #[command(long_about = ABOUT_GRADE)]
    Grade(Box<GradeFlags>),

    /// Judge what other programs printed, in either direction and any layout
    Verify {
        /// N from 0 to 14, or ROWSxCOLS
        #[arg(value_parser = Size::parse)]
        size: Size,

        #[command(flatten)]
        flags: VerifyFlags,
    },
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        match self {
            Self::Grade(flags) => flags.grade(out, Course::Spiral),
            Self::Verify { size: Size { rows, cols }, flags } => {
                flags.limit().check(rows, cols)?;
                flags.verify(out, &Task::Spiral(Matrix { rows, cols, given: None }), None)
            }
        }
    }
}
