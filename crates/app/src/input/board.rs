//! Reads a board: finds its heading, picks the reader for its rows, and checks its size.

use anyhow::Result;

use super::alphabet::Alphabet;
use super::cells::Cells;
use super::heading::Heading;
use super::source::Source;
use super::{drawn, separated};
use crate::puzzle::{Board, Kind, Limit, Sheet};

/// Reads all of `source` as one board. The notes say what the reader skipped or repaired.
pub fn read_board(source: &Source, kind: &Kind, limit: Limit) -> Result<(Board, Vec<String>)> {
    let Rows { size_check, board } = read_rows(source, kind, limit)?;
    size_check.and(board)
}

/// The result for a file whose rows can all be read.
pub(super) struct Rows {
    /// Whether they agree with the size line, if there is one.
    pub size_check: Result<()>,
    pub board: Result<(Board, Vec<String>)>,
}

pub(super) fn read_rows(source: &Source, kind: &Kind, limit: Limit) -> Result<Rows> {
    let (text, alphabet) = (source.text(), Alphabet::new(&kind.symbols));
    let mut cells = Cells::new(source, kind, &alphabet, limit);
    let heading = match kind.sheet {
        Sheet::Traced => Heading::none(text),
        Sheet::Matrix => Heading::read(&mut cells)?,
    };
    let width = if heading.is_above_a_drawing {
        drawn::read(&mut cells, heading.rows, heading.size.map(|(_, size)| size))?
    } else {
        separated::read(&mut cells, &heading)?
    };
    let Some(width) = width else {
        let cause = format!("there is no maze here, since no line is a row; {}", cells.advice());
        return Err(source.fault(heading.titles(&alphabet).next().unwrap_or(text), cause));
    };
    let size_check = heading.check_size(source, cells.len() / width, width);
    Ok(Rows { size_check, board: cells.into_board(width) })
}
