//! One board that may become a case, and what a solver would meet on it.

use std::collections::BTreeSet;

use anyhow::Result;
use maze_app::puzzle::{Board, Kind, Origin, Puzzle, Side};
use maze_core::{Grid, Move, Position};

use super::recipe::{Limits, Size};

/// A solver that unmarks cells tries every path from the start. No board has more than these.
const MAX_PATHS: usize = 1500;

#[derive(Clone)]
pub struct Sketch {
    pub puzzle: Puzzle,
    pub limits: Limits,
    /// The only way through it, if it was made as a corridor.
    pub corridor: Vec<Position>,
}

impl Sketch {
    /// `ends` are where the letters go, if there are any; those cells are opened.
    pub fn new(
        kind: &Kind,
        limits: Limits,
        mut open: Grid<bool>,
        ends: [Position; 2],
    ) -> Result<Self> {
        let (start, goal) =
            (kind.symbols.start.map(|_| ends[0]), kind.symbols.goal.map(|_| ends[1]));
        start.into_iter().chain(goal).for_each(|at| open[at] = true);
        let board = Board { open, start, goal, drawn: None };
        let puzzle = Puzzle::new(kind.clone(), board, Origin::default())?;
        Ok(Self { puzzle, limits, corridor: Vec::new() })
    }

    /// The same board with these cells open, or blocked.
    pub fn with(&self, cells: &[Position], are_open: bool) -> Result<Self> {
        let (kind, maze) = (&self.puzzle.kind, &self.puzzle.maze);
        let mut open = maze.open().clone();
        cells.iter().for_each(|&at| open[at] = are_open);
        let ends = [maze.starts().next(), maze.goals().next()]
            .map(|end| end.unwrap_or(Position::new(0, 0)));
        Ok(Self { corridor: self.corridor.clone(), ..Self::new(kind, self.limits, open, ends)? })
    }

    pub fn board(&self) -> &Grid<bool> {
        self.puzzle.maze.open()
    }

    pub fn size(&self) -> Size {
        (self.board().rows(), self.board().cols())
    }

    pub fn may_open(&self, at: Position) -> bool {
        self.limits.may_open(at, self.size())
    }

    /// The move out of each cell of the corridor but the last.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.puzzle.maze.moves();
        self.corridor
            .windows(2)
            .filter_map(move |pair| moves.iter().copied().find(|&step| pair[0] + step == pair[1]))
    }

    /// Whether the corridor makes this move anywhere.
    pub fn makes(&self, step: Move) -> bool {
        self.moves().any(|made| made == step)
    }

    /// The open cells one move from `at`.
    pub fn onward(&self, at: Position) -> impl Iterator<Item = Position> {
        let next = self.puzzle.maze.moves().iter().map(move |&step| at + step);
        next.filter(|&to| self.board().get(to) == Some(&true))
    }

    /// The cells that a move joins to `at`, in either direction.
    pub fn around(&self, at: Position) -> impl Iterator<Item = Position> {
        let ways =
            self.puzzle.maze.moves().iter().flat_map(move |&step| [at + step, at.before(step)]);
        ways.filter(|&other| self.board().get(other).is_some())
    }

    /// The cells that can be reached, if a step off the side `wraps` comes back in opposite.
    pub fn reachable(&self, wraps: Option<Side>) -> BTreeSet<Position> {
        let board = self.board();
        let wrapped = |at: Position| match wraps {
            Some(Side::FirstRow) if at.row < 0 => Position::new(board.rows() as i32 - 1, at.col),
            Some(Side::FirstColumn) if at.col < 0 => Position::new(at.row, board.cols() as i32 - 1),
            _ => at,
        };
        self.flood(|at| board.get(at) == Some(&true), wrapped)
    }

    /// All that is open and joined to a start. `landing` says where a move to a position ends up.
    fn flood(
        &self,
        is_open: impl Fn(Position) -> bool,
        landing: impl Fn(Position) -> Position,
    ) -> BTreeSet<Position> {
        let maze = &self.puzzle.maze;
        let (mut reached, mut to_try) = (BTreeSet::new(), maze.starts().collect::<Vec<_>>());
        while let Some(at) = to_try.pop() {
            if is_open(at) && reached.insert(at) {
                to_try.extend(maze.moves().iter().map(|&step| landing(at + step)));
            }
        }
        reached
    }

    pub fn has_path(&self, wraps: Option<Side>) -> bool {
        self.reachable(wraps).into_iter().any(|at| self.puzzle.maze.is_goal(at))
    }

    /// Whether there would be a path, if the line of cells just outside this side were open.
    pub fn leaks_round(&self, side: Side) -> bool {
        self.has_path_outside(side, |_| true)
    }

    /// The same if that line were like the far side, as at Python's index -1.
    pub fn leaks_by_the_far_side(&self, side: Side) -> bool {
        let (rows, cols) = (self.board().rows() as i32, self.board().cols() as i32);
        let far = |at: Position| Position::new(at.row.rem_euclid(rows), at.col.rem_euclid(cols));
        self.has_path_outside(side, |at| self.board()[far(at)])
    }

    fn has_path_outside(&self, side: Side, is_open_outside: impl Fn(Position) -> bool) -> bool {
        let (maze, (rows, cols)) = (&self.puzzle.maze, self.size());
        let (rows, cols) = (rows as i32, cols as i32);
        let is_just_outside = |at: Position| match side {
            Side::FirstRow => at.row == -1 && (0..cols).contains(&at.col),
            Side::LastRow => at.row == rows && (0..cols).contains(&at.col),
            Side::FirstColumn => at.col == -1 && (0..rows).contains(&at.row),
            Side::LastColumn => at.col == cols && (0..rows).contains(&at.row),
        };
        let is_open = |at: Position| {
            self.board().get(at) == Some(&true) || (is_just_outside(at) && is_open_outside(at))
        };
        self.flood(is_open, |at| at).into_iter().any(|at| maze.is_goal(at))
    }

    /// The cells that some path to the goal uses. `None` if there are too many paths to try.
    pub fn used_cells(&self) -> Option<BTreeSet<Position>> {
        let (maze, mut path, mut used) = (&self.puzzle.maze, Vec::new(), BTreeSet::new());
        let mut to_try: Vec<(Position, usize)> =
            maze.starts().filter(|&at| self.board()[at]).map(|at| (at, 0)).collect();
        for _ in 0..=MAX_PATHS {
            let Some((at, depth)) = to_try.pop() else { return Some(used) };
            path.truncate(depth);
            path.push(at);
            if maze.is_goal(at) {
                used.extend(&path);
            }
            let onward = self.onward(at).filter(|next| !path.contains(next));
            to_try.extend(onward.map(|next| (next, depth + 1)));
        }
        None
    }

    /// Whether even a solver that tries every path ends at once.
    pub fn is_quick(&self) -> bool {
        self.used_cells().is_some()
    }

    /// Whether some open cell is of no use to any path, so that marking them all is wrong.
    pub fn has_spare_cell(&self) -> bool {
        let open_cells = self.board().cells().iter().filter(|&&is_open| is_open).count();
        self.used_cells().is_some_and(|used| used.len() < open_cells)
    }

    /// Whether the corridor touches this side between its two ends.
    pub fn passes_along(&self, side: Side) -> bool {
        let between_the_ends = &self.corridor[1..self.corridor.len() - 1];
        between_the_ends.iter().any(|&at| side.holds(at, self.board()))
    }

    /// How many sides of the board these cells touch.
    pub fn sides_touched<'a>(&self, cells: impl Iterator<Item = &'a Position> + Clone) -> usize {
        let is_touched = |side: &&Side| cells.clone().any(|&at| side.holds(at, self.board()));
        Side::ALL.iter().filter(is_touched).count()
    }
}
