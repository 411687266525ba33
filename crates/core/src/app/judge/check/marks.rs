//! The one rule for marks: with the two ends, they must be exactly a path.

use crate::app::judge::key::Key;
use crate::app::try_push;
use crate::{Error, Fate, Grid, Maze, Place, Position, shortest};

/// How many steps the search for an order may take. Past that, marks that are all joined and have
/// no loose end count as a path.
const MAX_STEPS: usize = 100_000;

/// How many stray marks are taken away, one at a time, in search of the path among them.
const MAX_STRAYS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Path,
    /// They do not join the start to the goal, and stop here.
    Gap(Position),
    /// They join the two, and this one is too many.
    Stray(Position),
}

/// What the `marked` cells are, under the moves and ends of `rules`. Walls do not count here.
pub fn classify(rules: &Maze, marked: Grid<bool>) -> Result<Shape, Error> {
    let maze = Maze::new(marked, rules.moves(), rules.start(), rules.goal())?;
    let (direct, marked) = (shortest(&maze)?, maze.open());
    let cells = || marked.positions().filter(|&at| marked[at]);
    if direct.moves().is_none() {
        let is_tip = |&at: &Position| {
            maze.moves().iter().all(|&step| direct.came_from(at + step) != Some(at))
        };
        let tip = cells().filter(|&at| direct.entered(at)).filter(is_tip).last();
        return Ok(Shape::Gap(tip.or(maze.starts().next()).unwrap_or(Position::new(0, 0))));
    }
    let Some(detour) = cells().find(|&at| direct.fate(at) != Fate::OnPath) else {
        return Ok(Shape::Path);
    };
    let joined = shortest(&Maze::new(
        marked.map(|&marked| marked)?,
        maze.moves(),
        maze.start(),
        Place::Nowhere,
    )?)?;
    let is_marked = |at: &Position| marked.get(*at) == Some(&true);
    let leads_through = |at: Position| {
        let onward = maze.moves().iter().map(|&step| at + step).filter(is_marked);
        let back = maze.moves().iter().map(|&step| at.before(step));
        maze.is_goal(at)
            || maze.is_start(at) && onward.clone().next().is_some()
            || back.filter(is_marked).any(|from| onward.clone().any(|to| to != from))
    };
    Ok(match cells().find(|&at| !joined.entered(at) || !leads_through(at)) {
        Some(loose_end) => Shape::Stray(loose_end),
        None if may_have_an_order(&maze, cells().count())? => Shape::Path,
        None => Shape::Stray(detour),
    })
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

/// Whether some path runs through all `count` open cells, or there are too many orders to tell.
fn may_have_an_order(maze: &Maze, count: usize) -> Result<bool, Error> {
    let (mut free, mut steps) = (maze.open().map(|&marked| marked)?, 0);
    for start in maze.starts().filter(|&start| maze.open()[start]) {
        // Each cell of the path so far, with the moves that are left to try from it.
        let mut path = vec![(start, maze.moves().iter())];
        free[start] = false;
        while let (length, Some((at, moves))) = (path.len(), path.last_mut()) {
            let at = *at;
            steps += 1;
            if steps > MAX_STEPS || length == count && maze.is_goal(at) {
                return Ok(true);
            }
            let is_finished = maze.goal() == Place::Cell(at);
            match moves
                .map(|&step| at + step)
                .find(|&next| !is_finished && free.get(next) == Some(&true))
            {
                Some(next) => {
                    free[next] = false;
                    try_push(&mut path, (next, maze.moves().iter()))?;
                }
                None => {
                    free[at] = true;
                    path.pop();
                }
            }
        }
    }
    Ok(false)
}
