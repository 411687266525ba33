use std::fmt;

use anyhow::{Result, ensure};
use maze_core::MAX_CELLS;

/// The most cells that a board may have, and what sets that number.
#[derive(Clone, Copy)]
pub struct Limit {
    pub cells: usize,
    /// The picture format that the limit is for, if it is for one.
    picture: Option<&'static str>,
}

impl Limit {
    pub const BOARD: Self = Self::of(MAX_CELLS);
    pub const PICTURE: Self = Self { cells: 1 << 18, picture: Some("SVG") };
    pub const REPLAY: Self = Self { cells: 1 << 16, picture: Some("HTML") };

    pub const fn of(cells: usize) -> Self {
        Self { cells, picture: None }
    }

    pub fn check(self, rows: usize, cols: usize) -> Result<()> {
        ensure!(rows.saturating_mul(cols) <= self.cells, "{rows}x{cols} is {self}");
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cells, power, side) = (self.cells, self.cells.ilog2(), self.cells.isqrt());
        write!(f, "over the limit of 2^{power} = {cells} cells ({side}x{side})")?;
        match self.picture {
            Some(format) => write!(f, " for {format}; make it smaller, or use text or JSON"),
            None => write!(f, "; make it smaller"),
        }
    }
}

/// Parses a number of rows or columns.
pub fn parse_side(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|side| (1..=MAX_CELLS).contains(side)).ok_or_else(|| {
        format!("a size is a whole number from 1 to the limit of 2^28 = {MAX_CELLS} cells")
    })
}
