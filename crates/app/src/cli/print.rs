//! Prints the result of a search, in the form that a plan asks for.

use std::io::Write;

use anyhow::{Context, Result};
use maze_core::Outcome;

use super::exit::Status;
use super::plan::{Method, Output, Plan, Style};
use super::search::Searched;
use crate::output::text::{self, Painter};
use crate::output::{Out, json, replay, svg};
use crate::puzzle::{Puzzle, Sheet};

/// In an answer, a cell has its symbol and a space, and may be listed, as `<65535,0> `.
const MOST_BYTES_A_CELL: usize = 16;

/// Returns the exit status, which says whether there is a path.
pub fn print(out: &mut Out, puzzle: &Puzzle, plan: Plan, searched: Searched) -> Result<Status> {
    let Searched { outcome, stats, recording, is_traced } = searched;
    match plan.output {
        Output::Answer(style) => {
            if !is_traced {
                text::question(out, puzzle, &outcome, style.colour)?;
            }
            answer(out, puzzle, &outcome, style)?;
        }
        Output::Verdict { colour } => text::verdict(out, puzzle, &outcome, colour)?,
        Output::PuzzleAsText { colour } => text::unsolved(out, puzzle, &outcome, colour)?,
        Output::PuzzleAsSvg => svg::puzzle(out, puzzle)?,
        Output::Json { directions } => json::solution(out, puzzle, &outcome, stats, directions)?,
        Output::Svg => svg::solution(out, puzzle, &outcome, plan.method != Method::Shortest)?,
        Output::Replay(style) => {
            let mut ending = Vec::new();
            let most_bytes = MOST_BYTES_A_CELL * puzzle.maze.open().cells().len();
            ending.try_reserve_exact(most_bytes).map_err(maze_core::Error::from)?;
            answer(&mut Out::new(&mut ending), puzzle, &outcome, style)?;
            let recording = recording.context("the search was not recorded")?;
            let ending = String::from_utf8(ending)?;
            replay::write(out, &recording.with_search(puzzle, plan.marking, &outcome, ending))?;
        }
    }
    if let (Some(stats), Output::Answer(_) | Output::Verdict { .. }) = (stats, plan.output) {
        writeln!(out, "{stats}")?;
    }
    Ok(Status::of(outcome.moves().is_some() || plan.method == Method::NoSearch))
}

/// The board with its path marked, or why there is no path. The mouse and the moor also say how long
/// the path is, and list it.
fn answer(out: &mut Out, puzzle: &Puzzle, outcome: &Outcome, style: Style) -> Result<()> {
    if outcome.moves().is_none() {
        return Ok(text::verdict(out, puzzle, outcome, style.colour)?);
    }
    let marked = Painter::new(puzzle, outcome, Some(style.mark));
    if puzzle.kind.sheet == Sheet::Traced {
        return Ok(marked.board(out, style.colour)?);
    }
    text::verdict(out, puzzle, outcome, style.colour)?;
    marked.board(out, style.colour)?;
    if style.directions {
        text::directions(out, &outcome.path()?)?;
    } else {
        text::positions(out, &outcome.path()?)?;
    }
    Ok(())
}
