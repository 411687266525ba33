//! Random mazes and moors. Users keep seeds, so what a seed gives here must never change.

use anyhow::{Result, bail, ensure};
use maze_core::app::puzzle::{Board, Dice, Kind, Origin, Puzzle};
use maze_core::{Grid, Place, backtrack};

/// How many cells `solvable` draws before it gives up. A count rather than a time, so that
/// every machine gives the same answer.
const BUDGET: usize = 1 << 28;

/// What each draw decides, and its probability if a flag gave one.
#[derive(Clone, Copy)]
pub enum Chance {
    Walls(Option<f64>),
    Land(Option<f64>),
}

/// One draw for each cell, in reading order. A maze's start and goal are then opened.
pub fn puzzle(
    kind: &Kind,
    chance: Chance,
    (rows, cols): (usize, usize),
    seed: u64,
) -> Result<Puzzle> {
    let (flag, given, usual, drawn_is_open) = match chance {
        Chance::Walls(given) => ("--walls", given, 0.3, false),
        Chance::Land(given) => ("--land", given, 0.6, true),
    };
    let (mut dice, probability) = (Dice::new(seed), given.unwrap_or(usual));
    let mut board =
        Board::from(Grid::from_fn(rows, cols, |_| dice.chance(probability) == drawn_is_open)?);
    let ends = kind.rules.places(&board)?;
    let are_lettered = kind.symbols.start.and(kind.symbols.goal).is_some();
    ensure!(
        !are_lettered || ends[0] != ends[1],
        "one cell cannot show both letters; make the board larger"
    );
    for place in ends {
        if let Place::Cell(at) = place {
            board.open[at] = true;
        }
    }
    let chance = given.map(|given| format!("{flag} {given}"));
    Puzzle::new(kind.clone(), board, Origin { file: None, seed: Some(seed), chance })
}

/// The first puzzle with a path. Later seeds are drawn from the first rather than counted up
/// from it, or neighbouring seeds would often end at the same maze.
pub fn solvable(
    kind: &Kind,
    chance: Chance,
    (rows, cols): (usize, usize),
    mut seed: u64,
) -> Result<Puzzle> {
    // Even the smallest maze costs as much as a few hundred cells.
    let tries = (BUDGET / (rows * cols + 256)).max(3);
    let mut seeds = Dice::new(seed);
    for _ in 0..tries {
        let puzzle = puzzle(kind, chance, (rows, cols), seed)?;
        if backtrack(&puzzle.maze, &mut ())?.moves().is_some() {
            return Ok(puzzle);
        }
        seed = seeds.seed();
    }
    let advice = if matches!(chance, Chance::Land(_)) { "raise --land" } else { "lower --walls" };
    bail!("none of {tries} boards had a path; {advice}, or choose a smaller size")
}
