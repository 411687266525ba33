use std::iter::successors;

use super::marks::{Cell, Marks};
use crate::{Error, Maze, Position};

/// What became of a cell in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// Entered, but not part of the path.
    Abandoned,
    /// Not open, or off the board.
    Blocked,
    /// Open, and never entered.
    Untried,
    /// Part of the path found.
    OnPath,
}

/// What a finished search found: a path or none, and the cells that it entered.
#[derive(Clone, Debug)]
pub struct Outcome {
    marks: Marks,
    rows: usize,
    cols: usize,
    end: Option<Cell>,
    cells_on_path: usize,
}

impl Outcome {
    pub(super) fn new(maze: &Maze, mut marks: Marks, end: Option<Cell>) -> Self {
        let (mut next, mut cells_on_path) = (end, 0);
        while let Some(at) = next {
            marks.put_on_path(at);
            cells_on_path += 1;
            next = marks.parent(at);
        }
        Self { marks, rows: maze.open().rows(), cols: maze.open().cols(), end, cells_on_path }
    }

    /// The board before any search.
    #[doc(hidden)]
    pub fn unsearched(maze: &Maze) -> Result<Self, Error> {
        Ok(Self::new(maze, Marks::new(maze)?, None))
    }

    /// The number of moves in the path, or `None` if there is no path.
    pub fn moves(&self) -> Option<usize> {
        self.cells_on_path.checked_sub(1)
    }

    /// The path from start to goal, both included; empty if there is none.
    pub fn path(&self) -> Result<Vec<Position>, Error> {
        let way_back = successors(self.end, |&at| self.marks.parent(at));
        let mut path = Vec::new();
        path.try_reserve_exact(self.cells_on_path)?;
        path.extend(way_back.map(|at| self.marks.position(at)));
        path.reverse();
        Ok(path)
    }

    /// What became of the cell at `at`.
    #[inline]
    pub fn fate(&self, at: Position) -> Fate {
        let is_on_board = (at.row as usize) < self.rows && (at.col as usize) < self.cols;
        is_on_board.then(|| self.fates(at, 1).next()).flatten().unwrap_or(Fate::Blocked)
    }

    /// The fates of `count` cells of one row, from `first` on.
    #[inline]
    #[doc(hidden)]
    pub fn fates(&self, first: Position, count: usize) -> impl Iterator<Item = Fate> {
        self.marks.fates(self.marks.cell(first), count)
    }

    /// Whether the search entered `at`.
    #[inline]
    pub fn entered(&self, at: Position) -> bool {
        matches!(self.fate(at), Fate::Abandoned | Fate::OnPath)
    }

    /// The cell from which `at` was last entered; `None` for a start or a cell never entered.
    #[inline]
    pub fn came_from(&self, at: Position) -> Option<Position> {
        let cell = self.entered(at).then(|| self.marks.cell(at))?;
        self.marks.parent(cell).map(|parent| self.marks.position(parent))
    }
}
