//! Recursive backtracking. Every search of a maze starts in this function.
//!
//! For readers of Java or C: `self` is `this`, `&mut` means "may be changed", and a last line
//! with no semicolon is the value returned. The helpers are in `search/state.rs`. They report each
//! step to an observer, such as the one in `app/src/output/trace.rs` that prints the trace.

use crate::search::Search;
use crate::{Observer, Position};

impl<O: Observer> Search<'_, O> {
    /// Is there a way from `at` to the goal?
    ///
    /// The first three tests and the goal are the base cases. A cell that is left stays marked,
    /// because a second visit would fail as well. Many textbooks clear the mark, as `unmarks` does.
    /// That finds the same path, but may search a cell again for every route that leads to it.
    ///
    /// The stack has room for only so many calls. At 1,000 calls deep, a loop does the work of
    /// that one call and returns the same answer. A classroom maze never gets that deep.
    pub(crate) fn search(&mut self, at: Position) -> bool {
        if self.is_off_the_board(at) {
            return false;
        }
        if self.is_a_wall(at) {
            return false;
        }
        if self.is_visited(at) {
            return false;
        }
        if self.is_too_deep() {
            return self.search_in_a_loop(at);
        }
        self.mark_as_visited(at);
        if self.is_goal(at) {
            return true;
        }
        for &step in self.moves {
            if self.search(at + step) {
                return true;
            }
        }
        self.back_out_of(at);
        if self.unmarks {
            self.unmark(at);
        }
        false
    }
}
