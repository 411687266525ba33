//! A search's result as one JSON object.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;

use super::text::{self, Style};
use super::{Out, Puzzle, Stats, escape};
use crate::{Outcome, Position};

/// Writes the object and a line end. A breadth-first search has no `stats`.
pub fn write(
    out: &mut Out,
    puzzle: &Puzzle,
    outcome: &Outcome,
    stats: Option<Stats>,
) -> Result<()> {
    let path = outcome.path()?;
    let (rows, cols) = (puzzle.maze.open().rows(), puzzle.maze.open().cols());
    let (name, seed) = (puzzle.kind.name, or_null(puzzle.seed));
    write!(out, r#"{{"version":1,"puzzle":"{name}","rows":{rows},"cols":{cols},"seed":{seed}"#)?;
    for row in 0..rows {
        out.put(if row == 0 { r#","grid":[""# } else { r#"",""# })?;
        text::row(out, puzzle, outcome, Style::default(), row)?;
    }
    write!(out, r#""],"solved":{},"path":"#, !path.is_empty())?;
    positions(out, &path)?;
    let reason = path.is_empty().then(|| escape::json(&puzzle.reason(outcome)));
    let stats = stats.map(|Stats { considered, entered, deepest }| {
        format!(r#"{{"considered":{considered},"entered":{entered},"deepest":{deepest}}}"#)
    });
    Ok(writeln!(out, r#","reason":{},"stats":{}}}"#, or_null(reason), or_null(stats))?)
}

/// Writes `[[row,col],...]`.
pub fn positions(out: &mut Out, positions: &[Position]) -> io::Result<()> {
    out.put("[")?;
    for (index, &at) in positions.iter().enumerate() {
        out.put(if index == 0 { "[" } else { ",[" })?;
        out.pair(at)?;
        out.put("]")?;
    }
    out.put("]")
}

pub fn or_null(value: Option<impl Display>) -> String {
    value.map_or("null".into(), |value| value.to_string())
}
