//! From bytes to a board, in any symbols. Every board comes through [`read_board`].
//!
//! ```text
//! decode -> source -> heading -> drawn or separated -> cells
//! ```

mod alphabet;
mod cells;
mod decode;
mod drawn;
mod fault;
pub mod guess;
mod heading;
mod repeats;
mod separated;
mod source;
#[cfg(test)]
mod tests;
mod title;

use alphabet::Alphabet;
use anyhow::Result;
use cells::Cells;
pub use fault::{Fault, Spot};
pub use source::{LineRange, Source, leading};

use super::puzzle::{Board, Kind, Limit, Sheet};

/// How much text is looked at before a board is read. A longer line can only be a row.
pub const LOOKAHEAD: usize = 1 << 20;

/// The most empty lines in a row, so that endless ones are refused at once.
const MAX_EMPTY_LINES: usize = 1_000_000;

/// Reads all of `source` as one board.
pub fn read_board(source: &mut Source, kind: &Kind, limit: Limit) -> Result<Board> {
    let alphabet = Alphabet::new(kind);
    let mut cells = Cells::new(&alphabet, limit);
    let top = source.spot(0);
    let heading = match kind.sheet {
        Sheet::Traced => heading::Heading::default(),
        Sheet::Matrix => heading::read(source, &alphabet)?,
    };
    let width = if kind.sheet == Sheet::Traced || heading.is_above_a_drawing {
        drawn::read(source, &mut cells)
    } else {
        separated::read(source, &mut cells, &heading)
    };
    let Some(width) = width.map_err(|error| heading.explain(error))? else {
        let cause = format!("there is no maze here, since no line is a row; {}", alphabet.advice());
        return Err(source.fault_at(heading.first_title.unwrap_or(top), cause));
    };
    heading.check_size(source, cells.len() / width, width)?;
    cells.into_board(source, width, top)
}

fn too_many_empty_lines(source: &mut Source) -> anyhow::Error {
    source.fault(format!(
        "more than the limit of {MAX_EMPTY_LINES} empty lines in a row; is it the right file?"
    ))
}
