//! Runs the search that a plan asks for.
//!
//! `backtrack` starts the recursion in `core/src/recursion/search.rs`. Its second argument is an
//! *observer*, which is told of every step: one prints the trace, one counts, and one records a replay.

use anyhow::Result;
use maze_core::{Maze, Outcome, backtrack, shortest};

use super::exit::note;
use super::plan::{Method, Output, Plan, Trace};
use crate::output::{Out, Recording, Stats, text, trace};
use crate::puzzle::Puzzle;

/// A trace's size is its depth times its length, so that of an open 316x316 room is 10 GB.
const HUGE_TRACE: usize = 100_000_000;

/// What a search leaves to be printed.
pub struct Searched {
    /// The path, if there is one, and the cells that were entered.
    pub(super) outcome: Outcome,
    pub(super) stats: Option<Stats>,
    pub(super) recording: Option<Recording>,
    /// Whether a trace has been printed, and with it all that stands above a trace.
    pub(super) is_traced: bool,
}

impl Searched {
    fn of(outcome: Outcome) -> Self {
        Self { outcome, stats: None, recording: None, is_traced: false }
    }
}

/// Searches the puzzle's maze. A trace is printed to `out` while the search runs.
pub fn search(out: &mut Out, puzzle: &Puzzle, plan: Plan) -> Result<Searched> {
    let maze = &puzzle.maze;
    match plan.method {
        // The mouse's and the moor's default.
        Method::Backtrack { stats } => without_trace(maze, stats),
        // The bishop's default.
        Method::BacktrackWithTrace { trace, stats } => {
            if trace == Trace::AllUnlessHuge && !trace::fits(maze, HUGE_TRACE)? {
                note("the trace would pass 100 MB, so it is left out; add --trace all to get it");
                return without_trace(maze, stats);
            }
            if let Output::Answer(style) = plan.output {
                text::question(out, puzzle, &Outcome::unsearched(maze)?, style.colour)?;
            }
            let (outcome, counts) = trace::write(out, maze, trace != Trace::Entered)?;
            Ok(Searched {
                stats: stats.then_some(counts),
                is_traced: true,
                ..Searched::of(outcome)
            })
        }
        Method::BacktrackForReplay => {
            let mut recording = Recording::of_maze(puzzle);
            let outcome = backtrack(maze, &mut recording)?;
            Ok(Searched { recording: Some(recording), ..Searched::of(outcome) })
        }
        Method::Shortest => Ok(Searched::of(shortest(maze)?)),
        Method::NoSearch => Ok(Searched::of(Outcome::unsearched(maze)?)),
    }
}

fn without_trace(maze: &Maze, wants_stats: bool) -> Result<Searched> {
    if !wants_stats {
        // `()` is the observer that ignores every step, which makes the search faster.
        return Ok(Searched::of(backtrack(maze, &mut ())?));
    }
    let mut stats = Stats::default();
    let outcome = backtrack(maze, &mut stats)?;
    Ok(Searched { stats: Some(stats), ..Searched::of(outcome) })
}
