//! What the calls of one search share, and the small steps that the recursion is made of.

use super::marks::{Cell, Marks, MoveIndex, NO_MOVE};
use crate::EventKind::{Entered, Left, Rejected};
use crate::{Cause, Error, Event, EventKind, Maze, Move, Observer, Position};

pub(crate) struct Search<'a, O> {
    pub moves: &'a [Move],
    /// Whether a cell's mark is cleared when the search backs out of it.
    pub unmarks: bool,
    pub(super) marks: Marks,
    /// The number of cells on the path.
    pub(super) depth: usize,
    /// The path's last cell, if it has one.
    pub(super) last: Cell,
    pub(super) observer: &'a mut O,
    /// Set when the observer asks to stop.
    pub(super) stopped: bool,
    hand_over_depth: usize,
}

impl<'a, O: Observer> Search<'a, O> {
    pub fn new(
        maze: &'a Maze,
        observer: &'a mut O,
        unmarks: bool,
        hand_over_depth: usize,
    ) -> Result<Self, Error> {
        let (moves, marks, last) = (maze.moves(), Marks::new(maze)?, Cell::default());
        Ok(Self {
            moves,
            unmarks,
            marks,
            depth: 0,
            last,
            observer,
            stopped: false,
            hand_over_depth,
        })
    }

    #[inline(always)]
    pub fn is_off_the_board(&mut self, at: Position) -> bool {
        self.is_rejected_for(Cause::OffBoard, at)
    }

    #[inline(always)]
    pub fn is_a_wall(&mut self, at: Position) -> bool {
        self.is_rejected_for(Cause::Blocked, at)
    }

    /// After the observer has asked to stop, every cell counts as visited, so all the calls return.
    #[inline(always)]
    pub fn is_visited(&mut self, at: Position) -> bool {
        self.is_rejected_for(Cause::EnteredBefore, at) || self.stopped
    }

    /// Whether `cause` keeps the search out of `at`. If so, the observer is told.
    #[inline(always)]
    fn is_rejected_for(&mut self, cause: Cause, at: Position) -> bool {
        let applies = self.marks.obstacle(self.marks.cell(at)) == Some(cause);
        if applies {
            self.report(Rejected(cause), at);
        }
        applies
    }

    pub fn is_too_deep(&self) -> bool {
        self.depth >= self.hand_over_depth
    }

    /// Enters `at`: marks it, and adds it to the path.
    #[inline]
    pub fn mark_as_visited(&mut self, at: Position) {
        let cell = self.marks.cell(at);
        self.marks.enter(cell, self.move_to(cell));
        self.report(Entered, at);
        self.last = cell;
        self.depth += 1;
    }

    #[inline]
    pub fn is_goal(&self, at: Position) -> bool {
        self.marks.is_goal(self.marks.cell(at))
    }

    /// Takes `at` off the end of the path.
    #[inline]
    pub fn back_out_of(&mut self, at: Position) {
        self.last = self.marks.came_from(self.last);
        self.depth -= 1;
        self.report(Left, at);
    }

    #[inline]
    pub fn unmark(&mut self, at: Position) {
        self.marks.unmark(self.marks.cell(at));
    }

    /// The move that leads from the path's last cell to `cell`.
    #[inline]
    pub(super) fn move_to(&self, cell: Cell) -> MoveIndex {
        if self.depth == 0 {
            NO_MOVE
        } else {
            self.marks.move_between(self.last, cell, self.moves.len())
        }
    }

    /// Inlined, this would add the observer's variables to every call of the recursion.
    #[inline(never)]
    fn tell_observer(observer: &mut O, event: Event) -> bool {
        observer.observe(event).is_break()
    }

    #[inline(always)]
    pub(super) fn report(&mut self, kind: EventKind, at: Position) {
        if !self.stopped {
            self.stopped =
                Self::tell_observer(self.observer, Event { kind, at, depth: self.depth });
        }
    }
}
