//! Follows a trace over the board, and checks that a bishop could make each move.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use maze_core::{Error, Fate, Grid, Position};

use super::Key;
use crate::board::DIAGONALS;

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Never,
    Considered,
    /// Moved on from, and since backed out of.
    Left,
    /// Moved on from, and not yet backed out of.
    OnPath,
}

pub struct Walk<'a> {
    key: &'a Key,
    seen: Grid<Seen>,
    /// The cells that lead to the latest position, from the start on.
    parents: Vec<Position>,
    /// The sum of the parents' [`fingerprint`]s.
    parents_print: u64,
    latest: Position,
    /// The first path that reached the end.
    pub solution: Option<Vec<Position>>,
    /// The fingerprint of every path that did. A program may trace very many.
    solution_prints: HashSet<u64>,
    /// How often a cell was entered again after backing out of it.
    pub repeats: usize,
}

impl<'a> Walk<'a> {
    pub fn new(key: &'a Key) -> Result<Self, Error> {
        let mut seen = key.board.open.map(|_| Seen::Never)?;
        seen[key.board.start] = Seen::Considered;
        Ok(Self {
            key,
            seen,
            parents: Vec::new(),
            parents_print: 0,
            latest: key.board.start,
            solution: None,
            solution_prints: HashSet::new(),
            repeats: 0,
        })
    }

    /// The number of moves from the start to the latest position.
    pub fn depth(&self) -> usize {
        self.parents.len()
    }

    /// Considers `at`, from 1 to `self.depth() + 1` moves deep. Returns what is wrong with that.
    pub fn step(&mut self, depth: usize, at: Position) -> Result<Option<String>, Error> {
        if depth > self.depth() {
            if let Some(slip) = self.bad_parent() {
                return Ok(Some(slip));
            }
            self.repeats += usize::from(self.seen[self.latest] == Seen::Left);
            self.seen[self.latest] = Seen::OnPath;
            self.parents_print = self.parents_print.wrapping_add(fingerprint(self.latest));
            self.parents.try_reserve(1)?;
            self.parents.push(self.latest);
        }
        for left in self.parents.drain(depth..) {
            self.seen[left] = Seen::Left;
            self.parents_print = self.parents_print.wrapping_sub(fingerprint(left));
        }

        let parent = self.parents[depth - 1];
        if !DIAGONALS.map(|step| parent + step).contains(&at) {
            return Ok(Some(bad_move(parent, at)));
        }
        self.latest = at;
        if self.seen.get(at) == Some(&Seen::Never) {
            self.seen[at] = Seen::Considered;
        }
        if at == self.key.board.end && self.seen[at] != Seen::OnPath {
            self.keep_solution()?;
        }
        Ok(None)
    }

    /// Whether some traced path has just these cells between its start and its end.
    pub fn traced(&self, between: impl Iterator<Item = Position>) -> bool {
        let print =
            between.chain([self.key.board.start]).map(fingerprint).fold(0, u64::wrapping_add);
        self.solution_prints.contains(&print)
    }

    /// A move that the trace should have tried, unless its work is done.
    pub fn missed_move(&self) -> Option<(Position, Position)> {
        if self.solution.is_some() {
            return None;
        }
        let search = &self.key.search;
        let wanted = if self.key.is_solvable() { Fate::OnPath } else { Fate::Abandoned };
        let unseen = self
            .seen
            .positions()
            .filter(|&at| search.fate(at) == wanted && self.seen[at] == Seen::Never);
        unseen
            .filter_map(|at| Some((search.came_from(at)?, at)))
            .find(|&(from, _)| self.seen[from] != Seen::Never)
    }

    /// What forbids moving on from the latest position.
    fn bad_parent(&self) -> Option<String> {
        let parent = self.latest;
        let (what, consequence) = match self.key.board.open.get(parent) {
            None => ("is off the board", ""),
            Some(false) => ("is a wall", ""),
            Some(true) if self.seen[parent] == Seen::OnPath => {
                ("is already on the path", ", or it runs round a loop")
            }
            Some(true) => return None,
        };
        Some(format!(
            "this moves on from {parent}, which {what}; a bishop has to turn back there{consequence}"
        ))
    }

    fn keep_solution(&mut self) -> Result<(), Error> {
        self.solution_prints.try_reserve(1)?;
        self.solution_prints.insert(self.parents_print);
        if self.solution.is_none() {
            let mut path = Vec::new();
            path.try_reserve_exact(self.parents.len() + 1)?;
            path.extend(self.parents.iter().chain([&self.latest]));
            self.solution = Some(path);
        }
        Ok(())
    }
}

fn bad_move(parent: Position, at: Position) -> String {
    let what = match (parent.row.abs_diff(at.row), parent.col.abs_diff(at.col)) {
        (0, 0) => "no move at all",
        (0, _) | (_, 0) => "a straight move",
        (down, right) if down == right => "a move of more than one cell",
        _ => "not a diagonal move",
    };
    let [a, b, c, d] = DIAGONALS.map(|step| parent + step);
    format!(
        "by its indentation this is a move from {parent}, and to {at} that is {what}; a bishop could try {a}, {b}, {c} or {d}"
    )
}

/// Sums of these tell sets of cells apart, in any order, but for a chance of 1 in 2^64.
fn fingerprint(at: Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    at.hash(&mut hasher);
    hasher.finish()
}
