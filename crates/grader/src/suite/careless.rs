//! Catches a solver that backs out of a dead end to just any marked neighbour, and not to the cell
//! that it came from. Where cells touch in a ring, that may leave a gap in its path. Whether it does
//! depends on the solver's order of moves, so a board is tried against many such solvers.

use anyhow::Result;
use maze_app::puzzle::Dice;
use maze_core::{Maze, Move, Position, shortest};

use super::sketch::Sketch;

/// How many orders of moves there are solvers for.
const ORDERS: usize = 100;
/// How many rings are tried on a board, and against how many of the solvers.
const TRIES: usize = 600;
const SAMPLE: usize = 24;

pub struct CarelessSolver {
    /// The orders in which it looks for a new cell, and for a marked one.
    onward: Vec<Move>,
    back: Vec<Move>,
}

/// None where no move leads back, as on a moor. Most students use one order twice, or reverse it.
pub fn solvers(moves: &[Move]) -> Vec<CarelessSolver> {
    let origin = Position::new(0, 0);
    if !moves.iter().all(|&step| moves.iter().any(|&back| origin + step + back == origin)) {
        return Vec::new();
    }
    let mut dice = Dice::new(0);
    let mut shuffled = || {
        let mut order = moves.to_vec();
        order.sort_by_cached_key(|_| dice.seed());
        order
    };
    let mut solvers = Vec::new();
    for _ in 0..ORDERS {
        let onward = shuffled();
        for back in [onward.clone(), onward.iter().rev().copied().collect(), shuffled(), shuffled()]
        {
            solvers.push(CarelessSolver { onward: onward.clone(), back });
        }
    }
    solvers
}

/// Adds rings of open cells off the path, wherever that catches more of the first `uncaught` solvers.
pub fn with_rings(mut sketch: Sketch, uncaught: &[CarelessSolver]) -> Result<Sketch> {
    if uncaught.is_empty() {
        return Ok(sketch);
    }
    let sample = &uncaught[..uncaught.len().min(SAMPLE)];
    let (path, mut dice) = (shortest(&sketch.puzzle.maze)?.path()?, Dice::new(0));
    let mut open: Vec<Position> = sketch.reachable(None).into_iter().collect();
    let (mut most, used) = (caught(sample, &sketch), sketch.used_cells());
    for _ in 0..TRIES {
        if most == sample.len() {
            break;
        }
        let Some(ring) = ring_at(&sketch, open[dice.below(open.len())], &path, &mut dice) else {
            continue;
        };
        let wider = sketch.with(&ring, true)?;
        let count = caught(sample, &wider);
        if count > most && used.is_some() && wider.used_cells() == used {
            open.extend(ring);
            (sketch, most) = (wider, count);
        }
    }
    Ok(sketch)
}

/// How many of the solvers go wrong on this board.
pub fn caught(solvers: &[CarelessSolver], sketch: &Sketch) -> usize {
    solvers.iter().filter(|solver| solver.fails_on(&sketch.puzzle.maze)).count()
}

/// The new cells of a random ring at `from`, or one move from it, if they keep clear of the `path`.
fn ring_at(
    sketch: &Sketch,
    from: Position,
    path: &[Position],
    dice: &mut Dice,
) -> Option<Vec<Position>> {
    let moves = sketch.puzzle.maze.moves();
    let [door, across, along] = [(); 3].map(|()| moves[dice.below(moves.len())]);
    let corner = if dice.chance(0.5) { from + door } else { from };
    let mut ring = vec![corner, corner + across, corner + along, corner + across + along];
    ring.retain(|&at| sketch.board().get(at) != Some(&true));
    let is_free = |&at: &Position| {
        sketch.may_open(at) && sketch.around(at).all(|it| it == from || !path.contains(&it))
    };
    (!ring.is_empty() && ring.iter().all(is_free)).then_some(ring)
}

impl CarelessSolver {
    /// Whether it gets stuck, or leaves a gap among its marks.
    pub fn fails_on(&self, maze: &Maze) -> bool {
        let Some(start) = maze.starts().find(|&at| maze.open()[at]) else { return false };
        let (mut is_new, mut marked, mut at) = (maze.open().clone(), vec![start], start);
        is_new[start] = false;
        while !maze.is_goal(at) {
            if let Some(next) =
                neighbours(at, &self.onward).find(|&to| is_new.get(to) == Some(&true))
            {
                is_new[next] = false;
                marked.push(next);
                at = next;
                continue;
            }
            marked.retain(|&cell| cell != at);
            match neighbours(at, &self.back).find(|to| marked.contains(to)) {
                Some(back) => at = back,
                None => return true,
            }
        }
        // A drawing need not mark its start.
        if marked[0] != start {
            marked.insert(0, start);
        }
        let follows = |pair: &[Position]| neighbours(pair[0], &self.onward).any(|to| to == pair[1]);
        let is_in_order = marked.windows(2).all(follows);
        !is_in_order && has_a_gap(marked, &self.onward)
    }
}

fn neighbours(at: Position, order: &[Move]) -> impl Iterator<Item = Position> {
    order.iter().map(move |&step| at + step)
}

/// Whether some of the cells are not joined to the others.
fn has_a_gap(mut cells: Vec<Position>, moves: &[Move]) -> bool {
    let mut joined = Vec::from_iter(cells.pop());
    while let Some(at) = joined.pop() {
        joined.extend(cells.extract_if(.., |cell| neighbours(at, moves).any(|to| to == *cell)));
    }
    !cells.is_empty()
}
