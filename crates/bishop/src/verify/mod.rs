//! `bishop verify`: judges what another program printed, in one pass over its lines.
//!
//! `line` finds the position in a line, `trace` picks out the trace and checks its layout,
//! `walk` checks its moves, and `drawing` finds and checks the marked maze.

mod drawing;
mod line;
mod trace;
mod walk;

use std::io::{self, Write};

use anyhow::Result;
use maze_core::cli::Text;
use maze_core::report::{Out, count, json};
use maze_core::{Outcome, shortest};

use crate::board::{Board, DIAGONALS};
use crate::grade::Verdict;
use drawing::Drawings;
use line::Line;
use trace::Trace;

/// The maze, and the truth about it.
pub struct Key {
    board: Board,
    /// With no path, this has entered every cell that can be reached.
    search: Outcome,
}

impl Key {
    pub fn new(board: Board) -> Result<Self> {
        Ok(Self { search: shortest(&board.copy()?.into_maze(&DIAGONALS)?)?, board })
    }

    fn is_solvable(&self) -> bool {
        self.search.moves().is_some()
    }
}

pub enum Judgement {
    Pass { summary: &'static str, remark: Option<String> },
    Fail(Failure),
}

#[derive(Clone)]
pub struct Failure {
    line: Option<usize>,
    reason: String,
}

impl Failure {
    fn at(line: &Line, what: &str) -> Self {
        Self {
            line: Some(line.number),
            reason: format!("line {}, {}: {what}", line.number, line.quoted()),
        }
    }

    fn overall(reason: impl Into<String>) -> Self {
        Self { line: None, reason: reason.into() }
    }
}

pub fn judge(mut text: Text, key: &Key) -> Result<Judgement> {
    let (mut trace, mut drawings) = (Trace::new(key)?, Drawings::new(key));
    let (mut line, mut is_empty) = (Line::default(), true);
    while !trace.is_settled() && line.read_next(&mut text, key.board.open.cols())? {
        is_empty &= line.body.is_empty();
        if trace.take(&line)? {
            drawings.interrupt(trace.walk())?;
        } else if trace.is_sound() {
            drawings.take(&line, trace.walk())?;
        }
    }
    drawings.interrupt(trace.walk())?;
    if is_empty {
        return Ok(Judgement::Fail(Failure::overall("the file is empty; did the program run?")));
    }

    // Of two failures the earlier line's comes first, and one with no line comes last.
    let failures = [trace.finish(), drawings.finish(trace.walk())].into_iter().flatten();
    let first = failures.min_by_key(|failure| failure.line.unwrap_or(usize::MAX));
    let repeats = trace.walk().repeats;
    Ok(first.map_or_else(
        || Judgement::Pass {
            summary: if key.is_solvable() { "the trace and the drawing are right" } else { "the trace rightly finds no path" },
            remark: (repeats > 0).then(|| {
                format!("it enters a cell again after backing out of it ({}); leaving cells marked would save that wasted work", count(repeats, "time"))
            }),
        },
        Judgement::Fail,
    ))
}

impl Verdict for Judgement {
    fn unreadable(line: Option<usize>, reason: String) -> Self {
        Self::Fail(Failure { line, reason })
    }

    fn ok(&self) -> bool {
        matches!(self, Self::Pass { .. })
    }

    fn reason(&self) -> Option<String> {
        match self {
            Self::Pass { remark, .. } => remark.clone(),
            Self::Fail(failure) => Some(failure.reason.clone()),
        }
    }

    fn summary(&self) -> String {
        match self {
            Self::Pass { summary, remark: Some(remark) } => format!("{summary}, but {remark}"),
            Self::Pass { summary, remark: None } => summary.to_string(),
            Self::Fail(failure) => failure.reason.clone(),
        }
    }

    fn write_keys(&self, out: &mut Out) -> io::Result<()> {
        let line = if let Self::Fail(failure) = self { failure.line } else { None };
        write!(out, r#""line":{}"#, json::or_null(line))
    }
}
