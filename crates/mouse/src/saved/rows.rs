//! Reads the cells. Four rules cover every form:
//!
//! 1. A row ends with its line, or, in a list of lists, with its closing bracket.
//! 2. Quotes are padding, like spaces.
//! 3. One row has one kind of separator, so that `1,0;0,0` is never read as four cells.
//! 4. A word that has a row to itself, such as `0110`, is a run of cells.

use anyhow::Result;
use maze_core::Grid;
use maze_core::cli::{Limit, Text, leading, make_room};
use maze_core::report::{count, escape::quoted};

use super::alphabet::{Alphabet, Class, LONGEST_CELL};
use super::heading::Heading;
use super::repeats;

/// Reads to the end of the text; `None` if it holds no row.
pub fn read(
    text: &mut Text,
    alphabet: &Alphabet,
    heading: &Heading,
    limit: Limit,
) -> Result<Option<Grid<bool>>> {
    let mut reader = Reader {
        text,
        alphabet,
        heading,
        limit,
        cells: Vec::new(),
        width: heading.numbered,
        rows: 0,
        row_offset: 0,
        row: Row::default(),
        gap: Gap::default(),
        list: List::default(),
    };
    while let Some(byte) = reader.text.peek()? {
        reader.take(byte)?;
    }
    if reader.list.depth > 0 {
        return Err(reader.text.fault("the file ends with a bracket still open; is it cut short?"));
    }
    reader.end_row()?;
    let width = reader.width.filter(|_| reader.rows > 0);
    Ok(width.map(|width| Grid::from_vec(width, reader.cells)).transpose()?)
}

struct Reader<'a> {
    text: &'a mut Text,
    alphabet: &'a Alphabet,
    heading: &'a Heading,
    limit: Limit,
    cells: Vec<bool>,
    width: Option<usize>,
    rows: usize,
    /// Where in the text the latest row's first word stands.
    row_offset: usize,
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
}

impl Reader<'_> {
    #[inline(always)]
    fn take(&mut self, byte: u8) -> Result<()> {
        match self.alphabet.class(byte) {
            Class::Word => return self.word(),
            Class::Opening => return self.open_list(),
            Class::Closing => return self.close_list(),
            Class::LineEnd if self.list.depth < 2 => {
                self.end_row()?;
                self.list.in_quotes = false;
                return self.text.skip(|byte| byte == b'\n').map(drop);
            }
            Class::LineEnd | Class::Space => {}
            Class::Tab => self.gap.tabs += 1,
            Class::Quote => self.list.in_quotes ^= true,
            Class::Separator if self.row.start.is_none() => self.gap.separator = Some(byte),
            Class::Separator if self.list.in_quotes => {
                return Err(self
                    .text
                    .fault("a separator inside quotes; close the quote after each cell"));
            }
            Class::Separator if self.gap.separator.is_some() => return Err(self.empty_cell(0)),
            Class::Separator => self.gap.separator = Some(byte),
        }
        self.gap.length += 1;
        self.text.advance(1);
        Ok(())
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
            self.repeat(1 + self.gap.length, 1)?;
        }
        self.gap = Gap::default();

        let word = self.alphabet.word(self.text.ahead(LONGEST_CELL + 1)?);
        let (length, cell) = (word.len(), self.alphabet.cell(word));
        match cell {
            _ if is_first && self.heading.numbered.is_some() => {
                if word != self.rows.to_string().as_bytes() {
                    let number = self.rows;
                    return Err(self.text.fault(format!(
                        "below column numbers, this row must start with its number, {number}"
                    )));
                }
            }
            Some(open) => {
                make_room(&mut self.cells, 1, self.limit, self.text)?;
                self.cells.push(open);
            }
            None if is_first
                && self.width != Some(1)
                && (in_list_of_strings || self.stands_alone(length)?) =>
            {
                return self.run();
            }
            None => return Err(self.bad_cell(length)),
        }
        self.text.advance(length);
        Ok(())
    }

    #[inline(always)]
    fn start_row(&mut self) -> Result<()> {
        if self.list.is_finished
            || *self.list.row_depth.get_or_insert(self.list.depth) != self.list.depth
        {
            return Err(self.text.fault(
                "this stands outside the brackets of any row; delete it, or put it in a row",
            ));
        }
        if self.gap.separator.is_some() {
            return Err(self.empty_cell(self.gap.length));
        }
        if let (1.., Some(width), None) = (self.rows, self.width, self.heading.numbered) {
            self.rows += self.repeat(self.text.offset() - self.row_offset, width)?;
        }
        self.row_offset = self.text.offset();
        self.row.start = Some(self.cells.len());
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
            let spot = self.text.spot(self.gap.length);
            return Err(self.text.fault_at(spot, "the separator changes here; part all cells of a row in the same way, and give each row a line"));
        }
        Ok(())
    }

    /// Takes at once whatever repeats the shape of the last `period` bytes, which hold `count`
    /// cells and end at the start of a word. Returns the number of repeats.
    #[inline(always)]
    fn repeat(&mut self, period: usize, count: usize) -> Result<usize> {
        let times = repeats::count(self.text.back_by(period), period, count, self.alphabet);
        if times > 0 {
            make_room(&mut self.cells, times * count, self.limit, self.text)?;
            repeats::take(
                &self.text.ahead(1)?[..times * period],
                period,
                self.alphabet,
                &mut self.cells,
            );
            self.text.advance(times * period);
        }
        Ok(times)
    }

    /// Whether the word of `length` bytes at the cursor is the only one of its row.
    fn stands_alone(&mut self, length: usize) -> Result<bool> {
        let after = self.text.ahead(2 * LONGEST_CELL)?[length..].iter().take(LONGEST_CELL);
        let next = after.map(|&byte| self.alphabet.class(byte)).find(|class| {
            matches!(class, Class::Word | Class::Closing)
                || *class == Class::LineEnd && self.list.depth < 2
        });
        Ok(length > LONGEST_CELL || next != Some(Class::Word))
    }

    /// Takes cells that have nothing between them.
    fn run(&mut self) -> Result<()> {
        let (is_cell, open) = (self.alphabet.is_cell(), self.alphabet.open);
        self.row.is_run = true;
        loop {
            let count = leading(self.text.ahead(1)?, |&byte| is_cell(byte));
            make_room(&mut self.cells, count, self.limit, self.text)?;
            self.cells.extend(self.text.ahead(1)?[..count].iter().map(|&byte| byte == open));
            self.text.advance(count);
            match self.text.peek()? {
                Some(byte) if is_cell(byte) => {}
                Some(byte) if self.alphabet.class(byte) == Class::Word => {
                    return Err(self.bad_cell(byte.leading_ones().max(1) as usize));
                }
                _ => return Ok(()),
            }
        }
    }

    #[inline(always)]
    fn end_row(&mut self) -> Result<()> {
        self.gap = Gap::default();
        let Some(start) = std::mem::take(&mut self.row).start else { return Ok(()) };
        let length = self.cells.len() - start;
        let width = *self.width.get_or_insert(length);
        if length != width {
            let above =
                if self.rows == 0 { "the column numbers call for" } else { "each row above has" };
            return Err(self.text.fault(format!(
                "this row has {}, but {above} {width}; make all rows equally long",
                count(length, "cell")
            )));
        }
        self.rows += 1;
        Ok(())
    }

    fn open_list(&mut self) -> Result<()> {
        if self.row.start.is_some() || self.list.depth == 2 || self.list.is_finished {
            return Err(self.text.fault(
                "a bracket too many; a matrix is one list of rows, and a row is one list of cells",
            ));
        }
        self.gap = Gap::default();
        self.list.depth += 1;
        self.list.is_empty = true;
        self.text.advance(1);
        Ok(())
    }

    fn close_list(&mut self) -> Result<()> {
        let closes_declaration = self.list.is_finished && self.heading.declared;
        if self.list.depth == 0 && !closes_declaration {
            return Err(self
                .text
                .fault("this bracket closes nothing; delete it, or add the one that opens it"));
        }
        if self.list.is_empty {
            return Err(self.text.fault(format!("an empty list; {}", self.alphabet.advice())));
        }
        self.end_row()?;
        self.list.depth = self.list.depth.saturating_sub(1);
        self.list.is_finished =
            self.list.depth == 0 && (self.list.row_depth == Some(2) || self.heading.declared);
        self.text.advance(1);
        Ok(())
    }

    #[cold]
    fn empty_cell(&mut self, back: usize) -> anyhow::Error {
        let spot = self.text.spot(back);
        self.text.fault_at(spot, format!("an empty cell; {}", self.alphabet.advice()))
    }

    #[cold]
    fn bad_cell(&mut self, length: usize) -> anyhow::Error {
        let word = self
            .text
            .ahead(1)
            .map_or(String::new(), |ahead| quoted(&String::from_utf8_lossy(&ahead[..length]), 20));
        self.text.fault(format!("{word} is not a cell; {}", self.alphabet.advice()))
    }
}
