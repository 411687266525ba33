//! The cases for a maze solver, whether it reads our boards or draws its own.

mod named;
mod sketch;

use anyhow::{Result, ensure};

use sketch::least_size;

use super::exam::{Board, Case, Facts, Steered, Suite};
use crate::app::judge::{Key, Request, judge, judge_with_own_board, needs};
use crate::app::puzzle::{Dice, Kind, Sheet};
use crate::{Error, Grid, Position};

/// The furthest row or column that a fixed start or goal may have.
const MAX_FIXED: usize = 12;

/// The cases for a program that reads its board from a file.
pub fn given_boards(kind: &Kind, seed: u64) -> Result<Vec<Case>> {
    check_size(kind)?;
    let case = |(name, puzzle)| {
        let key = Key::new(puzzle)?;
        let (facts, open) = (facts(&key)?, key.maze().open());
        let (sizes, typed) = sizes(kind, open.rows(), open.cols());
        let board = Board::File(facts.rows.clone().unwrap_or_default());
        Ok(Case {
            name,
            board,
            sizes,
            typed,
            judge: Box::new(move |output, request| {
                Ok((judge(output, &key, request)?, facts.clone()))
            }),
        })
    };
    named::boards(kind, seed)?.into_iter().map(case).collect()
}

/// The cases for a program that draws its own board. The size changes with each run, since
/// `srand(time(0))` gives the same numbers for a whole second.
pub fn own_boards(kind: &Kind, runs: usize, seed: u64, may_steer: bool) -> Result<Suite> {
    check_size(kind)?;
    // A solver that unmarks cells takes time that is exponential in the cells, faster the more
    // moves there are. Our boards are checked for that; a program's own can only be kept small.
    let most_cells = [(3, 40), (4, 25)]
        .into_iter()
        .find(|&(moves, _)| kind.rules.moves.len() <= moves)
        .map_or(16, |limit| limit.1);
    let (least, mut dice) = (least_size(kind), Dice::new(seed));
    let mut all: Vec<(usize, usize)> = (least.0..least.0 + 7)
        .flat_map(|rows| (least.1..least.1 + 7).map(move |cols| (rows, cols)))
        .collect();
    all.retain(|&(rows, cols)| rows * cols <= most_cells || rows + cols <= least.0 + least.1 + 1);
    all.sort_by_cached_key(|&(rows, cols)| (rows * cols, dice.seed()));

    let case = |(run, &(rows, cols)): (usize, &(usize, usize))| {
        own_case(kind, format!("run {}, {rows}x{cols}", run + 1), (rows, cols), Board::Own)
    };
    let cases = all.iter().cycle().take(runs).enumerate().map(case).collect();
    // `rand` can place walls, but not the letters of the start and the goal.
    let can_steer = may_steer && kind.symbols.start.or(kind.symbols.goal).is_none();
    Ok(Suite { cases, steered: can_steer.then(|| steered_boards(kind, seed)).transpose()? })
}

fn steered_boards(kind: &Kind, seed: u64) -> Result<Steered> {
    let case = |name: String, open: Grid<bool>| {
        own_case(kind, name, (open.rows(), open.cols()), Board::Steered(open))
    };
    let cases = named::boards(kind, seed)?
        .into_iter()
        .map(|(name, puzzle)| case(name, puzzle.maze.open().clone()));
    let (rows, cols) = least_size(kind);
    let is_open =
        |at: Position| at.row == at.col || at.row == rows as i32 || at == Position::new(0, 2);
    Ok(Steered {
        cases: cases.collect(),
        probe: case(String::new(), Grid::from_fn(rows + 1, cols + 2, is_open)?),
    })
}

/// The board that the program prints is the one that is judged, so no verdict rests on the steering.
fn own_case(kind: &Kind, name: String, (rows, cols): (usize, usize), board: Board) -> Case {
    let ((sizes, typed), kind) = (sizes(kind, rows, cols), kind.clone());
    let judge = Box::new(move |output: &str, request: &Request| {
        let (judged, key) = judge_with_own_board(output, &kind, Some((rows, cols)), request)?;
        Ok((judged, key.as_ref().map(facts).transpose()?.unwrap_or_default()))
    });
    Case { name, board, sizes, typed, judge }
}

fn check_size(kind: &Kind) -> Result<()> {
    let (rows, cols) = least_size(kind);
    ensure!(
        rows.max(cols) <= MAX_FIXED,
        "grading takes small boards, so --start and --goal must lie within {MAX_FIXED} rows and columns"
    );
    Ok(())
}

/// The placeholders for a size, and the numbers that are typed to give it.
fn sizes(kind: &Kind, rows: usize, cols: usize) -> (Vec<(&'static str, usize)>, Vec<usize>) {
    let typed = if kind.sheet == Sheet::Matrix { vec![rows, cols] } else { Vec::new() };
    (vec![("{rows}", rows), ("{cols}", cols)], typed)
}

fn facts(key: &Key) -> Result<Facts, Error> {
    let (open, symbols) = (key.maze().open(), &key.puzzle.kind.symbols);
    let gap = if symbols.all().all(|symbol| symbol.is_ascii_digit())
        || symbols.has('0') && symbols.has('1')
    {
        " "
    } else {
        ""
    };
    let row = |row: usize| {
        let cells = (0..open.cols())
            .map(|col| key.puzzle.symbol(Position::new(row as i32, col as i32)).to_string());
        cells.collect::<Vec<_>>().join(gap) + "\n"
    };
    let mut traits = vec![format!("has {} path", if key.is_solvable() { "a" } else { "no" })];
    if key.is_solvable() {
        traits.extend(needs(key.maze())?.iter().map(|need| format!("needs {need}")));
    }
    traits.extend((open.rows() != open.cols()).then(|| "is not square".into()));
    Ok(Facts {
        rows: Some((0..open.rows()).map(row).collect()),
        open: Some(open.clone()),
        has_path: Some(key.is_solvable()),
        traits,
    })
}
