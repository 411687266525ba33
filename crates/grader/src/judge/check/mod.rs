//! The second stage: holds what a submission shows against the maze.

mod drawings;
mod drawn_path;
mod lists;
pub mod marked_cells;
mod moves;
pub mod path;
mod picture;
mod row_numbers;
pub mod trace;

use std::cell::OnceCell;

use maze_core::Error;

use super::key::Key;
use super::own_words::Said;
use super::read::{Line, Reading, Spans, lines};
use super::request::Request;
use path::Paths;
use trace::Trace;

/// All that the checks have found in one submission.
pub struct Evidence<'a> {
    pub key: &'a Key,
    pub reading: &'a Reading<'a>,
    pub request: &'a Request<'a>,
    pub trace: Trace<'a>,
    pub paths: Paths,
    /// The lines that are drawings of the board.
    drawn: Spans,
    said: OnceCell<Said>,
}

impl<'a> Evidence<'a> {
    /// A mouse's path comes from a drawing, a list, moves or row numbers. Its trace, if it has one, only
    /// explains a failure. `records` asks for the trace's steps to be kept for a replay.
    pub fn gather(
        key: &'a Key,
        reading: &'a Reading<'a>,
        request: &'a Request<'a>,
        records: bool,
    ) -> Result<Self, Error> {
        let convention = request.style.convention;

        let mut trace = Trace::follow(key, reading, convention.map(|it| it.numbering), records)?;
        let mut paths = Paths::default();
        let walk = if key.asks_for_a_trace() { trace.likeliest_walk() } else { None };
        let drawn = drawings::add(&mut paths, key, reading, walk, trace.numbering())?;
        // A sheet that asks for a drawing takes no list in its place.
        if !key.asks_for_a_trace() {
            lists::add(&mut paths, key, &reading.mentions, convention)?;
            moves::add(&mut paths, key, &reading.move_lists, &drawn, trace.numbering())?;
            row_numbers::add(&mut paths, key, reading, &drawn, convention)?;
        }
        if paths.right.is_none() && paths.stated_wrong().is_none() {
            paths.right = paths.one_move.take();
        }
        let joins_the_ends = paths.stated_wrong().is_some_and(|wrong| wrong.shown.joins_the_ends);
        trace.conclude(reading.says_solved || paths.right.is_some() || joins_the_ends);
        Ok(Self { key, reading, request, trace, paths, drawn, said: OnceCell::new() })
    }

    /// The program's answer in its own words.
    pub fn said(&self) -> Said {
        *self
            .said
            .get_or_init(|| self.request.style.words.said_in(self.reading.text, &self.key.puzzle))
    }

    /// What was said before an indented trace went on was not the answer.
    pub fn if_after_the_trace(&self, line: Option<usize>) -> Option<usize> {
        let indented = self
            .trace
            .walk
            .as_ref()
            .filter(|walk| walk.trail.deepest > 0 && !walk.indentation.is_flat);
        let trace_end = indented.map_or(0, |walk| walk.trail.last_line);
        line.filter(|&line| line > trace_end)
    }

    /// The lines that are no board and no drawing of it.
    pub fn unread_lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        lines(self.reading.text).filter(|line| {
            !self.drawn.contains(line.number)
                && !self.reading.own_board_lines.contains(&line.number)
        })
    }
}
