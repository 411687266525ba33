//! Tells a depth-first search by the order of its positions alone.

use maze_app::try_push;
use maze_core::{Error, Position};

use crate::judge::key::Key;

/// What a right search is free to do.
#[derive(Clone, Copy)]
struct Manner {
    /// Whether it clears a cell's mark when it backs out.
    unmarks: bool,
    /// Whether it prints a marked cell, from which it then turns back.
    shows_marked_cells: bool,
}

struct Call {
    at: Position,
    tried: Vec<Position>,
}

/// Whether some depth-first search would try these positions after the start, in this order.
pub fn is_depth_first(
    key: &Key,
    start: Position,
    tried: impl Iterator<Item = Position> + Clone,
) -> Result<bool, Error> {
    for unmarks in [false, true] {
        for shows_marked_cells in [false, true] {
            if fits(key, Manner { unmarks, shows_marked_cells }, start, tried.clone())? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Each position comes from the innermost call that has yet to try it. The calls inside that one
/// must have returned.
fn fits(
    key: &Key,
    manner: Manner,
    start: Position,
    tried: impl Iterator<Item = Position>,
) -> Result<bool, Error> {
    let mut is_marked = key.maze().open().map(|_| false)?;
    is_marked[start] = true;
    let mut calls = vec![Call { at: start, tried: Vec::new() }];
    for at in tried {
        loop {
            let Some(call) = calls.last_mut() else { return Ok(false) };
            let is_untried = key.move_between(call.at, at).is_some() && !call.tried.contains(&at);
            let would_be_shown = manner.shows_marked_cells || is_marked.get(at) != Some(&true);
            if is_untried && would_be_shown {
                try_push(&mut call.tried, at)?;
                break;
            }
            is_marked[call.at] = !manner.unmarks;
            calls.pop();
        }
        if key.is_open(at) && !is_marked[at] {
            is_marked[at] = true;
            try_push(&mut calls, Call { at, tried: Vec::new() })?;
        }
    }
    Ok(true)
}
