//! The board and the path as text.

use std::io::{self, Write};

use super::{Out, Puzzle};
use crate::{Fate, Outcome, Place, Position};

const RESET: &str = "\x1b[0m";

/// Rows go out in pieces of this many cells, since one row can be 2^28 cells long.
const PIECE: usize = 4096;

/// How to draw a board. The default is the bare puzzle, unsolved.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// The character for the path; with none, nothing of the search is shown.
    pub mark: Option<u8>,
    /// A space between cells.
    pub spaced: bool,
    pub colour: bool,
}

/// Writes all rows, a line each.
pub fn board(out: &mut Out, puzzle: &Puzzle, outcome: &Outcome, style: Style) -> io::Result<()> {
    (0..puzzle.maze.open().rows()).try_for_each(|index| {
        row(out, puzzle, outcome, style, index)?;
        out.put("\n")
    })
}

/// Writes one row, with no line end.
#[inline(always)]
pub(super) fn row(
    out: &mut Out,
    puzzle: &Puzzle,
    outcome: &Outcome,
    style: Style,
    row: usize,
) -> io::Result<()> {
    let cols = puzzle.maze.open().cols();
    let (open, blocked) = (puzzle.kind.open.0, puzzle.kind.blocked.0);
    let path = style.mark.unwrap_or(open);
    // Arithmetic, unlike a `match`, compiles to vector instructions.
    let glyph = move |fate: Fate| {
        let swap_if = |wanted: Fate, other: u8| u8::from(fate == wanted) * (open ^ other);
        open ^ swap_if(Fate::OnPath, path) ^ swap_if(Fate::Blocked, blocked)
    };
    for left in (0..cols).step_by(PIECE) {
        let length = PIECE.min(cols - left);
        let fates = outcome.fates(Position::new(row as i32, left as i32), length);
        if style.spaced && left > 0 {
            out.put(" ")?;
        }
        let letters = letters(puzzle, style, row, left, length);
        if style.colour {
            let mut cells: Vec<_> = fates.map(|fate| (glyph(fate), colour(fate, style))).collect();
            letters.for_each(|(index, letter)| cells[index].0 = letter);
            coloured(out, &cells, style.spaced)?;
        } else if style.spaced {
            let pairs = out.reserve(2 * length)?.as_chunks_mut().0;
            pairs.iter_mut().zip(fates).for_each(|(pair, fate)| *pair = [glyph(fate), b' ']);
            out.give_back(1);
        } else {
            let bytes = out.reserve(length)?;
            bytes.iter_mut().zip(fates).for_each(|(byte, fate)| *byte = glyph(fate));
            letters.for_each(|(index, letter)| bytes[index] = letter);
        }
    }
    Ok(())
}

/// The letters for start and goal that stand in a piece of a row, with their places in it.
fn letters(
    puzzle: &Puzzle,
    style: Style,
    row: usize,
    left: usize,
    length: usize,
) -> impl Iterator<Item = (usize, u8)> {
    let shown = puzzle.kind.letters.filter(|_| style.mark.is_none());
    let ends = [puzzle.maze.start(), puzzle.maze.goal()];
    ends.into_iter().zip(shown.into_iter().flatten()).filter_map(move |(place, letter)| {
        let Place::Cell(at) = place else { return None };
        let index = (at.col as usize).checked_sub(left)?;
        (at.row as usize == row && index < length).then_some((index, letter))
    })
}

/// Backgrounds, since a bishop's open cell is a space.
fn colour(fate: Fate, style: Style) -> Option<&'static str> {
    match (fate, style.mark) {
        (Fate::Blocked, _) => Some("\x1b[37;100m"),
        (Fate::OnPath, Some(_)) => Some("\x1b[1;97;44m"),
        (Fate::Abandoned, Some(_)) => Some("\x1b[30;43m"),
        _ => None,
    }
}

fn coloured(out: &mut Out, cells: &[(u8, Option<&str>)], spaced: bool) -> io::Result<()> {
    let gap = if spaced { " " } else { "" };
    for (index, run) in cells.chunk_by(|a, b| a.1 == b.1).enumerate() {
        out.put(if index > 0 { gap } else { "" })?;
        out.put(run[0].1.unwrap_or(""))?;
        for (index, &(glyph, _)) in run.iter().enumerate() {
            out.put(if index > 0 { gap } else { "" })?;
            out.write_all(&[glyph])?;
        }
        out.put(run[0].1.map_or("", |_| RESET))?;
    }
    Ok(())
}

/// Writes the line that says whether there is a path; in colour, it is bold.
pub fn verdict(out: &mut Out, puzzle: &Puzzle, outcome: &Outcome, colour: bool) -> io::Result<()> {
    let (before, after) = if colour { ("\x1b[1m", RESET) } else { ("", "") };
    writeln!(out, "{before}{}{after}", puzzle.verdict(outcome))
}

/// Writes a line such as `<0,0> <1,1>`.
pub fn path(out: &mut Out, path: &[Position]) -> io::Result<()> {
    for (index, &at) in path.iter().enumerate() {
        out.put(if index == 0 { "<" } else { " <" })?;
        out.pair(at)?;
        out.put(">")?;
    }
    out.put("\n")
}
