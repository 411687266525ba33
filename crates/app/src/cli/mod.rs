//! The programs' edges: from flags to one checked plan, and from the plan to an exit status.

mod command_line;
mod exit;
mod load;
mod plan;
mod prompt;
mod solve;

use maze_core::MAX_CELLS;

pub use exit::{OnError, Status, is_closed_pipe, main, note};
pub use load::{load, place_flags, symbol_flags};
pub use plan::{Format, Plan, ShowFlags, parse_moves, refuse};
pub use prompt::Prompt;
pub use solve::solve;

/// Parses a number of rows or columns.
pub fn side(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|side| (1..=MAX_CELLS).contains(side)).ok_or_else(|| {
        format!("a size is a whole number from 1 to the limit of 2^28 = {MAX_CELLS} cells")
    })
}
