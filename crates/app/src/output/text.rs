//! The board and the path as text.

use std::fmt;
use std::hint::select_unpredictable;
use std::io::{self, Write};

use maze_core::{Fate, Outcome, Position};

use super::out::Out;
use crate::puzzle::{Puzzle, Sheet, Symbols};

const RESET: &str = "\x1b[0m";

/// Rows go out in pieces of this many cells, since one row can be 2^28 cells long.
const PIECE: usize = 4096;

/// Gives each cell of a board its character.
pub struct Painter<'a> {
    puzzle: &'a Puzzle,
    outcome: &'a Outcome,
    /// The character for the path; with none, nothing of the search is shown.
    mark: Option<char>,
    /// The open, blocked and path characters, if those and the letters are all, and are ASCII.
    ascii: Option<[u8; 3]>,
    /// The letters on the start and the goal, where the path does not cover them.
    letters: Vec<(Position, char)>,
}

impl<'a> Painter<'a> {
    pub fn new(puzzle: &'a Puzzle, outcome: &'a Outcome, mark: Option<char>) -> Self {
        let symbols = &puzzle.kind.symbols;
        let is_plain = puzzle.drawn.is_none() && symbols.all().chain(mark).all(|c| c.is_ascii());
        let (open, blocked) = (symbols.open[0], symbols.blocked[0]);
        let ascii = is_plain.then(|| [open, blocked, mark.unwrap_or(open)].map(|c| c as u8));
        let letters = if mark.is_none() { puzzle.letters().collect() } else { Vec::new() };
        Self { puzzle, outcome, mark, ascii, letters }
    }

    /// Writes all rows, a line each. A matrix has spaces between its cells, unless a space is a cell.
    ///
    /// To see which character a cell gets, read `cells`: the mark if it is on the path, and otherwise
    /// its own symbol. `cell_by_cell` prints those, and `paint` gives the same text faster.
    pub fn board(&self, out: &mut Out, colour: bool) -> io::Result<()> {
        let kind = &self.puzzle.kind;
        let spaced = kind.sheet == Sheet::Matrix && !kind.symbols.has(' ');
        let mut bytes = [0; 2 * PIECE];
        for row in 0..self.puzzle.maze.open().rows() {
            for (first, length) in self.pieces(row) {
                if spaced && first.col > 0 {
                    out.put(" ")?;
                }
                let ascii = if colour { None } else { self.ascii };
                match ascii {
                    Some(ascii) if spaced => {
                        self.paint::<2>(ascii, first, &mut bytes[..2 * length]);
                        out.write_all(&bytes[..2 * length - 1])?;
                    }
                    Some(ascii) => {
                        self.paint::<1>(ascii, first, &mut bytes[..length]);
                        out.write_all(&bytes[..length])?;
                    }
                    None => self.cell_by_cell(out, first, length, spaced, colour)?,
                }
            }
            out.put("\n")?;
        }
        Ok(())
    }

    /// Writes one row, with nothing between its cells.
    pub(super) fn bare_row(&self, row: usize, out: &mut impl fmt::Write) -> fmt::Result {
        self.pieces(row).try_for_each(|(first, length)| match self.ascii {
            Some(ascii) => {
                let mut bytes = vec![0; length];
                self.paint::<1>(ascii, first, &mut bytes);
                out.write_str(str::from_utf8(&bytes).map_err(|_| fmt::Error)?)
            }
            None => self.cells(first, length).try_for_each(|(symbol, _)| out.write_char(symbol)),
        })
    }

    /// The first position and the length of each piece of a row.
    #[inline(always)]
    fn pieces(&self, row: usize) -> impl Iterator<Item = (Position, usize)> {
        let cols = self.puzzle.maze.open().cols();
        let piece =
            move |left: usize| (Position::new(row as i32, left as i32), PIECE.min(cols - left));
        (0..cols.div_ceil(PIECE)).map(move |index| piece(index * PIECE))
    }

    /// Fills `bytes` with the cells from `first` on, each padded with spaces to `WIDTH`. Cell by
    /// cell, solving and printing a 4096x4096 maze takes eight times as long.
    #[inline(always)]
    fn paint<const WIDTH: usize>(
        &self,
        [open, blocked, path]: [u8; 3],
        first: Position,
        bytes: &mut [u8],
    ) {
        let cells = bytes.as_chunks_mut::<WIDTH>().0;
        let fates = self.outcome.fates(first, cells.len());
        for (cell, fate) in cells.iter_mut().zip(fates) {
            // Unlike a `match`, two plain choices compile to vector instructions.
            let unblocked = select_unpredictable(fate == Fate::OnPath, path, open);
            let symbol = select_unpredictable(fate == Fate::Blocked, blocked, unblocked);
            cell.copy_from_slice(&[symbol, b' '][..WIDTH]);
        }
        for &(at, letter) in self.letters.iter().filter(|(at, _)| at.row == first.row) {
            if let Some(cell) = cells.get_mut((at.col - first.col) as usize) {
                cell[0] = letter as u8;
            }
        }
    }

    /// The character and the fate of each of `length` cells in a row.
    fn cells(&self, first: Position, length: usize) -> impl Iterator<Item = (char, Fate)> {
        self.outcome.fates(first, length).zip(first.col..).map(move |(fate, col)| {
            let symbol = match self.mark {
                Some(mark) if fate == Fate::OnPath => mark,
                _ => self.puzzle.symbol(Position::new(first.row, col)),
            };
            (symbol, fate)
        })
    }

    fn cell_by_cell(
        &self,
        out: &mut Out,
        first: Position,
        length: usize,
        spaced: bool,
        colour: bool,
    ) -> io::Result<()> {
        let mut current = None;
        for (index, (symbol, fate)) in self.cells(first, length).enumerate() {
            let wanted = if colour { self.background(fate) } else { None };
            let changes = wanted != current;
            out.put(if changes && current.is_some() { RESET } else { "" })?;
            out.put(if spaced && index > 0 { " " } else { "" })?;
            if changes && let Some(code) = wanted {
                out.put(code)?;
            }
            out.put(symbol.encode_utf8(&mut [0; 4]))?;
            current = wanted;
        }
        out.put(current.map_or("", |_| RESET))
    }

    /// Colours are backgrounds, since an open cell may be a space.
    fn background(&self, fate: Fate) -> Option<&'static str> {
        match (fate, self.mark) {
            (Fate::Blocked, _) => Some("\x1b[37;100m"),
            (Fate::OnPath, Some(_)) => Some("\x1b[1;97;44m"),
            (Fate::Abandoned, Some(_)) => Some("\x1b[30;43m"),
            _ => None,
        }
    }
}

/// Writes the board unsolved, and above a matrix a line such as `Maze 8x10 (0 open, 1 wall)`.
pub fn unsolved(out: &mut Out, puzzle: &Puzzle, outcome: &Outcome, colour: bool) -> io::Result<()> {
    let kind = &puzzle.kind;
    if kind.sheet == Sheet::Matrix {
        let [open, blocked] =
            [&kind.symbols.open, &kind.symbols.blocked].map(|list| Symbols::spell(list));
        writeln!(
            out,
            "{} ({open} {}, {blocked} {})",
            puzzle.heading(),
            kind.open_name,
            kind.blocked_name
        )?;
    }
    Painter::new(puzzle, outcome, None).board(out, colour)
}

/// What comes before a search's trace and its answer: a matrix, unsolved. A bishop's maze is left out.
pub fn question(out: &mut Out, puzzle: &Puzzle, outcome: &Outcome, colour: bool) -> io::Result<()> {
    if puzzle.kind.sheet == Sheet::Matrix {
        unsolved(out, puzzle, outcome, colour)?;
        out.put("\n")?;
    }
    Ok(())
}

/// Writes the line that says whether there is a path; in colour, it is bold.
pub fn verdict(out: &mut Out, puzzle: &Puzzle, outcome: &Outcome, colour: bool) -> io::Result<()> {
    let (before, after) = if colour { ("\x1b[1m", RESET) } else { ("", "") };
    writeln!(out, "{before}{}{after}", puzzle.verdict(outcome))
}

/// Writes a line such as `<0,0> <1,1>`.
pub fn positions(out: &mut Out, path: &[Position]) -> io::Result<()> {
    for (index, &at) in path.iter().enumerate() {
        out.put(if index == 0 { "<" } else { " <" })?;
        out.pair(at)?;
        out.put(">")?;
    }
    out.put("\n")
}

/// Writes a line such as `s e se`.
pub fn directions(out: &mut Out, path: &[Position]) -> io::Result<()> {
    for (index, name) in moves_along(path).enumerate() {
        out.put(if index == 0 { "" } else { " " })?;
        out.put(name)?;
    }
    out.put("\n")
}

/// The compass point of each step of a path.
pub(super) fn moves_along(path: &[Position]) -> impl Iterator<Item = &'static str> {
    const NAMES: [[&str; 3]; 3] = [["nw", "n", "ne"], ["w", "", "e"], ["sw", "s", "se"]];
    let index = |change: i32| (change.signum() + 1) as usize;
    path.windows(2)
        .map(move |step| NAMES[index(step[1].row - step[0].row)][index(step[1].col - step[0].col)])
}
