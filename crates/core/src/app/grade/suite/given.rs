//! The cases for a program that reads its board.

use std::sync::Arc;

use anyhow::Result;

use super::case::{Case, Cells, Facts, Supply};
use super::named::Named;
use super::{Recipe, Suite, Suites, parts, sizes};
use crate::Place;
use crate::app::judge::{Key, Request, judge};

pub fn given_boards(recipe: Recipe) -> Result<Suites> {
    recipe.check()?;
    let usual = Suite::of_our_boards(&recipe, case)?;
    Ok(Suites { usual, own_boards: None, parts: parts(&recipe.kind) })
}

fn case(Named { name, group, puzzle }: Named) -> Result<Case> {
    let key = Key::new(puzzle)?;
    let (facts, maze) = (Facts::of(&key)?, key.maze());
    let (mut numbers, typed) = sizes(&key.puzzle.kind, maze.open().rows(), maze.open().cols());
    for (place, [row, col]) in [
        (maze.start(), ["{start_row}", "{start_col}"]),
        (maze.goal(), ["{goal_row}", "{goal_col}"]),
    ] {
        if let Place::Cell(at) = place {
            numbers.extend([(row, at.row as usize), (col, at.col as usize)]);
        }
    }
    let (board, has_path) = (Supply::Given(Cells::of(&key.puzzle)?), facts.has_path);
    let judge = Arc::new(move |output: &str, request: &Request| {
        Ok((judge(output, &key, request)?, facts.clone()))
    });
    Ok(Case { name, group: group.into(), has_path, board, numbers, typed, judge })
}
