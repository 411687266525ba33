//! Every listed path becomes cells, and [`check`] holds those against the maze.

use std::collections::HashSet;

use super::frame::Frame;
use crate::app::judge::key::Key;
use crate::app::judge::verdict::{Code, Flaw};
use crate::app::puzzle::{COMPASS, direction};
use crate::{Error, Grid, Position};

const TAKE_OFF: &str = "take a cell off the path when backing out of it";

/// A path as a hand-in shows it.
#[derive(Default)]
pub struct Shown {
    /// The line at which it begins.
    pub line: usize,
    /// Its cells in order, each with its line, as far as the first wrong one. A drawing has no order.
    pub cells: Vec<(Position, usize)>,
    pub frame: Frame,
    pub runs_backwards: bool,
    /// A drawing's cells, with the two ends.
    pub marked: Option<Grid<bool>>,
    pub flaw: Option<Flaw>,
    /// Whether it leads from the start to the goal, by fair means or not.
    pub joins_the_ends: bool,
    /// Whether it could as well be the positions that a right search tried.
    pub may_be_a_trace: bool,
}

impl Shown {
    /// The number of its cells.
    pub fn length(&self) -> usize {
        let count =
            |marked: &Grid<bool>| marked.cells().iter().filter(|&&is_marked| is_marked).count();
        self.marked.as_ref().map_or(self.cells.len(), count)
    }
}

/// The showings of a path that decide a verdict: of each sort, the last.
#[derive(Default)]
pub struct Showings {
    pub right: Option<Shown>,
    pub wrong: Option<Shown>,
    pub may_be_a_trace: Option<Shown>,
    /// A board with no marks, where the start is beside the goal. It counts if nothing else is shown.
    pub one_move: Option<Shown>,
    pub through_a_wall: Option<Flaw>,
    /// Whether a list would be right with its columns first.
    pub is_swapped: bool,
}

impl Showings {
    pub fn add(&mut self, key: &Key, shown: Shown) {
        let is_wall = |at: Position| key.maze().open().get(at) == Some(&false);
        let slot = match &shown.flaw {
            None => &mut self.right,
            Some(_) if shown.may_be_a_trace => &mut self.may_be_a_trace,
            Some(flaw) => {
                if shown.joins_the_ends && flaw.to.is_some_and(is_wall) {
                    self.through_a_wall = Some(flaw.clone());
                }
                &mut self.wrong
            }
        };
        let rank = |shown: &Shown| (shown.joins_the_ends, shown.line);
        if slot.as_ref().is_none_or(|known| rank(known) < rank(&shown)) {
            *slot = Some(shown);
        }
    }
}

/// Follows `cells`, each with its line, up to the first that is wrong. They begin at the start,
/// or at the goal if the list `runs_backwards`.
pub fn check(
    key: &Key,
    cells: impl Iterator<Item = (Position, usize)>,
    frame: Frame,
    runs_backwards: bool,
) -> Result<Shown, Error> {
    let (mut shown, mut visited) =
        (Shown { frame, runs_backwards, ..Shown::default() }, HashSet::new());
    for (at, line) in cells {
        let last = shown.cells.last().map(|last| last.0);
        visited.try_reserve(1)?;
        crate::app::try_push(&mut shown.cells, (at, line))?;
        let step = last.and_then(|last| {
            wrong_step(key, frame, if runs_backwards { (at, last) } else { (last, at) })
        });
        let name = frame.name(at);
        let why = step
            .or_else(|| {
                Some(format!("the path goes through {name}, which is {}", key.obstacle(at)?))
            })
            .or_else(|| {
                (!visited.insert(at)).then(|| format!("the path comes back to {name}; {TAKE_OFF}"))
            });
        if let Some(why) = why {
            shown.flaw = Some(Flaw::at(line, Code::WrongPath, why).between(last, at));
            break;
        }
    }
    shown.line = shown.cells.first().map_or(0, |first| first.1);
    Ok(shown)
}

fn wrong_step(key: &Key, frame: Frame, (from, to): (Position, Position)) -> Option<String> {
    key.move_between(from, to).is_none().then(|| {
        let [from, to] = [from, to].map(|at| frame.name(at));
        match COMPASS.into_iter().find(|&step| from + step == to) {
            Some(step) => format!(
                "the path goes {} from {from} to {to}, which is not an allowed move",
                direction(step)
            ),
            None if from == to => format!("the path has {to} twice"),
            None => format!("the path jumps from {from} to {to}; {TAKE_OFF}"),
        }
    })
}
