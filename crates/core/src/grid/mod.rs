//! The grid, positions and moves on it, and its rings.

mod position;
mod ring;

use std::ops::{Index, IndexMut};

pub use position::{Move, Position};
pub(crate) use ring::Rectangle;
pub use ring::{Ring, spiral};

use crate::Error;

/// The most cells that a [`Grid`] holds: 16384 x 16384, or as many in any other shape.
pub const MAX_CELLS: usize = 1 << 28;

/// A rectangle of cells, stored row after row in one block of memory.
///
/// ```text
/// a b c
/// d e f     is stored as     a b c d e f
/// ```
///
/// `grid[r][c]` reads as it does for C's pointer-to-pointer matrix, and panics out of
/// range, as `grid[position]` does. [`get`](Self::get) takes any position.
///
/// ```
/// use maze_core::{Grid, Position};
///
/// let mut grid = Grid::from_fn(2, 3, |at| 10 * at.row + at.col)?;
/// grid[0][1] = 99;
/// assert_eq!(grid[0], [0, 99, 2]);
/// assert_eq!(grid[Position::new(1, 2)], 12);
/// assert_eq!(grid.get(Position::new(1, -1)), None);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Builds a grid by calling `cell` for each position, in reading order.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(Position) -> T,
    ) -> Result<Self, Error> {
        let mut cells = Vec::new();
        cells.try_reserve_exact(area(rows, cols)?)?;
        for row in 0..rows as i32 {
            cells.extend((0..cols as i32).map(|col| cell(Position::new(row, col))));
        }
        Ok(Self { rows, cols, cells })
    }

    /// Cuts `cells` into rows of `cols` cells each.
    pub fn from_vec(cols: usize, cells: Vec<T>) -> Result<Self, Error> {
        let rows = cells.len().checked_div(cols).unwrap_or(0);
        if area(rows, cols)? != cells.len() {
            return Err(Error::NotRectangular);
        }
        Ok(Self { rows, cols, cells })
    }

    /// A grid of the same shape, with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Result<Grid<U>, Error> {
        let mut cells = Vec::new();
        cells.try_reserve_exact(self.cells.len())?;
        cells.extend(self.cells.iter().map(convert));
        Ok(Grid { rows: self.rows, cols: self.cols, cells })
    }

    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, at least 1.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All positions, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        let (rows, cols) = (self.rows as i32, self.cols as i32);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Position::new(row, col)))
    }

    /// The cell at a position, or `None` off the board.
    #[inline]
    pub fn get(&self, at: Position) -> Option<&T> {
        self.cells.get(self.offset(at)?)
    }

    /// Lies past the end of `cells` for a row off the board, so that needs no test of its own.
    #[inline]
    fn offset(&self, at: Position) -> Option<usize> {
        // As an unsigned number, a negative coordinate is too large.
        let (row, col) = (u64::from(at.row as u32), u64::from(at.col as u32));
        let cols = self.cols as u64;
        if col < cols { usize::try_from(row * cols + col).ok() } else { None }
    }
}

fn area(rows: usize, cols: usize) -> Result<usize, Error> {
    match rows.saturating_mul(cols) {
        0 => Err(Error::NotRectangular),
        area @ ..=MAX_CELLS => Ok(area),
        _ => Err(Error::TooManyCells),
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.cells[row.saturating_mul(self.cols)..][..self.cols]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row.saturating_mul(self.cols)..][..self.cols]
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Position) -> &T {
        self.get(at).expect("a position on the board")
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut T {
        self.offset(at).and_then(|at| self.cells.get_mut(at)).expect("a position on the board")
    }
}
