//! What a search writes on its own copy of the board: one byte a cell.
//!
//! An entered cell records the move that entered it. Undoing those moves leads back to the
//! start, so a search keeps no list of its path.

use std::array;

use crate::move_set::{MoveIndex, MoveSet};
use crate::{Cause, Error, Fate, Grid, Maze, Position};

// The bytes below these are move indices.
const BLOCKED: u8 = 126;
const UNTRIED: u8 = 127;
/// A flag, added to a move index.
const ON_PATH: u8 = 128;

/// How many of a maze's moves [`Marks::promising_moves`] can rule out.
const SCOUTED: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Marks {
    grid: Grid<u8>,
    /// For each of the first moves, what to add to a cell's place in storage. A fixed number
    /// lets the compiler unroll; a spare entry is 0, and so finds the entered cell itself.
    strides: [usize; SCOUTED],
    unscouted: MoveSet,
}

impl Marks {
    pub fn new(maze: &Maze) -> Result<Self, Error> {
        let grid = maze.open().map(|&open| if open { UNTRIED } else { BLOCKED })?;
        let moves = maze.moves();
        let strides = array::from_fn(|i| moves.get(i).map_or(0, |step| step.stride(grid.cols())));
        let unscouted = MoveSet::first(moves.len()).after(SCOUTED as MoveIndex - 1);
        Ok(Self { grid, strides, unscouted })
    }

    /// The moves from the entered cell `at` that may lead to an untried cell. One that leaves by the
    /// side of the board can be among them, so [`obstacle`](Self::obstacle) has the last word.
    ///
    /// This takes no branch on a cell's value. In a random maze the processor guesses such
    /// branches wrong, and wrong guesses are most of a search's time.
    #[inline(always)]
    pub fn promising_moves(&self, at: Position) -> MoveSet {
        let here = at.row as usize * self.grid.cols() + at.col as usize;
        self.unscouted.with(
            self.strides
                .map(|stride| self.grid.cells().get(here.wrapping_add(stride)) == Some(&UNTRIED)),
        )
    }

    /// Why `at` cannot be entered, if it cannot.
    #[inline]
    pub fn obstacle(&self, at: Position) -> Option<Cause> {
        match self.grid.get(at) {
            None => Some(Cause::OffBoard),
            Some(&UNTRIED) => None,
            Some(&BLOCKED) => Some(Cause::Blocked),
            Some(_) => Some(Cause::EnteredBefore),
        }
    }

    #[inline]
    pub fn enter(&mut self, at: Position, by: MoveIndex) {
        self.grid[at] = by;
    }

    /// The move that entered `at`, which must have been entered.
    #[inline]
    pub fn entered_by(&self, at: Position) -> MoveIndex {
        self.grid[at] & !ON_PATH
    }

    pub fn put_on_path(&mut self, at: Position) {
        self.grid[at] |= ON_PATH;
    }

    #[inline]
    pub fn fate(&self, at: Position) -> Fate {
        self.grid.get(at).map_or(Fate::Blocked, fate)
    }

    /// The fates of a range of cells, counted in reading order.
    #[inline]
    #[cfg(feature = "cli")]
    pub fn fates(&self, cells: std::ops::Range<usize>) -> impl Iterator<Item = Fate> {
        self.grid.cells()[cells].iter().map(fate)
    }
}

#[inline]
fn fate(mark: &u8) -> Fate {
    match *mark {
        ..BLOCKED => Fate::Abandoned,
        BLOCKED => Fate::Blocked,
        UNTRIED => Fate::Untried,
        ON_PATH.. => Fate::OnPath,
    }
}
