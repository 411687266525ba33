//! The spiral has no rules but the size of its matrix.

use maze_core::MAX_CELLS;

use crate::puzzle::parse_side;

const MAX_EXPONENT: u32 = 14;

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    /// 2^n x 2^n.
    pub fn square(n: u32) -> Self {
        Self { rows: 1 << n, cols: 1 << n }
    }

    /// Parses `3` or `3x4`.
    pub fn parse(text: &str) -> Result<Self, String> {
        if let Some((rows, cols)) = text.split_once(['x', 'X']) {
            let (rows, cols) = (parse_side(rows)?, parse_side(cols)?);
            let fits = rows.saturating_mul(cols) <= MAX_CELLS;
            return fits
                .then_some(Self { rows, cols })
                .ok_or("that is over the limit of 2^28 cells".into());
        }
        text.parse().ok().filter(|&n| n <= MAX_EXPONENT).map(Self::square).ok_or_else(|| {
            format!(
                "N is a whole number from 0 to {MAX_EXPONENT}, where the matrix reaches the limit of 2^28 cells; \
                 write any other rectangle as 3x4"
            )
        })
    }
}
