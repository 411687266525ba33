//! Makes a puzzle of the board that a program drew for itself.

use std::ops::Range;

use anyhow::Result;

use super::manner::OwnSymbols;
use super::read::own_board::Row;
use super::read::{self, own_board};
use super::verdict::{Code, Flaw, doubt};
use crate::Grid;
use crate::app::input::{Fault, Source, read_board};
use crate::app::puzzle::{Kind, Limit, Origin, Puzzle, Role, Symbols};

/// What a program was asked to draw.
pub enum Asked {
    Anything,
    Size(usize, usize),
    /// It was steered to draw these open cells.
    Board(Grid<bool>),
}

/// The puzzle that a hand-in shows, and its lines; or else why there is none.
pub fn own_puzzle(
    text: &str,
    kind: &Kind,
    asked: &Asked,
    own_symbols: OwnSymbols,
) -> Result<Result<(Puzzle, Range<usize>), Flaw>> {
    let kind = &Kind { symbols: own_symbols.or(&kind.symbols), ..kind.clone() };
    let symbols = &kind.symbols;
    let (size, ours) = match asked {
        Asked::Anything => (None, None),
        Asked::Size(rows, cols) => (Some((*rows, *cols)), None),
        Asked::Board(open) => {
            let (size, is_ours) =
                ((open.rows(), open.cols()), |rows: &[Row]| is_ours(rows, symbols, open));
            (Some(size), own_board::first_that(text, symbols, size, is_ours)?)
        }
    };
    let [open, blocked] = [&symbols.open, &symbols.blocked].map(|list| Symbols::spell(list));
    let advice = format!(
        "no unsolved board could be read; print it first, a row to a line, as {open} ({}) and {blocked} ({})",
        kind.open_name, kind.blocked_name
    );
    let found = if ours.is_some() { ours } else { own_board::find(text, symbols, size)? };
    let Some(rows) = found else {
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

/// Whether the rows show our board. A program may open its two corners, whatever it draws.
fn is_ours(rows: &[Row], symbols: &Symbols, open: &Grid<bool>) -> bool {
    let shown = rows.iter().flat_map(|row| row.cells(symbols)).map(|cell| symbols.role(cell));
    let last = open.cells().len() - 1;
    shown.zip(open.cells()).enumerate().all(|(index, (role, &is_open))| match role {
        Some(Role::Open) => is_open || index == 0 || index == last,
        Some(Role::Blocked) => !is_open,
        _ => false,
    })
}
