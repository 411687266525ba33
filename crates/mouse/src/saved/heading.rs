//! What may stand above the cells: titles, a size line, column numbers, a declaration.
//!
//! A line is skipped only if it cannot be a row, not even one with a mistake in it.

use std::cmp::Ordering;

use anyhow::Result;
use maze_core::MAX_CELLS;
use maze_core::cli::{Spot, Text};
use maze_core::report::{count, escape::quoted};

use super::alphabet::{Alphabet, Class};

/// How much text is looked at to judge a line. A longer line can only be a row.
const LOOKAHEAD: usize = 1 << 20;
const MAX_TITLES: usize = 1000;

#[derive(Default)]
pub struct Heading {
    pub first_title: Option<Spot>,
    pub size: Option<Size>,
    /// How many column numbers there are. If any, each row starts with its number too.
    pub numbered: Option<usize>,
    /// Whether code such as `maze = array(` stands before the list of rows.
    pub declared: bool,
}

pub struct Size {
    pub spot: Spot,
    stated: [usize; 2],
    /// The line's width, if it could also be read as a row.
    as_row: Option<usize>,
}

impl Size {
    pub fn agrees(&self, rows: usize, cols: usize) -> bool {
        self.stated == [rows, cols] || self.stated == [cols, rows]
    }

    pub fn disagreement(&self, rows: usize, cols: usize) -> String {
        let [first, second] = self.stated;
        let otherwise = self.as_row.map_or(String::new(), |width| {
            format!("; if it is a row, it has {} and needs {cols}", count(width, "cell"))
        });
        format!(
            "this size line says {first}x{second}, but the rows below make {rows}x{cols}; mend or delete it{otherwise}"
        )
    }
}

enum Role {
    Title,
    Size([usize; 2], Option<usize>),
    ColumnNumbers(usize),
    NumbersOrRow,
    /// So many bytes of code.
    Declaration(usize),
    Row,
}

/// Reads up to the first row.
pub fn read(text: &mut Text, alphabet: &Alphabet) -> Result<Heading> {
    let mut heading = Heading::default();
    let mut titles = 0;
    let mut title = String::new();
    loop {
        skip_blank_lines(text, alphabet)?;
        let ahead = text.ahead(LOOKAHEAD)?;
        let ahead = &ahead[..ahead.len().min(LOOKAHEAD)];
        let role = role(ahead, alphabet);
        let start =
            String::from_utf8_lossy(lines(&ahead[..ahead.len().min(200)]).next().unwrap_or(&[]))
                .into_owned();
        let spot = text.spot(0);
        match role {
            Role::Title if titles == MAX_TITLES => {
                return Err(text.fault(format!(
                    "more than the limit of {MAX_TITLES} title lines; is it the right file?"
                )));
            }
            Role::Title => {
                titles += 1;
                if heading.first_title.is_none() {
                    (heading.first_title, title) = (Some(spot), quoted(&start, 40));
                }
            }
            Role::Size(stated, as_row) if heading.size.is_none() => {
                heading.size = Some(Size { spot, stated, as_row });
            }
            Role::ColumnNumbers(width) => {
                text.note_at(
                    &spot,
                    "skipped the column numbers, and the number at the start of each row",
                );
                text.skip(|byte| byte != b'\n')?;
                heading.numbered = Some(width);
                break;
            }
            Role::NumbersOrRow => {
                let advice = alphabet.advice();
                return Err(text.fault(format!(
                    "this line could be column numbers, or a row with bad cells; \
                     if it is column numbers, delete it; if it is a row, {advice}"
                )));
            }
            Role::Declaration(length) => {
                text.note_at(&spot, "skipped the code before the list of rows");
                text.advance(length);
                heading.declared = true;
                break;
            }
            Role::Size(..) | Role::Row => break,
        }
        text.skip(|byte| byte != b'\n')?;
    }
    if let Some(spot) = &heading.first_title {
        text.note_at(spot, &format!("skipped {}, starting {title}", count(titles, "title line")));
    }
    Ok(heading)
}

/// Passes lines that hold nothing but spaces and separators, as a spreadsheet's empty rows do.
fn skip_blank_lines(text: &mut Text, alphabet: &Alphabet) -> Result<()> {
    loop {
        let ahead = text.ahead(LOOKAHEAD)?;
        let blank = ahead.iter().take_while(|&&byte| is_blank(byte, alphabet)).count();
        let Some(line_end) = ahead[..blank].iter().rposition(|&byte| byte == b'\n') else {
            return Ok(());
        };
        text.advance(line_end + 1);
    }
}

fn is_blank(byte: u8, alphabet: &Alphabet) -> bool {
    matches!(alphabet.class(byte), Class::Space | Class::Tab | Class::Separator | Class::LineEnd)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n')
}

/// What the first line of `ahead` is.
fn role(ahead: &[u8], alphabet: &Alphabet) -> Role {
    let mut lines = lines(ahead);
    let bytes = lines.next().unwrap_or(&[]);
    let is_comment = bytes.trim_ascii_start().starts_with(b"#");
    if !is_comment && let Some(length) = declaration(ahead, bytes.len(), alphabet) {
        return Role::Declaration(length);
    }
    if bytes.len() == LOOKAHEAD {
        return Role::Row;
    }
    let line = Line::new(bytes, alphabet);
    let mut below = lines.map(|bytes| Line::new(bytes, alphabet).width).filter(|&width| width > 0);
    let next = below.next();
    let is_valid = line.is_valid;
    if is_valid && next.is_none_or(|next| next == line.width) {
        return Role::Row;
    }

    let is_faulty_row = match next.map_or(Ordering::Equal, |next| line.width.cmp(&next)) {
        Ordering::Less => false,
        Ordering::Equal => line.is_mostly_cells || line.is_partly_cells,
        Ordering::Greater => line.is_mostly_cells && !is_comment,
    };
    if (is_comment || has_word(bytes, alphabet)) && !is_faulty_row {
        return Role::Title;
    }

    let Some(numbers) = whole_numbers(bytes, alphabet) else { return Role::Row };
    let counts_up = numbers.iter().copied().eq(0..numbers.len());
    let has_corner = bytes.starts_with(b"\"\"") || is_blank(bytes[0], alphabet);
    match numbers[..] {
        _ if counts_up && has_corner && next == Some(numbers.len() + 1) => {
            Role::ColumnNumbers(numbers.len())
        }
        _ if counts_up && numbers.len() > 1 && !is_valid => Role::NumbersOrRow,
        // With the third line on its side, it is the second that is wrong.
        _ if is_valid
            && below.next() == Some(line.width)
            && !numbers.iter().any(|&n| Some(n) == next) =>
        {
            Role::Row
        }
        [side] => Role::Size([side, side], is_valid.then_some(line.width)),
        [rows, cols] => Role::Size([rows, cols], is_valid.then_some(line.width)),
        _ => Role::Row,
    }
}

/// How a line would do as a row.
struct Line {
    width: usize,
    is_valid: bool,
    is_mostly_cells: bool,
    /// Whether it has three or more words, of which half or the first are cells.
    is_partly_cells: bool,
}

impl Line {
    fn new(bytes: &[u8], alphabet: &Alphabet) -> Self {
        let mut cells: Vec<&[u8]> = words(bytes, alphabet).collect();
        let is_separated = cells.len() >= 3;
        if let [run] = cells[..]
            && alphabet.cell(run).is_none()
        {
            cells = run.chunks(1).collect();
        }
        let is_good = |cell: &[u8]| alphabet.cell(cell).is_some();
        let good = cells.iter().filter(|cell| is_good(cell)).count();
        // `#` starts a comment, but it also marks the path in a solved moor.
        let bad = cells.iter().filter(|&&cell| cell != b"#").count() - good;
        Self {
            width: cells.len(),
            is_valid: good == cells.len(),
            is_mostly_cells: good > bad,
            is_partly_cells: is_separated && good > 0 && (good >= bad || is_good(cells[0])),
        }
    }
}

fn words<'a>(line: &'a [u8], alphabet: &Alphabet) -> impl Iterator<Item = &'a [u8]> {
    line.split(|&byte| alphabet.class(byte) != Class::Word).filter(|word| !word.is_empty())
}

/// Whether the line holds three or more letters in a row that are not all cells.
fn has_word(line: &[u8], alphabet: &Alphabet) -> bool {
    let line = String::from_utf8_lossy(line);
    line.split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().count() >= 3 && !word.bytes().all(alphabet.is_cell()))
}

/// The line's numbers, if it holds nothing else and each could be a size.
fn whole_numbers(line: &[u8], alphabet: &Alphabet) -> Option<Vec<usize>> {
    let has_bracket =
        line.iter().any(|&byte| matches!(alphabet.class(byte), Class::Opening | Class::Closing));
    let number = |word: &[u8]| str::from_utf8(word).ok()?.parse().ok().filter(|&n| n <= MAX_CELLS);
    let numbers: Vec<usize> = words(line, alphabet).map(number).collect::<Option<_>>()?;
    (!has_bracket && !numbers.is_empty()).then_some(numbers)
}

/// The length of code such as `int maze[2][3] = ` or `array(` at the start of the first
/// line, if a list of rows opens after it.
fn declaration(ahead: &[u8], line_length: usize, alphabet: &Alphabet) -> Option<usize> {
    let opens_rows = |rest: &[u8]| match *rest.trim_ascii_start() {
        [first, ..] if alphabet.class(first) == Class::Opening => true,
        [first, cell, ..] => alphabet.class(first) == Class::Quote && alphabet.is_cell()(cell),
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
