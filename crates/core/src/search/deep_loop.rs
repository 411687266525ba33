//! One call of the recursion, done by a loop, so that no maze overflows the stack.
//!
//! The loop gives the same events and the same answer as the call would. It needs no stack of
//! its own: each entered cell records the move that entered it, which is both the way back and
//! the place to go on from among the moves.

use super::Search;
use super::marks::{Cell, MoveIndex};
use super::scout::Scout;
use crate::EventKind::{Entered, Left, Rejected};
use crate::{Event, EventKind, Observer, Position};

impl<O: Observer> Search<'_, O> {
    /// Does what `search(first)` would do on a stack without end. `first` is not rejected.
    #[inline(never)]
    pub(crate) fn search_in_a_loop(&mut self, first: Position) -> bool {
        let first = self.marks.cell(first);
        // If nobody watches the rejections, the moves that are sure to fail can be left out. A scout
        // tells which moves were tried by the marks that they left, so it cannot work without those.
        let can_scout = !self.observer.wants_rejections() && !self.unmarks;
        match self.moves.len() {
            ..=4 if can_scout => self.run::<4>(first),
            5..=8 if can_scout => self.run::<8>(first),
            _ => self.run::<0>(first),
        }
    }

    /// A scout looks at `N` moves at once. With 0, each move is tried and reported in turn.
    #[inline(always)]
    fn run<const N: usize>(&mut self, first: Cell) -> bool {
        let scout = Scout::<N>::new(&self.marks);
        let (mut at, mut by, mut depth) = (first, self.move_to(first), self.depth);
        loop {
            if self.marks.is_goal(at) {
                self.marks.enter(at, by);
                (self.last, self.depth) = (at, depth + 1);
                return !self.stops_at(Entered, at, depth);
            }
            self.marks.enter(at, by);
            if self.stops_at(Entered, at, depth) {
                return false;
            }
            // Find the next cell to enter, and back out of each cell that has none.
            let mut tried = 0;
            (at, by) = loop {
                let next = if N > 0 {
                    scout.first_untried(&self.marks, at)
                } else {
                    self.try_moves(at, tried, depth)
                };
                if let Some(next) = next {
                    break next;
                }
                if N == 0 && self.unmarks {
                    self.marks.unmark(at);
                }
                if self.stopped || self.stops_at(Left, at, depth) || at == first {
                    return false;
                }
                (at, tried, depth) =
                    (self.marks.came_from(at), self.marks.entered_by(at) + 1, depth - 1);
            };
            depth += 1;
        }
    }

    /// The first move from `at`, after the `tried` ones, that is not rejected, and where it leads.
    #[inline(always)]
    fn try_moves(&mut self, at: Cell, tried: MoveIndex, depth: usize) -> Option<(Cell, MoveIndex)> {
        for by in tried..self.moves.len() as MoveIndex {
            let next = self.marks.neighbour(at, by);
            let Some(cause) = self.marks.obstacle(next) else { return Some((next, by)) };
            if self.stops_at(Rejected(cause), next, depth + 1) {
                break;
            }
        }
        None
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
