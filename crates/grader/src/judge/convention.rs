//! The choices that the sheets leave to a program, and that one output alone cannot settle.

use maze_app::puzzle::End;
use maze_core::Position;

/// How a program numbers its positions.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Numbering {
    pub counts_from_one: bool,
    /// Whether it puts the column first.
    pub is_swapped: bool,
}

impl Numbering {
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

    /// The position that `printed` means.
    pub fn read(self, printed: Position) -> Position {
        let [row, col] = [printed.row, printed.col].map(|index| index - self.origin());
        if self.is_swapped { Position::new(col, row) } else { Position::new(row, col) }
    }

    /// A position as the program would print it, for a message.
    pub fn name(self, at: Position) -> Position {
        let [row, col] = [at.row, at.col].map(|index| index + self.origin());
        if self.is_swapped { Position::new(col, row) } else { Position::new(row, col) }
    }

    /// Completes "it is right only if ...", for any but the plain numbering.
    pub fn difference(self) -> &'static str {
        match (self.counts_from_one, self.is_swapped) {
            (_, false) => "it is counting from 1",
            (false, true) => "row and column are swapped",
            (true, true) => "row and column are swapped, and it is counting from 1",
        }
    }
}

/// The default is the convention of the manual.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Convention {
    pub numbering: Numbering,
    /// The end of the path that its list of positions does not name.
    pub left_out: Option<End>,
    /// Whether its spiral runs from the centre to the top left.
    pub is_inside_out: bool,
}

impl Convention {
    /// The plainer ones come first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for left_out in [None, Some(End::Start), Some(End::Goal)] {
            all.extend(Numbering::ALL.map(|numbering| Self {
                numbering,
                left_out,
                is_inside_out: false,
            }));
        }
        all.push(Self { is_inside_out: true, ..Self::default() });
        all
    }

    /// A clause for each way in which it differs from the default.
    pub fn remarks(self) -> Vec<String> {
        let differences = [
            (self.numbering.counts_from_one, "it counts from 1"),
            (self.numbering.is_swapped, "it puts the column first"),
            (self.left_out == Some(End::Start), "its list leaves out the start"),
            (self.left_out == Some(End::Goal), "its list leaves out the goal"),
            (self.is_inside_out, "its spiral runs from the inside"),
        ];
        differences
            .into_iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, clause)| clause.into())
            .collect()
    }
}
