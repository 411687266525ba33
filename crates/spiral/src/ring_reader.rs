//! Fetches a ring's numbers. The result is that of `ring.positions().map(|at| matrix[at])`, and all
//! else here is for the speed of a large matrix.
//!
//! The cells of a column lie far apart, and the processor fetches 16 cells of a row for each
//! one asked for. So this copies 16 columns at a time, which serves the next 16 rings.
//! Without that, `spiral 12` takes about 1.5 times as long.

use maze_core::{Grid, Position, Ring};

const STRIP: usize = 16;

/// The most numbers that are handed over at once, since one side can be 2^28 cells long.
const BATCH: usize = 1 << 14;

/// A taller matrix is narrow, and strips would be a large share of its memory.
const TALLEST: usize = 1 << 16;

pub struct RingReader<'a> {
    matrix: &'a Grid<u32>,
    /// The columns in use on the left and on the right, row by row. A small matrix has none.
    strips: [Vec<[u32; STRIP]>; 2],
    numbers: Vec<u32>,
}

impl<'a> RingReader<'a> {
    pub fn new(matrix: &'a Grid<u32>) -> Self {
        Self { matrix, strips: Default::default(), numbers: Vec::new() }
    }

    /// Passes a ring's numbers to `take`, in batches. The rings must come in order, from the outermost.
    pub fn read<E>(
        &mut self,
        ring: Ring,
        mut take: impl FnMut(&[u32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (matrix, depth) = (self.matrix, ring.depth());
        let (bottom, right) = (matrix.rows() - 1 - depth, matrix.cols() - 1 - depth);
        let (top_of_strips, into_strip) = (depth - depth % STRIP, depth % STRIP);
        if into_strip == 0 {
            self.strips.iter_mut().for_each(Vec::clear);
            if right - depth >= STRIP && matrix.rows() <= TALLEST {
                let rows = || (depth..=bottom).map(|row| &matrix[row][depth..=right]);
                self.strips[0].extend(rows().filter_map(<[u32]>::first_chunk));
                self.strips[1].extend(rows().filter_map(<[u32]>::last_chunk));
            }
        }
        let in_row = |row: usize| {
            let cells = &matrix[row];
            move |at: Position| cells[at.col as usize]
        };
        let in_strip = |side: usize, col: usize| {
            let strip = &self.strips[side];
            move |at: Position| {
                strip
                    .get(at.row as usize - top_of_strips)
                    .map_or_else(|| matrix[at], |cells| cells[col])
            }
        };
        let [top_side, right_side, bottom_side, left_side] = ring.sides();
        in_batches(top_side.map(in_row(depth)), &mut self.numbers, &mut take)?;
        in_batches(
            right_side.map(in_strip(1, STRIP - 1 - into_strip)),
            &mut self.numbers,
            &mut take,
        )?;
        in_batches(bottom_side.map(in_row(bottom)), &mut self.numbers, &mut take)?;
        in_batches(left_side.map(in_strip(0, into_strip)), &mut self.numbers, &mut take)
    }
}

fn in_batches<E>(
    mut side: impl Iterator<Item = u32>,
    batch: &mut Vec<u32>,
    take: &mut impl FnMut(&[u32]) -> Result<(), E>,
) -> Result<(), E> {
    while let length @ 1.. = side.size_hint().0 {
        batch.clear();
        if length <= BATCH {
            batch.extend(side);
            return take(batch);
        }
        batch.extend(side.by_ref().take(BATCH));
        take(batch)?;
    }
    Ok(())
}
