//! The cases for a program that draws its own board, steered or not.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};

use super::case::{Case, Facts, Supply};
use super::named::Named;
use super::recipe::Size;
use super::{Limits, Recipe, Suite, Suites, parts, sizes};
use crate::app::judge::{Asked, Request, judge_with_own_board};
use crate::app::puzzle::{Dice, Kind};
use crate::shortest;

/// The most boards of its own that the trial lets a program draw, in search of one of each sort.
const PRACTICE_RUNS: usize = 60;

pub struct OwnBoards {
    recipe: Recipe,
    runs: usize,
    pub can_steer: bool,
    pub leeway: Leeway,
    /// A suite takes a while to make, and most of a class need the same few.
    made: Mutex<HashMap<(Sizes, bool), Suite>>,
}

/// What the sheet and the teacher leave to the program.
#[derive(Clone, Copy)]
pub struct Leeway {
    pub chooses_its_symbols: bool,
    pub chooses_its_size: bool,
}

/// The sizes at which a program draws its boards.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Sizes {
    #[default]
    AsAsked,
    /// It reads just one number.
    Square,
    Fixed(Size),
}

/// `runs` is the number of cases for a program that is not steered.
pub fn own_boards(recipe: Recipe, runs: usize, is_built: bool, leeway: Leeway) -> Result<Suites> {
    recipe.check()?;
    let (symbols, parts) = (&recipe.kind.symbols, parts(&recipe.kind));
    // Draws can place walls, but not the letters of the start and the goal.
    let can_steer = is_built && symbols.start.or(symbols.goal).is_none();
    ensure!(
        can_steer || recipe.also.is_empty(),
        "--also needs a program that reads its board; hand it one with {{}}, --stdin or --board-name"
    );
    let own = OwnBoards { recipe, runs, can_steer, leeway, made: Mutex::default() };
    Ok(Suites { usual: own.suite(Sizes::AsAsked, false)?, own_boards: Some(own), parts })
}

impl OwnBoards {
    pub fn kind(&self) -> &Kind {
        &self.recipe.kind
    }

    /// How many boards the teacher has added.
    pub fn teachers_boards(&self) -> usize {
        self.recipe.also.len()
    }

    pub fn easy_sizes(&self) -> [Size; 2] {
        self.recipe.easy_sizes()
    }

    /// For the trial: cases that ask for the easy sizes, and leave the board to the program.
    pub fn easy_cases(&self) -> [Case; 2] {
        self.easy_sizes().map(|size| case(self.kind(), size, Supply::Own))
    }

    /// Fails if the rules allow no board of these sizes.
    pub fn suite(&self, sizes: Sizes, is_steered: bool) -> Result<Suite> {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(suite) = made.get(&(sizes, is_steered)) {
            return Ok(suite.clone());
        }
        let mut recipe = self.recipe.clone();
        let limits = recipe.limits;
        recipe.limits = match sizes {
            Sizes::AsAsked => limits,
            Sizes::Square => Limits { is_square: true, ..limits },
            Sizes::Fixed(size) => {
                Limits { size: Some(size), is_square: false, max_side: None, ..limits }
            }
        };
        recipe.also.retain(|(_, board)| recipe.limits.allow_board(board));
        recipe.check()?;
        let suite = if is_steered { steered(&recipe)? } else { unsteered(&recipe, self.runs) };
        made.insert((sizes, is_steered), suite.clone());
        Ok(suite)
    }
}

fn steered(recipe: &Recipe) -> Result<Suite> {
    Suite::of_our_boards(recipe, |Named { name, group, puzzle }| {
        let (open, has_path) = (puzzle.maze.open(), shortest(&puzzle.maze)?.moves().is_some());
        let case = case(&recipe.kind, (open.rows(), open.cols()), Supply::Steered(open.clone()));
        Ok(Case { name, group: group.into(), has_path: Some(has_path), ..case })
    })
}

fn unsteered(recipe: &Recipe, runs: usize) -> Suite {
    let small_sizes = small_sizes(recipe);
    let numbered = |(number, &(rows, cols)): (usize, &Size)| Case {
        name: format!("run {number}, {rows}x{cols}"),
        ..case(&recipe.kind, (rows, cols), Supply::Own)
    };
    let easy_sizes = recipe.easy_sizes();
    let practice_sizes = easy_sizes.iter().take(1).chain(small_sizes.iter().cycle());
    Suite {
        cases: (1..=runs).zip(small_sizes.iter().cycle()).map(numbered).collect(),
        practice: (1..=PRACTICE_RUNS).zip(practice_sizes).map(numbered).collect(),
    }
}

/// The size changes with each run, since `srand(time(0))` gives the same numbers for a whole second
/// in a program that we did not build.
fn small_sizes(recipe: &Recipe) -> Vec<Size> {
    let Recipe { kind, limits, .. } = recipe;
    // A solver that unmarks cells takes time that is exponential in the cells, faster the more
    // moves there are. Our boards are checked for that; a program's own can only be kept small.
    let most_cells = match kind.rules.moves.len() {
        ..=3 => 40,
        4 => 25,
        _ => 16,
    };
    let (least, mut dice) = (recipe.least_size(), Dice::new(recipe.seed));
    let mut all: Vec<Size> = (least.0..least.0 + 7)
        .flat_map(|rows| (least.1..least.1 + 7).map(move |cols| (rows, cols)))
        .collect();
    all.retain(|&(rows, cols)| rows * cols <= most_cells || rows + cols <= least.0 + least.1 + 1);
    all.retain(|&size| limits.allow(size));
    all.extend(all.is_empty().then(|| limits.fit(least)));
    all.sort_by_cached_key(|&(rows, cols)| (rows * cols, dice.seed()));
    all
}

/// The board that the program prints is the one that is judged, so no verdict rests on the steering.
fn case(kind: &Kind, (rows, cols): Size, board: Supply) -> Case {
    let ((numbers, typed), kind) = (sizes(kind, rows, cols), kind.clone());
    let asked = match &board {
        Supply::Steered(open) => Asked::Board(open.clone()),
        _ => Asked::Size(rows, cols),
    };
    let judge = Arc::new(move |output: &str, request: &Request| {
        let (judged, key) = judge_with_own_board(output, &kind, &asked, request)?;
        Ok((judged, key.as_ref().map(Facts::of).transpose()?.unwrap_or_default()))
    });
    let (name, group) = Default::default();
    Case { name, group, has_path: None, board, numbers, typed, judge }
}
