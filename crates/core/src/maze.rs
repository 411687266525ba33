use crate::move_set::MAX_MOVES;
use crate::{Error, Grid, Move, Position};

/// Where a search starts or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// One cell.
    Cell(Position),
    /// Any cell of this column. As a start, its cells are tried from the top down.
    Column(i32),
    /// No cell. With this goal, a search enters every cell that it can reach.
    Nowhere,
}

impl Place {
    /// The place's cells on a board of so many rows, from the top down.
    fn cells(self, rows: usize) -> impl Iterator<Item = Position> {
        let (top, count) = match self {
            Self::Cell(cell) => (cell, 1),
            Self::Column(col) => (Position::new(0, col), rows as i32),
            Self::Nowhere => (Position::new(0, 0), 0),
        };
        (0..count).map(move |down| Position::new(top.row + down, top.col))
    }
}

/// A puzzle as data: open cells, moves in the order to try them, a start and a goal.
///
/// A search leaves its maze unchanged, so one maze can be solved any number of times.
#[derive(Clone, Debug)]
pub struct Maze {
    open: Grid<bool>,
    moves: Vec<Move>,
    start: Place,
    goal: Place,
}

impl Maze {
    /// A maze whose open cells are `true` in `open`, with up to 24 moves.
    ///
    /// A start or a goal that is blocked makes a maze with no path. One off the board is
    /// an error.
    pub fn new(open: Grid<bool>, moves: &[Move], start: Place, goal: Place) -> Result<Self, Error> {
        if moves.len() > MAX_MOVES {
            return Err(Error::TooManyMoves);
        }
        if [start, goal].iter().flat_map(|place| place.cells(1)).any(|at| open.get(at).is_none()) {
            return Err(Error::OffBoard);
        }
        Ok(Self { open, moves: moves.to_vec(), start, goal })
    }

    /// The board: `true` where a cell is open.
    pub fn open(&self) -> &Grid<bool> {
        &self.open
    }

    /// The moves, in the order in which they are tried.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where a path begins.
    pub fn start(&self) -> Place {
        self.start
    }

    /// Where a path ends.
    pub fn goal(&self) -> Place {
        self.goal
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = Position> {
        self.start.cells(self.open.rows())
    }

    pub(crate) fn goals(&self) -> impl Iterator<Item = Position> {
        self.goal.cells(self.open.rows())
    }
}
