//! Finds how a program draws its own board: at what size, in which symbols, and from which draws.

use anyhow::Result;

use super::candidate::Candidate;
use super::habits::{BoardHabits, Setup};
use super::{draws, land, letters, seed, sizes};
use crate::run::{Invocation, Runner};
use crate::suite::OwnBoards;

pub fn find(runner: &Runner, own: &OwnBoards, candidate: &Candidate) -> Result<Setup> {
    let invocation = &candidate.setup.invocation;
    // With one random number throughout, a board is all walls or all open.
    let uniform = draws::uniform_boards(runner, own, invocation)?;
    // Only a moor may choose its symbols.
    let in_free_symbols = if own.has_free_symbols { uniform.as_ref() } else { None };

    let in_ours = letters::find(own.kind(), candidate)?;

    // To count its rows and columns, it does not matter which symbol is land.
    let either_way = in_free_symbols.map_or(in_ours, |[first, second]| first.as_land(second));
    let (sizes, is_columns_first) =
        sizes::find(runner, own, invocation, &either_way, &candidate.first.run)?;
    let invocation = Invocation { is_columns_first, ..invocation.clone() };

    let symbols = match in_free_symbols {
        Some(uniform) => land::find(runner, own, &invocation, sizes, uniform)?,
        None => in_ours,
    };
    let steering = match &uniform {
        Some(uniform) => draws::steering(runner, own, &invocation, sizes, symbols, uniform)?,
        None => None,
    };
    let follows_our_seed = steering.is_some() || draws::follows_our_seed(runner, own, &invocation)?;
    // The moor's book does not ask for a random moor.
    let has_a_constant_seed = !own.kind().is_moor() && seed::is_constant(runner, own, &invocation)?;
    Ok(Setup {
        invocation,
        board_habits: BoardHabits {
            sizes,
            symbols,
            steering,
            follows_our_seed,
            has_a_constant_seed,
        },
        ending: None,
    })
}
