//! The order in which a spiral's numbers are due.

use maze_app::try_push;
use maze_core::{Error, Position};

use super::matrix::Matrix;

pub struct Order<'a> {
    pub matrix: &'a Matrix,
    /// Its first cells, as many as are needed.
    pub cells: Vec<Position>,
}

impl<'a> Order<'a> {
    /// From the top left, anticlockwise and clockwise, for at most `length` cells.
    pub fn both_ways(matrix: &'a Matrix, length: usize) -> Result<[Self; 2], Error> {
        Ok([Self::walk(matrix, false, length)?, Self::walk(matrix, true, length)?])
    }

    /// This is a loop on purpose, so that it is an independent check of our recursive spiral too.
    fn walk(matrix: &'a Matrix, is_clockwise: bool, length: usize) -> Result<Self, Error> {
        let Matrix { rows, cols, .. } = *matrix;
        let (right, down, left, up) = ((0, 1), (1, 0), (0, -1), (-1, 0));
        // Each stretch is one cell shorter than the last one that ran parallel to it.
        let (steps, mut stretches, mut at) = if is_clockwise {
            ([right, down, left, up], [cols, rows - 1], Position::new(0, -1))
        } else {
            ([down, right, up, left], [rows, cols - 1], Position::new(-1, 0))
        };
        let (mut cells, mut turns) = (Vec::new(), 0);
        while stretches[turns % 2] > 0 && cells.len() < length {
            let (row_step, col_step) = steps[turns % 4];
            for _ in 0..stretches[turns % 2].min(length - cells.len()) {
                at = Position::new(at.row + row_step, at.col + col_step);
                try_push(&mut cells, at)?;
            }
            stretches[turns % 2] -= 1;
            turns += 1;
        }
        Ok(Self { matrix, cells })
    }

    /// The number that is due after `index` others; `None` past the last.
    pub fn due(&self, index: usize) -> Option<i32> {
        self.cells.get(index).map(|&at| self.matrix.number(at))
    }

    /// Whether the spiral turns at this cell.
    pub fn is_a_corner(&self, index: usize) -> bool {
        let (Some(before), Some(after)) = (index.checked_sub(1), self.cells.get(index + 1)) else {
            return false;
        };
        self.cells[before].row != after.row && self.cells[before].col != after.col
    }

    /// Whether this is the first cell of the innermost of several rings.
    pub fn begins_the_centre(&self, index: usize) -> bool {
        let Matrix { rows, cols, .. } = *self.matrix;
        let ring = (rows.min(cols) as i32 - 1) / 2;
        ring > 0 && self.cells.get(index) == Some(&Position::new(ring, ring))
    }
}
