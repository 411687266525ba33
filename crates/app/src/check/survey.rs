//! Holds one maze against the rules: its size, a path, a dead end and a loop.

use std::iter::successors;
use std::path::Path;

use anyhow::{Context, Result};
use maze_core::{Error, Grid, Outcome, Position, shortest};

use crate::assignments::bishop::{Layout, bishop, colour_clash, neighbours, without_goal};
use crate::input::{Fault, Source, read_board};
use crate::puzzle::Limit;

pub const MIN_SIDE: usize = 10;

#[derive(Default)]
pub struct Survey {
    /// The rules that the maze breaks: each one's JSON name, and a sentence.
    pub failed: Vec<(&'static str, String)>,
    /// The length of a shortest solution.
    pub moves: Option<usize>,
    pub(super) dead_end: Option<Position>,
    pub(super) cycle: Option<Vec<Position>>,
    /// Why it does not pass, though it may break no rule.
    pub(super) doubt: Option<Doubt>,
}

pub(super) enum Doubt {
    /// The file could not be read, through no fault of its author.
    NotJudged,
    /// It may be a handout, for this reason.
    NotOwn(String),
}

pub fn survey_file(file: &Path) -> Result<Survey> {
    let read = |source: Source| read_board(&source, &bishop(), Limit::BOARD);
    let board = match Source::open_strictly(file).and_then(read) {
        Ok((board, _)) => board,
        Err(error) => return Ok(Survey::bad_format(error.downcast::<Fault>()?.in_one_line())),
    };
    let (start, end) = board.start.zip(board.goal).context("the maze has no `s` and `e`")?;
    Ok(survey(Layout { open: board.open, start, end })?)
}

pub fn survey(Layout { open, start, end }: Layout) -> Result<Survey, Error> {
    let maze = without_goal(open, start)?;
    let (open, flood) = (maze.open(), shortest(&maze)?);
    let reached = || open.positions().filter(|&at| flood.entered(at));

    let moves = flood.entered(end).then(|| way_back(&flood, end).count() - 1);
    let dead_end =
        reached().find(|&at| at != start && at != end && neighbours(open, at).count() == 1);
    let cycle = reached().find_map(|at| unused_move(open, &flood, at));
    let cycle = cycle.map(|ends| close_loop(&flood, ends)).transpose()?;

    let (rows, cols) = (open.rows(), open.cols());
    let no_path =
        colour_clash(start, end).unwrap_or(format!("walls part start {start} from end {end}"));
    let rules = [
        (
            "size",
            rows.min(cols) >= MIN_SIDE,
            format!("too small ({rows}x{cols}; it needs {MIN_SIDE}x{MIN_SIDE})"),
        ),
        ("solvable", moves.is_some(), format!("not solvable ({no_path})")),
        (
            "dead_end",
            dead_end.is_some(),
            "no dead end (a reachable cell with one open diagonal)".into(),
        ),
        ("loop", cycle.is_some(), "no loop (a ring of four or more reachable cells)".into()),
    ];
    let failed =
        rules.into_iter().filter(|rule| !rule.1).map(|(name, _, why)| (name, why)).collect();
    Ok(Survey { failed, moves, dead_end, cycle, doubt: None })
}

fn way_back(flood: &Outcome, from: Position) -> impl Iterator<Item = Position> {
    successors(Some(from), |&at| flood.came_from(at))
}

/// A move from `at` that the search made in neither direction. It had no need to, so there
/// is another way between the two cells.
fn unused_move(open: &Grid<bool>, flood: &Outcome, at: Position) -> Option<[Position; 2]> {
    let is_unused =
        |&next: &Position| flood.came_from(next) != Some(at) && flood.came_from(at) != Some(next);
    neighbours(open, at).find(is_unused).map(|next| [at, next])
}

/// Follows the search back from both ends of an unused move to where the two ways meet.
fn close_loop(flood: &Outcome, mut ends: [Position; 2]) -> Result<Vec<Position>, Error> {
    // Each move changes the row by one, so neighbours differ by exactly one move from `s`.
    ends.sort_by_key(|&at| way_back(flood, at).count());
    let [near, far] = ends;
    let apart =
        way_back(flood, far).skip(1).zip(way_back(flood, near)).take_while(|(a, b)| a != b).count();
    let mut cycle = Vec::new();
    cycle.try_reserve_exact(2 * apart + 2)?;
    cycle.extend(way_back(flood, far).take(apart + 2));
    cycle.reverse();
    cycle.extend(way_back(flood, near).take(apart));
    Ok(cycle)
}

impl Survey {
    /// For what cannot be read as a maze.
    pub fn bad_format(reason: String) -> Self {
        Self { failed: vec![("format", reason)], ..Self::default() }
    }

    pub fn not_their_own(reason: String) -> Self {
        Self { doubt: Some(Doubt::NotOwn(reason)), ..Self::default() }
    }

    pub fn failed_names(&self) -> Vec<&'static str> {
        self.failed.iter().map(|(name, _)| *name).collect()
    }
}
