use super::marks::{Cell, MAX_MOVES, Marks, NO_MOVE};
use super::scout::Scout;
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
    match maze.moves().len() {
        ..=4 => flood::<4>(maze),
        5..=8 => flood::<8>(maze),
        _ => flood::<MAX_MOVES>(maze),
    }
}

/// `N` is at least the number of moves.
fn flood<const N: usize>(maze: &Maze) -> Result<Outcome, Error> {
    let mut marks = Marks::new(maze)?;
    let scout = Scout::<N>::new(&marks);
    // The cells that are equally many moves from the start, and those one move further.
    let (mut level, mut next_level) = (Vec::new(), Vec::new());
    for start in maze.starts().filter(|&start| maze.open()[start]) {
        marks.enter(marks.cell(start), NO_MOVE);
        level.try_reserve(1)?;
        level.push(marks.cell(start));
    }
    while !level.is_empty() {
        let mut count = 0;
        for &at in &level {
            if marks.is_goal(at) {
                return Ok(Outcome::new(maze, marks, Some(at)));
            }
            if next_level.len() < count + N {
                next_level.try_reserve(8 * N)?;
                next_level.resize(next_level.len() + 8 * N, Cell::default());
            }
            count += scout.enter_all(&mut marks, at, &mut next_level[count..]);
        }
        next_level.truncate(count);
        std::mem::swap(&mut level, &mut next_level);
    }
    Ok(Outcome::new(maze, marks, None))
}
