//! The command line.

use clap::{Parser, Subcommand};
use maze_app::cli::Format;
use maze_grader::cli::{GradeFlags, VerifyFlags};

use crate::size::Size;

const EXAMPLES: &str = "Examples:
  spiral 3
  spiral 3x4 --matrix --rings
  spiral 3 --format html > replay.html";

/// Clap takes `{n}` for a line break. A colour code, which it never prints here, hides the name.
const ABOUT_GRADE: &str = "Run a program for N from 1 to 5, and score it

It gets N on standard input, unless the command has {\x1b[0mn}, or {rows} or {cols} for 2^N.
If the command or an option hands it a matrix, it gets shuffled numbers in many shapes.";

/// Print a 2^N x 2^N matrix, or any rectangle, in spiral order: one ring for each recursive call
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, allow_negative_numbers = true, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// N from 0 to 14, or ROWSxCOLS; asked for if left out
    #[arg(value_parser = Size::parse)]
    pub size: Option<Size>,

    /// Print the matrix first
    #[arg(long, help_heading = "Output")]
    pub matrix: bool,

    /// Print a line for each ring, indented by the depth of its call
    #[arg(long, help_heading = "Output")]
    pub rings: bool,

    /// What to write; html is a replay of the recursion
    #[arg(long, default_value = "text", help_heading = "Output")]
    pub format: Format,
}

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
