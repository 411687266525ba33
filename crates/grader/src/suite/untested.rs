//! What a suite cannot test, because the rules and the limits allow no board for it.

use anyhow::Result;
use maze_core::{Fate, backtrack};

use super::case::group;
use super::named::Named;
use super::recipe::Recipe;
use crate::judge::{Need, needs};

/// Each is such as `a dead end` or `a move north`. The teacher's own boards count too.
pub fn in_words(recipe: &Recipe, boards: &[Named]) -> Result<Vec<String>> {
    let (mut has_a_dead_end, mut has_no_path, mut needed) = (false, false, Vec::new());
    for Named { group, puzzle, .. } in boards {
        let (maze, outcome) = (&puzzle.maze, backtrack(&puzzle.maze, &mut ())?);
        if outcome.moves().is_none() {
            has_no_path = true;
            continue;
        }
        let backs_out = maze.open().positions().any(|at| outcome.fate(at) == Fate::Abandoned);
        has_a_dead_end |= *group == group::DEAD_ENDS || (*group == group::TEACHERS && backs_out);
        needed.extend(needs(maze)?);
    }

    let mut untested = Vec::new();
    if !has_a_dead_end {
        untested.push("a dead end".to_string());
    }
    if !has_no_path {
        untested.push("a board with no path".to_string());
    }
    for need in recipe.kind.rules.moves.iter().copied().map(Need::Move) {
        if !needed.contains(&need) {
            untested.push(format!("a move {need}"));
        }
    }
    Ok(untested)
}
