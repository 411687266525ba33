//! Runs the recursion in stretches of bounded depth, so that no maze overflows the stack.
//!
//! When `consider` pauses, the calls above it are lost. They are not needed: each was in
//! the middle of its loop over the moves, and the marks record which move it had reached.
//! The driver repeats the paused call and then finishes those loops, so an observer sees
//! exactly the events of plain recursion.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Halt, Search};
use crate::marks::{Cell, Marks};
use crate::move_set::NO_MOVE;
use crate::{Error, EventKind, Maze, Observer, Outcome, Position};

/// The most calls on the stack at once. A 1 MiB stack would hold several hundred, but a
/// processor remembers only about this many return addresses, and guesses the rest wrong.
pub(super) const STRETCH: usize = 16;

pub(super) fn run(
    maze: &Maze,
    observer: &mut impl Observer,
    stretch: usize,
) -> Result<Outcome, Error> {
    let halted = (Cell::default(), NO_MOVE);
    let mut search = Search { maze, marks: Marks::new(maze)?, observer, pause_depth: 0, halted };
    let end = match maze.starts().try_for_each(|start| search.drive(start, stretch)) {
        Continue(()) => None,
        Break(Halt::Found) => Some(search.halted.0),
        Break(_) => return Err(Error::Stopped),
    };
    Ok(Outcome::new(maze, search.marks, end))
}

impl<O: Observer> Search<'_, O> {
    /// Does what `consider(start, NO_MOVE, 0)` would do on a stack without end.
    fn drive(&mut self, start: Position, stretch: usize) -> ControlFlow<Halt> {
        let (mut at, mut by, mut depth) = (self.marks.cell(start), NO_MOVE, 0);
        loop {
            self.pause_depth = depth + stretch;
            match self.consider(at, by, depth) {
                Break(Halt::Paused) => {
                    ((at, by), depth) = (self.halted, self.pause_depth);
                    continue;
                }
                result => result?,
            }
            // That call has returned, so do what its lost caller would have done.
            loop {
                if depth == 0 {
                    return Continue(());
                }
                let parent = self.marks.origin(at, by);
                if let Some(next) = self.moves_from(parent).after(by).next() {
                    (at, by) = (self.marks.neighbour(parent, next), next);
                    break;
                }
                (at, by, depth) = (parent, self.marks.entered_by(parent), depth - 1);
                self.report(EventKind::Left, at, depth)?;
            }
        }
    }
}
