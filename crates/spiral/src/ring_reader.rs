//! Fetches a ring's numbers from a square matrix without waiting for memory.
//!
//! The cells of a column lie far apart, and the processor fetches 16 cells of a row for each
//! one asked for. So this copies 16 columns at a time, which serves the next 16 rings.

use std::collections::TryReserveError;

use maze_core::{Grid, Ring};

const STRIP: usize = 16;

pub struct RingReader<'a> {
    matrix: &'a Grid<u32>,
    /// The columns in use on the left and on the right, row by row.
    strips: [Vec<[u32; STRIP]>; 2],
    numbers: Vec<u32>,
}

impl<'a> RingReader<'a> {
    pub fn new(matrix: &'a Grid<u32>) -> Result<Self, TryReserveError> {
        let mut reader = Self { matrix, strips: Default::default(), numbers: Vec::new() };
        reader.numbers.try_reserve_exact(4 * matrix.rows())?;
        reader.strips.iter_mut().try_for_each(|strip| strip.try_reserve_exact(matrix.rows()))?;
        Ok(reader)
    }

    /// The rings must come in order, from the outermost.
    pub fn read(&mut self, ring: Ring) -> &[u32] {
        let (first, last) = (ring.depth(), self.matrix.rows() - 1 - ring.depth());
        if first % STRIP == 0 {
            for (strip, col) in self.strips.iter_mut().zip([first, last]) {
                // A matrix of under 16 columns has no strips.
                let cells = |row: usize| self.matrix[row].as_chunks().0.get(col / STRIP);
                strip.clear();
                strip.extend((0..=last).map_while(cells));
            }
        }
        let (top, bottom) = (&self.matrix[first], &self.matrix[last]);
        let [left, right] = self.strips.each_ref().map(Vec::as_slice);
        self.numbers.clear();
        self.numbers.extend(ring.positions().map(|at| {
            let (row, col) = (at.row as usize, at.col as usize);
            match if col == first { left } else { right }.get(row) {
                _ if row == first => top[col],
                _ if row == last => bottom[col],
                Some(cells) => cells[col % STRIP],
                None => self.matrix[at],
            }
        }));
        &self.numbers
    }
}
