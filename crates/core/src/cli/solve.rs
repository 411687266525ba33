//! Runs the search that the options ask for, and writes it in their format.

use std::io::Write;

use anyhow::Result;

use super::{Format, Options, Status, Trace};
use crate::report::text::{self, Style};
use crate::report::{Out, Puzzle, Stats, json, replay, svg, trace};
use crate::{Maze, Outcome, backtrack, shortest};

/// Solves and shows `puzzle`. In text, `mark` is the character for the path.
pub fn solve(out: &mut Out, puzzle: &Puzzle, options: &Options, mark: u8) -> Result<Status> {
    if options.puzzle {
        match options.format() {
            Format::Svg => svg::write(out, puzzle, None)?,
            _ => unsolved(out, puzzle, &puzzle.unsolved()?, options)?,
        }
        return Ok(Status::Yes);
    }
    let outcome = match options.format() {
        Format::Text => solve_as_text(out, puzzle, options, mark)?,
        Format::Html => replay::write(out, puzzle)?,
        Format::Json => {
            let (outcome, stats) = search(&puzzle.maze, options, true)?;
            json::write(out, puzzle, &outcome, stats)?;
            outcome
        }
        Format::Svg => {
            let (outcome, _) = search(&puzzle.maze, options, false)?;
            svg::write(out, puzzle, Some(&outcome))?;
            outcome
        }
    };
    Ok(if outcome.moves().is_some() { Status::Yes } else { Status::No })
}

/// Counting needs every rejection, which makes a search slower, so it is done on request.
fn search(maze: &Maze, options: &Options, counted: bool) -> Result<(Outcome, Option<Stats>)> {
    let mut stats = Stats::default();
    Ok(match (options.shortest, counted) {
        (true, _) => (shortest(maze)?, None),
        (false, true) => (backtrack(maze, &mut stats)?, Some(stats)),
        (false, false) => (backtrack(maze, &mut ())?, None),
    })
}

fn solve_as_text(out: &mut Out, puzzle: &Puzzle, options: &Options, mark: u8) -> Result<Outcome> {
    let (matrix, colour) = (puzzle.kind.matrix, options.colour());
    let preamble = |out: &mut Out, board: &Outcome| -> Result<()> {
        if matrix && !options.quiet {
            unsolved(out, puzzle, board, options)?;
            out.put("\n")?;
        }
        Ok(())
    };
    let (outcome, stats) = match options.trace.unwrap_or(Trace::None) {
        // Searching first means that nothing is printed if there is no memory for it.
        Trace::None => {
            let (outcome, stats) = search(&puzzle.maze, options, options.stats)?;
            preamble(out, &outcome)?;
            (outcome, stats)
        }
        which => {
            preamble(out, &puzzle.unsolved()?)?;
            let (outcome, stats) = trace::write(out, &puzzle.maze, which == Trace::All)?;
            (outcome, options.stats.then_some(stats))
        }
    };
    let drawn = outcome.moves().is_some() && !options.quiet;
    if matrix || !drawn {
        text::verdict(out, puzzle, &outcome, colour)?;
    }
    if drawn {
        text::board(out, puzzle, &outcome, Style { mark: Some(mark), spaced: matrix, colour })?;
        if matrix {
            text::path(out, &outcome.path()?)?;
        }
    }
    if let Some(stats) = stats {
        writeln!(out, "{stats}")?;
    }
    Ok(outcome)
}

fn unsolved(out: &mut Out, puzzle: &Puzzle, board: &Outcome, options: &Options) -> Result<()> {
    let kind = puzzle.kind;
    if kind.matrix {
        let (open, blocked) = (char::from(kind.open.0), char::from(kind.blocked.0));
        let heading = puzzle.heading();
        writeln!(out, "{heading} ({open} {}, {blocked} {})", kind.open.1, kind.blocked.1)?;
    }
    let style = Style { mark: None, spaced: kind.matrix, colour: options.colour() };
    Ok(text::board(out, puzzle, board, style)?)
}
