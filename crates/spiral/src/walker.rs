use maze_core::Position;

use crate::size::Size;

/// Walks the spiral by turning at each border, which shares nothing with the recursion.
#[derive(Clone, Copy)]
pub struct Walker {
    pub size: Size,
    is_clockwise: bool,
    pub at: Position,
    /// How many cells lie behind it.
    passed: usize,
    turns: usize,
    /// The steps left before the next turn.
    straight: usize,
}

impl Walker {
    pub fn new(size: Size, is_clockwise: bool) -> Self {
        let straight = if is_clockwise { size.cols } else { size.rows } - 1;
        Self { size, is_clockwise, at: Position::new(0, 0), passed: 0, turns: 0, straight }
    }

    /// The number that is due next.
    pub fn due(&self) -> Option<i32> {
        (self.passed < self.size.cells()).then(|| self.size.number(self.at) as i32)
    }

    /// Whether it is in the innermost ring.
    pub fn is_in_the_centre(&self) -> bool {
        let (Size { rows, cols }, Position { row, col }) = (self.size, self.at);
        let ring = row.min(col).min(rows as i32 - 1 - row).min(cols as i32 - 1 - col);
        ring as usize + 1 >= rows.min(cols).div_ceil(2)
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
        let sides = if self.is_clockwise {
            [self.size.cols, self.size.rows]
        } else {
            [self.size.rows, self.size.cols]
        };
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
