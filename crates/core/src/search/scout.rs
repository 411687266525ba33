//! Looks at all of a cell's neighbours at once, for the searches that nobody reads line by line.
//!
//! It takes no branch on a mark. In a random maze the processor guesses such branches wrong, and
//! wrong guesses would be most of a search's time.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::marks::{Cell, Marks, MoveIndex, UNTRIED};

/// For a maze of at most `N` moves. The spare ones lead back to the cell itself, which is entered.
pub(super) struct Scout<const N: usize> {
    /// All neighbours of a cell lie in a window that reaches so far to either side of it.
    reach: usize,
    /// Where in that window each move leads.
    offsets: [usize; N],
}

impl<const N: usize> Scout<N> {
    #[inline(always)]
    pub fn new(marks: &Marks) -> Self {
        let reach =
            marks.strides[..N].iter().map(|stride| stride.unsigned_abs()).max().unwrap_or(0);
        // No offset passes the window's end. Saying so spares each look a check of its own.
        Self {
            reach,
            offsets: from_fn(|by| reach.wrapping_add_signed(marks.strides[by]).min(2 * reach)),
        }
    }

    /// The first move from an entered cell that leads to an untried one, and that cell.
    #[inline(always)]
    pub fn first_untried(&self, marks: &Marks, Cell(centre): Cell) -> Option<(Cell, MoveIndex)> {
        const NONE: usize = usize::MAX;
        let first = centre - self.reach;
        let window = &marks.bytes[first..][..2 * self.reach + 1];
        // One number holds both the offset and the move, so that one choice picks the two.
        let found = self.offsets.into_iter().enumerate().rev().fold(NONE, |later, (by, offset)| {
            select_unpredictable(window[offset] >= UNTRIED, offset * 32 + by, later)
        });
        (found != NONE).then(|| (Cell(first + found / 32), (found % 32) as MoveIndex))
    }

    /// Enters every untried neighbour of an entered cell, puts them at the front of `entered`,
    /// and counts them.
    #[inline(always)]
    pub fn enter_all(&self, marks: &mut Marks, Cell(centre): Cell, entered: &mut [Cell]) -> usize {
        let first = centre - self.reach;
        let (window, entered) =
            (&mut marks.bytes[first..][..2 * self.reach + 1], &mut entered[..N]);
        let mut count = 0;
        for (by, offset) in self.offsets.into_iter().enumerate() {
            // `UNTRIED` is the top bit. Entering a cell trades it for the move.
            let is_untried = window[offset] / UNTRIED;
            window[offset] -= is_untried * (UNTRIED - by as MoveIndex);
            entered[count % N] = Cell(first + offset);
            count += usize::from(is_untried);
        }
        count
    }
}
