use crate::Position;

/// How a hand-in numbers its positions.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Frame {
    counts_from_one: bool,
    pub is_swapped: bool,
}

impl Frame {
    /// Row first, counted from 0.
    pub const PLAIN: Self = Self::ALL[0];

    pub const ALL: [Self; 4] = [
        Self { counts_from_one: false, is_swapped: false },
        Self { counts_from_one: true, is_swapped: false },
        Self { counts_from_one: false, is_swapped: true },
        Self { counts_from_one: true, is_swapped: true },
    ];

    /// The number of the first row and column.
    pub fn origin(self) -> i32 {
        self.counts_from_one.into()
    }

    /// A position in the hand-in's own numbers, row first, for a message.
    pub fn name(self, at: Position) -> Position {
        Position::new(at.row + self.origin(), at.col + self.origin())
    }

    /// The position that `printed` means.
    pub fn read(self, printed: Position) -> Position {
        let [row, col] = [printed.row, printed.col].map(|index| index - self.origin());
        if self.is_swapped { Position::new(col, row) } else { Position::new(row, col) }
    }

    /// How this differs from the plain frame.
    pub fn difference(self) -> &'static str {
        match (self.counts_from_one, self.is_swapped) {
            (_, false) => "it is counting from 1",
            (false, true) => "row and column are swapped",
            (true, true) => "row and column are swapped, and it is counting from 1",
        }
    }
}
