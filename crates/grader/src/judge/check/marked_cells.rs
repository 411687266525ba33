//! The one rule for the cells that a drawing marks: with the two ends, they must be exactly a path.

use std::cmp::Reverse;

use maze_core::{Error, Fate, Grid, Maze, Place, Position, shortest};

use crate::judge::key::Key;

/// How many steps the search for an order may take.
const MAX_STEPS: usize = 100_000;

/// How many stray marks are taken away, one at a time, in search of the path among them.
const MAX_STRAYS: usize = 1000;

/// What some marked cells are.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Path,
    /// They do not join the start to the goal, and stop here.
    Broken(Position),
    /// They join the two, and this one is too many.
    Stray(Position),
    /// They join the two, and have too many orders to tell whether one is a path.
    Undecided,
}

/// What the `marked` cells are, under the moves and ends of `rules`. Walls do not count here.
pub fn classify(rules: &Maze, marked: Grid<bool>) -> Result<Shape, Error> {
    let maze = Maze::new(marked, rules.moves(), rules.start(), rules.goal())?;
    let (direct, marked) = (shortest(&maze)?, maze.open());
    let cells = || marked.positions().filter(|&at| marked[at]);
    if direct.moves().is_none() {
        let leads_nowhere = |&at: &Position| {
            maze.moves().iter().all(|&step| direct.came_from(at + step) != Some(at))
        };
        let tip = cells().filter(|&at| direct.entered(at)).filter(leads_nowhere).last();
        return Ok(Shape::Broken(tip.or(maze.starts().next()).unwrap_or(Position::new(0, 0))));
    }
    let Some(detour) = cells().find(|&at| direct.fate(at) != Fate::OnPath) else {
        return Ok(Shape::Path);
    };
    // With no goal to stop at, a search enters all that is joined to the start.
    let without_a_goal =
        Maze::new(marked.map(|&it| it)?, maze.moves(), maze.start(), Place::Nowhere)?;
    let joined = shortest(&without_a_goal)?;
    if let Some(loose_end) = cells().find(|&at| !joined.entered(at) || !leads_through(&maze, at)) {
        return Ok(Shape::Stray(loose_end));
    }
    Ok(match has_an_order(&maze, cells().count())? {
        Some(true) => Shape::Path,
        Some(false) => Shape::Stray(detour),
        None => Shape::Undecided,
    })
}

/// The open cells to which one move leads from `at`.
fn onward<'a>(
    maze: &'a Maze,
    open: &'a Grid<bool>,
    at: Position,
) -> impl Iterator<Item = Position> + Clone {
    maze.moves().iter().map(move |&step| at + step).filter(|&to| open.get(to) == Some(&true))
}

/// Whether a path could come to a cell from one neighbour, and go on to another.
fn leads_through(maze: &Maze, at: Position) -> bool {
    let ways_out = onward(maze, maze.open(), at);
    let sources = maze.moves().iter().map(|&step| at.before(step));
    let mut ways_in = sources.filter(|&from| maze.open().get(from) == Some(&true));
    let may_be_first = maze.is_start(at) && ways_out.clone().next().is_some();
    maze.is_goal(at) || may_be_first || ways_in.any(|from| ways_out.clone().any(|to| to != from))
}

/// The marks that are off the `traced` path; or with no trace, those that must go for the rest to
/// be a path. A mark on a wall is always one.
pub fn strays(
    key: &Key,
    marked: &Grid<bool>,
    traced: Option<&Grid<bool>>,
) -> Result<Grid<bool>, Error> {
    let mut kept = traced.unwrap_or(marked).clone();
    for _ in 0..MAX_STRAYS {
        let Shape::Stray(at) = classify(key.maze(), kept.clone())? else { break };
        kept[at] = false;
    }
    Grid::from_fn(kept.rows(), kept.cols(), |at| marked[at] && !(kept[at] && key.is_open(at)))
}

/// Whether some path runs through all `count` open cells; `None` if that takes too long to tell.
/// It backtracks with a stack of its own, since a path may be too long for recursion.
fn has_an_order(maze: &Maze, count: usize) -> Result<Option<bool>, Error> {
    let mut free = maze.open().map(|&marked| marked)?;
    let mut path: Vec<Position> = Vec::new();
    // For the first cell, and for the one after each cell of the path: those not tried there yet.
    let mut untried: Vec<Vec<Position>> = vec![maze.starts().filter(|&at| free[at]).collect()];
    for _ in 0..MAX_STEPS {
        let Some(at) = untried.last_mut().and_then(Vec::pop) else {
            let Some(dead_end) = path.pop() else { return Ok(Some(false)) };
            free[dead_end] = true;
            untried.pop();
            continue;
        };
        if path.len() + 1 == count && maze.is_goal(at) {
            return Ok(Some(true));
        }
        if maze.goal() == Place::Cell(at) {
            continue;
        }
        free[at] = false;
        path.push(at);
        // Warnsdorff's rule: the cell with the fewest ways on is tried first.
        let mut next: Vec<Position> = onward(maze, &free, at).collect();
        next.sort_by_key(|&cell| Reverse(onward(maze, &free, cell).count()));
        untried.push(next);
    }
    Ok(None)
}
