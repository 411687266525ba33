//! Random mazes and moors. Users keep seeds, so what a seed gives here must never change.

use anyhow::{Result, bail, ensure};
use maze_app::cli::{self, Output, Plan};
use maze_app::puzzle::{Board, Dice, Kind, Origin, Puzzle, fresh_seed};
use maze_core::{Grid, Maze, Place, backtrack};

const USUAL_WALLS: f64 = 0.3;
const USUAL_LAND: f64 = 0.6;

/// How many cells are drawn in search of a solvable board. A count rather than a time, so that
/// every machine gives the same answer.
const BUDGET: usize = 1 << 28;

/// What each random number decides, and its probability if a flag gave one.
#[derive(Clone, Copy)]
pub enum Chance {
    OfWall(Option<f64>),
    OfLand(Option<f64>),
}

/// What the flags say about a random board.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub chance: Chance,
    pub seed: Option<u64>,
    /// Whether to draw again until there is a path.
    pub solvable: bool,
}

/// Fills a matrix with one random number for each cell, row by row. `true` is an open cell.
fn fill(rows: usize, cols: usize, chance: Chance, seed: u64) -> Result<Grid<bool>> {
    let mut dice = Dice::new(seed);
    // `from_fn` is the two nested loops. It runs the code after `|_|` once for each cell.
    Ok(match chance {
        Chance::OfWall(given) => Grid::from_fn(rows, cols, move |_| {
            let is_wall = dice.chance(given.unwrap_or(USUAL_WALLS));
            !is_wall
        })?,
        Chance::OfLand(given) => {
            Grid::from_fn(rows, cols, move |_| dice.chance(given.unwrap_or(USUAL_LAND)))?
        }
    })
}

/// Makes a maze of a matrix. A start or a goal that is a single cell is opened.
fn with_open_ends(matrix: Grid<bool>, kind: &Kind) -> Result<Maze> {
    let mut board = Board::from(matrix);
    let [start, goal] = kind.rules.places(&board)?;
    let are_lettered = kind.symbols.start.is_some() && kind.symbols.goal.is_some();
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

/// A random puzzle. That is the first board drawn, unless the recipe asks for a solvable one.
pub fn puzzle(rows: usize, cols: usize, kind: Kind, recipe: Recipe, plan: Plan) -> Result<Puzzle> {
    plan.limit().check(rows, cols)?;
    let (flag, given, advice) = match recipe.chance {
        Chance::OfWall(given) => ("--walls", given, "lower"),
        Chance::OfLand(given) => ("--land", given, "raise"),
    };
    let mut seed = recipe.seed.unwrap_or_else(fresh_seed);
    // If later seeds were counted up from the first, neighbouring seeds would often give one maze.
    let mut later_seeds = Dice::new(seed);
    // Even the smallest maze costs as much as a few hundred cells.
    let tries = (BUDGET / (rows * cols + 256)).max(3);
    // Without `--solvable`, this runs once.
    for _ in 0..tries {
        let maze = with_open_ends(fill(rows, cols, recipe.chance, seed)?, &kind)?;
        if recipe.solvable && !has_a_path(&maze)? {
            seed = later_seeds.seed();
            continue;
        }
        // Every other form of output names the seed itself.
        if matches!(plan.output, Output::Verdict { .. }) && recipe.seed != Some(seed) {
            cli::note(&format!("seed {seed}"));
        }
        let chance = given.map(|given| format!("{flag} {given}"));
        let origin = Origin { file: None, seed: Some(seed), chance };
        return Ok(Puzzle { kind, maze, drawn: None, origin });
    }
    bail!("none of {tries} boards had a path; {advice} {flag}, or choose a smaller size")
}

fn has_a_path(maze: &Maze) -> Result<bool> {
    Ok(backtrack(maze, &mut ())?.moves().is_some())
}
