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
    /// A position is rejected if it is off the board, blocked, or was entered before. A cell
    /// that is left stays marked as entered, because a second visit would fail as well.
    ///
    /// The stack has room for only so many calls. At 1,000 calls deep, a loop does the work of
    /// that one call and returns the same answer. A classroom maze never gets that deep.
    pub(crate) fn search(&mut self, at: Position) -> bool {
        if self.rejects(at) {
            return false;
        }
        if self.is_too_deep() {
            return self.search_in_a_loop(at);
        }
        self.enter(at);
        if self.is_goal(at) {
            return true;
        }
        for &step in self.moves {
            if self.search(at + step) {
                return true;
            }
        }
        self.leave(at);
        false
    }
}
