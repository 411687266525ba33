//! Reads rows in which every character is a cell, spaces too.
//!
//! Above and below the board, a line of spaces is a row if it is as wide as the board, and
//! otherwise an empty line. A row that is too short is filled with spaces, unless the
//! assignment's sheet asks for a rectangle.

use anyhow::Result;

use super::cells::Cells;
use super::{MAX_EMPTY_LINES, Source, Spot, too_many_empty_lines};
use crate::Error;
use crate::app::count;
use crate::app::escape::quoted_char;
use crate::app::puzzle::Sheet;

/// Reads to the end of the text, and returns the board's width; `None` if it holds no row.
pub fn read(source: &mut Source, cells: &mut Cells) -> Result<Option<usize>> {
    let is_rectangle = cells.alphabet.kind.sheet == Sheet::Traced;
    let mut reader = Reader {
        source,
        cells,
        is_rectangle,
        runs: Vec::new(),
        width: 0,
        ragged: None,
        trailing_space: None,
    };
    let (above, Some(indent)) = reader.blank_lines()? else { return Ok(None) };
    reader.row(indent)?;
    let below = loop {
        let (blanks, indent) = reader.blank_lines()?;
        let Some(indent) = indent else { break blanks };
        blanks.iter().try_for_each(|blank| reader.blank_rows(blank))?;
        reader.row(indent)?;
    };
    reader.finish(&above, &below).map(Some)
}

struct Reader<'a, 'b> {
    source: &'a mut Source,
    cells: &'a mut Cells<'b>,
    is_rectangle: bool,
    /// The rows so far: so many of such a length.
    runs: Vec<(usize, usize)>,
    /// The length of the longest row.
    width: usize,
    /// The end of the first row that is not as long as those above.
    ragged: Option<Spot>,
    /// The last space of the first row, for as long as every row ends in one.
    trailing_space: Option<Spot>,
}

/// Lines in a row that hold equally many spaces, and nothing else.
struct Blanks {
    lines: usize,
    length: usize,
    /// Where the first one ends. Lines as wide as the board do not need it.
    spot: Option<Spot>,
}

/// Finding a line's place is slow, so a run of blank lines may change its length only so often.
const MAX_PLACED: usize = 100;

impl Reader<'_, '_> {
    /// Passes blank lines, and then the spaces in front of the next row, which it counts.
    #[inline(always)]
    fn blank_lines(&mut self) -> Result<(Vec<Blanks>, Option<usize>)> {
        let (mut blanks, mut empty_lines) = (Vec::<Blanks>::new(), 0);
        loop {
            let length = self.source.skip(|byte| byte == b' ')?;
            let next = self.source.peek()?;
            match next {
                Some(b'\n') => {}
                Some(_) => return Ok((blanks, Some(length))),
                None if length == 0 => return Ok((blanks, None)),
                None => {}
            }
            match blanks.last_mut() {
                Some(last) if last.length == length => last.lines += 1,
                _ => {
                    let is_placed = length != self.width || length == 0;
                    let is_first = self.ragged.is_none() && blanks.len() < MAX_PLACED;
                    let spot = (is_placed && is_first).then(|| self.source.spot(0));
                    blanks.try_reserve(1).map_err(Error::from)?;
                    blanks.push(Blanks { lines: 1, length, spot });
                }
            }
            let may_be_row = length > 0 && (self.width == 0 || length == self.width);
            empty_lines += usize::from(!may_be_row);
            if empty_lines.max(blanks.len()) > MAX_EMPTY_LINES {
                return Err(too_many_empty_lines(self.source));
            }
            if may_be_row
                && blanks.last().is_some_and(|last| last.lines * length > self.cells.limit.cells)
            {
                return Err(self.source.fault(format!("the board is {}", self.cells.limit)));
            }
            self.source.advance(usize::from(next.is_some()));
        }
    }

    /// Reads the rest of a row that starts with `indent` spaces, and its line end.
    #[inline(always)]
    fn row(&mut self, indent: usize) -> Result<()> {
        let first = self.cells.len();
        self.cells.push_spaces(indent, self.source)?;
        let next = self.cells.take_run(self.source, true)?;
        if let Some(stray) = next.filter(|&next| next != '\n') {
            return Err(self.stray(stray));
        }
        let length = self.cells.len() - first;
        if length != self.width && first > 0 && self.ragged.is_none() {
            let spot = self.source.spot(length.saturating_sub(self.width));
            if self.is_rectangle {
                return Err(self.source.fault_at(spot, self.unequal(length)));
            }
            self.ragged = Some(spot);
        }
        if !self.source.back_by(1).starts_with(b" ") {
            self.trailing_space = None;
        } else if first == 0 {
            self.trailing_space = Some(self.source.spot(1));
        }
        self.source.advance(usize::from(next.is_some()));
        self.count_rows(1, length)
    }

    /// Takes blank lines that lie inside the board.
    fn blank_rows(&mut self, blanks: &Blanks) -> Result<()> {
        if blanks.length != self.width && self.ragged.is_none() {
            if self.is_rectangle {
                return Err(self.gap(blanks));
            }
            self.ragged.clone_from(&blanks.spot);
        }
        self.cells.push_spaces(blanks.lines * blanks.length, self.source)?;
        self.count_rows(blanks.lines, blanks.length)
    }

    #[inline(always)]
    fn count_rows(&mut self, rows: usize, length: usize) -> Result<()> {
        let is_full = self.runs.len() == MAX_EMPTY_LINES;
        match self.runs.last_mut() {
            Some(last) if last.1 == length => last.0 += rows,
            _ if is_full => {
                let cause = format!(
                    "the rows change their length more than {MAX_EMPTY_LINES} times; make them equal"
                );
                return Err(self.source.fault(cause));
            }
            _ => self.runs.push((rows, length)),
        }
        self.width = self.width.max(length);
        Ok(())
    }

    /// Decides on the blank lines above and below, now that the width is known.
    fn finish(mut self, above: &[Blanks], below: &[Blanks]) -> Result<usize> {
        let width = self.width;
        let is_row = |blanks: &Blanks| blanks.length == width;
        let (skipped_above, above) =
            above.split_at(above.iter().position(is_row).unwrap_or(above.len()));
        let (below, skipped_below) =
            below.split_at(below.iter().rposition(is_row).map_or(0, |last| last + 1));
        if let Some(gap) = above.iter().chain(below).find(|blanks| !is_row(blanks)) {
            if self.is_rectangle {
                return Err(self.gap(gap));
            }
            self.ragged = self.ragged.or(gap.spot.clone());
        }
        if let Some(Blanks { spot: Some(spot), .. }) =
            skipped_above.first().filter(|_| self.source.is_strict())
        {
            return Err(self.source.fault_at(spot.clone(), format!(
                "an empty line above the maze; start on the first line, or, if it is an open row, give it {width} spaces"
            )));
        }

        let as_run = |blanks: &[Blanks]| (blanks.iter().map(|blanks| blanks.lines).sum(), 0);
        let runs = [&[as_run(above)], &self.runs[..], &[as_run(below)]].concat();
        self.cells.fill_rows(&runs, width, self.source)?;
        if let Some(spot) = &self.ragged {
            let note = format!(
                "the rows differ in length; filled each with spaces up to the longest, {width}"
            );
            self.source.note_at(spot, &note);
        }
        if let Some(spot) = &self.trailing_space {
            self.source
                .note_at(spot, "every row ends in a space, and those spaces are read as a column");
        }
        let open = self.cells.open();
        let outermost = [
            (skipped_above.last(), &open[..width]),
            (skipped_below.first(), &open[open.len() - width..]),
        ];
        for (skipped, row) in outermost {
            // An open row that an editor emptied could only have joined two open cells beside it.
            if let Some(Blanks { spot: Some(spot), .. }) = skipped
                && row.iter().filter(|&&open| open).count() > 1
            {
                self.source.note_at(
                    spot,
                    &format!("skipped an empty line; if it is a row, give it {width} spaces"),
                );
            }
        }
        Ok(width)
    }

    #[cold]
    fn stray(&mut self, stray: char) -> anyhow::Error {
        let (alphabet, name) = (self.cells.alphabet, quoted_char(stray));
        self.source.fault(match stray {
            '\t' => {
                "a tab, whose width differs between editors; type a space for each open cell".into()
            }
            _ if self.is_rectangle && stray == alphabet.kind.mark => {
                format!("{name} belongs to an already marked path; use the unsolved maze")
            }
            _ if self.is_rectangle => {
                format!(
                    "{name} is not a cell, and the file may hold only the maze; {}",
                    alphabet.advice()
                )
            }
            _ => format!("{name} is not a cell; {}", alphabet.advice()),
        })
    }

    /// For the row of `length` that ends at the cursor.
    #[cold]
    fn unequal(&self, length: usize) -> String {
        let (width, above) = (self.width, &self.cells.open()[..self.cells.len() - length]);
        let advice = match (length > width, self.source.back_by(1).starts_with(b" ")) {
            (true, true) => "trailing spaces count, so take out the extra ones",
            (true, false) if above.len() == width => {
                "make them equal; an editor may have trimmed trailing spaces from the first row"
            }
            (false, _) if above.last() == Some(&true) => {
                "trailing spaces count, so add them here or take them out above"
            }
            (false, false) => {
                "make them equal; an editor may have trimmed this row's trailing spaces"
            }
            _ => "make them equal",
        };
        format!(
            "this row has {}, but each row above has {width}; {advice}",
            count(length, "character")
        )
    }

    #[cold]
    fn gap(&mut self, blanks: &Blanks) -> anyhow::Error {
        let (length, width) = (count(blanks.length, "character"), self.width);
        let spot = blanks.spot.clone().unwrap_or_else(|| self.source.spot(0));
        self.source.fault_at(spot, format!(
            "an empty line inside the maze: it has {length}, but a row has {width}; if it is an open row, \
             give it exactly {width} spaces; if not, close the gap"
        ))
    }
}
