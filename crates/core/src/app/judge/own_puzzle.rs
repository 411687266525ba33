//! Makes a puzzle of the board that a program drew for itself.

use std::ops::Range;

use anyhow::Result;

use super::manner::OwnSymbols;
use super::read::{self, own_board};
use super::verdict::{Code, Flaw, doubt};
use crate::app::input::{Fault, Source, read_board};
use crate::app::puzzle::{Kind, Limit, Origin, Puzzle, Symbols};

/// The puzzle that a hand-in shows, and its lines; or else why there is none.
pub fn own_puzzle(
    text: &str,
    kind: &Kind,
    size: Option<(usize, usize)>,
    own_symbols: &OwnSymbols,
) -> Result<Result<(Puzzle, Range<usize>), Flaw>> {
    let symbols = &kind.symbols;
    let [open, blocked] = [&symbols.open, &symbols.blocked].map(|list| Symbols::spell(list));
    let advice = format!(
        "no unsolved board could be read; print it first, a row to a line, as {open} ({}) and {blocked} ({})",
        kind.open_name, kind.blocked_name
    );
    let Some(rows) = own_board::find(text, symbols, size)? else {
        return Ok(Err(doubt(Code::NoBoard, read::lines(text).take(4), &advice)));
    };
    let lines = rows[0].line..rows[rows.len() - 1].line + 1;
    if let Some((asked_rows, asked_cols)) = size.filter(|_| !own_board::fits(&rows, size)) {
        let (rows, cols) = own_board::shape(&rows);
        let what = format!(
            "what starts here reads as a {rows}x{cols} board, and {asked_rows}x{asked_cols} was asked for; {advice}"
        );
        return Ok(Err(Flaw::at(lines.start, Code::WrongSize, what)));
    }
    if let OwnSymbols::InDoubt = own_symbols {
        let why = "most of this program's boards could not be read, so its symbols are in doubt";
        return Ok(Err(Flaw::new(Code::NoBoard, why)));
    }
    let mut cells = String::new();
    cells
        .try_reserve(text.len().min(rows.iter().map(|row| 4 * row.width).sum()) + rows.len())
        .map_err(crate::Error::from)?;
    cells.extend(rows.iter().flat_map(|row| row.cells(symbols).chain(['\n'])));
    let puzzle = match read_board(&Source::new("", cells)?, kind, Limit::BOARD) {
        Ok((board, _)) => {
            Puzzle::new(kind.clone(), board, Origin::default()).map_err(|error| error.to_string())
        }
        Err(error) => Err(error.downcast::<Fault>()?.cause),
    };
    let unreadable = |why: String| {
        Flaw::at(lines.start, Code::NoBoard, format!("this could not be read as the board: {why}"))
    };
    Ok(puzzle.map_err(unreadable).map(|puzzle| (puzzle, lines)))
}
