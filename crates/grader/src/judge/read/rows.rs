//! Finds what may be drawings of a board: so many rows of so many cells.

use std::collections::VecDeque;

use maze_app::puzzle::Symbols;
use maze_core::{Error, Grid};

use super::line::{Line, Spans};
use super::words::{is_word, letter_runs};

/// Whether a character may stand between and around cells.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '\'' | '"' | '[' | ']' | '{' | '}')
}

/// Stands for a cell of several characters, such as a step's number.
pub const LONG_CELL: char = '…';

/// How many lines are kept beyond those of eight drawings.
const SPARE_LINES: usize = 2000;

/// How many cells are read beyond those of 16 drawings. It keeps the time linear.
const SPARE_CELLS: usize = 1 << 22;

/// How far apart cells may stand: `**`, `* *`, `*, *`, `* | *` or `'*', '*'`.
const WIDEST_PITCH: usize = 5;

pub struct Drawing {
    pub cells: Grid<char>,
    first_line: usize,
    /// 2 if every other line is a row, and otherwise 1.
    spacing: usize,
}

impl Drawing {
    pub fn line(&self, row: usize) -> usize {
        self.first_line + row * self.spacing
    }
}

/// The latest lines of a submission that are blank or may be rows.
pub struct Rows<'a> {
    symbols: &'a Symbols,
    rows: usize,
    cols: usize,
    lines: VecDeque<Line<'a>>,
    has_dropped_a_line: bool,
}

impl<'a> Rows<'a> {
    pub fn new(symbols: &'a Symbols, (rows, cols): (usize, usize)) -> Self {
        Self { symbols, rows, cols, lines: VecDeque::new(), has_dropped_a_line: false }
    }

    pub fn push(&mut self, line: Line<'a>) -> Result<(), Error> {
        if self.lines.len() > 8 * self.rows + SPARE_LINES {
            self.lines.pop_front();
            self.has_dropped_a_line = true;
        }
        self.lines.try_reserve(1)?;
        self.lines.push_back(line);
        Ok(())
    }

    /// Where the space is a cell, blank rows may have been trimmed off the end of the `text`.
    pub fn finish(&mut self, text: &str) -> Result<(), Error> {
        let ends_text = |last: &&Line| text.trim_end_matches('\n').ends_with(last.whole);
        if self.symbols.has(' ')
            && let Some(last) = self.lines.back().filter(ends_text)
        {
            let blanks = last.number + 1..last.number + 2 * self.rows - 1;
            blanks.into_iter().try_for_each(|number| self.push(Line::new(number, "")))?;
        }
        self.lines.make_contiguous();
        Ok(())
    }

    /// Whether a line is a row of a board that is too wide for it to be the path's positions.
    pub fn is_a_wide_row(&self, line: &str) -> bool {
        self.cols > 10
            && line.len() >= self.cols
            && !line.contains(['(', '<', '['])
            && cells(line, self.symbols, Some(self.cols)).count() == self.cols
            && line.split(|c: char| !c.is_ascii_digit()).all(|number| number.len() <= 1)
    }

    /// Offers every way to read the lines as a drawing, the later and likelier ones first. Nothing
    /// announces a drawing, so the candidates overlap, and most are not drawings. If `take` says that one surely is,
    /// its lines are not offered again. Returns whether all was read, within the limits.
    pub fn each_drawing(
        &self,
        mut take: impl FnMut(&Drawing) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        let (mut work, mut taken) = (16 * self.rows * self.cols + SPARE_CELLS, Spans::default());
        let blocks =
            self.lines.as_slices().0.chunk_by(|above, below| above.number + 1 == below.number);
        for (block, spacing) in blocks.rev().flat_map(|block| [(block, 1), (block, 2)]) {
            for window in windows(block, (self.rows - 1) * spacing + 1) {
                let span = window[0].number..=window[window.len() - 1].number;
                if work == 0 || taken.overlaps(&span) || spacing == 2 && !is_double_spaced(window) {
                    continue;
                }
                work = work.saturating_sub(self.rows);
                let lines = window.iter().step_by(spacing);
                let mut previous: Option<Drawing> = None;
                for layout in self.layouts(lines.clone()) {
                    let Some(cells) = self.read(lines.clone(), layout, &mut work)? else {
                        continue;
                    };
                    // Evenly spaced rows give the same cells in two layouts.
                    if previous.as_ref().is_some_and(|it| it.cells.cells() == cells.cells()) {
                        continue;
                    }
                    if take(previous.insert(Drawing { cells, first_line: *span.start(), spacing }))?
                    {
                        taken.insert(&span);
                        break;
                    }
                }
            }
        }
        Ok(work > 0 && !self.has_dropped_a_line)
    }

    fn layouts<'b>(&self, lines: impl Iterator<Item = &'b Line<'b>> + Clone) -> Vec<Spacing> {
        let mut layouts = vec![Spacing::Separated];
        if !self.symbols.has(' ') && lines.clone().any(|line| line.body.is_empty()) {
            return Vec::new();
        }
        // Open columns on the left cannot be seen, and row numbers may stand there.
        let leftmost = |is_cell: &dyn Fn(char) -> bool| {
            lines.clone().filter_map(|line| line.whole.find(is_cell)).min()
        };
        let edges =
            [leftmost(&|c| !is_gap(c, self.symbols)), leftmost(&|c| !is_margin(c, self.symbols))];
        for pitch in 1..=WIDEST_PITCH {
            let margins = edges
                .iter()
                .flatten()
                .flat_map(|edge| (0..4).filter_map(move |unseen| edge.checked_sub(unseen * pitch)));
            for layout in
                [0].into_iter().chain(margins).map(|margin| Spacing::Aligned { margin, pitch })
            {
                layouts.extend((!layouts.contains(&layout)).then_some(layout));
            }
        }
        layouts
    }

    fn read<'b>(
        &self,
        lines: impl Iterator<Item = &'b Line<'b>>,
        layout: Spacing,
        work: &mut usize,
    ) -> Result<Option<Grid<char>>, Error> {
        let mut all = Vec::new();
        for line in lines {
            let first = all.len();
            all.try_reserve(self.cols + 1)?;
            *work = work.saturating_sub(self.cols);
            let fits = match layout {
                Spacing::Separated => {
                    all.extend(cells(line.body, self.symbols, Some(self.cols)).take(self.cols + 1));
                    all.len() == first + self.cols
                }
                Spacing::Aligned { margin, pitch } => {
                    all.resize(first + self.cols, ' ');
                    self.align(line.whole, margin, pitch, &mut all[first..])
                }
            };
            if !fits {
                return Ok(None);
            }
        }
        Grid::from_vec(self.cols, all).map(Some)
    }

    /// Fills `row`, unless something other than a gap stands where no cell does.
    fn align(&self, line: &str, margin: usize, pitch: usize, row: &mut [char]) -> bool {
        line.chars().enumerate().all(|(column, c)| match column.checked_sub(margin) {
            Some(offset) if offset % pitch == 0 && offset / pitch < self.cols => {
                row[offset / pitch] = c;
                true
            }
            Some(_) => is_gap(c, self.symbols),
            None => is_margin(c, self.symbols),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// Gaps part the cells, or nothing does.
    Separated,
    /// The cells stand in fixed columns, so that one may be a space.
    Aligned { margin: usize, pitch: usize },
}

fn is_gap(c: char, symbols: &Symbols) -> bool {
    c == ' ' || is_separator(c) && !symbols.has(c)
}

fn is_margin(c: char, symbols: &Symbols) -> bool {
    is_gap(c, symbols) || (c.is_ascii_digit() || c == ':') && !symbols.has(c)
}

/// The runs of `height` lines, but for those that lie wholly below the last text. They come from the
/// block's foot and from its top in turn, since a drawing is mostly at one of them: they begin at
/// lines 4, 0, 3, 1, 2. Last come those that end in blank lines, which may be rows of spaces.
fn windows<'a, 'b>(block: &'b [Line<'a>], height: usize) -> impl Iterator<Item = &'b [Line<'a>]> {
    let end = block.iter().rposition(|line| !line.body.is_empty()).map_or(0, |last| last + 1);
    let foot = end.saturating_sub(height);
    let tops = (0..=foot / 2).flat_map(move |index| [foot - index, index]).take(foot + 1);
    tops.chain(foot + 1..end).filter_map(move |top| block.get(top..top + height))
}

/// Whether every other line is blank, or a rule.
fn is_double_spaced(lines: &[Line]) -> bool {
    let mut between = lines.iter().skip(1).step_by(2);
    lines.len() > 1 && between.all(|line| line.body.chars().all(|c| "-=+| ".contains(c)))
}

/// Whether a line has so many cells, and no word.
pub fn is_a_row(line: &str, symbols: &Symbols, cols: usize) -> bool {
    may_be_a_row(line, symbols) && cells(line, symbols, Some(cols)).count() == cols
}

/// Whether a line has no word, apart from a label in front.
pub fn may_be_a_row(line: &str, symbols: &Symbols) -> bool {
    !has_word(without_label(line), symbols)
}

/// Whether the line has a word. The board's own symbols do not count as letters.
pub fn has_word(line: &str, symbols: &Symbols) -> bool {
    letter_runs(line).any(|run| is_word(run.chars().filter(|&letter| !symbols.has(letter))))
}

/// Splits `3 0 1 1` into the number in front and the rest. `is_gap` says what may end the number.
pub fn split_row_number(line: &str, is_gap: impl Fn(char) -> bool) -> Option<(usize, &str)> {
    let (number, rest) = line.split_once(is_gap)?;
    Some((number.parse::<u32>().ok()? as usize, rest))
}

/// What follows `3: `, `Row 3: ` or `3 | `, unless that sign parts the cells too.
fn without_label(line: &str) -> &str {
    let after = |sign: &str| {
        let (label, row) = line.split_once(sign)?;
        let cells = row.trim_end_matches(sign).trim();
        let is_numbered = label.trim_end().ends_with(|c: char| c.is_ascii_digit());
        (is_numbered && cells.len() > 1 && !cells.contains(sign)).then_some(row)
    };
    if memchr::memchr2(b':', b'|', line.as_bytes()).is_none() {
        return line;
    }
    after(": ").or_else(|| after("|")).unwrap_or(line)
}

/// The cells of a row in which no cell is a space. A token alone in its row is a run of cells.
/// Where the row should have `cols` cells, one number too many in front is the row's own.
pub fn cells<'a>(
    line: &'a str,
    symbols: &'a Symbols,
    cols: Option<usize>,
) -> impl Iterator<Item = char> + Clone {
    let is_gap = |c: char| is_gap(c, symbols);
    let tokens_of = move |text: &'a str| text.split(is_gap).filter(|token| !token.is_empty());
    let mut text = without_label(line).trim_start_matches(is_gap);
    // As in `3 0 1 1 0`, or in `3 0110`.
    if let Some(cols) = cols
        && let Some((_, rest)) = split_row_number(text, is_gap)
    {
        let count = tokens_of(rest).count();
        if count == cols || (count == 1 && cols > 2) {
            text = rest;
        }
    }
    let is_run = tokens_of(text).nth(1).is_none();
    let (run, spaced) = if is_run { (text.trim_matches(is_gap), "") } else { ("", text) };
    run.chars().chain(tokens_of(spaced).map(one_cell))
}

/// The cell that a token stands for: `#` for `#` and for the wide `##`, but [`LONG_CELL`] for `11`.
fn one_cell(token: &str) -> char {
    if let &[byte] = token.as_bytes() {
        return byte.into();
    }
    let first = token.chars().next().unwrap_or(LONG_CELL);
    let is_one_repeated_symbol = token.chars().all(|c| c == first);
    let is_a_long_number = first.is_ascii_digit() && token.len() > 1;
    if is_one_repeated_symbol && !is_a_long_number { first } else { LONG_CELL }
}
