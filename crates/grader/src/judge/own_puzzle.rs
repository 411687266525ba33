//! Makes a puzzle of the board that a program drew for itself.

use std::ops::Range;

use anyhow::{Result, bail};
use maze_app::escape::quoted_char;
use maze_app::puzzle::{Board, Kind, Limit, Origin, Puzzle, Role, Symbols};
use maze_core::{Error, Grid};

use super::flaw::{Code, Flaw};
use super::read;
use super::read::own_board::{self, Blocks, Row};
use super::style::OwnSymbols;
use super::unread::doubt;

/// What a program was asked to draw.
pub enum Asked {
    Anything,
    Size(usize, usize),
    /// It was steered to draw these open cells.
    Board {
        open: Grid<bool>,
        has_path: bool,
    },
}

impl Asked {
    fn size(&self) -> Option<(usize, usize)> {
        match self {
            Self::Anything => None,
            Self::Size(rows, cols) => Some((*rows, *cols)),
            Self::Board { open, .. } => Some((open.rows(), open.cols())),
        }
    }
}

pub enum OwnPuzzle {
    Read {
        puzzle: Box<Puzzle>,
        /// The lines of the output that show it.
        lines: Range<usize>,
        /// Why those lines may not be the board. Nothing then fails by it.
        doubt: Option<Flaw>,
    },
    /// Why none can be read.
    Unread(Flaw),
}

/// `kind` is in the program's own symbols, and the `blocks` were read in those.
pub fn own_puzzle(
    text: &str,
    blocks: &Blocks,
    kind: Kind,
    asked: &Asked,
    own_symbols: OwnSymbols,
) -> Result<OwnPuzzle> {
    let Some(rows) = find_rows(blocks, &kind.symbols, asked)? else {
        return Ok(OwnPuzzle::Unread(doubt(
            Code::NoBoard,
            read::lines(text).take(4),
            &advice(&kind),
        )));
    };
    let lines = rows[0].line..rows[rows.len() - 1].line + 1;
    if let Some((asked_rows, asked_cols)) = asked.size()
        && !own_board::fits(&rows, asked.size())
    {
        let (rows, cols) = own_board::shape(&rows);
        let what = format!(
            "what starts here reads as a {rows}x{cols} board, and {asked_rows}x{asked_cols} was asked for; {}",
            advice(&kind)
        );
        return Ok(OwnPuzzle::Unread(Flaw::guessed(Code::WrongSize, what).at(lines.start)));
    }
    if let OwnSymbols::InDoubt = own_symbols {
        let why = "most of this program's boards could not be read, so its symbols are in doubt";
        return Ok(OwnPuzzle::Unread(Flaw::guessed(Code::NoBoard, why)));
    }
    // A board with no path may be thrown away. One with a path has something to test.
    if let Asked::Board { open, has_path: true } = asked
        && let Some(row) = first_other_row(&rows, &kind.symbols, open)
    {
        let why = "we chose the program's random numbers to make a board with a path, and this row is not that board's; \
                   does it draw again or open a way when its search fails, or is its array too small?";
        return Ok(OwnPuzzle::Unread(Flaw::guessed(Code::OtherBoard, why).at(rows[row].line)));
    }
    let may_be_a_rule = asked.size().is_none() && own_board::may_be_a_rule(&rows, &kind.symbols);
    let doubt = may_be_a_rule.then(|| Flaw::guessed(Code::NoBoard, advice(&kind)).at(lines.start));
    Ok(match puzzle_of(&cells_of(&rows, &kind.symbols)?, kind) {
        Ok(puzzle) => OwnPuzzle::Read { puzzle: Box::new(puzzle), lines, doubt },
        Err(error) if error.is::<Error>() => return Err(error),
        Err(why) => {
            let what = format!("this could not be read as the board: {why}");
            OwnPuzzle::Unread(Flaw::guessed(Code::NoBoard, what).at(lines.start))
        }
    })
}

fn advice(kind: &Kind) -> String {
    format!(
        "no unsolved board could be read; print it first, a row to a line, as {} ({}) and {} ({})",
        Symbols::spell(&kind.symbols.open),
        kind.open_name,
        Symbols::spell(&kind.symbols.blocked),
        kind.blocked_name
    )
}

/// The board that the program was steered to draw, wherever it stands; or else its first.
fn find_rows<'a>(
    blocks: &Blocks<'a>,
    symbols: &Symbols,
    asked: &Asked,
) -> Result<Option<Vec<Row<'a>>>> {
    if let Asked::Board { open, .. } = asked {
        let size = (open.rows(), open.cols());
        let ours = blocks.first_that(size, |rows| is_ours(rows, symbols, open))?;
        if ours.is_some() {
            return Ok(ours);
        }
    }
    Ok(blocks.board(asked.size())?)
}

/// A row that is too short has lost the spaces at its end.
fn cells_of(rows: &[Row], symbols: &Symbols) -> Result<Grid<char>, Error> {
    let (height, width) = own_board::shape(rows);
    let mut cells = Vec::new();
    cells.try_reserve_exact(height * width)?;
    for row in rows {
        cells.extend(row.cells(symbols).chain(std::iter::repeat(' ')).take(width));
    }
    Grid::from_vec(width, cells)
}

fn puzzle_of(cells: &Grid<char>, kind: Kind) -> Result<Puzzle> {
    Limit::BOARD.check(cells.rows(), cells.cols())?;
    let symbols = &kind.symbols;
    let only_cell_with = |letter: Option<char>| {
        let Some(letter) = letter else { return Ok(None) };
        let mut found =
            cells.positions().filter(|&at| symbols.role(cells[at]) == symbols.role(letter));
        match (found.next(), found.next()) {
            (Some(at), None) => Ok(Some(at)),
            _ => bail!("it must have exactly one {}", quoted_char(letter)),
        }
    };
    let board = Board {
        open: cells.map(|&cell| symbols.role(cell) != Some(Role::Blocked))?,
        start: only_cell_with(symbols.start)?,
        goal: only_cell_with(symbols.goal)?,
        drawn: Some(cells.map(|&cell| cell)?),
    };
    Puzzle::new(kind, board, Origin::default())
}

fn is_ours(rows: &[Row], symbols: &Symbols, open: &Grid<bool>) -> bool {
    first_other_row(rows, symbols, open).is_none()
}

/// The index of the first row that differs from our board. A program may open its two corners,
/// whatever it draws.
fn first_other_row(rows: &[Row], symbols: &Symbols, open: &Grid<bool>) -> Option<usize> {
    if own_board::shape(rows) != (open.rows(), open.cols()) {
        return Some(0);
    }
    let shown = rows.iter().flat_map(|row| row.cells(symbols)).map(|cell| symbols.role(cell));
    let last = open.cells().len() - 1;
    let agrees = |(index, (role, &is_open)): (usize, (Option<Role>, &bool))| match role {
        Some(Role::Open) => is_open || index == 0 || index == last,
        Some(Role::Blocked) => !is_open,
        Some(Role::Start) => index == 0,
        Some(Role::Goal) => index == last,
        None => false,
    };
    let cell = shown.zip(open.cells()).enumerate().position(|cell| !agrees(cell))?;
    Some(cell / open.cols())
}

/// Whether the board that a program was steered to draw is in its output. `None` if no board is.
pub fn shows_the_board(text: &str, symbols: &Symbols, open: &Grid<bool>) -> Result<Option<bool>> {
    let asked = Asked::Board { open: open.clone(), has_path: true };
    Ok(find_rows(&Blocks::read(text, symbols)?, symbols, &asked)?
        .filter(|rows| own_board::fits(rows, asked.size()))
        .map(|rows| is_ours(&rows, symbols, open)))
}
