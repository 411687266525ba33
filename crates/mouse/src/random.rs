//! Random mazes and moors. Users keep seeds, so what a seed gives here must never change.

use anyhow::{Result, bail};
use maze_core::cli::Dice;
use maze_core::{Grid, Maze, Place, backtrack};

use crate::puzzles::{Ends, Rules};

/// How many cells `solvable` draws before it gives up. A count rather than a time, so that
/// every machine gives the same answer.
const BUDGET: usize = 1 << 28;

/// One draw for each cell, in reading order. A maze's start and goal are then opened.
pub fn maze(rules: &Rules, rows: usize, cols: usize, seed: u64) -> Result<Maze> {
    let mut dice = Dice::new(seed);
    let drawn_is_open = rules.ends == Ends::Sides;
    let mut open = Grid::from_fn(rows, cols, |_| dice.chance(rules.chance) == drawn_is_open)?;
    for place in rules.places(&open)? {
        if let Place::Cell(at) = place {
            open[at] = true;
        }
    }
    rules.maze(open)
}

/// The first maze with a path, and its seed. Later seeds are drawn from the first rather
/// than counted up from it, or neighbouring seeds would often end at the same maze.
pub fn solvable(rules: &Rules, rows: usize, cols: usize, mut seed: u64) -> Result<(Maze, u64)> {
    // Even the smallest maze costs as much as a few hundred cells.
    let tries = (BUDGET / (rows * cols + 256)).max(3);
    let mut seeds = Dice::new(seed);
    for _ in 0..tries {
        let maze = maze(rules, rows, cols, seed)?;
        if backtrack(&maze, &mut ())?.moves().is_some() {
            return Ok((maze, seed));
        }
        seed = seeds.seed();
    }
    let advice = if rules.ends == Ends::Sides { "raise --land" } else { "lower --walls" };
    bail!("none of {tries} boards had a path; {advice}, or choose a smaller size")
}
