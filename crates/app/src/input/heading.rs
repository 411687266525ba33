//! What may stand above the cells: titles, a size line, column numbers, a declaration.

use anyhow::Result;
use maze_core::MAX_CELLS;

use super::alphabet::{Alphabet, Class};
use super::cells::Cells;
use super::fault::Fault;
use super::source::{Source, offset};
use super::title::{self, Shape};
use crate::count;
use crate::escape::quoted;

#[derive(Default)]
pub struct Heading<'a> {
    /// The lines among which the titles stand.
    above: &'a str,
    /// The size line, and what it says.
    pub size: Option<(&'a str, [usize; 2])>,
    /// The line of column numbers. Below one, each row starts with its number too.
    pub column_numbers: Option<&'a str>,
    /// Code such as `maze = array(` in front of the list of rows.
    pub declaration: Option<&'a str>,
    /// The rest of the text.
    pub rows: &'a str,
    /// Whether every character of the rows is a cell.
    pub is_above_a_drawing: bool,
}

impl<'a> Heading<'a> {
    /// For a file that may hold only a drawing.
    pub fn none(text: &'a str) -> Self {
        Self { rows: text, is_above_a_drawing: true, ..Self::default() }
    }

    /// Splits `text` at its first row, taking every line of words for a title.
    pub fn find(text: &'a str, alphabet: &Alphabet) -> Self {
        let mut heading = Self { rows: text, ..Self::default() };
        for line in text.lines().filter(|line| !is_blank(line, alphabet)) {
            let from_here = &text[offset(text, line)..];
            let below = from_here.split_once('\n').map_or(&line[line.len()..], |split| split.1);
            let size = if heading.size.is_none() { size(line, below, alphabet) } else { None };
            if let Some(code) = declaration(line, from_here, alphabet) {
                return Self { declaration: Some(code), rows: &from_here[code.len()..], ..heading };
            } else if size.is_some() || title::is_text(line, alphabet) {
                heading.size = heading.size.or(size.map(|size| (line, size)));
                (heading.above, heading.rows) = (&text[..offset(text, below)], below);
            } else if are_column_numbers(line, &from_here[line.len()..], alphabet) {
                return Self {
                    column_numbers: Some(line),
                    rows: &from_here[line.len()..],
                    ..heading
                };
            } else {
                return Self { is_above_a_drawing: alphabet.is_drawing(line), ..heading };
            }
        }
        Self { is_above_a_drawing: alphabet.has_space, ..heading }
    }

    /// Finds the heading, refuses one in which a row may be lost, and notes what is skipped.
    pub fn read(cells: &mut Cells<'a>) -> Result<Self> {
        let (source, alphabet) = (cells.source, cells.alphabet);
        source.refuse_binary()?;
        let heading = Self::find(source.text(), alphabet);
        if let Some(first) = heading.titles(alphabet).next() {
            heading.check_titles(cells)?;
            let titles = count(heading.titles(alphabet).count(), "title line");
            cells.note(first, &format!("skipped {titles}, starting {}", quoted(first, 40)));
        }
        if let Some(line) = heading.column_numbers {
            cells.note(line, "skipped the column numbers, and the number at the start of each row");
        } else if let Some(code) = heading.declaration {
            cells.note(code, "skipped the code before the list of rows");
        } else if let Some(line) = heading.rows.lines().find(|line| !is_blank(line, alphabet))
            && counts_up(line, alphabet).is_some_and(|numbers| numbers > 1)
            && !Shape::of(line, alphabet).is_row()
        {
            return Err(source.fault(line, format!(
                "this line could be column numbers, or a row with bad cells; if it is column numbers, \
                 add --lines {}:; if it is a row, {}", source.spot(line).line + 1, cells.advice()
            )));
        }
        Ok(heading)
    }

    pub fn titles(&self, alphabet: &Alphabet) -> impl Iterator<Item = &'a str> {
        self.above.lines().filter(|line| title::is_text(line, alphabet))
    }

    fn check_titles(&self, cells: &Cells) -> Result<()> {
        let (source, alphabet) = (cells.source, cells.alphabet);
        // With a size line, a row that is taken for a title would be noticed.
        let row = self.size.is_none().then(|| title::model_row(source.text(), alphabet)).flatten();
        // With no cell below it, `#` is more likely a wall than the start of a comment.
        let last_cell = source.text().rfind(|c| alphabet.symbols.has(c));
        let Some(line) = self.titles(alphabet).find(|line| match &row {
            Some(row) => !is_ours(line, cells) && title::is_like_a_row(line, row, alphabet),
            None => {
                title::is_comment(line, alphabet) && last_cell < Some(offset(source.text(), line))
            }
        }) else {
            return Ok(());
        };
        let stray = title::first_stray(line, alphabet);
        let cause = format!("{} is not a cell; {}", quoted(stray, 20), cells.advice());
        let mut fault: Fault = source.fault(stray, cause).downcast()?;
        fault.help = row.map(|_| {
            format!(
                "help: this line holds a row, or nearly is one, so it is not skipped as a title. \
             Give the row a line of its own. If there is no row in it, add --lines {}:",
                fault.spot.line + 1
            )
            .into()
        });
        Err(fault.into())
    }

    pub fn check_size(&self, source: &Source, rows: usize, cols: usize) -> Result<()> {
        let Some((line, size @ [first, second])) = self.size else { return Ok(()) };
        if agrees(size, rows, cols) {
            return Ok(());
        }
        let advice = if self.is_above_a_drawing && has_thin_walls(size, rows) {
            "it seems to count rooms, with thin walls drawn between them; here each character is a cell, so \
             draw every wall and every corner as one, and give the size of that drawing".into()
        } else {
            format!(
                "mend it, or choose the rows with --lines; if it is a row, it needs {}",
                count(cols, "cell")
            )
        };
        Err(source.fault(line, format!(
            "this size line says {first}x{second}, but the lines below make {rows}x{cols}; {advice}"
        )))
    }
}

/// A size may give the rows first, or the columns.
pub fn agrees(size: [usize; 2], rows: usize, cols: usize) -> bool {
    size == [rows, cols] || size == [cols, rows]
}

/// Two rows of rooms, with a line for the walls above, between and below them, make five rows.
fn has_thin_walls(size: [usize; 2], rows: usize) -> bool {
    size.iter().any(|rooms| rows == 2 * rooms + 1)
}

/// A spreadsheet's empty row has its separators. Where the space is a cell, it has cells too.
fn is_blank(line: &str, alphabet: &Alphabet) -> bool {
    line.chars().all(|c| match alphabet.class(c) {
        Class::Tab | Class::Separator => !alphabet.has_space,
        class => class == Class::Space,
    })
}

/// What `--puzzle` prints above a board, such as `Maze 8x10, seed 42 (0 open, 1 wall)`.
fn is_ours(title: &str, cells: &Cells) -> bool {
    title.starts_with(cells.kind.noun)
        && title.trim_end().ends_with(&format!(" {})", cells.kind.blocked_name))
}

fn next_shape(below: &str, alphabet: &Alphabet) -> Option<Shape> {
    let next = below.lines().find(|line| alphabet.holds(line, Class::Token));
    next.map(|line| Shape::of(line, alphabet))
}

/// The size that a line of one or two whole numbers states.
fn size(line: &str, below: &str, alphabet: &Alphabet) -> Option<[usize; 2]> {
    let number = |token: &str| token.parse().ok().filter(|side| (1..=MAX_CELLS).contains(side));
    let size = match alphabet.tokens(line).take(3).map(number).collect::<Option<Vec<_>>>()?[..] {
        _ if has_bracket(line, alphabet) => return None,
        [side] => [side, side],
        [rows, cols] => [rows, cols],
        _ => return None,
    };
    let shape = Shape::of(line, alphabet);
    // A line such as `10` is a row, unless it fits the rows below only as their size.
    let fits_as_size = |next: Shape| {
        next.width != shape.width
            && (size.contains(&next.width)
                || !next.is_row()
                || alphabet.holds(below, Class::Opening))
    };
    (!shape.is_row() || next_shape(below, alphabet).is_some_and(fits_as_size)).then_some(size)
}

fn has_bracket(line: &str, alphabet: &Alphabet) -> bool {
    alphabet.holds(line, Class::Opening) || alphabet.holds(line, Class::Closing)
}

/// How many numbers the line has, if it has only 0, 1, 2 and so on.
fn counts_up(line: &str, alphabet: &Alphabet) -> Option<usize> {
    let next = |due: usize, token: &str| (token.parse() == Ok(due)).then_some(due + 1);
    alphabet
        .tokens(line)
        .try_fold(0, next)
        .filter(|&count| count > 0 && !has_bracket(line, alphabet))
}

/// Column numbers start with an empty corner, so the rows below are one longer.
fn are_column_numbers(line: &str, below: &str, alphabet: &Alphabet) -> bool {
    let has_corner = line.starts_with("\"\"")
        || alphabet.first_class(line) != Class::Token && !line.starts_with('"');
    let is_wider = |next: Shape| next.width == Shape::of(line, alphabet).width + 1;
    has_corner
        && counts_up(line, alphabet).is_some()
        && next_shape(below, alphabet).is_some_and(is_wider)
}

/// Code such as `int maze[2][3] = ` or `array(` at the start of `line`, if a list of rows opens
/// after it. `text` goes on from the start of that line.
fn declaration<'a>(line: &'a str, text: &str, alphabet: &Alphabet) -> Option<&'a str> {
    let opens_rows = |&(index, _): &(usize, &str)| {
        let rest = text[index + 1..].trim_ascii_start();
        match alphabet.first_class(rest) {
            Class::Quote => {
                rest[1..].starts_with(|c: char| !c.is_ascii() || alphabet.symbols.has(c))
            }
            class => class == Class::Opening,
        }
    };
    let code = &line[..line.match_indices(['[', '{']).find(opens_rows)?.0];
    let is_code = code.contains(|c: char| c.is_ascii_alphabetic())
        && code.trim_ascii_end().ends_with(['=', '(', ':', ']'])
        && !code.starts_with('[');
    (is_code && !title::is_comment(line, alphabet)).then_some(code)
}
