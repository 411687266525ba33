//! The paths that a submission shows. Each listed one becomes cells, and [`check`] follows those.

use std::collections::HashSet;

use maze_app::puzzle::{COMPASS, direction};
use maze_app::try_push;
use maze_core::{Error, Grid, Position};

use crate::judge::convention::Numbering;
use crate::judge::flaw::{Code, Flaw};
use crate::judge::key::Key;

/// A path as a submission shows it, right or wrong.
#[derive(Default)]
pub struct Shown {
    /// The line at which it begins.
    pub line: usize,
    /// A list's cells in order, each with its line, as far as the first wrong one.
    pub cells: Vec<(Position, usize)>,
    pub numbering: Numbering,
    pub runs_backwards: bool,
    /// A drawing's cells, with the two ends.
    pub marked: Option<Grid<bool>>,
    /// Whether it leads from the start to the goal, by fair means or not.
    pub joins_the_ends: bool,
}

impl Shown {
    /// The flaw of a list that has no wrong step, and ends at `at`, before it gets to its last end.
    pub fn stops_at(&self, at: Position, line: usize) -> Flaw {
        let end = if self.runs_backwards { "start" } else { "goal" };
        let why = format!("the path stops at {}, short of the {end}", self.numbering.name(at));
        Flaw::stated(Code::WrongPath, why).at(line).between(None, at)
    }

    /// The number of its cells.
    pub fn length(&self) -> usize {
        match &self.marked {
            Some(marked) => marked.cells().iter().filter(|&&is_marked| is_marked).count(),
            None => self.cells.len(),
        }
    }
}

pub struct WrongPath {
    pub shown: Shown,
    pub flaw: Flaw,
}

/// How much a wrong path is worth telling of. Any stated one outweighs any guess.
#[derive(PartialEq, PartialOrd)]
enum Weight {
    /// Of guesses, the one that gets furthest is the likeliest.
    Guessed { length: usize },
    /// A later path is more likely the program's last word.
    Stated { joins_the_ends: bool, line: usize },
}

impl WrongPath {
    fn weight(&self) -> Weight {
        let Shown { joins_the_ends, line, .. } = self.shown;
        if self.flaw.fails() {
            Weight::Stated { joins_the_ends, line }
        } else {
            Weight::Guessed { length: self.shown.length() }
        }
    }
}

/// The paths that decide a verdict.
#[derive(Default)]
pub struct Paths {
    /// The last right one.
    pub right: Option<Shown>,
    pub wrong: Option<WrongPath>,
    /// A board with no marks, where the start is beside the goal. It counts if nothing else is shown.
    pub one_move: Option<Shown>,
    /// The flaw of one that goes through a wall.
    pub through_a_wall: Option<Flaw>,
    /// Whether a list would be right with its columns first.
    pub is_right_if_swapped: bool,
}

impl Paths {
    pub fn add_right(&mut self, shown: Shown) {
        if self.right.as_ref().is_none_or(|known| known.line < shown.line) {
            self.right = Some(shown);
        }
    }

    pub fn add_wrong(&mut self, key: &Key, wrong: WrongPath) {
        let is_wall = |at: Position| key.maze().open().get(at) == Some(&false);
        if wrong.flaw.fails() && wrong.shown.joins_the_ends && wrong.flaw.to.is_some_and(is_wall) {
            self.through_a_wall = Some(wrong.flaw.clone());
        }
        if self.wrong.as_ref().is_none_or(|known| known.weight() < wrong.weight()) {
            self.wrong = Some(wrong);
        }
    }

    /// The wrong path, if it is plainly meant as the path.
    pub fn stated_wrong(&self) -> Option<&WrongPath> {
        self.wrong.as_ref().filter(|wrong| wrong.flaw.fails() && !self.is_right_if_swapped)
    }
}

/// Follows `cells`, each with its line, and returns them up to the first that is wrong, with its
/// flaw. They are taken to join the start to the goal, or the reverse if the list `runs_backwards`.
pub fn check(
    key: &Key,
    cells: impl Iterator<Item = (Position, usize)>,
    numbering: Numbering,
    runs_backwards: bool,
) -> Result<(Shown, Option<Flaw>), Error> {
    let mut shown = Shown { numbering, runs_backwards, joins_the_ends: true, ..Shown::default() };
    let mut visited = HashSet::new();
    for (at, line) in cells {
        let last = shown.cells.last().map(|&(last, _)| last);
        if last == Some(at) {
            // A cell that is named twice in a row is one cell.
            continue;
        }
        if last.is_none() {
            shown.line = line;
        }
        try_push(&mut shown.cells, (at, line))?;
        if let Some(flaw) = wrong_step(key, &shown, &visited, last, at) {
            return Ok((shown, Some(flaw.at(line).between(last, at))));
        }
        visited.try_reserve(1)?;
        visited.insert(at);
    }
    Ok((shown, None))
}

/// What is wrong with a list that names `at` straight after `last`, if anything is.
fn wrong_step(
    key: &Key,
    list: &Shown,
    visited: &HashSet<Position>,
    last: Option<Position>,
    at: Position,
) -> Option<Flaw> {
    let name = |at: Position| list.numbering.name(at);
    if visited.contains(&at) {
        // So does the log of a right search, each time that it steps back out of a dead end.
        return Some(Flaw::guessed(
            Code::WrongPath,
            format!("the path comes back to {}", name(at)),
        ));
    }
    let step = last.map(|last| if list.runs_backwards { (at, last) } else { (last, at) });
    let Some((from, to)) = step.filter(|&(from, to)| key.move_between(from, to).is_none()) else {
        let why = format!("the path goes through {}, which is {}", name(at), key.obstacle(at)?);
        return Some(Flaw::stated(Code::WrongPath, why));
    };
    let from_to = format!("from {} to {}", name(from), name(to));
    let mut why = match COMPASS.into_iter().find(|&step| from + step == to) {
        Some(step) => {
            format!("the path goes {} {from_to}, which is not an allowed move", direction(step))
        }
        None => format!("the path jumps {from_to}"),
    };
    let goes_on_from_an_earlier_cell = key.sources(at).any(|source| visited.contains(&source));
    if goes_on_from_an_earlier_cell && !list.runs_backwards {
        why += "; take a cell off the path when backing out of it";
    }
    Some(Flaw::stated(Code::WrongPath, why))
}
