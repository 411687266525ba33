use std::fmt;
use std::ops::{Add, Sub};

/// A row and a column, counted from 0 at the top left and shown as `<row,col>`.
///
/// Both are signed, so that a step off the board is a position like any other.
///
/// ```
/// use maze_core::{Move, Position};
///
/// assert_eq!((Position::new(0, 2) + Move::NW).to_string(), "<-1,1>");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Position {
    /// The position in that row and column.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{},{}>", self.row, self.col)
    }
}

/// A named step: so many rows down and so many columns to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    name: &'static str,
    down: i32,
    right: i32,
}

impl Move {
    /// Up.
    pub const N: Self = Self::new("N", -1, 0);
    /// Up and right.
    pub const NE: Self = Self::new("NE", -1, 1);
    /// Right.
    pub const E: Self = Self::new("E", 0, 1);
    /// Down and right.
    pub const SE: Self = Self::new("SE", 1, 1);
    /// Down.
    pub const S: Self = Self::new("S", 1, 0);
    /// Down and left.
    pub const SW: Self = Self::new("SW", 1, -1);
    /// Left.
    pub const W: Self = Self::new("W", 0, -1);
    /// Up and left.
    pub const NW: Self = Self::new("NW", -1, -1);

    /// A move of your own, such as a knight's. It jumps over whatever lies between.
    pub const fn new(name: &'static str, down: i32, right: i32) -> Self {
        Self { name, down, right }
    }

    /// What the move is called, such as `"NW"`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// How far the move goes in the storage of a grid with so many columns.
    pub(crate) fn stride(self, cols: usize) -> usize {
        (self.down as usize).wrapping_mul(cols).wrapping_add(self.right as usize)
    }
}

// From any cell of a grid, a sum that wraps lands far off the board, as it should.
impl Add<Move> for Position {
    type Output = Self;

    #[inline]
    fn add(self, step: Move) -> Self {
        Self::new(self.row.wrapping_add(step.down), self.col.wrapping_add(step.right))
    }
}

impl Sub<Move> for Position {
    type Output = Self;

    #[inline]
    fn sub(self, step: Move) -> Self {
        Self::new(self.row.wrapping_sub(step.down), self.col.wrapping_sub(step.right))
    }
}
