use std::iter::successors;

use crate::marks::Marks;
use crate::{Error, Maze, Move, Position};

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
    pub(crate) marks: Marks,
    steps: Vec<Move>,
    end: Option<Position>,
    cells_on_path: usize,
}

impl Outcome {
    pub(crate) fn new(maze: &Maze, marks: Marks, end: Option<Position>) -> Self {
        let mut outcome = Self { marks, steps: maze.moves().to_vec(), end, cells_on_path: 0 };
        let mut next = end;
        while let Some(at) = next {
            outcome.marks.put_on_path(at);
            outcome.cells_on_path += 1;
            next = outcome.came_from(at);
        }
        outcome
    }

    /// The number of moves in the path, or `None` if there is no path.
    pub fn moves(&self) -> Option<usize> {
        self.cells_on_path.checked_sub(1)
    }

    /// The path from start to goal, both included; empty if there is none.
    pub fn path(&self) -> Result<Vec<Position>, Error> {
        let mut path = Vec::new();
        path.try_reserve_exact(self.cells_on_path)?;
        path.extend(successors(self.end, |&at| self.came_from(at)));
        path.reverse();
        Ok(path)
    }

    /// What became of the cell at `at`.
    #[inline]
    pub fn fate(&self, at: Position) -> Fate {
        self.marks.fate(at)
    }

    /// Whether the search entered `at`.
    #[inline]
    pub fn entered(&self, at: Position) -> bool {
        matches!(self.fate(at), Fate::Abandoned | Fate::OnPath)
    }

    /// The cell from which `at` was entered; `None` for a start or a cell never entered.
    #[inline]
    pub fn came_from(&self, at: Position) -> Option<Position> {
        let by = self.entered(at).then(|| self.marks.entered_by(at))?;
        self.steps.get(usize::from(by)).map(|&step| at - step)
    }
}
