use crate::search::MAX_MOVES;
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
    /// Any cell of the first or last row or column. As a start, its cells are tried in reading
    /// order. As a goal, it leaves out the start.
    Edge,
    /// Any cell of this row. As a start, its cells are tried from left to right.
    Row(i32),
}

impl Place {
    /// The place's cells on a board of that size, in reading order.
    fn cells(self, rows: usize, cols: usize) -> impl Iterator<Item = Position> {
        let (rows, cols) = (rows as i32, cols as i32);
        // Between the first and the last row, the edge has just the ends of each row.
        let ends = cols.min(2);
        let between = ends * (rows - 2).max(0);
        let count = match self {
            Self::Cell(_) => 1,
            Self::Column(_) => rows,
            Self::Row(_) => cols,
            Self::Edge => cols * rows.min(2) + between,
            Self::Nowhere => 0,
        };
        (0..count).map(move |index| match (self, index - cols) {
            (Self::Cell(cell), _) => cell,
            (Self::Column(col), _) => Position::new(index, col),
            (Self::Row(row), _) => Position::new(row, index),
            (_, ..0) => Position::new(0, index),
            (_, later) if later < between => {
                Position::new(1 + later / ends, later % ends * (cols - 1))
            }
            (_, later) => Position::new(rows - 1, later - between),
        })
    }

    /// Whether a position on the board belongs to the place.
    #[inline]
    fn contains(self, at: Position, board: &Grid<bool>) -> bool {
        let is_outermost = |index: i32, count: usize| index == 0 || index as usize == count - 1;
        match self {
            Self::Cell(cell) => at == cell,
            Self::Column(col) => at.col == col,
            Self::Row(row) => at.row == row,
            Self::Edge => is_outermost(at.row, board.rows()) || is_outermost(at.col, board.cols()),
            Self::Nowhere => false,
        }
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
        if [start, goal].iter().flat_map(|place| place.cells(1, 1)).any(|at| open.get(at).is_none())
        {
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

    /// The cells at which a path may start, open or not, in the order in which they are tried.
    pub fn starts(&self) -> impl Iterator<Item = Position> {
        self.start.cells(self.open.rows(), self.open.cols())
    }

    /// The cells at which a path may end, open or not.
    pub fn goals(&self) -> impl Iterator<Item = Position> {
        self.goal
            .cells(self.open.rows(), self.open.cols())
            .filter(|&at| self.goal != Place::Edge || self.is_goal(at))
    }

    /// Whether `at` is one of the [`starts`](Self::starts).
    #[inline]
    pub fn is_start(&self, at: Position) -> bool {
        self.open.get(at).is_some() && self.start.contains(at, &self.open)
    }

    /// Whether `at` is one of the [`goals`](Self::goals).
    #[inline]
    pub fn is_goal(&self, at: Position) -> bool {
        let is_excluded = self.goal == Place::Edge && self.is_start(at);
        self.open.get(at).is_some() && self.goal.contains(at, &self.open) && !is_excluded
    }
}
