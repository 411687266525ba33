//! What a search writes on its own copy of the board: one byte a cell.
//!
//! ```text
//! - - - - -     A border, as wide as the longest move, lies round the board. So a cell is
//! - . # . -     one number, its place in the storage; a move adds a fixed amount to it; and
//! - . . # -     a step off the board finds a byte that says so, like a step into a wall.
//! - - - - -
//! ```
//!
//! An entered cell records the move that entered it. Undoing those moves leads back to the
//! start, so a search keeps no list of its path.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::num::NonZeroUsize;

use crate::{Cause, Error, Fate, Maze, Move, Position};

// A mark's low five bits hold the move that entered the cell, or one of these two.
const BLOCKED: u8 = 30;
const OFF_BOARD: u8 = 31;
const LOW_BITS: u8 = 31;
// The others are flags.
const ON_PATH: u8 = 32;
const GOAL: u8 = 64;
pub(super) const UNTRIED: u8 = 128;
/// A cell whose mark was cleared. The bit of `ON_PATH` is free until the search has ended.
const UNMARKED: u8 = UNTRIED | ON_PATH;

const CACHE_LINE: usize = 64;

/// A move's place in [`Maze::moves`], or [`NO_MOVE`].
pub(crate) type MoveIndex = u8;

pub(crate) const MAX_MOVES: usize = 24;

/// How a start is entered.
pub(crate) const NO_MOVE: MoveIndex = MAX_MOVES as MoveIndex;

/// A square of the board or of its border.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cell(pub(super) usize);

#[derive(Clone, Debug)]
pub(crate) struct Marks {
    pub(super) bytes: Vec<u8>,
    /// The length of a row, with the border on both sides and any padding.
    width: NonZeroUsize,
    /// The rows of border above the board, and the columns to its left.
    border: (usize, usize),
    /// What each move adds to a cell; 0 for an index that names no move.
    pub(super) strides: [isize; LOW_BITS as usize + 1],
}

impl Marks {
    pub fn new(maze: &Maze) -> Result<Self, Error> {
        let (open, moves) = (maze.open(), maze.moves());
        let widest =
            |reach: fn(&Move) -> i8| moves.iter().map(|step| reach(step).unsigned_abs()).max();
        let border = [widest(|step| step.down), widest(|step| step.right)];
        let [above, left] = border.map(|most| usize::from(most.unwrap_or(0)));
        let width = cache_friendly(open.cols() + 2 * left);
        let length = width.saturating_mul(open.rows() + 2 * above);

        let mut bytes = Vec::new();
        bytes.try_reserve_exact(length)?;
        bytes.resize(length, OFF_BOARD);
        let rows = bytes[above * width..].chunks_exact_mut(width);
        for (marks, row) in rows.zip(open.cells().chunks_exact(open.cols())) {
            for (mark, &open) in marks[left..].iter_mut().zip(row) {
                *mark = if open { UNTRIED } else { BLOCKED };
            }
        }

        let stride =
            |step: &Move| isize::from(step.down) * width as isize + isize::from(step.right);
        let mut marks = Self {
            bytes,
            width: NonZeroUsize::new(width).ok_or(Error::NotRectangular)?,
            border: (above, left),
            strides: from_fn(|index| moves.get(index).map_or(0, stride)),
        };
        for goal in maze.goals().filter(|&goal| open[goal]) {
            let Cell(index) = marks.cell(goal);
            marks.bytes[index] |= GOAL;
        }
        Ok(marks)
    }

    /// The cell at a position on the board, or one move off it.
    #[inline]
    pub fn cell(&self, at: Position) -> Cell {
        let row = self.border.0.wrapping_add_signed(at.row as isize);
        let col = self.border.1.wrapping_add_signed(at.col as isize);
        Cell(row * self.width.get() + col)
    }

    #[inline]
    pub fn position(&self, Cell(index): Cell) -> Position {
        let (row, col) = (index / self.width, index % self.width);
        Position::new(row as i32 - self.border.0 as i32, col as i32 - self.border.1 as i32)
    }

    /// Where a move from a cell of the board leads.
    #[inline]
    pub fn neighbour(&self, Cell(index): Cell, by: MoveIndex) -> Cell {
        Cell(index.wrapping_add_signed(self.strides[usize::from(by & LOW_BITS)]))
    }

    /// The first of the maze's `count` moves that leads from one cell to another.
    #[inline]
    pub fn move_between(&self, Cell(from): Cell, Cell(to): Cell, count: usize) -> MoveIndex {
        let wanted = to.wrapping_sub(from) as isize;
        let strides = self.strides[..count].iter().enumerate().rev();
        strides.fold(NO_MOVE, |found, (by, &stride)| {
            select_unpredictable(stride == wanted, by as MoveIndex, found)
        })
    }

    /// The cell from which an entered cell was entered. For a start, that is the start itself.
    #[inline]
    pub fn came_from(&self, at: Cell) -> Cell {
        Cell(at.0.wrapping_sub_signed(self.strides[usize::from(self.entered_by(at))]))
    }

    /// Why a cell cannot be entered, if it cannot.
    #[inline]
    pub fn obstacle(&self, Cell(index): Cell) -> Option<Cause> {
        match self.bytes[index] {
            // `UNTRIED` or any higher byte: the cell is open, and has no mark.
            UNTRIED.. => None,
            OFF_BOARD => Some(Cause::OffBoard),
            BLOCKED => Some(Cause::Blocked),
            _ => Some(Cause::EnteredBefore),
        }
    }

    /// This is `visited[row][col] = true`: it clears `UNTRIED`, and records the move.
    #[inline]
    pub fn enter(&mut self, Cell(index): Cell, by: MoveIndex) {
        self.bytes[index] = self.bytes[index] & GOAL | by;
    }

    /// This is `visited[row][col] = false`. The move that entered the cell stays on record.
    #[inline]
    pub fn unmark(&mut self, Cell(index): Cell) {
        self.bytes[index] |= UNMARKED;
    }

    /// Marks the unmarked cells again, so that an outcome shows every cell that was entered.
    pub fn restore_cleared_marks(&mut self) {
        for mark in &mut self.bytes {
            if *mark & UNMARKED == UNMARKED {
                *mark &= !UNMARKED;
            }
        }
    }

    #[inline]
    pub fn is_goal(&self, Cell(index): Cell) -> bool {
        self.bytes[index] & GOAL != 0
    }

    /// The move that entered a cell, which must have been entered.
    #[inline]
    pub fn entered_by(&self, Cell(index): Cell) -> MoveIndex {
        self.bytes[index] & LOW_BITS
    }

    /// The cell from which an entered cell was entered; `None` for a start.
    #[inline]
    pub fn parent(&self, at: Cell) -> Option<Cell> {
        (self.entered_by(at) != NO_MOVE).then(|| self.came_from(at))
    }

    pub fn put_on_path(&mut self, Cell(index): Cell) {
        self.bytes[index] |= ON_PATH;
    }

    /// The fates of `count` cells in a row of the board.
    #[inline]
    pub fn fates(&self, Cell(first): Cell, count: usize) -> impl Iterator<Item = Fate> {
        self.bytes[first..first + count].iter().map(|&mark| {
            // Unlike a `match` on ranges, this compiles to vector instructions in a loop.
            let entered = if mark & ON_PATH == 0 { Fate::Abandoned } else { Fate::OnPath };
            let open = if mark >= UNTRIED { Fate::Untried } else { entered };
            if mark == BLOCKED { Fate::Blocked } else { open }
        })
    }
}

/// Rows that lie a power of two apart compete for the same few places in the processor's cache.
/// An odd number of cache lines spreads them out.
fn cache_friendly(width: usize) -> usize {
    if width < 16 * CACHE_LINE {
        width
    } else {
        (width + CACHE_LINE).next_multiple_of(2 * CACHE_LINE) - CACHE_LINE
    }
}

const _: () = assert!(MAX_MOVES < BLOCKED as usize, "every move index fits below the other marks");
