//! Random mazes and moors. Users keep seeds, so what a seed gives here must never change.

use anyhow::{Result, bail, ensure};
use maze_app::puzzle::{Board, Dice, Kind, Origin, Puzzle};
use maze_core::{Grid, Maze, Place, backtrack};

/// How many cells are drawn in search of a solvable board. A count rather than a time, so that
/// every machine gives the same answer.
const BUDGET: usize = 1 << 28;

/// What each draw decides, and its probability if a flag gave one.
#[derive(Clone, Copy)]
pub enum Chance {
    Walls(Option<f64>),
    Land(Option<f64>),
}

/// A random puzzle. If it must be `solvable`, later seeds are drawn from the first rather than
/// counted up from it, or neighbouring seeds would often end at the same maze.
pub fn puzzle(
    kind: Kind,
    chance: Chance,
    size: (usize, usize),
    mut seed: u64,
    solvable: bool,
) -> Result<Puzzle> {
    let (flag, given, advice) = match chance {
        Chance::Walls(given) => ("--walls", given, "lower"),
        Chance::Land(given) => ("--land", given, "raise"),
    };
    // Even the smallest maze costs as much as a few hundred cells.
    let tries = (BUDGET / (size.0 * size.1 + 256)).max(3);
    let mut seeds = Dice::new(seed);
    for _ in 0..tries {
        let maze = maze(&kind, chance, size, seed)?;
        if !solvable || backtrack(&maze, &mut ())?.moves().is_some() {
            let origin = Origin {
                file: None,
                seed: Some(seed),
                chance: given.map(|given| format!("{flag} {given}")),
            };
            return Ok(Puzzle { kind, maze, drawn: None, origin });
        }
        seed = seeds.seed();
    }
    bail!("none of {tries} boards had a path; {advice} {flag}, or choose a smaller size")
}

/// One draw for each cell, in reading order. A maze's start and goal are then opened.
#[inline(never)]
fn maze(kind: &Kind, chance: Chance, (rows, cols): (usize, usize), seed: u64) -> Result<Maze> {
    let (probability, drawn_is_open) = match chance {
        Chance::Walls(given) => (given.unwrap_or(0.3), false),
        Chance::Land(given) => (given.unwrap_or(0.6), true),
    };
    let mut dice = Dice::new(seed);
    let mut board =
        Board::from(Grid::from_fn(rows, cols, move |_| dice.chance(probability) == drawn_is_open)?);
    let [start, goal] = kind.rules.places(&board)?;
    let are_lettered = kind.symbols.start.and(kind.symbols.goal).is_some();
    ensure!(
        !are_lettered || start != goal,
        "one cell cannot show both letters; make the board larger"
    );
    for place in [start, goal] {
        if let Place::Cell(at) = place {
            board.open[at] = true;
        }
    }
    Ok(Maze::new(board.open, &kind.rules.moves, start, goal)?)
}
