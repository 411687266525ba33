//! Finds the unsolved board in the output of a program that draws its own.
//!
//! It is the first block of lines that are rows of symbols. Its first row may follow a prompt.

use std::cmp::Reverse;

use maze_app::puzzle::Symbols;
use maze_app::try_push;
use maze_core::Error;

use super::line::{Line, lines};
use super::negations::has_negation;
use super::phrases::listed;
use super::rows::{self, LONG_CELL, is_separator, split_row_number};

/// The board must begin within so many lines.
const MAX_LINES_ABOVE: usize = 2000;

/// A line that looks like a row.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    text: &'a str,
    pub width: usize,
    punctuation: Punctuation,
    /// Whether it has only the board's own symbols.
    is_unmarked: bool,
}

/// The rows of one board are punctuated alike.
#[derive(Clone, Copy, Default, PartialEq)]
struct Punctuation {
    has_spaces: bool,
    has_commas: bool,
    has_brackets: bool,
    has_a_label: bool,
}

impl Punctuation {
    fn of(line: &str) -> Self {
        Self {
            has_spaces: line.contains(' '),
            has_commas: line.contains(','),
            has_brackets: line.contains(']'),
            has_a_label: line.contains(':'),
        }
    }
}

impl<'a> Row<'a> {
    pub fn cells(&self, symbols: &'a Symbols) -> impl Iterator<Item = char> + use<'a> {
        // A space that is a cell stays, and the brackets of `[#][ ]` go.
        let is_cell = |&c: &char| symbols.has(c) || !is_separator(c);
        let cells: Box<dyn Iterator<Item = char>> = if symbols.has(' ') {
            Box::new(self.text.chars().filter(is_cell))
        } else {
            Box::new(rows::cells(self.text, symbols, None))
        };
        cells
    }

    fn of(line: Line<'a>, symbols: &'a Symbols) -> Option<Self> {
        let (body, space_is_a_cell) = (line.body, symbols.has(' '));
        if !rows::may_be_a_row(body, symbols) {
            return None;
        }
        let (text, punctuation) = if space_is_a_cell {
            (line.whole, Punctuation::default())
        } else {
            (body, Punctuation::of(body))
        };
        let mut row = Self { line: line.number, text, width: 0, punctuation, is_unmarked: true };
        row.cells(symbols).for_each(|cell| {
            row.width += 1;
            row.is_unmarked &= symbols.has(cell);
        });
        let is_a_row = row.width > 0 && (row.is_unmarked || !row.is_just_text(body, symbols));
        is_a_row.then_some(row)
    }

    /// Whether a line with other symbols than the board's is a rule, a heading, a position or an answer.
    fn is_just_text(&self, body: &str, symbols: &'a Symbols) -> bool {
        let has_row_number = body.split(' ').next().is_some_and(|it| it.parse::<u8>().is_ok());
        body.chars().all(|c| "-=_~+ ".contains(c))
            || body.ends_with(':')
            || body.contains(['(', '<'])
            || self.cells(symbols).skip(has_row_number.into()).any(|cell| cell == LONG_CELL)
            || has_negation(body)
            || listed(body).is_some()
            || rows::has_word(body, symbols)
    }

    /// The cells at the end of a line that starts with a prompt.
    fn after_prompt(line: Line<'a>, symbols: &'a Symbols) -> Option<Self> {
        let prompt = line.whole.trim_end_matches(|c| symbols.has(c) || is_separator(c));
        let rest = &line.whole[prompt.len()..];
        if rest.is_empty() {
            return None;
        }
        let row =
            Self::of(Line::new(line.number, rest.strip_prefix(' ').unwrap_or(rest)), symbols)?;
        let ends_a_word =
            prompt.ends_with(char::is_alphanumeric) && !rest.starts_with(' ') && row.width < 3;
        (row.is_unmarked && !ends_a_word).then_some(row)
    }
}

/// What a block looks like, the likeliest to be the board first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Board,
    /// Of such blocks, the one with the most rows is the likeliest board.
    Rule(Reverse<usize>),
    /// It may be a banner or a number. The longest is the likeliest board.
    OneRowOrColumn(Reverse<usize>),
}

impl Likeness {
    fn of(block: &[Row], symbols: &Symbols) -> Self {
        let (rows, cols) = shape(block);
        if rows == 1 || cols == 1 {
            Self::OneRowOrColumn(Reverse(rows * cols))
        } else if may_be_a_rule(block, symbols) {
            Self::Rule(Reverse(rows))
        } else {
            Self::Board
        }
    }
}

/// Whether it is one sign throughout, as `* * * *` under a title is.
pub fn may_be_a_rule(block: &[Row], symbols: &Symbols) -> bool {
    let mut cells = block.iter().flat_map(|row| row.cells(symbols));
    cells.next().is_some_and(|sign| !sign.is_alphanumeric() && cells.all(|cell| cell == sign))
}

/// Every block of rows in an output. It is read once, and then asked for the board and for other boards.
pub struct Blocks<'a> {
    all: Vec<Vec<Row<'a>>>,
    symbols: &'a Symbols,
}

impl<'a> Blocks<'a> {
    pub fn read(text: &'a str, symbols: &'a Symbols) -> Result<Self, Error> {
        Ok(Self { all: blocks(text, symbols)?, symbols })
    }

    /// The blocks that begin at or above the `last_line`, without their row numbers.
    fn up_to(
        &self,
        last_line: usize,
        size: Option<(usize, usize)>,
    ) -> Result<Vec<Vec<Row<'a>>>, Error> {
        let mut blocks = Vec::new();
        for block in self.all.iter().take_while(|block| block[0].line <= last_line) {
            let mut block = copy_of(block)?;
            drop_row_numbers(&mut block, self.symbols, size);
            try_push(&mut blocks, block)?;
        }
        Ok(blocks)
    }

    /// The rows of the board. `size` is the size that the program was asked for, where that is known.
    pub fn board(&self, size: Option<(usize, usize)>) -> Result<Option<Vec<Row<'a>>>, Error> {
        let (blocks, symbols) = (self.up_to(MAX_LINES_ABOVE, size)?, self.symbols);
        let boards = blocks.iter().enumerate().filter_map(|(index, block)| {
            let board = unsolved_part(block, symbols, size)?;
            // Below a board in other symbols, 0 and 1 are more likely its solution.
            let is_first = blocks[..index]
                .iter()
                .all(|above| shape(above) != shape(board) || board.len() == 1);
            is_first.then_some(board)
        });
        let board = boards.min_by_key(|board| (!fits(board, size), Likeness::of(board, symbols)));
        board.map(copy_of).transpose()
    }

    /// The first rows that make a grid of this size and pass `test`, whatever stands around them.
    pub fn first_that(
        &self,
        (rows, cols): (usize, usize),
        test: impl Fn(&[Row]) -> bool,
    ) -> Result<Option<Vec<Row<'a>>>, Error> {
        let blocks = self.up_to(MAX_LINES_ABOVE, Some((rows, cols)))?;
        let mut grids = blocks.iter().flat_map(|block| block.windows(rows));
        let is_wanted = |grid: &&[Row]| grid.iter().all(|row| row.width == cols) && test(grid);
        grids.find(is_wanted).map(copy_of).transpose()
    }

    /// Every block of two rows or more that is all in the board's symbols.
    pub fn all_unmarked(&self, size: Option<(usize, usize)>) -> Result<Vec<Vec<Row<'a>>>, Error> {
        let blocks = self.up_to(usize::MAX, size)?;
        let boards = blocks.iter().filter_map(|block| unsolved_part(block, self.symbols, size));
        boards.filter(|rows| rows.len() > 1).map(copy_of).collect()
    }
}

fn copy_of<'a>(rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, Error> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(rows.len())?;
    copy.extend(rows);
    Ok(copy)
}

pub fn shape(block: &[Row]) -> (usize, usize) {
    (block.len(), block.iter().map(|row| row.width).max().unwrap_or(0))
}

/// Whether a board has the size that was asked for, either way round.
pub fn fits(board: &[Row], size: Option<(usize, usize)>) -> bool {
    size.is_none_or(|(rows, cols)| [(rows, cols), (cols, rows)].contains(&shape(board)))
}

/// Rows that are written alike, and follow each other directly or all double-spaced.
fn blocks<'a>(text: &'a str, symbols: &'a Symbols) -> Result<Vec<Vec<Row<'a>>>, Error> {
    let is_blank =
        |line: &Line| if symbols.has(' ') { line.whole.is_empty() } else { line.body.is_empty() };
    let (mut blocks, mut previous) = (Vec::<Vec<Row>>::new(), 0);
    for line in lines(text).filter(|line| !is_blank(line)) {
        let is_below_bars = blocks
            .last()
            .and_then(|block| block.last())
            .is_some_and(|row| row.line + 1 == line.number && row.text.contains('|'));
        if is_below_bars && is_a_ruled_line(line.body, symbols) {
            continue;
        }
        let whole_line = Row::of(line, symbols);
        let goes_on = |block: &&mut Vec<Row>| {
            let last = block[block.len() - 1];
            let spacing =
                block.get(1).map_or(line.number - last.line, |second| second.line - block[0].line);
            let is_alike = |row: Row| {
                row.punctuation == last.punctuation && (row.width == last.width || symbols.has(' '))
            };
            whole_line.is_some_and(is_alike)
                && previous == last.line
                && line.number - last.line == spacing
                && spacing <= 2
        };
        match (blocks.last_mut().filter(goes_on), whole_line) {
            (Some(block), Some(row)) => try_push(block, row)?,
            _ => {
                if let Some(row) = whole_line.or_else(|| Row::after_prompt(line, symbols)) {
                    try_push(&mut blocks, copy_of(&[row])?)?;
                }
            }
        }
        previous = line.number;
    }
    Ok(blocks)
}

/// As `+---+---+` is, between rows such as `| 0 | 1 |`.
fn is_a_ruled_line(line: &str, symbols: &Symbols) -> bool {
    line.contains('-') && line.chars().all(|c| "-+|".contains(c) && !symbols.has(c))
}

/// A first column that counts up is the rows' numbers, unless it could be cells of the board.
fn drop_row_numbers<'a>(block: &mut [Row<'a>], symbols: &'a Symbols, size: Option<(usize, usize)>) {
    let split = |row: &Row<'a>| split_row_number(row.text, |c| c == ' ');
    let Some((first @ 0..=1, _)) = split(&block[0]) else { return };
    let counts_up = block
        .iter()
        .zip(first..)
        .all(|(row, due)| split(row).is_some_and(|(number, _)| number == due));
    let is_too_wide = size == Some((block.len(), block[0].width - 1));
    if counts_up && block.len() > 1 && (is_too_wide || block.iter().all(|row| !row.is_unmarked)) {
        for row in block {
            *row = split(row)
                .and_then(|(_, rest)| Row::of(Line::new(row.line, rest), symbols))
                .unwrap_or(*row);
        }
    }
}

/// The unmarked rows at the top of a block, unless they are just a part of a marked board.
fn unsolved_part<'a, 'b>(
    block: &'b [Row<'a>],
    symbols: &'a Symbols,
    size: Option<(usize, usize)>,
) -> Option<&'b [Row<'a>]> {
    // The size, the column numbers or a prompt such as `n m` may stand above the rows.
    let first = || block[0].cells(symbols);
    let has_heading = !block[0].is_unmarked
        && (first().all(|c| c.is_ascii_digit()) || first().all(|c| !symbols.has(c)));
    let block = &block[has_heading.into()..];
    let unmarked = block.iter().take_while(|row| row.is_unmarked).count();
    let walls = |rows: &'b [Row<'a>]| {
        rows.iter().flat_map(|row| row.cells(symbols)).map(|cell| symbols.blocked.contains(&cell))
    };
    let (upper, lower) = block.split_at(block.len() / 2);
    let rows = match size {
        // One line too many is more likely a board of the wrong size.
        Some((rows, cols))
            if rows <= unmarked && cols == block[0].width && block.len() != rows + 1 =>
        {
            rows
        }
        _ if unmarked == block.len() => unmarked,
        // The board, and straight below it its solution.
        _ if upper.len() <= unmarked && walls(upper).eq(walls(lower)) => upper.len(),
        _ => 0,
    };
    (rows > 0).then(|| &block[..rows])
}
