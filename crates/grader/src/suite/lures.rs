//! Catches a solver that tries the moves nearest to the goal first, and cannot back out of one of them.
//!
//! Such a solver walks past an ordinary dead end. A *lure* is a dead end that leads nearer to the goal
//! than the path does. Only where the ends may be anywhere is there a lure for every move.

use anyhow::Result;
use maze_app::puzzle::Dice;
use maze_core::{Move, Position};

use super::draw;
use super::recipe::{Recipe, Size};
use super::sketch::Sketch;
use super::traps::{dig, with_dead_ends};

/// How many corridors are tried.
const CORRIDORS: usize = 500;

pub struct Lured {
    pub sketch: Sketch,
    /// The moves that lead into its lures.
    pub moves: Vec<Move>,
}

/// The corridor with lures for most of the `wanted` moves, and with ordinary dead ends of this `length`.
/// `None` unless the ends may be anywhere, and there is room.
pub fn board(
    recipe: &Recipe,
    size: Size,
    wanted: &[Move],
    length: usize,
    dice: &mut Dice,
) -> Result<Option<Lured>> {
    let Some(recipe) = recipe.with_ends_anywhere() else { return Ok(None) };
    let mut best: Option<Lured> = None;
    for _ in 0..draw::unless_narrow(&recipe, CORRIDORS) {
        let Some(corridor) = draw::corridor(&recipe, Some(size), dice)? else { continue };
        let Lured { sketch, moves } = with_lures(&corridor, wanted)?;
        if moves.len() > best.as_ref().map_or(0, |best| best.moves.len())
            && let Some(sketch) = with_dead_ends(&sketch, length)?
        {
            best = Some(Lured { sketch, moves });
        }
        if best.as_ref().is_some_and(|best| best.moves.len() == wanted.len()) {
            break;
        }
    }
    Ok(best)
}

fn with_lures(sketch: &Sketch, wanted: &[Move]) -> Result<Lured> {
    let goal = sketch.corridor[sketch.corridor.len() - 1];
    let (mut cells, mut moves) = (Vec::new(), Vec::new());
    for &step in wanted {
        for pair in sketch.corridor.windows(2) {
            let (fork, onward) = (pair[0], pair[1]);
            if is_nearer(fork + step, onward, goal) && dig(sketch, &mut cells, fork, fork + step, 1)
            {
                moves.push(step);
                break;
            }
        }
    }
    Ok(Lured { sketch: sketch.with(&cells, true)?, moves })
}

/// Whether `at` is nearer to the goal than `other`, both along rows and columns and in a straight line.
fn is_nearer(at: Position, other: Position, goal: Position) -> bool {
    let distances = |at: Position| {
        let (down, across) = (at.row.abs_diff(goal.row), at.col.abs_diff(goal.col));
        (down + across, down * down + across * across)
    };
    let (own, others) = (distances(at), distances(other));
    own.0 < others.0 && own.1 < others.1
}
