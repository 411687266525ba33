//! Picks the drawings of the board out of all that may be one.

use std::ops::RangeInclusive;

use super::path::{Showings, Shown};
use super::picture::{Picture, Shows};
use super::trace::Walk;
use crate::Error;
use crate::app::judge::key::Key;
use crate::app::judge::read::{Reading, Spans};
use crate::app::try_push;

/// Returns the lines of the drawings that were understood.
///
/// `walk` is the trace, if the sheet asks for one: no drawing lies inside it, and the path is its path.
/// An unmarked board may show a path of one move, unless it is the first and may be an echo.
pub fn add(
    showings: &mut Showings,
    key: &Key,
    reading: &Reading,
    walk: Option<&Walk>,
) -> Result<Spans, Error> {
    let mut found = Vec::new();
    // A terse trace, as in `1 2`, looks like rows too.
    let holds_a_move = |lines: &RangeInclusive<usize>, walk: &Walk| {
        let from_there = &reading.mentions
            [reading.mentions.partition_point(|mention| mention.line() < *lines.start())..];
        let mut inside = from_there
            .iter()
            .take_while(|mention| mention.line() <= walk.trail.last_line.min(*lines.end()));
        inside.any(|mention| {
            mention.wording == walk.indentation.start.wording
                && mention.line() >= walk.indentation.start.line()
        })
    };
    reading.rows.each_drawing(|drawing| {
        let lines = drawing.line(0)..=drawing.line(drawing.cells.rows() - 1);
        let picture = Picture::of(key, &drawing)
            .filter(|_| walk.is_none_or(|walk| !holds_a_move(&lines, walk)));
        let Some(picture) = picture else { return Ok(false) };
        let shows = picture.shows(walk.and_then(|walk| walk.solution.as_ref()))?;
        let is_path = matches!(shows, Shows::Path(_));
        let kinds_of_mark = if picture.wrong_cells == 0 { picture.marks.len() } else { 0 };
        let misfit = (!is_path, picture.wrong_cells, kinds_of_mark, found.len());
        try_push(&mut found, (misfit, lines, shows)).map(|()| is_path)
    })?;

    // Of readings that share a line, the one that differs least from the board is the drawing.
    found.sort_unstable_by_key(|(misfit, ..)| *misfit);
    let (mut chosen, mut understood) = (Spans::default(), Spans::default());
    found.retain(|(_, lines, _)| chosen.insert(lines));
    let first = found.iter().map(|(_, lines, _)| *lines.start()).min();
    let may_be_an_echo = |line: usize| match walk {
        Some(walk) => line < walk.indentation.start.line(),
        None => {
            Some(line) == first
                && reading.own_board.is_empty()
                && !reading.says_solved
                && !key.is_traced()
        }
    };
    for (_, lines, shows) in found {
        let shown = Shown { line: *lines.start(), joins_the_ends: true, ..Shown::default() };
        match shows {
            Shows::Path(marked) => showings.add(key, Shown { marked: Some(marked), ..shown }),
            Shows::OneMove if !may_be_an_echo(shown.line) => showings.one_move = Some(shown),
            Shows::Wrong { flaw, marked, joins_the_ends } => showings.add(
                key,
                Shown { flaw: Some(flaw), marked: Some(marked), joins_the_ends, ..shown },
            ),
            Shows::Unclear => continue,
            Shows::OneMove | Shows::Nothing => {}
        }
        understood.insert(&lines);
    }
    Ok(understood)
}
