//! Cells that are added to a board to catch a solver out, and that leave its path as it is.

use anyhow::Result;
use maze_core::{Move, Position, shortest};

use super::sketch::Sketch;

/// How many cells of a narrow board are tried as the spare one.
const NARROW_TRIES: usize = 4;

/// Adds an open cell that no path can use, unless there is one. If it `is_cut_off`, no solver
/// gets there, so the board asks no more than it did.
pub fn with_spare_cell(sketch: &Sketch, is_cut_off: bool) -> Result<Option<Sketch>> {
    if sketch.has_spare_cell() {
        return Ok(Some(sketch.clone()));
    }
    let maze = &sketch.puzzle.maze;
    let path = shortest(maze)?.path()?;
    let others = maze.open().positions().filter(|&at| sketch.may_open(at) && !path.contains(&at));
    for at in others.take(if sketch.limits.is_narrow() { NARROW_TRIES } else { usize::MAX }) {
        let (on_path, others): (Vec<_>, Vec<_>) =
            sketch.around(at).partition(|other| path.contains(other));
        if !is_cut_off || on_path.is_empty() && !maze.is_start(at) {
            let changed = sketch.with(&others, false)?.with(&[at], true)?;
            if changed.has_spare_cell() {
                return Ok(Some(changed));
            }
        }
    }
    Ok(None)
}

/// Adds two dead ends of this length: one by move B where the corridor goes on by move A, and one
/// by A where it goes on by B. Whichever of the two a solver tries first, it has to back out once.
pub fn with_dead_ends(sketch: &Sketch, length: usize) -> Result<Option<Sketch>> {
    let has_room = |&(at, _): &(Position, Move)| {
        sketch
            .puzzle
            .maze
            .moves()
            .iter()
            .any(|&step| dig(sketch, &mut Vec::new(), at, at + step, length))
    };
    let forks: Vec<_> =
        sketch.corridor.iter().copied().zip(sketch.moves()).filter(has_room).collect();
    for (index, &(first, a)) in forks.iter().enumerate() {
        for &(second, b) in &forks[index + 1..] {
            let mut cells = Vec::new();
            if dig(sketch, &mut cells, first, first + b, length)
                && dig(sketch, &mut cells, second, second + a, length)
            {
                return sketch.with(&cells, true).map(Some);
            }
        }
    }
    Ok(None)
}

/// Adds `length` cells to those `dug`, from `at` on, that each touch only the one before.
pub fn dig(
    sketch: &Sketch,
    dug: &mut Vec<Position>,
    from: Position,
    at: Position,
    length: usize,
) -> bool {
    let maze = &sketch.puzzle.maze;
    let is_open = |cell: Position| maze.open()[cell] || dug.contains(&cell);
    if !sketch.may_open(at) || is_open(at) || maze.is_start(at) || maze.is_goal(at) {
        return false;
    }
    if sketch.around(at).any(|other| other != from && is_open(other)) {
        return false;
    }
    dug.push(at);
    if length == 1 || maze.moves().iter().any(|&step| dig(sketch, dug, at, at + step, length - 1)) {
        return true;
    }
    dug.pop();
    false
}

/// The first board that has room for dead ends of this length, with them.
pub fn first_with_dead_ends(sketches: &[Sketch], length: usize) -> Result<Option<Sketch>> {
    sketches.iter().find_map(|sketch| with_dead_ends(sketch, length).transpose()).transpose()
}

/// The first board that has room for a spare cell, with it; or else just the first.
pub fn first_with_spare_cell<'a>(
    mut sketches: impl Iterator<Item = &'a Sketch> + Clone,
) -> Result<Option<Sketch>> {
    let spared = [true, false].into_iter().find_map(|is_cut_off| {
        sketches.clone().find_map(|sketch| with_spare_cell(sketch, is_cut_off).transpose())
    });
    Ok(spared.transpose()?.or(sketches.next().cloned()))
}
