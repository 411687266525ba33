//! Reads the board that `--file` names.

use anyhow::{Result, ensure};
use maze_app::cli;
use maze_app::input::Source;
use maze_app::puzzle::{Kind, Limit, Puzzle};
use maze_core::Place;

use crate::args::Saved;
use crate::course::{CourseFlags, EndFlags};

/// The saved board's file, if there is one, and `kind` under the course's flags.
pub fn open(
    saved: &Saved,
    kind: Kind,
    course: &CourseFlags,
    ends: &EndFlags,
) -> Result<(Option<Source>, Kind)> {
    ensure!(saved.file.is_some() || saved.lines.is_none(), "--lines has no effect without --file");
    let mut source = saved.file.as_deref().map(Source::open).transpose()?;
    if let (Some(source), Some(lines)) = (&mut source, saved.lines) {
        source.keep_lines(lines)?;
    }
    let kind = course.apply(kind, ends, source.as_ref())?;
    Ok((source, kind))
}

pub fn load(source: Source, kind: Kind, limit: Limit) -> Result<Puzzle> {
    let puzzle = cli::load(source, kind, limit)?;
    let maze = &puzzle.maze;
    let is_blocked = |place: Place| matches!(place, Place::Cell(at) if !maze.open()[at]);
    // Many courses write 1 for an open cell, and their mazes would get a confident "No path".
    if puzzle.kind.symbols.blocked == ['1'] && is_blocked(maze.start()) && is_blocked(maze.goal()) {
        cli::note(
            "the start and the goal are both 1, which is a wall; if 1 means open in this file, add --open 1",
        );
    }
    Ok(puzzle)
}
