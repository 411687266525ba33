//! Reads rows in which every character is a cell, spaces too.
//!
//! Above and below the board, a line of spaces is a row if it is as wide as the board, and
//! otherwise an empty line. A row that is too short is filled with spaces, unless the
//! assignment's sheet asks for a rectangle. A row that is too long loses its stray spaces.

use anyhow::Result;

use super::cells::Cells;
use super::source::{NO_BREAK_SPACES, ZERO_BYTE, offset};
use crate::count;
use crate::escape::quoted_char;
use crate::puzzle::Sheet;

/// Returns the board's width; `None` if `text` holds no row. `size` is that of any size line.
pub fn read<'a>(
    cells: &mut Cells<'a>,
    text: &'a str,
    size: Option<[usize; 2]>,
) -> Result<Option<usize>> {
    let is_rectangle = cells.kind.sheet == Sheet::Traced;
    let drawing = between(text, |line| !is_blank(line));
    let width = if is_rectangle {
        drawing.and_then(|drawing| drawing.lines().map(length).next())
    } else {
        Some(width_without_stray_spaces(text, drawing, size))
    };
    let Some(width @ 1..) = width else { return Ok(None) };
    let rows = rows_of(text, width);

    for row in rows.lines() {
        let first = cells.len();
        // Above or below the drawing, a blank line may be too long as well as too short.
        let is_cut = is_blank(row) || !is_rectangle;
        let rest = cells.take_run(if is_cut { first_characters(row, width) } else { row })?;
        if let Some(stray) = rest.chars().next() {
            return Err(cells.source.fault(rest, why_stray(cells, stray)));
        }
        let taken = cells.len() - first;
        if is_rectangle && (taken != width || is_blank(row) && row.len() != width) {
            let place = &row[row.len().min(width)..];
            return Err(cells.source.fault(place, why_unequal(row, width, &cells.open[..first])));
        }
        cells.push_spaces(width - taken, rest)?;
    }

    let (above, rest) = text.split_at(offset(text, rows));
    if cells.source.is_strict && !above.is_empty() {
        return Err(cells.source.fault(above, format!(
            "an empty line above the maze; start on the first line, or, if it is an open row, give it {width} spaces"
        )));
    }
    add_notes(cells, rows, width);
    let (top_row, bottom_row) = (..width, cells.len() - width..);
    let mut skipped = Vec::new();
    if has_two_open(&cells.open[top_row]) {
        skipped.extend(above.lines().last());
    }
    if has_two_open(&cells.open[bottom_row]) {
        skipped.extend(rest[rows.len()..].lines().nth(1));
    }
    for line in skipped {
        cells.note(line, &format!("skipped an empty line; if it is a row, give it {width} spaces"));
    }
    Ok(Some(width))
}

/// Stray spaces would open a corridor round the outside of a maze. They are those beyond the width in
/// the size line; or, if the rows differ in length, those beyond the last column that holds anything else.
fn width_without_stray_spaces(
    text: &str,
    drawing: Option<&str>,
    size: Option<[usize; 2]>,
) -> usize {
    let lines = drawing.unwrap_or(text).lines();
    let longest = lines.clone().map(length).max().unwrap_or(0);
    let drawn = lines.clone().map(|row| length(row.trim_end_matches(' '))).max().unwrap_or(0);
    if let Some([first, second]) = size {
        for (rows, cols) in [(first, second), (second, first)] {
            if (drawn..=longest).contains(&cols) && rows_of(text, cols).lines().count() == rows {
                return cols;
            }
        }
    }
    let differ_in_length = lines.clone().any(|row| length(row) != longest);
    if differ_in_length && drawn > 0 { drawn } else { longest }
}

/// The drawing, with any lines of spaces above and below it that are as wide as the board.
fn rows_of(text: &str, width: usize) -> &str {
    between(text, |line| !is_blank(line) || line.len() == width).unwrap_or(text)
}

fn first_characters(row: &str, count: usize) -> &str {
    if row.len() <= count {
        return row;
    }
    row.char_indices().nth(count).map_or(row, |(index, _)| &row[..index])
}

fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| byte == b' ')
}

fn length(line: &str) -> usize {
    line.chars().count()
}

/// An editor may have trimmed an open row to an empty line. That matters only if the row next to it has
/// two open cells, which the lost row could have joined.
fn has_two_open(row: &[bool]) -> bool {
    row.iter().filter(|&&open| open).count() > 1
}

/// From the first line that `is_wanted` to the end of the last.
fn between(text: &str, is_wanted: impl Fn(&&str) -> bool) -> Option<&str> {
    let (first, last) = (text.lines().find(&is_wanted)?, text.lines().rfind(&is_wanted)?);
    Some(&text[offset(text, first)..offset(text, last) + last.len()])
}

fn add_notes(cells: &mut Cells, rows: &str, width: usize) {
    if let Some(row) = rows.lines().find(|row| length(row) < width) {
        let note = format!(
            "the rows differ in length; filled each with spaces up to the longest, {width}"
        );
        cells.note(&row[row.len()..], &note);
    }
    if let Some(row) = rows.lines().find(|row| length(row) > width) {
        let note = format!(
            "dropped the spaces beyond column {width}; if they are cells, make all rows equally long"
        );
        cells.note(&row[first_characters(row, width).len()..], &note);
    }
    let mut drawn_rows = rows.lines().filter(|row| !is_blank(row));
    if drawn_rows.clone().all(|row| row.ends_with(' ') && length(row) == width)
        && let Some(first) = drawn_rows.next()
    {
        let note = "every row ends in a space, and those spaces are read as a column";
        cells.note(&first[first.len() - 1..], note);
    }
    // As in `x x x` above `x   x`. A board of three columns may well have an open middle one.
    let is_spaced = |row: &str| row.chars().skip(1).step_by(2).all(|cell| cell == ' ');
    if width > 3
        && !rows.trim().is_empty()
        && cells.kind.sheet == Sheet::Matrix
        && rows.lines().all(is_spaced)
    {
        let note = "every second column is blank, and is read as open cells; if those spaces only stand between cells, take them out";
        cells.note(rows, note);
    }
}

fn why_stray(cells: &Cells, stray: char) -> String {
    let (name, is_rectangle) = (quoted_char(stray), cells.kind.sheet == Sheet::Traced);
    match stray {
        '\0' => ZERO_BYTE.into(),
        '\t' => {
            "a tab, whose width differs between editors; type a space for each open cell".into()
        }
        _ if NO_BREAK_SPACES.contains(&stray) => {
            "a no-break space; type a plain space in its place".into()
        }
        _ if is_rectangle && stray == cells.kind.mark => {
            format!("{name} belongs to an already marked path; use the unsolved maze")
        }
        _ if is_rectangle => {
            format!("{name} is not a cell, and the file may hold only the maze; {}", cells.advice())
        }
        _ => format!("{name} is not a cell; {}", cells.advice()),
    }
}

/// `above` has the cells of the rows above this one.
fn why_unequal(row: &str, width: usize, above: &[bool]) -> String {
    let characters = count(row.len(), "character");
    if is_blank(row) {
        return format!(
            "an empty line inside the maze: it has {characters}, but a row has {width}; if it is an open row, \
             give it exactly {width} spaces; if not, close the gap"
        );
    }
    let advice = match (row.len() > width, row.ends_with(' ')) {
        (true, true) => "trailing spaces count, so take out the extra ones",
        (true, false) if above.len() == width => {
            "make them equal; an editor may have trimmed trailing spaces from the first row"
        }
        (false, _) if above.last() == Some(&true) => {
            "trailing spaces count, so add them here or take them out above"
        }
        (false, false) => "make them equal; an editor may have trimmed this row's trailing spaces",
        _ => "make them equal",
    };
    format!("this row has {characters}, but each row above has {width}; {advice}")
}
