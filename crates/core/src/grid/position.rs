use std::fmt;
use std::ops::Add;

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
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The position from which `step` leads here.
    #[inline]
    pub fn before(self, step: Move) -> Self {
        Self::new(self.row - i32::from(step.down), self.col - i32::from(step.right))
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
    pub(crate) down: i8,
    pub(crate) right: i8,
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
    pub const fn new(name: &'static str, down: i8, right: i8) -> Self {
        Self { name, down, right }
    }

    /// What the move is called, such as `"NW"`.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

impl Add<Move> for Position {
    type Output = Self;

    #[inline]
    fn add(self, step: Move) -> Self {
        Self::new(self.row + i32::from(step.down), self.col + i32::from(step.right))
    }
}
