use maze_core::{Error, Maze, Observer, Outcome, backtrack, backtrack_unmarking};

/// What becomes of a cell's mark when the search backs out of the cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    Keep,
    /// This is `--unmark`.
    Clear,
}

impl Marking {
    /// Starts the recursion, which tells `observer` of every step.
    pub fn backtrack(self, maze: &Maze, observer: &mut impl Observer) -> Result<Outcome, Error> {
        match self {
            Self::Keep => backtrack(maze, observer),
            Self::Clear => backtrack_unmarking(maze, observer),
        }
    }
}
