//! Fetches a ring's numbers from a square matrix without waiting for memory.
//!
//! The cells of a column lie far apart, and the processor fetches 16 cells of a row for each
//! one asked for. So this copies 16 columns at a time, which serves the next 16 rings.

use std::collections::TryReserveError;

use maze_core::{Grid, Position, Ring};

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
                strip.extend((first..=last).map_while(cells));
            }
        }
        let in_row = |row: &'a [u32]| move |at: Position| row[at.col as usize];
        let top_of_strips = first - first % STRIP;
        let in_strip = |strip: &[[u32; STRIP]], at: Position| match strip
            .get(at.row as usize - top_of_strips)
        {
            Some(cells) => cells[at.col as usize % STRIP],
            None => self.matrix[at],
        };
        let [top, right, bottom, left] = ring.sides();
        self.numbers.clear();
        self.numbers.extend(top.map(in_row(&self.matrix[first])));
        self.numbers.extend(right.map(|at| in_strip(&self.strips[1], at)));
        self.numbers.extend(bottom.map(in_row(&self.matrix[last])));
        self.numbers.extend(left.map(|at| in_strip(&self.strips[0], at)));
        &self.numbers
    }
}
