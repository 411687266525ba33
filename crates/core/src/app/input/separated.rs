//! Reads rows with separators, quotes or brackets. Five rules cover every form:
//!
//! 1. A row ends with its line, or, in a list of lists, with its closing bracket.
//! 2. Quotes are padding, like spaces.
//! 3. One row has one kind of separator, so that `1,0;0,0` is never read as four cells.
//! 4. A word that has a row to itself, such as `0110`, is a run of cells.
//! 5. Where the space is a symbol, it is a cell inside quotes, or alone between separators.

use anyhow::Result;

use super::alphabet::{Alphabet, Class, LONGEST_CELL};
use super::cells::Cells;
use super::heading::Heading;
use super::{MAX_EMPTY_LINES, Source, repeats, too_many_empty_lines};
use crate::app::count;
use crate::app::escape::quoted;

/// Reads to the end of the text, and returns the board's width; `None` if it holds no row.
pub fn read(source: &mut Source, cells: &mut Cells, heading: &Heading) -> Result<Option<usize>> {
    let mut reader = Reader {
        source,
        alphabet: cells.alphabet,
        heading,
        cells,
        width: heading.numbered,
        rows: 0,
        row_offset: 0,
        word_offset: 0,
        leading_tabs: None,
        empty_lines: 0,
        row: Row::default(),
        gap: Gap::default(),
        list: List::default(),
    };
    while let Some(byte) = reader.source.peek()? {
        reader.take(byte)?;
    }
    if reader.list.depth > 0 {
        return Err(reader
            .source
            .fault("the file ends with a bracket still open; is it cut short?"));
    }
    reader.end_row()?;
    Ok(reader.width.filter(|_| reader.rows > 0))
}

struct Reader<'a, 'b> {
    source: &'a mut Source,
    alphabet: &'a Alphabet<'b>,
    heading: &'a Heading,
    cells: &'a mut Cells<'b>,
    width: Option<usize>,
    rows: usize,
    /// Where in the text the latest row's first word stands.
    row_offset: usize,
    /// Where the latest word stands.
    word_offset: usize,
    /// The tabs in front of the rows that a spreadsheet could have written.
    leading_tabs: Option<usize>,
    empty_lines: usize,
    row: Row,
    gap: Gap,
    list: List,
}

/// The row being read.
#[derive(Default)]
struct Row {
    /// Where it starts among the cells, once it has a word.
    start: Option<usize>,
    separator: Option<u8>,
    is_run: bool,
    leading_tabs: usize,
    /// Whether tabs part its cells.
    has_tabs: bool,
    /// Whether a space follows its separators, as in `#, #`.
    is_padded: bool,
}

/// What has passed since the last word, bracket or row.
#[derive(Default)]
struct Gap {
    length: usize,
    separator: Option<u8>,
    tabs: usize,
}

#[derive(Default)]
struct List {
    depth: usize,
    /// The depth at which the first row stood; all others stand there too.
    row_depth: Option<usize>,
    is_empty: bool,
    /// Whether the list of all rows has been closed.
    is_finished: bool,
    in_quotes: bool,
    has_quotes: bool,
}

impl Reader<'_, '_> {
    #[inline(always)]
    fn take(&mut self, byte: u8) -> Result<()> {
        match self.alphabet.class(byte) {
            Class::Word => return self.word(),
            Class::Opening => return self.open_list(),
            Class::Closing => return self.close_list(),
            Class::LineEnd if self.list.depth < 2 => {
                self.end_row()?;
                self.list.in_quotes = false;
                return self.line_end();
            }
            Class::LineEnd => return self.line_end(),
            Class::Space if self.alphabet.has_space && self.is_space_a_cell()? => {
                return self.word();
            }
            Class::Space => {}
            Class::Tab => self.gap.tabs += 1,
            Class::Quote => {
                (self.list.in_quotes, self.list.has_quotes) = (!self.list.in_quotes, true)
            }
            Class::Separator if self.row.start.is_none() => self.gap.separator = Some(byte),
            Class::Separator if self.list.in_quotes => {
                return Err(self
                    .source
                    .fault("a separator inside quotes; close the quote after each cell"));
            }
            Class::Separator if self.gap.separator.is_some() => return Err(self.empty_cell(0)),
            Class::Separator => self.gap.separator = Some(byte),
        }
        self.gap.length += 1;
        self.source.advance(1);
        Ok(())
    }

    #[inline(always)]
    fn line_end(&mut self) -> Result<()> {
        self.empty_lines += 1;
        if self.empty_lines > MAX_EMPTY_LINES {
            return Err(too_many_empty_lines(self.source));
        }
        self.gap.length += usize::from(self.list.depth == 2);
        self.source.advance(1);
        Ok(())
    }

    /// Rule 5, for the space at the cursor.
    fn is_space_a_cell(&mut self) -> Result<bool> {
        if self.list.has_quotes && self.list.depth > 0 || self.list.in_quotes {
            return Ok(self.list.in_quotes);
        }
        let follows_separator = self.gap.separator.is_some() || self.gap.tabs > 0;
        let ahead = self.source.ahead(LONGEST_CELL)?;
        let spaces = ahead.iter().take(LONGEST_CELL).take_while(|&&byte| byte == b' ').count();
        let next = ahead.get(spaces).map_or(Class::LineEnd, |&byte| self.alphabet.class(byte));
        Ok(match (self.row.start, next) {
            (Some(_), Class::Separator | Class::Tab | Class::Closing) => follows_separator,
            (Some(_), Class::LineEnd) => {
                follows_separator
                    && self.list.depth == 0
                    && spaces > usize::from(self.row.is_padded)
            }
            (None, Class::Separator | Class::Tab) => {
                !follows_separator && (self.list.depth == 0 || self.list.is_empty)
            }
            _ => false,
        })
    }

    #[inline(always)]
    fn word(&mut self) -> Result<()> {
        let in_list_of_strings = self.list.in_quotes && self.list.depth == 1;
        if self.row.is_run && in_list_of_strings {
            self.end_row()?;
        }
        let is_first = self.row.start.is_none();
        if is_first {
            self.start_row()?;
        } else {
            self.check_gap()?;
            self.row.is_padded |=
                self.source.back_by(2).starts_with(&[self.gap.separator.unwrap_or(0), b' ']);
            self.row.has_tabs |= self.gap.tabs > 0 && self.gap.separator.is_none();
            repeats::take(self.source, self.cells, self.source.offset() - self.word_offset, 1)?;
        }
        (self.gap, self.empty_lines, self.word_offset) = (Gap::default(), 0, self.source.offset());

        let with_spaces = self.alphabet.has_space && self.list.in_quotes;
        let word = match self.source.ahead(LONGEST_CELL + 1)? {
            [b' ', ..] if !with_spaces => b" ",
            ahead => self.alphabet.word(ahead, with_spaces),
        };
        let (length, cell) = (word.len(), self.alphabet.cell(word));
        match cell {
            _ if is_first && self.heading.numbered.is_some() => {
                if word != self.rows.to_string().as_bytes() {
                    let number = self.rows;
                    return Err(self.source.fault(format!(
                        "below column numbers, this row must start with its number, {number}"
                    )));
                }
            }
            Some(symbol) => self.cells.push(symbol, self.source)?,
            None if is_first
                && self.width != Some(1)
                && (in_list_of_strings || self.stands_alone(length)?) =>
            {
                return self.run(length, with_spaces);
            }
            None => return Err(self.bad_cell(length)),
        }
        self.source.advance(length);
        Ok(())
    }

    #[inline(always)]
    fn start_row(&mut self) -> Result<()> {
        if self.list.is_finished
            || *self.list.row_depth.get_or_insert(self.list.depth) != self.list.depth
        {
            return Err(self.source.fault(
                "this stands outside the brackets of any row; put it in a row, or choose the rows with --lines",
            ));
        }
        if self.gap.separator.is_some() {
            return Err(self.empty_cell(self.gap.length));
        }
        if let (1.., Some(width), None) = (self.rows, self.width, self.heading.numbered) {
            self.rows += repeats::take(
                self.source,
                self.cells,
                self.source.offset() - self.row_offset,
                width,
            )?;
        }
        self.row_offset = self.source.offset();
        self.row.start = Some(self.cells.len());
        self.row.leading_tabs = self.gap.tabs;
        self.list.is_empty = false;
        Ok(())
    }

    #[inline(always)]
    fn check_gap(&mut self) -> Result<()> {
        if self.gap.separator.is_none() && self.gap.tabs > 1 && self.list.depth == 0 {
            return Err(self.empty_cell(1));
        }
        let separator = self.gap.separator.unwrap_or(b' ');
        if self.row.is_run || *self.row.separator.get_or_insert(separator) != separator {
            let spot = self.source.spot(self.gap.length);
            return Err(self.source.fault_at(spot, "the separator changes here; part all cells of a row in the same way, and give each row a line"));
        }
        Ok(())
    }

    /// Whether the word of `length` bytes at the cursor is the only one of its row.
    fn stands_alone(&mut self, length: usize) -> Result<bool> {
        let after = self.source.ahead(2 * LONGEST_CELL)?[length..].iter().take(LONGEST_CELL);
        let next = after.map(|&byte| self.alphabet.class(byte)).find(|class| {
            matches!(class, Class::Word | Class::Closing)
                || *class == Class::LineEnd && self.list.depth < 2
        });
        Ok(length > LONGEST_CELL || next != Some(Class::Word))
    }

    /// Takes cells that have nothing between them.
    fn run(&mut self, word_length: usize, with_spaces: bool) -> Result<()> {
        if are_joined_numbers(&self.source.ahead(1)?[..word_length]) && self.alphabet.are_digits() {
            return Err(self.bad_cell(word_length));
        }
        self.row.is_run = true;
        match self.cells.take_run(self.source, with_spaces)? {
            Some(next) if !next.is_ascii() || self.alphabet.class(next as u8) == Class::Word => {
                Err(self.bad_cell(next.len_utf8()))
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn end_row(&mut self) -> Result<()> {
        let (gap, row) = (std::mem::take(&mut self.gap), std::mem::take(&mut self.row));
        let Some(start) = row.start else { return Ok(()) };
        let length = self.cells.len() - start;
        // In a spreadsheet's rows a tab at either end is an empty cell. Equal ones are a margin.
        if self.list.depth == 0 && (row.has_tabs || length == 1) {
            let is_framed = length == 1 && row.leading_tabs > 0 && gap.tabs > 0;
            if is_framed || *self.leading_tabs.get_or_insert(row.leading_tabs) != row.leading_tabs {
                let advice = self.alphabet.advice();
                return Err(self.source.fault(format!(
                    "tabs leave an empty cell in this row or one above; {advice}"
                )));
            }
        }
        let width = *self.width.get_or_insert(length);
        if length != width {
            let above =
                if self.rows == 0 { "the column numbers call for" } else { "each row above has" };
            return Err(self.source.fault(format!(
                "this row has {}, but {above} {width}; make all rows equally long",
                count(length, "cell")
            )));
        }
        self.rows += 1;
        Ok(())
    }

    fn open_list(&mut self) -> Result<()> {
        if self.row.start.is_some() || self.list.depth == 2 || self.list.is_finished {
            return Err(self.source.fault(
                "a bracket too many; a matrix is one list of rows, and a row is one list of cells",
            ));
        }
        self.gap = Gap::default();
        self.list.depth += 1;
        self.list.is_empty = true;
        self.source.advance(1);
        Ok(())
    }

    fn close_list(&mut self) -> Result<()> {
        let closes_declaration = self.list.is_finished && self.heading.declared;
        if self.list.depth == 0 && !closes_declaration {
            return Err(self
                .source
                .fault("this bracket closes nothing; take it out, or add the one that opens it"));
        }
        if self.list.is_empty {
            return Err(self.source.fault(format!("an empty list; {}", self.alphabet.advice())));
        }
        self.end_row()?;
        self.list.depth = self.list.depth.saturating_sub(1);
        self.list.is_finished =
            self.list.depth == 0 && (self.list.row_depth == Some(2) || self.heading.declared);
        self.source.advance(1);
        Ok(())
    }

    #[cold]
    fn empty_cell(&mut self, back: usize) -> anyhow::Error {
        let spot = self.source.spot(back);
        self.source.fault_at(spot, format!("an empty cell; {}", self.alphabet.advice()))
    }

    #[cold]
    fn bad_cell(&mut self, length: usize) -> anyhow::Error {
        let word = self.source.ahead(1).map_or(Vec::new(), |ahead| ahead[..length].to_vec());
        let advice = if are_joined_numbers(&word) {
            "if these are several numbers, the separator is missing; put a space or a comma between them".into()
        } else {
            self.alphabet.advice()
        };
        self.source.fault(format!(
            "{} is not a cell; {advice}",
            quoted(&String::from_utf8_lossy(&word), 20)
        ))
    }
}

/// Whether a word has more decimal points or exponents than one number can.
fn are_joined_numbers(word: &[u8]) -> bool {
    let is_twice =
        |sign: u8| word.iter().filter(|byte| byte.eq_ignore_ascii_case(&sign)).nth(1).is_some();
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".eE+-".contains(byte);
    word.first().is_some_and(u8::is_ascii_digit)
        && (is_twice(b'.') || is_twice(b'e'))
        && word.iter().all(is_numeric)
}
