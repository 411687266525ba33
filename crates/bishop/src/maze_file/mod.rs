//! Reads a maze file: a rectangle of `*`, spaces, one `s` and one `e`.
//!
//! A line of spaces is an open row if it is as wide as the maze, and otherwise an empty line.

mod advice;
#[cfg(test)]
mod tests;

use anyhow::Result;
use maze_core::cli::{Limit, Spot, Text, leading, make_room};
use maze_core::{Grid, Position};

use crate::board::Board;

const ENDS: [(char, &str); 2] = [('s', "start"), ('e', "end")];

/// Reads the whole text. If that is [strict](Text::strict), so is the format.
pub fn read(text: &mut Text, limit: Limit) -> Result<Board> {
    let first_line = text.spot(0);
    let mut reader = Reader { text, limit, cells: Vec::new(), ends: [None, None] };
    let width = reader.top(first_line.clone())?;
    reader.other_rows(width)?;

    let Reader { text, cells, ends, .. } = reader;
    let [start, end] = [0, 1].map(|which| match (&ends[which], ENDS[which]) {
        (Some((index, _)), _) => Ok(Position::new((index / width) as i32, (index % width) as i32)),
        (None, (letter, name)) => Err(text.fault_at(
            first_line.clone(),
            format!("the maze has no `{letter}`; put one where the path should {name}"),
        )),
    });
    Ok(Board { start: start?, end: end?, open: Grid::from_vec(width, cells)? })
}

struct Reader<'a> {
    text: &'a mut Text,
    limit: Limit,
    cells: Vec<bool>,
    /// Where `s` and `e` stand, among the cells and in the file.
    ends: [Option<(usize, Spot)>; 2],
}

/// A line of spaces that is not a row: where it ends, and its length.
type Gap = (Spot, usize);

impl Reader<'_> {
    /// Reads down to the end of the first line that is not blank, and returns its width.
    fn top(&mut self, first_line: Spot) -> Result<usize> {
        // Which blank lines are rows shows only later. They can be the last run of equally
        // long ones; if the first such run is, the gap that ends it lies inside the maze.
        let (mut blank_lines, mut run, mut run_width) = (0, 0, 0);
        let mut first_gap: Option<(usize, Gap)> = None;
        let indent = loop {
            let spaces = self.text.skip(|byte| byte == b' ')?;
            match self.text.peek()? {
                None => return Err(self.text.fault_at(first_line, advice::EMPTY)),
                Some(b'\n') => {}
                Some(_) => break spaces,
            }
            if spaces != run_width {
                if run_width > 0 && first_gap.is_none() {
                    first_gap = Some((run_width, (self.text.spot(0), spaces)));
                }
                (run, run_width) = (0, spaces);
            }
            let lines = self.line_end(spaces)?;
            run += lines;
            blank_lines += lines;
        };
        if let Some(cause) = advice::heading(self.text.ahead(200)?) {
            return Err(self.text.fault(cause));
        }
        let width = self.row(indent)?;

        if let Some((_, gap)) = first_gap.filter(|&(above, _)| above == width) {
            return Err(self.gap_fault(gap, width));
        }
        let open_rows = if run_width == width { run } else { 0 };
        if self.text.is_strict() && blank_lines > open_rows {
            return Err(self.text.fault_at(first_line, "an empty line above the maze; delete it"));
        }
        self.open_cells(open_rows * width)?;
        self.cells.rotate_right(open_rows * width);
        self.ends.iter_mut().flatten().for_each(|(index, _)| *index += open_rows * width);
        Ok(width)
    }

    fn other_rows(&mut self, width: usize) -> Result<()> {
        let mut gap: Option<Gap> = None;
        let mut length = width;
        while self.line_end(length)? > 0 {
            let indent = self.text.skip(|byte| byte == b' ')?;
            if indent != width && matches!(self.text.peek()?, None | Some(b'\n')) {
                gap.get_or_insert_with(|| (self.text.spot(0), indent));
                length = indent;
                continue;
            }
            if let Some(gap) = gap {
                return Err(self.gap_fault(gap, width));
            }
            length = self.row(indent)?;
            if length != width {
                let above = &self.cells[..self.cells.len() - length];
                let cause =
                    advice::unequal(length, width, self.text.back_by(1).starts_with(b" "), above);
                let spot = self.text.spot(length.saturating_sub(width));
                return Err(self.text.fault_at(spot, cause));
            }
        }
        Ok(())
    }

    /// Passes the end of a line of `length`, and after an empty line all others like it.
    /// Returns the number of line ends passed.
    #[inline(always)]
    fn line_end(&mut self, length: usize) -> Result<usize> {
        if length == 0 {
            return self.text.skip(|byte| byte == b'\n');
        }
        let count = usize::from(self.text.peek()?.is_some());
        self.text.advance(count);
        Ok(count)
    }

    /// Reads the rest of a row that starts with `indent` spaces, and returns its length.
    #[inline(always)]
    fn row(&mut self, indent: usize) -> Result<usize> {
        let first = self.cells.len();
        self.open_cells(indent)?;
        loop {
            let count = leading(self.text.ahead(1)?, |&byte| (byte == b' ') | (byte == b'*'));
            make_room(&mut self.cells, count, self.limit, self.text)?;
            self.cells.extend(self.text.ahead(1)?[..count].iter().map(|&byte| byte == b' '));
            self.text.advance(count);
            match self.text.peek()? {
                None | Some(b'\n') => return Ok(self.cells.len() - first),
                Some(b' ' | b'*') => {}
                Some(byte) => self.letter(byte)?,
            }
        }
    }

    #[cold]
    fn letter(&mut self, byte: u8) -> Result<()> {
        let is_letter = |&(letter, _): &(char, &str)| letter.eq_ignore_ascii_case(&byte.into());
        let Some(which) = ENDS.iter().position(is_letter) else {
            let cause = advice::stray(self.text.ahead(1)?);
            return Err(self.text.fault(cause));
        };
        let (found, (letter, name)) = (char::from(byte), ENDS[which]);
        if let Some((_, Spot { line, column, .. })) = self.ends[which] {
            return Err(self.text.fault(format!(
                "a second `{letter}`; the first is at line {line}, column {column}; keep one {name}"
            )));
        }
        let spot = self.text.spot(0);
        if found != letter {
            if self.text.is_strict() {
                return Err(self
                    .text
                    .fault(format!("a capital `{found}`; write the {name} as `{letter}`")));
            }
            self.text.note_at(&spot, &format!("read `{found}` as `{letter}`"));
        }
        self.ends[which] = Some((self.cells.len(), spot));
        self.open_cells(1)?;
        self.text.advance(1);
        Ok(())
    }

    #[inline(always)]
    fn open_cells(&mut self, count: usize) -> Result<()> {
        make_room(&mut self.cells, count, self.limit, self.text)?;
        self.cells.resize(self.cells.len() + count, true);
        Ok(())
    }

    fn gap_fault(&self, (spot, length): Gap, width: usize) -> anyhow::Error {
        self.text.fault_at(spot, advice::gap(length, width))
    }
}
