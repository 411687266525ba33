//! The cases for a program that reads its board.

use std::sync::Arc;

use anyhow::Result;
use maze_core::Place;

use super::case::{Case, Cells, Facts, sizes};
use super::cases::Suite;
use super::named::Named;
use super::recipe::Recipe;
use crate::judge::{Key, Task};

pub fn suite(recipe: &Recipe) -> Result<Suite> {
    recipe.check()?;
    Suite::of_our_boards(recipe, case)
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
    let input = Some(Cells::of(&key.puzzle)?);
    let task = Arc::new(Task::Maze(Box::new(key)));
    Ok(Case { number: 0, name, group: group.into(), task, input, facts, numbers, typed })
}
