//! Carries out a plan.

use std::io::Write;

use anyhow::{Result, bail};
use maze_core::{Maze, Outcome, backtrack, shortest};

use super::exit::{Status, note};
use super::plan::{Plan, Search, Style, Trace};
use crate::output::text::{self, Painter};
use crate::output::{Out, Recording, Stats, json, replay, svg, trace};
use crate::puzzle::{Puzzle, Role, Sheet};

/// A trace's size is its depth times its length, so that of an open 316x316 room is 10 GB.
const HUGE_TRACE: usize = 100_000_000;

pub fn solve(out: &mut Out, puzzle: &Puzzle, plan: Plan) -> Result<Status> {
    let maze = &puzzle.maze;
    let outcome = match plan {
        Plan::PuzzleAsText { colour } => {
            text::unsolved(out, puzzle, &Outcome::unsearched(maze)?, colour)?;
            return Ok(Status::Yes);
        }
        Plan::PuzzleAsSvg => {
            svg::puzzle(out, puzzle)?;
            return Ok(Status::Yes);
        }
        Plan::Verdict { search, colour } => {
            let (outcome, stats) = search.run(maze)?;
            text::verdict(out, puzzle, &outcome, colour)?;
            stats.iter().try_for_each(|stats| writeln!(out, "{stats}"))?;
            outcome
        }
        Plan::TracedAnswer { trace: Trace::AllUnlessHuge, stats, style }
            if !trace::fits(maze, HUGE_TRACE)? =>
        {
            note("the trace would pass 100 MB, so it is left out; add --trace all to get it");
            let search = if stats { Search::BacktrackAndCount } else { Search::Backtrack };
            return solve(out, puzzle, Plan::Answer { search, style });
        }
        Plan::TracedAnswer { trace, stats, style } => {
            let answer = Answer::new(puzzle, style)?;
            answer.question(out, &Outcome::unsearched(maze)?)?;
            let (outcome, counts) = trace::write(out, maze, trace != Trace::Entered)?;
            answer.write(out, outcome, stats.then_some(counts))?
        }
        Plan::Answer { search, style } => {
            let answer = Answer::new(puzzle, style)?;
            // Searching first means that nothing is printed if there is no memory for it.
            let (outcome, stats) = search.run(maze)?;
            answer.question(out, &outcome)?;
            answer.write(out, outcome, stats)?
        }
        Plan::Json { search, directions } => {
            let (outcome, stats) = search.run(maze)?;
            json::solution(out, puzzle, &outcome, stats, directions)?;
            outcome
        }
        Plan::Svg { search } => {
            let (outcome, _) = search.run(maze)?;
            svg::solution(out, puzzle, &outcome, search != Search::Shortest)?;
            outcome
        }
        Plan::Replay => {
            let mut recording = Recording::of_maze(puzzle);
            let outcome = backtrack(maze, &mut recording)?;
            let mut ending = Vec::new();
            let outcome = Answer::new(puzzle, Style::default())?.write(
                &mut Out::new(&mut ending),
                outcome,
                None,
            )?;
            replay::write(
                out,
                &recording.with_search(puzzle, &outcome, String::from_utf8(ending)?),
            )?;
            outcome
        }
    };
    Ok(Status::of(outcome.moves().is_some()))
}

impl Search {
    fn run(self, maze: &Maze) -> Result<(Outcome, Option<Stats>)> {
        let mut stats = Stats::default();
        Ok(match self {
            Self::Backtrack => (backtrack(maze, &mut ())?, None),
            Self::BacktrackAndCount => (backtrack(maze, &mut stats)?, Some(stats)),
            Self::Shortest => (shortest(maze)?, None),
        })
    }
}

/// The text before and after a trace.
struct Answer<'a> {
    puzzle: &'a Puzzle,
    style: Style,
    mark: char,
    is_matrix: bool,
}

impl<'a> Answer<'a> {
    fn new(puzzle: &'a Puzzle, style: Style) -> Result<Self> {
        let kind = &puzzle.kind;
        let mark = style.mark.unwrap_or_else(|| kind.symbols.free_mark(kind.mark));
        if let Some(Role::Open | Role::Blocked) = kind.symbols.role(mark) {
            bail!(
                "--mark: `{mark}` is one of the board's symbols; choose another printable ASCII character"
            );
        }
        Ok(Self { puzzle, style, mark, is_matrix: kind.sheet == Sheet::Matrix })
    }

    fn question(&self, out: &mut Out, board: &Outcome) -> Result<()> {
        if self.is_matrix {
            text::unsolved(out, self.puzzle, board, self.style.colour)?;
            out.put("\n")?;
        }
        Ok(())
    }

    fn write(&self, out: &mut Out, outcome: Outcome, stats: Option<Stats>) -> Result<Outcome> {
        let is_solved = outcome.moves().is_some();
        if self.is_matrix || !is_solved {
            text::verdict(out, self.puzzle, &outcome, self.style.colour)?;
        }
        if is_solved {
            Painter::new(self.puzzle, &outcome, Some(self.mark)).board(out, self.style.colour)?;
        }
        if is_solved && self.is_matrix {
            let list = if self.style.directions { text::directions } else { text::positions };
            list(out, &outcome.path()?)?;
        }
        stats.iter().try_for_each(|stats| writeln!(out, "{stats}"))?;
        Ok(outcome)
    }
}
