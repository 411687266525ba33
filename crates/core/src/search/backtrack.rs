use super::{HAND_OVER_DEPTH, Search};
use crate::{Error, EventKind, Maze, Observer, Outcome};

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
    backtrack_with_hand_over(maze, observer, false, HAND_OVER_DEPTH)
}

/// Like [`backtrack`], but clears a cell's mark on leaving it, as many textbooks do.
///
/// It finds the same path and enters the same cells, but it may enter a cell once for every route
/// that leads there. That can take exponential time, so use an observer that can stop the search.
///
/// ```
/// use std::ops::ControlFlow;
/// use maze_core::{Event, EventKind, Grid, Maze, Move, Place, Position, backtrack_unmarking};
///
/// let room = Grid::from_fn(2, 2, |_| true)?;
/// let maze = Maze::new(room, &[Move::E, Move::S], Place::Cell(Position::new(0, 0)), Place::Nowhere)?;
/// let mut entered = Vec::new();
/// backtrack_unmarking(&maze, &mut |event: Event| {
///     if event.kind == EventKind::Entered {
///         entered.push(event.at.to_string());
///     }
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(entered, ["<0,0>", "<0,1>", "<1,1>", "<1,0>", "<1,1>"]);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn backtrack_unmarking(maze: &Maze, observer: &mut impl Observer) -> Result<Outcome, Error> {
    backtrack_with_hand_over(maze, observer, true, HAND_OVER_DEPTH)
}

pub(super) fn backtrack_with_hand_over(
    maze: &Maze,
    observer: &mut impl Observer,
    unmarks: bool,
    depth: usize,
) -> Result<Outcome, Error> {
    let mut search = Search::new(maze, observer, unmarks, depth)?;
    let mut found = false;
    for start in maze.starts() {
        // The recursion starts here.
        found = search.search(start);
        if found {
            break;
        }
    }
    if found {
        // The event gives the number of moves, which is one less than the number of cells.
        search.depth -= 1;
        search.report(EventKind::Solved, search.marks.position(search.last));
    }
    if search.stopped {
        return Err(Error::Stopped);
    }
    if unmarks {
        search.marks.restore_cleared_marks();
    }
    Ok(Outcome::new(maze, search.marks, found.then_some(search.last)))
}
