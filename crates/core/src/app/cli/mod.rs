//! The programs' edges: from flags to one checked plan, and from the plan to an exit status.

mod command_line;
mod convention;
mod exit;
mod grade;
mod load;
mod marking;
mod plan;
mod prompt;
mod solve;
mod verdicts;

pub use exit::{Status, main, main_with, note};
pub use grade::{GradeFlags, Grader};
pub use load::{load, place_flags, symbol_flags};
pub use plan::{Format, Plan, ShowFlags, parse_moves, refuse};
pub use prompt::Prompt;
pub use solve::solve;
pub use verdicts::{Finding, Listing, VerifyFlags, list};

use crate::MAX_CELLS;

/// Parses a number of rows or columns.
pub fn side(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|side| (1..=MAX_CELLS).contains(side)).ok_or_else(|| {
        format!("a size is a whole number from 1 to the limit of 2^28 = {MAX_CELLS} cells")
    })
}
