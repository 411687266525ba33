//! The programs' edges: from flags to one checked plan, and from the plan to an exit status.

mod command_line;
mod course;
mod exit;
pub mod grader;
mod list;
mod load;
mod plan;
mod print;
mod prompt;
mod saved;
mod search;
#[cfg(windows)]
mod wildcards;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::output::Out;
pub use command_line::parse_and_run;
pub use course::{CourseFlags, EndFlags, flags_for};
pub use exit::{Status, exit, message, note};
pub use list::{Listed, Listing, Standing, deliver, list};
pub use load::load;
pub use plan::{Format, Output, Plan, ShowFlags, refuse};
pub use print::print;
pub use prompt::Prompt;
pub use saved::{SavedFlags, load_matrix};
pub use search::search;

/// The `main` of each of the three programs. It reads the command line into `Args`, calls `run` with
/// those and with standard output, and prints any error that `run` returns.
pub fn main<Args: Parser>(run: fn(Args, &mut Out) -> Result<Status>) -> ExitCode {
    let (command, mut out) = (Args::command(), Out::new(io::stdout()));
    let result = if grader::is_asked_for(&command) {
        grader::hand_over(command.get_name())
    } else {
        parse_and_run(run, &mut out)
    };
    exit(result, out)
}
