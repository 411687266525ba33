//! Reads the board that `--file` names.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use maze_core::Place;

use super::exit::note;
use super::load::load;
use crate::input::{LineRange, Source};
use crate::puzzle::{Kind, Limit, Puzzle};

#[derive(Args)]
pub struct SavedFlags {
    /// Read a saved board; - is standard input
    #[arg(long, help_heading = "The board")]
    file: Option<PathBuf>,

    /// Read only these lines of the file, counted from 1; either end may be left out
    #[arg(long, value_name = "A:B", value_parser = line_range, help_heading = "The board")]
    lines: Option<LineRange>,
}

impl SavedFlags {
    /// The text of the saved board, if there is one.
    pub fn open(&self) -> Result<Option<Source>> {
        let Some(file) = &self.file else {
            ensure!(self.lines.is_none(), "--lines has no effect without --file");
            return Ok(None);
        };
        let mut source = Source::open(file)?;
        if let Some(lines) = self.lines {
            source.keep_lines(lines)?;
        }
        Ok(Some(source))
    }
}

/// Reads a mouse's maze or a moor.
pub fn load_matrix(source: Source, kind: Kind, limit: Limit) -> Result<Puzzle> {
    let puzzle = load(source, kind, limit)?;
    let maze = &puzzle.maze;
    let is_blocked = |place: Place| matches!(place, Place::Cell(at) if !maze.open()[at]);
    // Many courses write 1 for an open cell, and their mazes would get a confident "No path".
    if puzzle.kind.symbols.blocked == ['1'] && is_blocked(maze.start()) && is_blocked(maze.goal()) {
        note(
            "the start and the goal are both 1, which is a wall; if 1 means open in this file, add --open 1",
        );
    }
    Ok(puzzle)
}

fn line_range(text: &str) -> Result<LineRange, &'static str> {
    let range = text.split_once(':').and_then(|(first, last)| {
        let first = if first.is_empty() { 1 } else { first.parse().ok()? };
        let last = if last.is_empty() { None } else { Some(last.parse().ok()?) };
        (first > 0 && last.is_none_or(|last| last >= first)).then_some(LineRange { first, last })
    });
    range.ok_or("give the first and the last line, counted from 1, such as 4:10, 4: or :10")
}
