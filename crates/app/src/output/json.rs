//! JSON, streamed by serde, and the object for a search's result.

use std::fmt;
use std::io::{self, Write};

use anyhow::Result;
use maze_core::{Outcome, Position};
use serde::{Serialize, Serializer};
use serde_json::ser::{CharEscape, Formatter};

use super::out::Out;
use super::stats::Stats;
use super::text::{Painter, moves_along};
use crate::escape::is_hidden;
use crate::puzzle::Puzzle;

/// The `version` of every object that the programs write.
pub const VERSION: u32 = 1;

/// Writes `value` on a line of its own. It is safe to print on a terminal.
pub fn line(out: &mut Out, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out,
        Escaping { for_html: false },
    ))?;
    out.put("\n")
}

/// Writes `value` so that it cannot end the `<script>` element that it stands in.
pub(super) fn in_html(out: &mut Out, value: &impl Serialize) -> io::Result<()> {
    Ok(value
        .serialize(&mut serde_json::Serializer::with_formatter(out, Escaping { for_html: true }))?)
}

/// Spells every hidden character as `\u0000` does, a tab and a line end too.
struct Escaping {
    for_html: bool,
}

impl Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if !self.for_html && text.bytes().fold(true, |plain, byte| plain & (byte < 0x7f)) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match is_hidden(c) || self.for_html && c == '<' {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => out.write_all(c.encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }

    fn write_char_escape<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        escape: CharEscape,
    ) -> io::Result<()> {
        let control = match escape {
            CharEscape::Quote => return out.write_all(b"\\\""),
            CharEscape::ReverseSolidus => return out.write_all(b"\\\\"),
            CharEscape::Solidus => return out.write_all(b"/"),
            CharEscape::Backspace => 8,
            CharEscape::Tab => b'\t',
            CharEscape::LineFeed => b'\n',
            CharEscape::FormFeed => 12,
            CharEscape::CarriageReturn => b'\r',
            CharEscape::AsciiControl(byte) => byte,
        };
        write!(out, "\\u{control:04x}")
    }
}

/// A list whose items are made as they are written.
pub struct List<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A position as JSON has it.
pub fn pair(at: Position) -> [i32; 2] {
    [at.row, at.col]
}

#[derive(Serialize)]
struct Solution<Rows, Path, Moves> {
    version: u32,
    puzzle: &'static str,
    rows: usize,
    cols: usize,
    seed: Option<u64>,
    grid: Rows,
    solved: bool,
    path: Path,
    #[serde(skip_serializing_if = "Option::is_none")]
    directions: Option<Moves>,
    reason: Option<String>,
    stats: Option<Stats>,
}

/// One row of a board, as a string.
struct PaintedRow<'a>(&'a Painter<'a>, usize);

impl fmt::Display for PaintedRow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.bare_row(self.1, f)
    }
}

impl Serialize for PaintedRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Writes a search's result. A breadth-first search has no `stats`.
pub fn solution(
    out: &mut Out,
    puzzle: &Puzzle,
    outcome: &Outcome,
    stats: Option<Stats>,
    directions: bool,
) -> Result<()> {
    let (path, painter) = (outcome.path()?, Painter::new(puzzle, outcome, None));
    let (rows, cols) = (puzzle.maze.open().rows(), puzzle.maze.open().cols());
    let solution = Solution {
        version: VERSION,
        puzzle: puzzle.kind.assignment.name(),
        rows,
        cols,
        seed: puzzle.origin.seed,
        grid: List(|| (0..rows).map(|row| PaintedRow(&painter, row))),
        solved: !path.is_empty(),
        path: List(|| path.iter().copied().map(pair)),
        directions: directions.then_some(List(|| moves_along(&path))),
        reason: path.is_empty().then(|| puzzle.reason(outcome)),
        stats,
    };
    Ok(line(out, &solution)?)
}
