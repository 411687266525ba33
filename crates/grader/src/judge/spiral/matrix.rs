//! The numbers that a program has to print in a spiral.

use maze_core::Position;

pub struct Matrix {
    pub rows: usize,
    pub cols: usize,
    /// Row by row and all different, if they do not just count from 1.
    pub given: Option<Vec<i32>>,
}

impl Matrix {
    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    /// The number that comes after `index` others in row order.
    pub fn nth(&self, index: usize) -> i32 {
        self.given.as_ref().map_or(index as i32 + 1, |numbers| numbers[index])
    }

    /// Whether it is a single row or column.
    pub fn is_a_line(&self) -> bool {
        self.rows.min(self.cols) == 1
    }

    pub fn number(&self, at: Position) -> i32 {
        self.nth(at.row as usize * self.cols + at.col as usize)
    }

    pub fn find(&self, number: i32) -> Option<Position> {
        let index = match &self.given {
            Some(numbers) => numbers.iter().position(|&other| other == number)?,
            None => usize::try_from(number).ok()?.checked_sub(1).filter(|&it| it < self.cells())?,
        };
        Some(Position::new((index / self.cols) as i32, (index % self.cols) as i32))
    }
}
