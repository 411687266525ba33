//! Reads rows with separators, quotes or brackets. Five rules cover every form:
//!
//! 1. A row ends with its line, or, in a list of lists, with its closing bracket.
//! 2. Quotes are padding, like spaces.
//! 3. One row has one kind of separator, so that `1,0;0,0` is never read as four cells.
//! 4. A token that has a row to itself, such as `0110`, is a run of cells.
//! 5. Where the space is a symbol, it is a cell inside quotes, or alone between separators.

use anyhow::{Error, Result};

use super::alphabet::{Alphabet, Class};
use super::cells::Cells;
use super::heading::Heading;
use super::source::offset;
use crate::count;
use crate::escape::quoted;

/// Returns the board's width; `None` if there is no row.
pub fn read<'a>(cells: &mut Cells<'a>, heading: &Heading<'a>) -> Result<Option<usize>> {
    let alphabet = cells.alphabet;
    let mut parser = Parser {
        alphabet,
        cells,
        is_numbered: heading.column_numbers.is_some(),
        is_declared: heading.declaration.is_some(),
        rest: heading.rows,
        width: heading.column_numbers.map(|line| alphabet.tokens(line).count()),
        rows: 0,
        margin: None,
        row: RowSoFar::default(),
        gap: Separator::at(heading.rows),
        list: List::default(),
    };
    while let Some(next) = parser.rest.chars().next() {
        parser.take(next)?;
    }
    if parser.list.depth > 0 {
        return Err(parser.fault("the file ends with a bracket still open; is it cut short?"));
    }
    parser.end_row()?;
    Ok(if parser.rows > 0 { parser.width } else { None })
}

struct Parser<'a, 'b> {
    alphabet: &'a Alphabet<'a>,
    cells: &'b mut Cells<'a>,
    is_numbered: bool,
    is_declared: bool,
    /// The text that is still to be read.
    rest: &'a str,
    width: Option<usize>,
    rows: usize,
    /// The tabs in front of the rows that a spreadsheet could have written.
    margin: Option<usize>,
    row: RowSoFar,
    gap: Separator<'a>,
    list: List,
}

/// The row being read.
#[derive(Default)]
struct RowSoFar {
    /// Where it starts among the cells, once it has a token.
    start: Option<usize>,
    separator: Option<char>,
    is_run: bool,
    leading_tabs: usize,
    /// Whether tabs separate its cells.
    has_tabs: bool,
    /// Whether a space follows its separators, as in `#, #`.
    is_padded: bool,
}

/// What has passed since the last token, bracket or row.
struct Separator<'a> {
    start: &'a str,
    separator: Option<char>,
    tabs: usize,
}

impl<'a> Separator<'a> {
    fn at(start: &'a str) -> Self {
        Self { start, separator: None, tabs: 0 }
    }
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

impl<'a> Parser<'a, '_> {
    fn take(&mut self, next: char) -> Result<()> {
        let class = self.alphabet.class(next);
        let ends_line = class == Class::LineEnd && self.list.depth < 2;
        match class {
            Class::Token => return self.token(),
            Class::Space if self.alphabet.has_space && self.is_space_a_cell() => {
                return self.token();
            }
            Class::Space => {
                self.rest = self.rest.trim_start_matches(' ');
                return Ok(());
            }
            Class::Opening => self.open_list()?,
            Class::Closing => self.close_list()?,
            Class::LineEnd if ends_line => {
                self.end_row()?;
                self.list.in_quotes = false;
            }
            Class::LineEnd => {}
            Class::Tab => self.gap.tabs += 1,
            Class::Quote => {
                (self.list.in_quotes, self.list.has_quotes) = (!self.list.in_quotes, true)
            }
            Class::Separator if self.row.start.is_some() && self.list.in_quotes => {
                return Err(
                    self.fault("a separator inside quotes; close the quote after each cell")
                );
            }
            Class::Separator if self.row.start.is_some() && self.gap.separator.is_some() => {
                return Err(self.empty_cell(self.rest));
            }
            Class::Separator => self.gap.separator = Some(next),
        }
        self.rest = &self.rest[1..];
        if ends_line || matches!(class, Class::Opening | Class::Closing) {
            self.gap = Separator::at(self.rest);
        }
        Ok(())
    }

    /// Rule 5, for the space that comes next.
    fn is_space_a_cell(&self) -> bool {
        if self.list.has_quotes && self.list.depth > 0 || self.list.in_quotes {
            return self.list.in_quotes;
        }
        let follows_separator = self.gap.separator.is_some() || self.gap.tabs > 0;
        let after = self.rest.trim_start_matches(' ');
        match (self.row.start, self.alphabet.first_class(after)) {
            // Within a row, as in `#, ,#`.
            (Some(_), Class::Separator | Class::Tab | Class::Closing) => follows_separator,
            // At its end, as in `#,#, `.
            (Some(_), Class::LineEnd) => {
                let is_padding = self.row.is_padded && offset(self.rest, after) == 1;
                follows_separator && self.list.depth == 0 && !is_padding
            }
            // At its start, as in ` ,#,#`.
            (None, Class::Separator | Class::Tab) => {
                !follows_separator && (self.list.depth == 0 || self.list.is_empty)
            }
            _ => false,
        }
    }

    fn token(&mut self) -> Result<()> {
        let in_list_of_strings = self.list.in_quotes && self.list.depth == 1;
        if self.row.is_run && in_list_of_strings {
            self.end_row()?;
        }
        let is_first = self.row.start.is_none();
        if is_first {
            self.start_row()?;
        } else {
            let gap = self.check_gap()?;
            if self.take_alike(gap)? {
                return Ok(());
            }
        }

        let with_spaces = self.alphabet.has_space && self.list.in_quotes;
        let belongs = |byte: &u8| match self.alphabet.class(char::from(*byte)) {
            Class::Space => with_spaces,
            class => class == Class::Token,
        };
        // A space outside quotes is a token by itself.
        let (token, after) =
            self.rest.split_at(self.rest.bytes().take_while(belongs).count().max(1));
        let may_be_run = || self.width != Some(1) && (in_list_of_strings || self.ends_row(after));
        match self.alphabet.cell(token) {
            _ if is_first && self.is_numbered && token == self.rows.to_string() => {}
            _ if is_first && self.is_numbered => {
                let number = self.rows;
                return Err(self.fault(format!(
                    "below column numbers, this row must start with its number, {number}"
                )));
            }
            Some(symbol) => self.cells.push(symbol, token)?,
            None if is_first && may_be_run() => self.run(token)?,
            None => return Err(self.bad_cell(token, token)),
        }
        (self.rest, self.gap) = (after, Separator::at(after));
        Ok(())
    }

    fn start_row(&mut self) -> Result<()> {
        if self.list.is_finished
            || *self.list.row_depth.get_or_insert(self.list.depth) != self.list.depth
        {
            return Err(self.fault(
                "this stands outside the brackets of any row; put it in a row, or choose the rows with --lines",
            ));
        }
        if self.gap.separator.is_some() {
            return Err(self.empty_cell(self.gap.start));
        }
        self.row.start = Some(self.cells.len());
        self.row.leading_tabs = self.gap.tabs;
        self.list.is_empty = false;
        Ok(())
    }

    /// Checks the gap between two cells, and returns it.
    fn check_gap(&mut self) -> Result<&'a str> {
        let Separator { start, separator, tabs } = self.gap;
        let gap = &start[..offset(start, self.rest)];
        if separator.is_none() && tabs > 1 && self.list.depth == 0 {
            return Err(self.empty_cell(&gap[gap.len() - 1..]));
        }
        let kind = separator.unwrap_or(' ');
        if self.row.is_run || *self.row.separator.get_or_insert(kind) != kind {
            let cause = "the separator changes here; part all cells of a row in the same way, and give each row a line";
            return Err(self.cells.source.fault(gap, cause));
        }
        self.row.is_padded |= gap.ends_with(", ") || gap.ends_with("; ");
        self.row.has_tabs |= tabs > 0 && separator.is_none();
        Ok(gap)
    }

    /// Takes the cells ahead that each have `gap` after them, and says whether there were any.
    fn take_alike(&mut self, gap: &str) -> Result<bool> {
        let after = match gap {
            _ if self.alphabet.has_space => return Ok(false),
            " " | "," | ";" | "\t" => self.cells.take_plain::<2>(self.rest, gap.as_bytes())?,
            ", " => self.cells.take_plain::<3>(self.rest, b", ")?,
            _ => return Ok(false),
        };
        let Some(last_gap) = offset(self.rest, after).checked_sub(gap.len()) else {
            return Ok(false);
        };
        (self.gap.start, self.rest) = (&self.rest[last_gap..], after);
        Ok(true)
    }

    /// Whether no other token comes before the end of the row.
    fn ends_row(&self, after: &str) -> bool {
        let next = after.chars().map(|c| self.alphabet.class(c)).find(|class| {
            matches!(class, Class::Token | Class::Closing)
                || *class == Class::LineEnd && self.list.depth < 2
        });
        next != Some(Class::Token)
    }

    /// Takes cells that have nothing between them.
    fn run(&mut self, token: &'a str) -> Result<()> {
        self.row.is_run = true;
        let rest = self.cells.take_run(token)?;
        match rest.matches(|_| true).next() {
            Some(stray) => Err(self.bad_cell(stray, token)),
            None => Ok(()),
        }
    }

    fn end_row(&mut self) -> Result<()> {
        let gap = std::mem::replace(&mut self.gap, Separator::at(self.rest));
        let row = std::mem::take(&mut self.row);
        let Some(start) = row.start else { return Ok(()) };
        let length = self.cells.len() - start;
        // In a spreadsheet's rows a tab at either end is an empty cell. But equal ones in front
        // are a margin, and one at the end is a separator.
        if self.list.depth == 0 && (row.has_tabs || length == 1) {
            let is_framed = length == 1 && row.leading_tabs > 0 && gap.tabs > 0;
            let is_uneven = *self.margin.get_or_insert(row.leading_tabs) != row.leading_tabs;
            if is_framed || is_uneven || gap.tabs > 1 {
                let advice = self.cells.advice();
                return Err(self.fault(format!(
                    "tabs leave an empty cell in this row or one above; {advice}"
                )));
            }
        }
        let width = *self.width.get_or_insert(length);
        if length != width {
            let above =
                if self.rows == 0 { "the column numbers call for" } else { "each row above has" };
            let cells = count(length, "cell");
            return Err(self.fault(format!(
                "this row has {cells}, but {above} {width}; make all rows equally long"
            )));
        }
        self.rows += 1;
        Ok(())
    }

    fn open_list(&mut self) -> Result<()> {
        if self.row.start.is_some() || self.list.depth == 2 || self.list.is_finished {
            return Err(self.fault(
                "a bracket too many; a matrix is one list of rows, and a row is one list of cells",
            ));
        }
        self.list.depth += 1;
        self.list.is_empty = true;
        Ok(())
    }

    fn close_list(&mut self) -> Result<()> {
        let closes_declaration = self.list.is_finished && self.is_declared;
        if self.list.depth == 0 && !closes_declaration {
            return Err(self
                .fault("this bracket closes nothing; take it out, or add the one that opens it"));
        }
        if self.list.is_empty {
            return Err(self.fault(format!("an empty list; {}", self.cells.advice())));
        }
        self.end_row()?;
        self.list.depth = self.list.depth.saturating_sub(1);
        self.list.is_finished =
            self.list.depth == 0 && (self.list.row_depth == Some(2) || self.is_declared);
        Ok(())
    }

    fn fault(&self, cause: impl Into<String>) -> Error {
        self.cells.source.fault(self.rest, cause)
    }

    fn empty_cell(&self, place: &str) -> Error {
        self.cells.source.fault(place, format!("an empty cell; {}", self.cells.advice()))
    }

    /// `stray` is all or a part of `token`.
    fn bad_cell(&self, stray: &str, token: &str) -> Error {
        let advice = "if these are several numbers, the separator is missing; put a space or a comma between them";
        let (place, advice) = if are_joined_numbers(token) {
            (token, advice.into())
        } else {
            (stray, self.cells.advice())
        };
        self.cells.source.fault(place, format!("{} is not a cell; {advice}", quoted(place, 20)))
    }
}

/// Whether a token has more decimal points or exponents than one number can.
fn are_joined_numbers(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
        && (token.matches('.').count() > 1 || token.matches(['e', 'E']).count() > 1)
        && token.chars().all(|c| c.is_ascii_digit() || ".eE+-".contains(c))
}
