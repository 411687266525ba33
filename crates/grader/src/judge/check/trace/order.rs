//! Tells a depth-first search by the order of its positions alone.

use maze_app::try_push;
use maze_core::{Error, Position};

use crate::judge::key::Key;

/// Whether each position `tried` after the start is one move from a cell whose call is still open.
pub fn is_depth_first(
    key: &Key,
    start: Position,
    tried: impl Iterator<Item = Position>,
) -> Result<bool, Error> {
    let mut is_new = key.maze().open().map(|&is_open| is_open)?;
    is_new[start] = false;
    let mut open_calls = vec![start];
    for at in tried {
        let leads_there = |&from: &Position| key.move_between(from, at).is_some();
        let Some(caller) = open_calls.iter().rposition(leads_there) else { return Ok(false) };
        open_calls.truncate(caller + 1);
        if is_new.get(at) == Some(&true) {
            is_new[at] = false;
            try_push(&mut open_calls, at)?;
        }
    }
    Ok(true)
}
