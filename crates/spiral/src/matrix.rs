//! The numbers that a program has to print in a spiral.

use maze_core::Position;

use crate::size::Size;

#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    pub size: Size,
    /// Row by row and all different, if they do not just count from 1.
    pub given: Option<&'a [i32]>,
}

impl Matrix<'_> {
    /// The number that comes after `index` others in row order.
    pub fn nth(self, index: usize) -> i32 {
        self.given.map_or(index as i32 + 1, |numbers| numbers[index])
    }

    /// Whether it is a single row or column.
    pub fn is_a_line(self) -> bool {
        self.size.rows.min(self.size.cols) == 1
    }

    pub fn number(self, at: Position) -> i32 {
        self.nth(at.row as usize * self.size.cols + at.col as usize)
    }

    pub fn find(self, number: i32) -> Option<Position> {
        let index = match self.given {
            Some(numbers) => numbers.iter().position(|&other| other == number)?,
            None => {
                usize::try_from(number).ok()?.checked_sub(1).filter(|&it| it < self.size.cells())?
            }
        };
        Some(Position::new((index / self.size.cols) as i32, (index % self.size.cols) as i32))
    }
}
