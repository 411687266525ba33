//! Runs the search that a plan asks for.
//!
//! `backtrack` starts the recursion in `core/src/recursion/search.rs`. Its second argument is an
//! *observer*, which is told of every step: one prints the trace, one counts, and one records a replay.

use std::ops::ControlFlow;

use anyhow::{Result, bail};
use maze_core::{Error, Event, EventKind, Maze, Observer, Outcome, backtrack, shortest};

use super::exit::note;
use super::plan::{Method, Output, Plan, Trace};
use crate::output::{Out, Recording, Stats, text, trace};
use crate::puzzle::{Marking, Puzzle};

/// A trace's size is its depth times its length, so that of an open 316x316 room is 10 GB.
const HUGE_TRACE: usize = 100_000_000;

/// The most calls that `--unmark` may make. A count rather than a time, so that every machine gives
/// the same answer.
const MOST_CALLS: u64 = 100_000_000;

/// The same for a replay. A search that keeps its marks stays below it on any board that fits a replay.
const MOST_REPLAYED_CALLS: u64 = 600_000;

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
    let (maze, marking) = (&puzzle.maze, plan.marking);
    match plan.method {
        // The mouse's and the moor's default.
        Method::Backtrack { stats } => without_trace(maze, marking, stats),
        // The bishop's default.
        Method::BacktrackWithTrace { trace, stats } => {
            if trace == Trace::AllUnlessHuge && !trace::fits(maze, marking, HUGE_TRACE)? {
                let searched = without_trace(maze, marking, stats)?;
                note("the trace would pass 100 MB, so it is left out; add --trace all to get it");
                return Ok(searched);
            }
            if marking == Marking::Clear {
                // A dry run, so that a search which is too long prints nothing but its error.
                count_calls(maze, marking, MOST_CALLS, "a search")?;
            }
            if let Output::Answer(style) = plan.output {
                text::question(out, puzzle, &Outcome::unsearched(maze)?, style.colour)?;
            }
            let (outcome, counts) = trace::write(out, maze, marking, trace != Trace::Entered)?;
            Ok(Searched {
                stats: stats.then_some(counts),
                is_traced: true,
                ..Searched::of(outcome)
            })
        }
        Method::BacktrackForReplay => {
            let (_, counts) = count_calls(maze, marking, MOST_REPLAYED_CALLS, "a replay")?;
            let mut recording = Recording::of_maze(puzzle);
            recording.make_room_for(counts.considered as usize)?;
            let outcome = marking.backtrack(maze, &mut recording)?;
            Ok(Searched { recording: Some(recording), ..Searched::of(outcome) })
        }
        Method::Shortest => Ok(Searched::of(shortest(maze)?)),
        Method::NoSearch => Ok(Searched::of(Outcome::unsearched(maze)?)),
    }
}

fn without_trace(maze: &Maze, marking: Marking, wants_stats: bool) -> Result<Searched> {
    if marking == Marking::Keep && !wants_stats {
        // `()` is the observer that ignores every step, which makes the search faster.
        return Ok(Searched::of(backtrack(maze, &mut ())?));
    }
    let (outcome, stats) = count_calls(maze, marking, MOST_CALLS, "a search")?;
    Ok(Searched { stats: wants_stats.then_some(stats), ..Searched::of(outcome) })
}

/// Searches and counts. A search that clears its marks fails after the `most` calls that `what` allows.
fn count_calls(maze: &Maze, marking: Marking, most: u64, what: &str) -> Result<(Outcome, Stats)> {
    let mut stats = Stats::default();
    if marking == Marking::Keep {
        return Ok((backtrack(maze, &mut stats)?, stats));
    }
    let outcome = marking.backtrack(maze, &mut |event: Event| {
        let is_a_call = matches!(event.kind, EventKind::Entered | EventKind::Rejected(_));
        if is_a_call && stats.considered == most {
            return ControlFlow::Break(());
        }
        stats.observe(event)
    });
    if let Err(Error::Stopped) = outcome {
        let (_, usual) = count_calls(maze, Marking::Keep, most, what)?;
        bail!(
            "--unmark: stopped after {most} calls, which is the limit for {what}; \
             without --unmark, this search makes {} calls",
            usual.considered
        );
    }
    Ok((outcome?, stats))
}
