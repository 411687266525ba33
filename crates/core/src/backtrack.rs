//! The recursion. [`Search::consider`] is the function to read.

mod driver;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::{self, Break, Continue};

use crate::event::EventKind::{self, Entered, Left, Rejected, Solved};
use crate::marks::{Cell, Marks};
use crate::move_set::{MoveIndex, MoveSet};
use crate::{Error, Event, Maze, Observer, Outcome};

/// Searches `maze` depth first, by recursion, and tells `observer` of every step.
///
/// An entered cell stays marked, so the search takes time in proportion to the cells, and
/// one byte for each. It fits a 1 MiB stack however long the path grows.
///
/// The path is the first one found, so it depends on the order of the moves:
///
/// ```
/// use maze_core::{Grid, Maze, Move, Place, Position, backtrack};
///
/// let moves_taken = |order: &[Move]| {
///     let room = Grid::from_fn(3, 3, |_| true)?;
///     let [start, goal] = [0, 2].map(|n| Place::Cell(Position::new(n, n)));
///     backtrack(&Maze::new(room, order, start, goal)?, &mut ()).map(|found| found.moves())
/// };
/// assert_eq!(moves_taken(&[Move::SE, Move::E, Move::S])?, Some(2));
/// assert_eq!(moves_taken(&[Move::E, Move::S, Move::SE])?, Some(4));
/// # Ok::<(), maze_core::Error>(())
/// ```
///
/// An observer sees the search run into a dead end and back out of it:
///
/// ```
/// use std::ops::ControlFlow;
/// use maze_core::{Event, Grid, Maze, Move, Place, Position, backtrack};
///
/// let corridor = Grid::from_vec(3, vec![true, true, false])?;
/// let [start, goal] = [0, 2].map(|col| Place::Cell(Position::new(0, col)));
/// let mut log = Vec::new();
/// backtrack(&Maze::new(corridor, &[Move::E], start, goal)?, &mut |event: Event| {
///     log.push(format!("{:?} {}", event.kind, event.at));
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(
///     log,
///     ["Entered <0,0>", "Entered <0,1>", "Rejected(Blocked) <0,2>", "Left <0,1>", "Left <0,0>"]
/// );
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn backtrack(maze: &Maze, observer: &mut impl Observer) -> Result<Outcome, Error> {
    driver::run(maze, observer, driver::STRETCH)
}

/// All that the calls of one search share.
struct Search<'a, O> {
    maze: &'a Maze,
    marks: Marks,
    observer: &'a mut O,
    /// A call at this depth pauses, and the driver repeats it on an empty stack.
    pause_depth: usize,
    /// Where the goal was found or the search paused, and the move that leads there.
    halted: (Cell, MoveIndex),
}

/// Why the calls in progress all return at once, without trying their other moves.
enum Halt {
    Found,
    Paused,
    Stopped,
}

impl<O: Observer> Search<'_, O> {
    /// Looks for a way to the goal through `at`, which move `by` leads to, `depth` moves
    /// from the start.
    ///
    /// `Continue` means "no way through here: try the next move". `Break` ends the search,
    /// and each `?` passes it up to the caller.
    fn consider(&mut self, at: Cell, by: MoveIndex, depth: usize) -> ControlFlow<Halt> {
        // Base case: off the board, blocked, or entered before.
        if let Some(cause) = self.marks.obstacle(at) {
            return self.report(Rejected(cause), at, depth);
        }
        // Base case: the stack is deep enough. A first reading can skip this one.
        if depth == self.pause_depth {
            return self.halt(Halt::Paused, at, by);
        }

        self.marks.enter(at, by);
        self.report(Entered, at, depth)?;

        // Base case: the goal.
        if self.marks.is_goal(at) {
            self.report(Solved, at, depth)?;
            return self.halt(Halt::Found, at, by);
        }

        // Recursive case: each neighbour in turn.
        for next in self.moves_from(at) {
            self.consider(self.marks.neighbour(at, next), next, depth + 1)?;
        }

        // A dead end: back out. The mark stays, since a second visit would fail as well.
        self.report(Left, at, depth)
    }

    /// Every move; but if nobody watches the rejections, those sure to fail can be left out.
    #[inline(always)]
    fn moves_from(&self, at: Cell) -> MoveSet {
        if self.observer.wants_rejections() {
            MoveSet::first(self.maze.moves().len())
        } else {
            self.marks.promising_moves(at)
        }
    }

    fn halt(&mut self, why: Halt, at: Cell, by: MoveIndex) -> ControlFlow<Halt> {
        self.halted = (at, by);
        Break(why)
    }

    #[inline]
    fn report(&mut self, kind: EventKind, at: Cell, depth: usize) -> ControlFlow<Halt> {
        match self.observer.observe(Event { kind, at: self.marks.position(at), depth }) {
            Continue(()) => Continue(()),
            Break(()) => Break(Halt::Stopped),
        }
    }
}
