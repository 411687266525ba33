//! The order in which a spiral's numbers are due.

use std::cell::Cell;

use maze_app::try_push;
use maze_core::{Error, Position};

use super::matrix::Matrix;

pub struct Order<'a> {
    pub matrix: &'a Matrix,
    /// The straight parts of the spiral, from the outside in.
    stretches: Vec<Stretch>,
    is_inside_out: bool,
    /// The stretch of the cell that was last asked for. The next cell is nearly always in it too.
    latest: Cell<usize>,
}

struct Stretch {
    /// How many cells come before it.
    first_index: usize,
    length: usize,
    first: Position,
    step: (i32, i32),
}

impl<'a> Order<'a> {
    /// Anticlockwise and clockwise, from the top left; or to it, if the spiral `is_inside_out`.
    pub fn both_ways(matrix: &'a Matrix, is_inside_out: bool) -> Result<[Self; 2], Error> {
        let order = |is_clockwise: bool| -> Result<Self, Error> {
            let stretches = stretches(matrix, is_clockwise)?;
            Ok(Self { matrix, stretches, is_inside_out, latest: Cell::new(0) })
        };
        Ok([order(false)?, order(true)?])
    }

    /// The cell that comes after `index` others; `None` past the last.
    pub fn cell(&self, index: usize) -> Option<Position> {
        let from_the_end = self.matrix.cells().checked_sub(index + 1)?;
        let index = if self.is_inside_out { from_the_end } else { index };
        let &Stretch { first_index, first, step: (down, right), .. } = self.stretch_with(index);
        let steps = (index - first_index) as i32;
        Some(Position::new(first.row + steps * down, first.col + steps * right))
    }

    fn stretch_with(&self, index: usize) -> &Stretch {
        let Stretch { first_index, length, .. } = self.stretches[self.latest.get()];
        if !(first_index..first_index + length).contains(&index) {
            self.latest.set(self.stretches.partition_point(|it| it.first_index <= index) - 1);
        }
        &self.stretches[self.latest.get()]
    }

    /// The number that is due after `index` others; `None` past the last.
    pub fn due(&self, index: usize) -> Option<i32> {
        self.cell(index).map(|at| self.matrix.number(at))
    }

    /// Whether the spiral turns at this cell.
    pub fn is_a_corner(&self, index: usize) -> bool {
        let before = index.checked_sub(1).and_then(|index| self.cell(index));
        let (Some(before), Some(after)) = (before, self.cell(index + 1)) else { return false };
        before.row != after.row && before.col != after.col
    }

    /// Whether this is the first cell of the innermost of several rings.
    pub fn begins_the_centre(&self, index: usize) -> bool {
        let Matrix { rows, cols, .. } = *self.matrix;
        let ring = (rows.min(cols) as i32 - 1) / 2;
        ring > 0 && self.cell(index) == Some(Position::new(ring, ring))
    }
}

/// This is a loop on purpose, so that it is an independent check of our recursive spiral too.
fn stretches(matrix: &Matrix, is_clockwise: bool) -> Result<Vec<Stretch>, Error> {
    let Matrix { rows, cols, .. } = *matrix;
    let (right, down, left, up) = ((0, 1), (1, 0), (0, -1), (-1, 0));
    // Each stretch is one cell shorter than the last one that ran parallel to it.
    let (steps, mut lengths, mut at) = if is_clockwise {
        ([right, down, left, up], [cols, rows - 1], Position::new(0, -1))
    } else {
        ([down, right, up, left], [rows, cols - 1], Position::new(-1, 0))
    };
    let (mut all, mut first_index, mut turns) = (Vec::new(), 0, 0);
    while lengths[turns % 2] > 0 {
        let (step, length) = (steps[turns % 4], lengths[turns % 2]);
        let after = |steps: i32| Position::new(at.row + steps * step.0, at.col + steps * step.1);
        try_push(&mut all, Stretch { first_index, length, first: after(1), step })?;
        at = after(length as i32);
        first_index += length;
        lengths[turns % 2] -= 1;
        turns += 1;
    }
    Ok(all)
}
