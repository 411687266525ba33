//! Picks the drawings of the board out of all that may be one.

use std::ops::RangeInclusive;

use maze_app::try_push;
use maze_core::Error;

use super::drawn_path::Shows;
use super::path::{Paths, Shown, WrongPath};
use super::picture::Picture;
use super::trace::Walk;
use crate::judge::convention::Numbering;
use crate::judge::key::Key;
use crate::judge::read::rows::{Drawing, LONG_CELL};
use crate::judge::read::{Mention, Reading, Spans};

/// Some lines, read in one way as a drawing.
struct ReadDrawing {
    lines: RangeInclusive<usize>,
    shows: Shows,
    misfit: Misfit,
}

/// Of readings that share a line, the least misfit is the drawing. The weightiest field comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// A right path is no accident.
    is_no_path: bool,
    changed_cells: usize,
    /// A reading that is off by a column takes frames and labels for marks. Once cells are changed,
    /// this tells nothing, and is 0.
    kinds_of_mark: usize,
}

/// Returns the lines of the drawings that were understood.
///
/// `walk` is the trace, if the sheet asks for one: no drawing lies inside it, and the path is its path.
pub fn add(
    paths: &mut Paths,
    key: &Key,
    reading: &Reading,
    walk: Option<&Walk>,
    numbering: Numbering,
) -> Result<Spans, Error> {
    let (mut found, has_read_all) = every_reading(key, reading, walk, numbering)?;
    found.sort_by_key(|it| it.misfit);
    let mut chosen = Spans::default();
    found.retain(|it| chosen.insert(&it.lines));

    let first = found.iter().map(|it| *it.lines.start()).min();
    // An unmarked board shows a path of one move, unless it is the board as it was read in.
    let may_be_an_echo = |line: usize| match walk {
        Some(walk) => line < walk.start.line(),
        None if key.asks_for_a_trace() || reading.says_solved => false,
        None => Some(line) == first && reading.own_board_lines.is_empty(),
    };
    let mut understood = Spans::default();
    for ReadDrawing { lines, shows, .. } in found {
        let shown =
            Shown { line: *lines.start(), numbering, joins_the_ends: true, ..Shown::default() };
        match shows {
            Shows::Path(marked) => paths.add_right(Shown { marked: Some(marked), ..shown }),
            Shows::OneMove if !may_be_an_echo(shown.line) => paths.one_move = Some(shown),
            Shows::OneMove | Shows::Nothing => {}
            Shows::Wrong { flaw, marked, joins_the_ends } => {
                let shown = Shown { marked: Some(marked), joins_the_ends, ..shown };
                // A right drawing may be among those that were not read.
                paths.add_wrong(key, WrongPath { shown, flaw: flaw.guessed_if(!has_read_all) });
            }
            Shows::Unclear => continue,
        }
        understood.insert(&lines);
    }
    Ok(understood)
}

/// Also returns whether the output was short enough to be read whole.
fn every_reading(
    key: &Key,
    reading: &Reading,
    walk: Option<&Walk>,
    numbering: Numbering,
) -> Result<(Vec<ReadDrawing>, bool), Error> {
    let mut found = Vec::new();
    let has_read_all = reading.rows.each_drawing(|drawing| {
        let lines = drawing.line(0)..=drawing.line(drawing.cells.rows() - 1);
        let Some(picture) = Picture::of(key, drawing, numbering) else { return Ok(false) };
        if walk.is_some_and(|walk| holds_a_move(&lines, walk, &reading.mentions)) {
            return Ok(false);
        }
        let shows = picture.shows(walk.and_then(|walk| walk.solution()))?;
        let (is_path, changed_cells) = (matches!(shows, Shows::Path(_)), picture.changed_cells);
        let is_no_result =
            || is_a_log(drawing, &lines, &reading.mentions) || is_an_example(drawing, reading);
        if !is_path && is_no_result() {
            return Ok(false);
        }
        let kinds_of_mark = if changed_cells == 0 { picture.marks.len() } else { 0 };
        let misfit = Misfit { is_no_path: !is_path, changed_cells, kinds_of_mark };
        try_push(&mut found, ReadDrawing { lines, shows, misfit })?;
        Ok(is_path)
    })?;
    Ok((found, has_read_all))
}

/// One that it prints on every board.
fn is_an_example(drawing: &Drawing, reading: &Reading) -> bool {
    let mut lines = (0..drawing.cells.rows()).map(|row| drawing.line(row));
    lines.all(|line| reading.fixed_lines.contains(&line))
}

/// A terse trace, as in `1 2`, looks like rows too.
fn holds_a_move(lines: &RangeInclusive<usize>, walk: &Walk, mentions: &[Mention]) -> bool {
    let first = walk.start.line().max(*lines.start());
    let last = walk.trail.last_line.min(*lines.end());
    mentions_in(&(first..=last), mentions).any(|mention| mention.wording == walk.start.wording)
}

/// So does a log with a short word, as in `at 1,2`, where `at` would be a cell; or a list with
/// one such as `A[1][2]` on every line.
fn is_a_log(drawing: &Drawing, lines: &RangeInclusive<usize>, mentions: &[Mention]) -> bool {
    let worded = || mentions_in(lines, mentions).filter(|mention| mention.wording.has_letters);
    let Some(first) = worded().next() else { return false };
    let alike = worded().filter(|it| it.is_punctuated && it.wording == first.wording);
    drawing.cells.cells().contains(&LONG_CELL) || alike.count() == drawing.cells.rows()
}

fn mentions_in<'a>(
    lines: &RangeInclusive<usize>,
    mentions: &'a [Mention],
) -> impl Iterator<Item = &'a Mention> {
    let first = mentions.partition_point(|mention| mention.line() < *lines.start());
    mentions[first..].iter().take_while(|mention| mention.line() <= *lines.end())
}
