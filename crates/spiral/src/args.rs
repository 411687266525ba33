//! The command line. The package clap turns these fields into flags, and their comments into `--help`.

use anyhow::{Result, ensure};
use clap::Parser;
use maze_app::assignments::spiral::Size;
use maze_app::cli::{Format, grader, refuse};

const EXAMPLES: &str = "Examples:
  spiral 3
  spiral 3x4 --matrix --rings
  spiral 3 --format html > replay.html";

/// Print a 2^N x 2^N matrix, or any rectangle, in spiral order: one ring for each recursive call
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, allow_negative_numbers = true, args_conflicts_with_subcommands = true)]
#[command(subcommands = grader::subcommands())]
pub struct Args {
    /// N from 0 to 14, or ROWSxCOLS; asked for if left out
    #[arg(value_parser = Size::parse)]
    pub size: Option<Size>,

    /// A second size, which is only read in order to give a hint.
    #[arg(hide = true)]
    second_size: Option<usize>,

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

impl Args {
    /// Fails if an argument would have no effect.
    pub fn check(&self) -> Result<()> {
        ensure!(self.second_size.is_none(), "give one size; for 3 rows and 4 columns, write 3x4");
        let layouts = [("--matrix", self.matrix), ("--rings", self.rings)];
        refuse(self.format != Format::Text, &layouts, "a --format other than text")
    }
}
