use maze_core::Position;

use crate::matrix::Matrix;
use crate::size::Size;

/// Walks the spiral by turning at each border, which shares nothing with the recursion.
#[derive(Clone, Copy)]
pub struct Walker<'a> {
    pub matrix: Matrix<'a>,
    is_clockwise: bool,
    pub at: Position,
    /// How many cells lie behind it.
    passed: usize,
    turns: usize,
    /// The steps left before the next turn.
    straight: usize,
}

impl<'a> Walker<'a> {
    pub fn new(matrix: Matrix<'a>, is_clockwise: bool) -> Self {
        let straight = if is_clockwise { matrix.size.cols } else { matrix.size.rows } - 1;
        Self { matrix, is_clockwise, at: Position::new(0, 0), passed: 0, turns: 0, straight }
    }

    /// The number that is due next.
    pub fn due(&self) -> Option<i32> {
        (self.passed < self.matrix.size.cells()).then(|| self.matrix.number(self.at))
    }

    /// Whether it is on the first cell of the innermost of several rings.
    pub fn begins_the_centre(&self) -> bool {
        let Size { rows, cols } = self.matrix.size;
        let ring = (rows.min(cols) as i32 - 1) / 2;
        ring > 0 && self.at == Position::new(ring, ring)
    }

    pub fn is_at_a_corner(&self) -> bool {
        self.straight == 0
    }

    /// The walker at each number from here on, and once more past the last.
    pub fn walk(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |&(mut walker): &Self| {
            walker.due()?;
            walker.advance();
            Some(walker)
        })
    }

    fn advance(&mut self) {
        let Size { rows, cols } = self.matrix.size;
        let sides = if self.is_clockwise { [cols, rows] } else { [rows, cols] };
        if self.straight == 0 {
            self.turns += 1;
            self.straight = sides[self.turns % 2].saturating_sub(self.turns.div_ceil(2));
        }
        let (along, across) = [(1, 0), (0, 1), (-1, 0), (0, -1)][self.turns % 4];
        let (right, down) = if self.is_clockwise { (along, across) } else { (across, along) };
        self.at = Position::new(self.at.row + down, self.at.col + right);
        (self.passed, self.straight) = (self.passed + 1, self.straight.saturating_sub(1));
    }
}
