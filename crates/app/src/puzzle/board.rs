use maze_core::{Grid, Position};

/// The cells of a puzzle, as a file or the dice gave them.
pub struct Board {
    pub open: Grid<bool>,
    /// Where the start's and the goal's symbols stand, if they have any.
    pub start: Option<Position>,
    pub goal: Option<Position>,
    /// Each cell's own character, where several stand for the same thing.
    pub drawn: Option<Grid<char>>,
}

impl From<Grid<bool>> for Board {
    fn from(open: Grid<bool>) -> Self {
        Self { open, start: None, goal: None, drawn: None }
    }
}
