//! What may stand above the cells: titles, a size line, column numbers, a declaration.

use anyhow::Result;

use super::alphabet::{Alphabet, Class};
use super::title::{self, Shape};
use super::{Fault, LOOKAHEAD, MAX_EMPTY_LINES, Source, Spot, too_many_empty_lines};
use crate::MAX_CELLS;
use crate::app::count;
use crate::app::escape::quoted;

const MAX_TITLES: usize = 1000;

#[derive(Default)]
pub struct Heading {
    pub first_title: Option<Spot>,
    size: Option<([usize; 2], Spot)>,
    /// How many column numbers there are. If any, each row starts with its number too.
    pub numbered: Option<usize>,
    /// Whether code such as `maze = array(` stands before the list of rows.
    pub declared: bool,
    /// Whether every character of the rows is a cell.
    pub is_above_a_drawing: bool,
    /// The first row's line, if that has words in it.
    wordy_row: Option<usize>,
}

enum Role {
    Title,
    Size([usize; 2]),
    ColumnNumbers(usize),
    NumbersOrRow,
    /// So many bytes of code.
    Declaration(usize),
    WordyRow,
    Row,
}

impl Heading {
    pub fn check_size(&self, source: &Source, rows: usize, cols: usize) -> Result<()> {
        match &self.size {
            Some((stated @ [first, second], spot)) if ![[rows, cols], [cols, rows]].contains(stated) => {
                Err(source.fault_at(spot.clone(), format!(
                    "this size line says {first}x{second}, but the lines below make {rows}x{cols}; mend it, \
                     or choose the rows with --lines; if it is a row, it needs {}", count(cols, "cell")
                )))
            }
            _ => Ok(()),
        }
    }

    /// Adds to a fault in the first row why that line was not skipped.
    pub fn explain(&self, mut error: anyhow::Error) -> anyhow::Error {
        if let Some(fault) =
            error.downcast_mut::<Fault>().filter(|fault| Some(fault.spot.line) == self.wordy_row)
        {
            fault.help = Some(format!(
                "help: this line holds a row, or nearly is one, so it is not skipped as a title. \
                 Give the row a line of its own. If there is no row in it, add --lines {}:",
                fault.spot.line + 1
            ).into());
        }
        error
    }
}

/// Reads up to the first row.
pub fn read(source: &mut Source, alphabet: &Alphabet) -> Result<Heading> {
    let mut heading = Heading::default();
    let (mut titles, mut first_title, mut model_row) = (0, String::new(), None);
    loop {
        // Blank lines above a drawing may be rows of it, so they stay ahead of the cursor.
        let blank = blank_lines(source, alphabet)?;
        let ahead = &source.ahead(blank + LOOKAHEAD)?[blank..];
        let ahead = &ahead[..ahead.len().min(LOOKAHEAD)];
        let line = lines(ahead).next().unwrap_or(&[]);
        let role = role(
            ahead,
            model_row.get_or_insert_with(|| find_model_row(ahead, alphabet)).as_ref(),
            alphabet,
        );
        heading.is_above_a_drawing =
            matches!(role, Role::Row | Role::WordyRow) && title::is_drawing(line, alphabet);
        let start = quoted(&String::from_utf8_lossy(&line[..line.len().min(200)]), 40);
        source.advance(if heading.is_above_a_drawing { 0 } else { blank });
        let spot = source.spot(0);
        match role {
            Role::Title if titles == MAX_TITLES => {
                return Err(source.fault(format!(
                    "more than the limit of {MAX_TITLES} title lines; is it the right file?"
                )));
            }
            Role::Title => {
                titles += 1;
                if heading.first_title.is_none() {
                    (heading.first_title, first_title) = (Some(spot), start);
                }
            }
            Role::Size(stated) if heading.size.is_none() => heading.size = Some((stated, spot)),
            Role::ColumnNumbers(width) => {
                source.note_at(
                    &spot,
                    "skipped the column numbers, and the number at the start of each row",
                );
                source.skip(|byte| byte != b'\n')?;
                heading.numbered = Some(width);
                break;
            }
            Role::NumbersOrRow => {
                return Err(source.fault(format!(
                    "this line could be column numbers, or a row with bad cells; if it is column numbers, \
                     add --lines {}:; if it is a row, {}", spot.line + 1, alphabet.advice()
                )));
            }
            Role::Declaration(length) => {
                source.note_at(&spot, "skipped the code before the list of rows");
                source.advance(length);
                heading.declared = true;
                break;
            }
            Role::WordyRow => break heading.wordy_row = Some(spot.line),
            Role::Size(_) | Role::Row => break,
        }
        source.skip(|byte| byte != b'\n')?;
        let line_end = usize::from(source.peek()?.is_some());
        source.advance(line_end);
    }
    if let Some(spot) = &heading.first_title {
        source.note_at(
            spot,
            &format!("skipped {}, starting {first_title}", count(titles, "title line")),
        );
    }
    Ok(heading)
}

/// Finds the lines ahead that hold nothing but spaces and separators, as a spreadsheet's empty
/// rows do. It passes them, or, if they may be rows, returns their length.
fn blank_lines(source: &mut Source, alphabet: &Alphabet) -> Result<usize> {
    let is_blank = |&&byte: &&u8| match alphabet.class(byte) {
        Class::Tab | Class::Separator => !alphabet.has_space,
        class => matches!(class, Class::Space | Class::LineEnd),
    };
    let mut empty_lines = 0;
    loop {
        let ahead = source.ahead(LOOKAHEAD)?;
        let blank = &ahead[..ahead.iter().take_while(is_blank).count()];
        let length =
            blank.iter().rposition(|&byte| byte == b'\n').map_or(0, |line_end| line_end + 1);
        if length == 0 || alphabet.has_space {
            return Ok(length);
        }
        empty_lines += lines(blank).count() - 1;
        source.advance(length);
        if empty_lines > MAX_EMPTY_LINES {
            return Err(too_many_empty_lines(source));
        }
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n')
}

/// A row to hold titles against: the second one, since a size line can pass for the first.
fn find_model_row(ahead: &[u8], alphabet: &Alphabet) -> Option<Shape> {
    let shapes = lines(ahead)
        .filter(|line| !line.trim_ascii().is_empty())
        .map(|line| Shape::of(line, alphabet));
    let rows = shapes.take(MAX_TITLES + 3).filter(Shape::is_row).take(2);
    // Where a list gives each cell a line, those lines are no rows.
    let has_cell_lines =
        lines(ahead).filter(|line| matches!(line.trim_ascii(), b"[" | b"{")).nth(1).is_some();
    // Above a size line no row can go missing unnoticed.
    let is_heading = |line: &&[u8]| line.trim_ascii().is_empty() || title::is_text(line, alphabet);
    let titles: usize = lines(ahead).take_while(is_heading).map(|line| line.len() + 1).sum();
    let has_size =
        matches!(role(ahead.get(titles..).unwrap_or_default(), None, alphabet), Role::Size(_));
    rows.last().filter(|_| !has_cell_lines && !has_size)
}

/// What the first line of `ahead` is.
fn role(ahead: &[u8], model_row: Option<&Shape>, alphabet: &Alphabet) -> Role {
    let mut lines = lines(ahead);
    let line = lines.next().unwrap_or(&[]);
    let is_comment = title::is_comment(line, alphabet);
    if !is_comment && let Some(length) = declaration(ahead, line.len(), alphabet) {
        return Role::Declaration(length);
    }
    if line.len() == LOOKAHEAD {
        return Role::Row;
    }
    if title::is_text(line, alphabet) {
        return match model_row {
            Some(row) if title::is_like_a_row(line, row, alphabet) => Role::WordyRow,
            // With no row anywhere, `#` is more likely a wall than the start of a comment.
            None if is_comment && !ahead.iter().any(|&byte| alphabet.is_plain()(byte)) => Role::Row,
            _ => Role::Title,
        };
    }

    let Some(numbers) = whole_numbers(line, alphabet) else { return Role::Row };
    let shape = Shape::of(line, alphabet);
    let next_line = lines.find(|line| alphabet.words(line).next().is_some());
    let next = next_line.map(|line| Shape::of(line, alphabet));
    let next_width = next.as_ref().map(Shape::width);
    if shape.is_row() && next_width.is_none_or(|width| width == shape.width()) {
        return Role::Row;
    }
    let counts_up = numbers.iter().copied().eq(0..numbers.len());
    let has_corner =
        line.starts_with(b"\"\"") || alphabet.class(line[0]) != Class::Word && line[0] != b'"';
    // A line such as `10` is a row, unless it fits the rows below as their size.
    let fits_as_size = numbers.iter().any(|&number| Some(number) == next_width)
        || next.is_some_and(|next| !next.is_row())
        || ahead.iter().any(|&byte| alphabet.class(byte) == Class::Opening);
    match numbers[..] {
        _ if counts_up && has_corner && next_width == Some(numbers.len() + 1) => {
            Role::ColumnNumbers(numbers.len())
        }
        _ if counts_up && numbers.len() > 1 && !shape.is_row() => Role::NumbersOrRow,
        _ if numbers.contains(&0) || shape.is_row() && !fits_as_size => Role::Row,
        [side] => Role::Size([side, side]),
        [rows, cols] => Role::Size([rows, cols]),
        _ => Role::Row,
    }
}

/// The line's numbers, if it holds nothing else and each could be a size.
fn whole_numbers(line: &[u8], alphabet: &Alphabet) -> Option<Vec<usize>> {
    let has_bracket =
        line.iter().any(|&byte| matches!(alphabet.class(byte), Class::Opening | Class::Closing));
    let number = |word: &[u8]| str::from_utf8(word).ok()?.parse().ok().filter(|&n| n <= MAX_CELLS);
    let numbers: Vec<usize> = alphabet.words(line).map(number).collect::<Option<_>>()?;
    (!has_bracket && !numbers.is_empty()).then_some(numbers)
}

/// The length of code such as `int maze[2][3] = ` or `array(` at the start of the first
/// line, if a list of rows opens after it.
fn declaration(ahead: &[u8], line_length: usize, alphabet: &Alphabet) -> Option<usize> {
    let opens_rows = |rest: &[u8]| match *rest.trim_ascii_start() {
        [first, ..] if alphabet.class(first) == Class::Opening => true,
        [first, cell, ..] => {
            alphabet.class(first) == Class::Quote
                && (!cell.is_ascii() || alphabet.kind.symbols.has(cell.into()))
        }
        _ => false,
    };
    let list = (0..line_length)
        .find(|&at| matches!(ahead[at], b'[' | b'{') && opens_rows(&ahead[at + 1..]))?;
    let code = ahead[..list].trim_ascii_end();
    (code.iter().any(u8::is_ascii_alphabetic)
        && b"=(:]".contains(code.last()?)
        && !code.starts_with(b"["))
    .then_some(list)
}
