use crate::move_set::{MAX_MOVES, MoveIndex};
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
    /// Whether `at` belongs to this place.
    #[inline]
    pub fn contains(self, at: Position) -> bool {
        match self {
            Self::Cell(cell) => at == cell,
            Self::Column(col) => at.col == col,
            Self::Nowhere => false,
        }
    }

    /// The place's cells on a board of so many rows, from the top down.
    pub(crate) fn cells(self, rows: usize) -> impl Iterator<Item = Position> {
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
    /// A maze whose open cells are `true` in `open`, with up to 32 moves.
    ///
    /// A start or a goal that is blocked or off the board makes a maze with no path.
    pub fn new(open: Grid<bool>, moves: &[Move], start: Place, goal: Place) -> Result<Self, Error> {
        if moves.len() > MAX_MOVES {
            return Err(Error::TooManyMoves);
        }
        Ok(Self { open, moves: moves.to_vec(), start, goal })
    }

    /// The board: `true` where a cell is open.
    pub fn open(&self) -> &Grid<bool> {
        &self.open
    }

    /// The moves, in the order in which they are tried.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where a path begins.
    pub fn start(&self) -> Place {
        self.start
    }

    /// Where a path ends.
    #[inline]
    pub fn goal(&self) -> Place {
        self.goal
    }

    #[inline]
    pub(crate) fn step(&self, index: MoveIndex) -> Move {
        self.moves[usize::from(index)]
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = Position> {
        self.start.cells(self.open.rows())
    }
}
