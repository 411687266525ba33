//! The cases for a maze solver, whether it reads our boards or draws its own.

mod draw;
mod named;
mod recipe;
mod sketch;
mod traps;

use anyhow::{Result, ensure};
use named::Named;
pub use recipe::{Limits, Recipe};

use super::case::{Board, Case, Cells, Facts};
use super::exam::{Steered, Suite};
use crate::app::judge::{Key, Parts, Request, judge, judge_with_own_board, needs};
use crate::app::puzzle::{Dice, Kind, Puzzle, Sheet};
use crate::{Error, Grid, Place, Position, shortest};

/// The cases for a program that reads its board.
pub fn given_boards(mut recipe: Recipe) -> Result<Suite> {
    recipe.check()?;
    let case = |Named { name, group, puzzle }| {
        let key = Key::new(puzzle)?;
        let (facts, maze) = (facts(&key)?, key.maze());
        let (mut numbers, typed) = sizes(&key.puzzle.kind, maze.open().rows(), maze.open().cols());
        for (place, [row, col]) in [
            (maze.start(), ["{start_row}", "{start_col}"]),
            (maze.goal(), ["{goal_row}", "{goal_col}"]),
        ] {
            if let Place::Cell(at) = place {
                numbers.extend([(row, at.row as usize), (col, at.col as usize)]);
            }
        }
        let board = Board::Given(cells(&key.puzzle)?);
        let has_path = facts.has_path;
        let judge = move |output: &str, request: &Request| {
            Ok((judge(output, &key, request)?, facts.clone()))
        };
        Ok(Case {
            name,
            group: group.into(),
            has_path,
            board,
            numbers,
            typed,
            judge: Box::new(judge),
        })
    };
    let cases = named::boards(&mut recipe)?.into_iter().map(case).collect::<Result<_>>()?;
    Ok(Suite { cases, steered: None, parts: parts(&recipe.kind) })
}

/// The cases for a program that draws its own board. The size changes with each run, since
/// `srand(time(0))` gives the same numbers for a whole second.
pub fn own_boards(recipe: Recipe, runs: usize, may_steer: bool) -> Result<Suite> {
    recipe.check()?;
    let Recipe { kind, limits, .. } = &recipe;
    // A solver that unmarks cells takes time that is exponential in the cells, faster the more
    // moves there are. Our boards are checked for that; a program's own can only be kept small.
    let most_cells = [(3, 40), (4, 25)]
        .into_iter()
        .find(|&(moves, _)| kind.rules.moves.len() <= moves)
        .map_or(16, |limit| limit.1);
    let (least, mut dice) = (recipe.least_size(), Dice::new(recipe.seed));
    let mut all: Vec<(usize, usize)> = (least.0..least.0 + 7)
        .flat_map(|rows| (least.1..least.1 + 7).map(move |cols| (rows, cols)))
        .collect();
    all.retain(|&(rows, cols)| rows * cols <= most_cells || rows + cols <= least.0 + least.1 + 1);
    all.retain(|&size| limits.allow(size));
    all.extend(all.is_empty().then(|| limits.fit(least)));
    all.sort_by_cached_key(|&(rows, cols)| (rows * cols, dice.seed()));

    let case = |(run, &(rows, cols)): (usize, &(usize, usize))| {
        own_case(kind, format!("run {}, {rows}x{cols}", run + 1), (rows, cols), Board::Own)
    };
    let cases = all.iter().cycle().take(runs).enumerate().map(case).collect();
    // `rand` can place walls, but not the letters of the start and the goal.
    let can_steer = may_steer && kind.symbols.start.or(kind.symbols.goal).is_none();
    ensure!(
        can_steer || recipe.also.is_empty(),
        "--also needs a program that reads its board; hand it one with {{}}, --stdin or --board-name"
    );
    Ok(Suite {
        cases,
        parts: parts(kind),
        steered: can_steer.then(|| steered_boards(recipe)).transpose()?,
    })
}

fn steered_boards(mut recipe: Recipe) -> Result<Steered> {
    let boards = named::boards(&mut recipe)?;
    let case = |name: String, open: Grid<bool>| {
        own_case(&recipe.kind, name, (open.rows(), open.cols()), Board::Steered(open))
    };
    let (rows, cols) = recipe.least_size();
    let (rows, cols) = recipe.limits.fit((rows + 1, cols + 2));
    let is_open =
        |at: Position| at.row == at.col || at.row == rows as i32 - 1 || at == Position::new(0, 2);
    let probe = case(String::new(), Grid::from_fn(rows, cols, is_open)?);
    let cases = boards.into_iter().map(|Named { name, group, puzzle: Puzzle { maze, .. } }| {
        let has_path = Some(shortest(&maze)?.moves().is_some());
        Ok(Case { group: group.into(), has_path, ..case(name, maze.open().clone()) })
    });
    Ok(Steered { cases: cases.collect::<Result<_>>()?, probe })
}

/// The board that the program prints is the one that is judged, so no verdict rests on the steering.
fn own_case(kind: &Kind, name: String, (rows, cols): (usize, usize), board: Board) -> Case {
    let ((numbers, typed), kind) = (sizes(kind, rows, cols), kind.clone());
    let judge = Box::new(move |output: &str, request: &Request| {
        let (judged, key) = judge_with_own_board(output, &kind, Some((rows, cols)), request)?;
        Ok((judged, key.as_ref().map(facts).transpose()?.unwrap_or_default()))
    });
    Case { name, group: String::new(), has_path: None, board, numbers, typed, judge }
}

fn parts(kind: &Kind) -> &'static [&'static str] {
    if kind.sheet == Sheet::Traced { &Parts::NAMES[1..] } else { &["answer", "path"] }
}

/// The placeholders for a size, and the numbers that are typed to give it.
fn sizes(kind: &Kind, rows: usize, cols: usize) -> (Vec<(&'static str, usize)>, Vec<usize>) {
    let typed = if kind.sheet == Sheet::Matrix { vec![rows, cols] } else { Vec::new() };
    (vec![("{rows}", rows), ("{cols}", cols)], typed)
}

fn cells(puzzle: &Puzzle) -> Result<Cells, Error> {
    let (open, symbols) = (puzzle.maze.open(), &puzzle.kind.symbols);
    let are_numbers =
        symbols.all().all(|symbol| symbol.is_ascii_digit()) || symbols.has('0') && symbols.has('1');
    let grid = Grid::from_fn(open.rows(), open.cols(), |at| puzzle.symbol(at).to_string())?;
    Ok(Cells { grid, usual_gap: if are_numbers { " " } else { "" } })
}

fn facts(key: &Key) -> Result<Facts, Error> {
    let maze = key.maze();
    Ok(Facts {
        rows: Some(cells(&key.puzzle)?.text(None) + "\n"),
        open: Some(maze.open().clone()),
        has_path: Some(key.is_solvable()),
        needs: if key.is_solvable() { needs(maze)? } else { Vec::new() },
        moves: maze.moves().to_vec(),
    })
}
