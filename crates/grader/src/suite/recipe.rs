//! What a suite is made from: the rules, and the teacher's limits on the boards.

use anyhow::{Result, ensure};
use maze_app::puzzle::{EndRule, Kind, Puzzle};
use maze_core::Position;

/// The furthest row or column that a fixed start or goal may have, unless the size is fixed too.
const MAX_FIXED: usize = 12;

/// The longest side that a fixed size may have.
pub const MAX_SIDE: usize = 100;

pub type Size = (usize, usize);

#[derive(Clone)]
pub struct Recipe {
    pub kind: Kind,
    /// Whether the rules are those of our own sheet, whose boards may be large.
    pub is_our_sheet: bool,
    /// Whether the program is told the rows and columns of both ends.
    pub is_told_the_ends: bool,
    pub limits: Limits,
    pub seed: u64,
    /// The teacher's own boards, with their names.
    pub also: Vec<(String, Puzzle)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Limits {
    pub is_square: bool,
    pub is_walled: bool,
    pub has_open_ends: bool,
    pub size: Option<Size>,
    pub max_side: Option<usize>,
}

impl Limits {
    /// The size within the limits that is nearest to this one.
    pub fn fit(self, (rows, cols): Size) -> Size {
        let sides = if self.is_square { [rows.max(cols); 2] } else { [rows, cols] };
        let [rows, cols] = sides.map(|side| side.min(self.max_side.unwrap_or(side)));
        self.size.unwrap_or((rows, cols))
    }

    pub fn allow(self, size: Size) -> bool {
        self.size.is_none_or(|fixed| fixed == size) && Self { size: None, ..self }.fit(size) == size
    }

    /// Whether every board is a long strip, two cells wide. A path can mostly take in any cell of
    /// such a strip, so the search for a spare one would try thousands of boards in vain.
    pub fn is_narrow(self) -> bool {
        let width = if self.is_walled { 4 } else { 2 };
        self.size.is_some_and(|(rows, cols)| rows.min(cols) <= width && rows.max(cols) >= width + 6)
    }

    /// Whether a cell of a board of this size may be open.
    pub fn may_open(self, at: Position, (rows, cols): Size) -> bool {
        let wall = i32::from(self.is_walled);
        (wall..rows as i32 - wall).contains(&at.row) && (wall..cols as i32 - wall).contains(&at.col)
    }

    pub(super) fn allow_board(self, puzzle: &Puzzle) -> bool {
        let open = puzzle.maze.open();
        let size = (open.rows(), open.cols());
        self.allow(size)
            && open.positions().all(|at| !open[at] || self.may_open(at, size))
            && (puzzle.has_open_ends() || !self.has_open_ends)
    }
}

impl Recipe {
    /// The least rows and columns that hold the start and the goal.
    pub fn least_size(&self) -> Size {
        let (rules, wall) = (&self.kind.rules, usize::from(self.limits.is_walled));
        let (mut rows, mut cols) = (2 + 2 * wall, 2 + 2 * wall);
        for end in [rules.start, rules.goal] {
            let EndRule::At(at) = end else { continue };
            // Where any border cell is a way out, a start such as <1,1> is meant to be inside the maze.
            let is_inside = rules.goal == EndRule::Edge && at.row > 0 && at.col > 0;
            let beyond = 1 + wall.max(is_inside.into());
            (rows, cols) = (rows.max(at.row as usize + beyond), cols.max(at.col as usize + beyond));
        }
        (rows, cols)
    }

    /// The same recipe with a letter for each end, if the ends may be anywhere. They may where letters
    /// mark them, or where the program is told where they are, and the teacher has not fixed them.
    pub fn with_ends_anywhere(&self) -> Option<Self> {
        let (mut recipe, Kind { rules, symbols, .. }) = (self.clone(), &self.kind);
        if symbols.start.is_some() && symbols.goal.is_some() {
            return Some(recipe);
        }
        let are_the_corners =
            [rules.start, rules.goal] == [EndRule::Corner; 2] && symbols.start == symbols.goal;
        // Nobody sees these letters: a case is written in the symbols of the first recipe.
        (recipe.kind.symbols.start, recipe.kind.symbols.goal) = (Some('\u{1}'), Some('\u{2}'));
        (self.is_told_the_ends && are_the_corners).then_some(recipe)
    }

    /// The two sizes of the trial: as a rule, 3x3 and 4x5.
    pub fn easy_sizes(&self) -> [Size; 2] {
        let (rows, cols) = self.least_size();
        [(rows + 1, cols + 1), (rows + 2, cols + 3)].map(|size| self.limits.fit(size))
    }

    /// Fails where no board can meet the rules and the limits.
    pub fn check(&self) -> Result<()> {
        let (Kind { rules, symbols, .. }, limits) = (&self.kind, self.limits);
        let least = self.least_size();
        ensure!(
            least.0.max(least.1) <= MAX_FIXED || limits.size.is_some(),
            "grading takes small boards, so without --size, --start and --goal must lie within {MAX_FIXED} rows and columns"
        );
        let size @ (rows, cols) = limits.fit(least);
        ensure!(
            !limits.is_walled || rows.min(cols) > 2,
            "--boards walled: a {rows}x{cols} board has no room inside its walls"
        );
        for (name, end, letter) in
            [("start", rules.start, symbols.start), ("goal", rules.goal, symbols.goal)]
        {
            match end {
                EndRule::At(at) => ensure!(
                    limits.may_open(at, size),
                    "--{name} {at} is off the board or in its wall, on every board that is allowed"
                ),
                _ => ensure!(
                    letter.is_some() || !limits.is_walled,
                    "--boards walled: the {name} lies in the wall; a maze can name a symbol or a position for it, with --{name}"
                ),
            }
        }
        for (name, puzzle) in &self.also {
            ensure!(
                limits.allow_board(puzzle),
                "--also: {name} is not a board that --boards, --size and --max-size allow"
            );
        }
        Ok(())
    }
}
