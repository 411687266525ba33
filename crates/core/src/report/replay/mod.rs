//! A web page that plays back a recorded search. Its source files lie beside this one.

use std::io::{self, Write};

use anyhow::Result;

use super::{Out, Puzzle, escape, json, trace};
use crate::{Cause, Event, EventKind, Outcome, Place};

/// The most cells that a replay may show.
pub const MAX_CELLS: usize = 1 << 16;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(
    include_str!("timeline.js"),
    include_str!("board.js"),
    include_str!("panels.js"),
    include_str!("controls.js"),
);

/// Searches the puzzle and writes the page.
pub fn write(out: &mut Out, puzzle: &Puzzle) -> Result<Outcome> {
    let (before, after) = PAGE.split_once("{{recording}}").expect("a place for the recording");
    // The title goes in last, so that nothing in it is taken for a placeholder.
    let before =
        before.replace("{{style}}", STYLE).replace("{{title}}", &escape::markup(&puzzle.title()));
    out.write_all(before.as_bytes())?;
    let outcome = recording(out, puzzle)?;
    out.write_all(after.replace("{{script}}", SCRIPT).as_bytes())?;
    Ok(outcome)
}

/// Writes the `Recording` that `timeline.js` describes. It holds no text of the user's.
fn recording(out: &mut Out, puzzle: &Puzzle) -> Result<Outcome> {
    let mut separator = r#"{"steps":["#;
    let (outcome, stats) = trace::stream(&puzzle.maze, |event| step(out, event, &mut separator))?;
    let (kind, maze) = (puzzle.kind, &puzzle.maze);
    let [first, last] = kind.badges();
    write!(
        out,
        r#"],"start":{},"goal":{},"letters":"{first}{last}","blocked":"{}","blockedName":"{}","chequered":{},"verdict":{},"result":"#,
        place(maze.start()),
        place(maze.goal()),
        char::from(kind.blocked.0),
        kind.blocked.1,
        kind.chequered,
        escape::json(&puzzle.verdict(&outcome)),
    )?;
    json::write(out, puzzle, &outcome, Some(stats))?;
    out.put("}")?;
    Ok(outcome)
}

fn step(out: &mut Out, event: Event, separator: &mut &str) -> io::Result<()> {
    let ruling = match event.kind {
        EventKind::Entered => 0,
        EventKind::Rejected(Cause::OffBoard) => 1,
        EventKind::Rejected(Cause::Blocked) => 2,
        EventKind::Rejected(Cause::EnteredBefore) => 3,
        EventKind::Left | EventKind::Solved => return Ok(()),
    };
    out.put(std::mem::replace(separator, ","))?;
    out.pair(event.at)?;
    write!(out, ",{},{ruling}", event.depth)
}

fn place(place: Place) -> String {
    match place {
        Place::Cell(at) => format!(r#"{{"row":{},"col":{}}}"#, at.row, at.col),
        Place::Column(col) => format!(r#"{{"row":null,"col":{col}}}"#),
        Place::Nowhere | Place::Edge => "null".into(),
    }
}
