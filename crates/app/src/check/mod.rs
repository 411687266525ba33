//! `bishop check`: what the assignment asks of a maze that a student has designed.

mod finding;
mod survey;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::{Listing, Status, list};
use crate::output::Out;
pub use survey::{MIN_SIDE, Survey, survey, survey_file};

const EXAMPLES: &str = "Examples:
  bishop check my-maze.txt
  bishop check --in submissions/* --format csv";

/// Check that mazes meet the assignment: format, 10x10, a path, a dead end and a loop
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckFlags {
    /// Maze files
    #[arg(required_unless_present = "folders", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Find the maze among the files in each of these folders; this needs maze-grader
    #[arg(long = "in", value_name = "DIR", num_args = 1.., conflicts_with = "files")]
    pub folders: Vec<PathBuf>,

    /// The mazes that you have handed out, which are nobody's own
    #[arg(long = "with", value_name = "FILE", num_args = 1.., requires = "folders", conflicts_with = "files")]
    pub handouts: Vec<PathBuf>,

    /// How to write the verdicts
    #[arg(long, default_value = "text")]
    pub format: Listing,
}

impl CheckFlags {
    /// Checks the files that were named. Looking through `folders` is the grader's job.
    pub fn check_files(&self, out: &mut Out) -> Result<Status> {
        list(out, "file", &self.files, self.format, survey_file)
    }
}
