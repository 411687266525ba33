//! `bishop generate`. Users keep seeds, so what a seed gives here must never change.
//!
//! Corridors grow from `s` on the top edge as a tree that never touches itself. `e` goes on
//! the bottom edge where the way is longest, and a few openings add loops. A wide maze is a
//! tall one turned on its side. The squares of the other colour all stay walls, so the eye
//! can follow the corridors.

use std::ops::ControlFlow;

use maze_app::assignments::bishop::{DIAGONALS, Layout, neighbours, without_goal};
use maze_app::check;
use maze_app::puzzle::Dice;
use maze_core::{Error, Event, EventKind, Grid, Move, Position, backtrack, shortest};

/// How often growth jumps to another corridor. Never, and there is one long corridor with
/// stubs; often, and the corridors run straight.
const JUMP: f64 = 0.04;

/// A jump goes back at most so many tips, which keeps the work on a huge maze in the cache.
const RECENT: usize = 1024;

/// Draws boards until `check` finds in one what was asked for. Most first draws will do.
pub fn board(rows: usize, cols: usize, seed: u64, solvable: bool) -> Result<Layout, Error> {
    let mut dice = Dice::new(seed);
    let (long, short) = (rows.max(cols), rows.min(cols));
    loop {
        let board = tall_board(long, short, solvable, &mut dice)?;
        let survey = check::survey(board.copy()?)?;
        let will_do = match survey.failed[..] {
            [] => solvable && survey.moves >= Some(long + short / 4),
            [("solvable", _)] => !solvable,
            _ => false,
        };
        if will_do {
            return if rows < cols { turned(&board) } else { Ok(board) };
        }
    }
}

fn tall_board(rows: usize, cols: usize, solvable: bool, dice: &mut Dice) -> Result<Layout, Error> {
    let mut open = Grid::from_fn(rows, cols, |_| false)?;
    let start = Position::new(0, 1 + dice.below(cols - 2) as i32);
    let mut lowest = grow(&mut open, start, dice)?;
    // In a narrow maze the tree can wall itself in. Break through, at the price of a loop.
    while (lowest.row as usize) < rows - 2 {
        let below = inwards(&open, lowest);
        lowest = grow(&mut open, below, dice)?;
    }
    let end = inwards(&open, deepest_in_row(&open, start, lowest)?);
    open[end] = true;

    let mut board = Layout { open, start, end };
    if !solvable {
        cut(&mut board)?;
    }
    add_loops(&mut board, dice)?;
    Ok(board)
}

/// Opens `root` and grows corridors from it while there is room. Returns the lowest cell.
fn grow(open: &mut Grid<bool>, root: Position, dice: &mut Dice) -> Result<Position, Error> {
    let (mut tips, mut lowest) = (vec![root], root);
    open[root] = true;
    while let Some(last) = tips.len().checked_sub(1) {
        if dice.chance(JUMP) {
            let oldest = last.saturating_sub(RECENT);
            tips.swap(last, oldest + dice.below(last + 1 - oldest));
        }
        let around = DIAGONALS.map(|step| tips[last] + step);
        let is_free = around.map(|at| is_inner_wall(open, at) && neighbours(open, at).count() == 1);
        let free = || (0..around.len()).filter(|&index| is_free[index]);
        match free().nth(dice.below(free().count())) {
            Some(index) => {
                open[around[index]] = true;
                lowest = lowest.max(around[index]);
                tips.try_reserve(1)?;
                tips.push(around[index]);
            }
            None => tips.truncate(last),
        }
    }
    Ok(lowest)
}

/// The edge stays wall, so that no line of the file ends in a space.
fn is_inner_wall(open: &Grid<bool>, at: Position) -> bool {
    (1..open.rows() as i32 - 1).contains(&at.row)
        && (1..open.cols() as i32 - 1).contains(&at.col)
        && !open[at]
}

/// The cell one move down from `at`, on the side away from the nearer edge.
fn inwards(open: &Grid<bool>, at: Position) -> Position {
    at + if (at.col as usize) < open.cols() / 2 { Move::SE } else { Move::SW }
}

/// The cell in the row of `lowest` to which the way from `start` is longest.
fn deepest_in_row(open: &Grid<bool>, start: Position, lowest: Position) -> Result<Position, Error> {
    let maze = without_goal(open.map(|&open| open)?, start)?;
    let mut deepest = (0, lowest);
    backtrack(&maze, &mut |event: Event| {
        if event.kind == EventKind::Entered && event.at.row == lowest.row {
            deepest = deepest.max((event.depth, event.at));
        }
        ControlFlow::Continue(())
    })?;
    Ok(deepest.1)
}

/// Walls up every way to the end, late enough to look promising from both sides.
fn cut(board: &mut Layout) -> Result<(), Error> {
    loop {
        let path = shortest(&board.copy()?.into_maze()?)?.path()?;
        match path.get(path.len() * 3 / 4) {
            Some(&at) => board.open[at] = false,
            None => return Ok(()),
        }
    }
}

/// Opens a few walls that stand between two corridors, but none that would undo a cut.
fn add_loops(board: &mut Layout, dice: &mut Dice) -> Result<(), Error> {
    let maze = without_goal(board.copy()?.open, board.start)?;
    let flood = shortest(&maze)?;
    let (open, rows, cols) = (&mut board.open, maze.open().rows(), maze.open().cols());
    let mut wanted = 1 + (rows * cols).isqrt() / 12;
    for _ in 0..200 * wanted {
        let at = Position::new(dice.below(rows) as i32, dice.below(cols) as i32);
        // A wall between two cells in a straight line closes a long loop. One at a bend could
        // close a ring of only four cells.
        let joins = |a: Move, b: Move| flood.entered(at + a) && flood.entered(at + b);
        let is_between = joins(Move::NW, Move::SE) || joins(Move::NE, Move::SW);
        if wanted > 0 && is_between && is_inner_wall(open, at) && neighbours(open, at).count() == 2
        {
            open[at] = true;
            wanted -= 1;
        }
    }
    Ok(())
}

fn turned(board: &Layout) -> Result<Layout, Error> {
    let turn = |at: Position| Position::new(at.col, at.row);
    let open = Grid::from_fn(board.open.cols(), board.open.rows(), |at| board.open[turn(at)])?;
    Ok(Layout { open, start: turn(board.start), end: turn(board.end) })
}
