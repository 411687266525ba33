//! The boards with no path, on which a solver has to try everything.

use std::cmp::Reverse;

use anyhow::Result;
use maze_app::puzzle::{Dice, Side};
use maze_core::Position;

use super::draw::{self, SCATTERED, unless_narrow};
use super::recipe::Recipe;
use super::sketch::Sketch;

/// Each with its name; `None` if the rules allow no such board.
pub fn boards(recipe: &Recipe, dice: &mut Dice) -> Result<Vec<(&'static str, Option<Sketch>)>> {
    let limits = &recipe.limits;
    // Large boards take longer to draw, so there are fewer.
    let count =
        limits.size.map_or(SCATTERED, |(rows, cols)| SCATTERED.min(300_000 / (rows * cols)));
    let drawn = (0..unless_narrow(recipe, count))
        .filter_map(|_| draw::scattered(recipe, 4, dice).transpose());
    let mut sealed: Vec<Sketch> = drawn.collect::<Result<_>>()?;
    sealed.retain(|sketch| !sketch.has_path(None));
    sealed.sort_by_key(|sketch| sketch.board().cells().len());
    let mut widest: Vec<&Sketch> =
        if limits.is_walled { Vec::new() } else { sealed.iter().collect() };
    widest.sort_by_cached_key(|it| Reverse(it.sides_touched(it.reachable(None).iter())));

    // In an array that is too large, a solver that lacks the test for one side walks round outside it.
    let mut untested = if limits.is_walled { Vec::new() } else { Side::ALL.to_vec() };
    let top = pick(wrapping(&sealed, Side::FirstRow), &mut untested);
    let left = pick(wrapping(&sealed, Side::FirstColumn), &mut untested);
    // These have more boards to choose from, and so take the sides that are left.
    let probing = pick(widest, &mut untested);
    let with_a_loop = pick(sealed.iter().filter(|it| has_a_loop(it)), &mut untested);
    Ok(vec![
        ("a loop, and no path", with_a_loop),
        ("no path, with every border probed", probing),
        ("no path, unless the top edge wraps round", top),
        ("no path, unless the left edge wraps round", left),
    ])
}

/// Those with a path if this side wraps round. If some also catch a solver that steps only as far as
/// index -1, then just these.
fn wrapping(sealed: &[Sketch], side: Side) -> Vec<&Sketch> {
    let all = || sealed.iter().filter(|it| it.has_path(Some(side)));
    let better: Vec<&Sketch> =
        all().filter(|it| it.leaks_by_the_far_side(side) && it.is_quick()).collect();
    if better.is_empty() { all().collect() } else { better }
}

/// The first quick board that leaks round one of the `untested` sides, or else just the first. Its
/// sides are then tested.
fn pick<'a>(
    boards: impl IntoIterator<Item = &'a Sketch>,
    untested: &mut Vec<Side>,
) -> Option<Sketch> {
    let boards: Vec<&Sketch> = boards.into_iter().collect();
    let leaks = |sketch: &Sketch| untested.iter().any(|&side| sketch.leaks_round(side));
    let leaking = boards.iter().find(|sketch| leaks(sketch) && sketch.is_quick());
    let picked = *leaking.or_else(|| boards.iter().find(|sketch| sketch.is_quick()))?;

    untested.retain(|&side| !picked.leaks_round(side));
    Some(picked.clone())
}

/// Only with no path to find does every solver have to walk round a loop.
fn has_a_loop(sketch: &Sketch) -> bool {
    let cells = sketch.reachable(None);
    let both_ways = |&at: &Position| {
        sketch.onward(at).filter(|&next| sketch.onward(next).any(|back| back == at)).count()
    };
    // Joined cells with as many links as cells have a loop. Each link is counted twice.
    cells.iter().map(both_ways).sum::<usize>() >= 2 * cells.len()
}
