use std::collections::VecDeque;

use super::marks::{Cell, Marks};
use super::move_set::{MoveIndex, NO_MOVE};
use crate::{Error, Maze, Outcome};

/// Finds a path with the fewest moves, by breadth-first search.
///
/// Where [`backtrack`](crate::backtrack()) follows one path as far as it goes, this enters all
/// cells one move from the start, then all cells two moves away, and so on. The order of the
/// moves only settles ties.
///
/// ```
/// use maze_core::{Grid, Maze, Move, Place, Position, backtrack, shortest};
///
/// let room = Grid::from_fn(3, 3, |_| true)?;
/// let [start, goal] = [0, 2].map(|n| Place::Cell(Position::new(n, n)));
/// let maze = Maze::new(room, &[Move::E, Move::S, Move::SE], start, goal)?;
///
/// assert_eq!(backtrack(&maze, &mut ())?.moves(), Some(4));
/// assert_eq!(shortest(&maze)?.moves(), Some(2));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn shortest(maze: &Maze) -> Result<Outcome, Error> {
    let mut search = Flood { marks: Marks::new(maze)?, queue: VecDeque::new() };
    for start in maze.starts() {
        search.consider(search.marks.cell(start), NO_MOVE)?;
    }
    while let Some(at) = search.queue.pop_front() {
        if search.marks.is_goal(at) {
            return Ok(Outcome::new(maze, search.marks, Some(at)));
        }
        for next in search.marks.promising_moves(at) {
            search.consider(search.marks.neighbour(at, next), next)?;
        }
    }
    Ok(Outcome::new(maze, search.marks, None))
}

struct Flood {
    marks: Marks,
    /// Entered cells whose neighbours are still to be considered, the nearest first.
    queue: VecDeque<Cell>,
}

impl Flood {
    #[inline(always)]
    fn consider(&mut self, at: Cell, by: MoveIndex) -> Result<(), Error> {
        if self.marks.obstacle(at).is_none() {
            self.marks.enter(at, by);
            self.queue.try_reserve(1)?;
            self.queue.push_back(at);
        }
        Ok(())
    }
}
