//! The three ways to show a path: a list of positions, a list of moves, and a marked board.

mod drawings;
mod lists;
mod marks;
mod moves;

pub(super) use drawings::Drawings;
pub(super) use lists::Lists;
pub(super) use moves::MoveLists;

use super::{Flaw, Key};
use crate::Position;
use crate::app::puzzle::{COMPASS, direction};

/// A path as a hand-in shows it.
#[derive(Default)]
pub(super) struct Shown {
    /// Its cells in order, each with its line, as far as the first wrong one. A drawing has no order.
    pub cells: Vec<(Position, usize)>,
    pub flaw: Option<Flaw>,
}

impl Shown {
    /// The one that is right, or else gets further. The later wins a tie.
    pub fn better(earlier: Option<Self>, later: Option<Self>) -> Option<Self> {
        earlier
            .into_iter()
            .chain(later)
            .max_by_key(|shown| (shown.flaw.is_none(), shown.cells.len()))
    }
}

/// Why a path cannot go on from one position to the next, if it cannot.
fn wrong_step(key: &Key, from: Position, to: Position) -> Option<String> {
    if key.move_between(from, to).is_none() {
        return Some(match COMPASS.into_iter().find(|&step| from + step == to) {
            Some(step) => format!(
                "the path goes {} from {from} to {to}, which is not an allowed move",
                direction(step)
            ),
            None if from == to => format!("the path has {to} twice"),
            None => format!(
                "the path jumps from {from} to {to}; take a cell off the path when backing out of it"
            ),
        });
    }
    [from, to]
        .into_iter()
        .find_map(|at| Some(format!("the path goes through {at}, which is {}", key.obstacle(at)?)))
}

/// The index at which a path first comes back to one of its cells.
fn first_repeat(cells: &[(Position, usize)]) -> Option<usize> {
    let mut order: Vec<u32> = (0..cells.len() as u32).collect();
    order.sort_by_key(|&index| cells[index as usize].0);
    let repeats =
        order.windows(2).filter(|pair| cells[pair[0] as usize].0 == cells[pair[1] as usize].0);
    repeats.map(|pair| pair[1] as usize).min()
}

fn repeat_reason(at: Position) -> String {
    format!("the path comes back to {at}; take a cell off the path when backing out of it")
}
