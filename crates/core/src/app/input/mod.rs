//! From a file to a board, in any symbols. Every board comes through [`read_board`].
//!
//! ```text
//! source -> heading -> drawn or separated -> cells
//! ```
//!
//! A place in the file is a slice of its text, from which [`Source`] works out line and column.

mod alphabet;
mod cells;
mod drawn;
mod fault;
pub mod guess;
mod heading;
mod separated;
mod source;
#[cfg(test)]
mod tests;
mod title;

use alphabet::Alphabet;
use anyhow::Result;
use cells::Cells;
pub use fault::{Fault, Spot};
use heading::Heading;
pub use source::{LineRange, Source};

use super::puzzle::{Board, Kind, Limit, Sheet};

/// Reads all of `source` as one board. The notes say what the reader made allowance for.
pub fn read_board(source: &Source, kind: &Kind, limit: Limit) -> Result<(Board, Vec<String>)> {
    let (text, alphabet) = (source.text(), Alphabet::new(&kind.symbols));
    let mut cells = Cells::new(source, kind, &alphabet, limit);
    let heading = match kind.sheet {
        Sheet::Traced => Heading::none(text),
        Sheet::Matrix => Heading::read(&mut cells)?,
    };
    let width = if heading.is_above_a_drawing {
        drawn::read(&mut cells, heading.rows)?
    } else {
        separated::read(&mut cells, &heading)?
    };
    let Some(width) = width else {
        let cause = format!("there is no maze here, since no line is a row; {}", cells.advice());
        return Err(source.fault(heading.titles(&alphabet).next().unwrap_or(text), cause));
    };
    heading.check_size(source, cells.len() / width, width)?;
    cells.into_board(width)
}
