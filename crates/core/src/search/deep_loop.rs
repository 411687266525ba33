//! One call of the recursion, done by a loop, so that no maze overflows the stack.
//!
//! The loop gives the same events and the same answer as the call would. It needs no stack of
//! its own: each entered cell records the move that entered it, which is both the way back and
//! the place to go on from among the moves.

use super::Search;
use super::marks::Cell;
use super::move_set::MoveSet;
use crate::EventKind::{Entered, Left, Rejected};
use crate::{Event, EventKind, Observer, Position};

impl<O: Observer> Search<'_, O> {
    /// Does what `search(first)` would do on a stack without end. `first` is not rejected.
    #[inline(never)]
    pub(crate) fn search_in_a_loop(&mut self, first: Position) -> bool {
        let first = self.marks.cell(first);
        let (mut at, mut by, mut depth) = (first, self.move_to(first), self.depth);
        loop {
            self.marks.enter(at, by);
            if self.stops_at(Entered, at, depth) {
                return false;
            }
            if self.marks.is_goal(at) {
                (self.last, self.depth) = (at, depth + 1);
                return true;
            }
            // Find the next cell to enter, and back out of each cell that has no move left.
            let mut untried = self.moves_worth_trying(at);
            (at, by) = loop {
                if let Some(step) = untried.next() {
                    let next = self.marks.neighbour(at, step);
                    match self.marks.obstacle(next) {
                        None => break (next, step),
                        Some(cause) if self.stops_at(Rejected(cause), next, depth + 1) => {
                            return false;
                        }
                        Some(_) => continue,
                    }
                }
                if self.stops_at(Left, at, depth) || at == first {
                    return false;
                }
                let failed = self.marks.entered_by(at);
                (at, depth) = (self.marks.came_from(at), depth - 1);
                untried = self.moves_worth_trying(at).after(failed);
            };
            depth += 1;
        }
    }

    /// Every move; but if nobody watches the rejections, those sure to fail can be left out.
    #[inline(always)]
    fn moves_worth_trying(&self, at: Cell) -> MoveSet {
        if self.observer.wants_rejections() {
            MoveSet::first(self.moves.len())
        } else {
            self.marks.promising_moves(at)
        }
    }

    /// Reports an event, and says whether the observer asks to stop.
    #[inline(always)]
    fn stops_at(&mut self, kind: EventKind, at: Cell, depth: usize) -> bool {
        let stop = self.observer.observe(Event { kind, at: self.marks.position(at), depth });
        if stop.is_break() {
            self.stopped = true;
        }
        stop.is_break()
    }
}
