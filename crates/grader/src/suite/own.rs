//! The cases for a program that draws its own board, steered or not.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use maze_app::puzzle::{Dice, Kind, Puzzle};
use maze_core::shortest;

use super::case::{Case, FIRST_EASY, Facts, sizes};
use super::cases::Suite;
use super::named::Named;
use super::recipe::{Limits, Recipe, Size};
use crate::judge::{Asked, Task};

/// The most boards of its own that the trial lets a program draw, in search of one of each sort.
const EASY_RUNS: usize = 60;

pub struct OwnBoards {
    recipe: Recipe,
    runs: usize,
    pub can_steer: bool,
    /// Whether the sheet and the teacher leave the symbols to the program.
    pub has_free_symbols: bool,
    /// A suite takes a while to make, and most of a class need the same few.
    made: Mutex<HashMap<(Sizes, bool), Suite>>,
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

impl OwnBoards {
    /// `runs` is the number of cases for a program that is not steered.
    pub fn new(
        recipe: Recipe,
        runs: usize,
        is_built: bool,
        has_free_symbols: bool,
    ) -> Result<Self> {
        recipe.check()?;
        let symbols = &recipe.kind.symbols;
        // Draws can place walls, but not letters. Those have to stand on the corners.
        let has_letters = symbols.start.or(symbols.goal).is_some();
        let can_steer = is_built && !(has_letters && recipe.limits.is_walled);
        ensure!(
            can_steer || recipe.also.is_empty(),
            "--also needs a program that reads its board; hand it one with {{}}, --stdin or --board-name"
        );
        Ok(Self { recipe, runs, can_steer, has_free_symbols, made: Mutex::default() })
    }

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
        self.easy_sizes().map(|size| Case {
            number: FIRST_EASY,
            ..case(self.kind(), size, Asked::Size(size.0, size.1))
        })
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
    let mut unlettered = recipe.clone();
    (unlettered.kind.symbols.start, unlettered.kind.symbols.goal) = (None, None);
    unlettered.also.retain(|(_, board)| has_its_letters_on_the_corners(board));
    Suite::of_our_boards(&unlettered, |Named { name, group, puzzle }| {
        let (open, has_path) = (puzzle.maze.open(), shortest(&puzzle.maze)?.moves().is_some());
        let case = case(
            &recipe.kind,
            (open.rows(), open.cols()),
            Asked::Board { open: open.clone(), has_path },
        );
        let facts = Facts { has_path: Some(has_path), ..Facts::default() };
        Ok(Case { name, group: group.into(), facts, ..case })
    })
}

fn has_its_letters_on_the_corners(board: &Puzzle) -> bool {
    let corners = [board.maze.open().positions().next(), board.maze.open().positions().last()];
    board.letters().all(|(at, letter)| {
        Some(at) == corners[usize::from(Some(letter) == board.kind.symbols.goal)]
    })
}

fn unsteered(recipe: &Recipe, runs: usize) -> Suite {
    let small_sizes = small_sizes(recipe);
    let numbered = |(number, &(rows, cols)): (usize, &Size)| Case {
        name: format!("run {number}, {rows}x{cols}"),
        ..case(&recipe.kind, (rows, cols), Asked::Size(rows, cols))
    };
    let easy_sizes = recipe.easy_sizes();
    let trial_sizes = easy_sizes.iter().take(1).chain(small_sizes.iter().cycle());
    Suite::new(
        (1..=runs).zip(small_sizes.iter().cycle()).map(numbered).collect(),
        (1..=EASY_RUNS).zip(trial_sizes).map(numbered).collect(),
    )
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
fn case(kind: &Kind, (rows, cols): Size, asked: Asked) -> Case {
    let (numbers, typed) = sizes(kind, rows, cols);

    let task = Arc::new(Task::OwnMaze { kind: kind.clone(), asked });
    let (name, group, facts) = Default::default();
    Case { number: 0, name, group, task, input: None, facts, numbers, typed }
}
