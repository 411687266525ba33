//! A hand-in's lines, within limits that stop an endless one in seconds.

use anyhow::Result;

use crate::Error;
use crate::app::escape::quoted;
use crate::app::input::{Source, leading};

/// How much text is judged, not counting indentation, and beyond what the board itself needs.
const MAX_TEXT: usize = 128 << 20;

/// What a line counts for on top of its text, so that endless empty ones are stopped too.
const LINE_COST: usize = 16;

/// What a line in new words counts for on top of that, since those are slow to understand.
const NEW_WORDS_COST: usize = 400;

/// A longer line comes in pieces, unless the board is wide enough to need it whole.
const LONGEST: usize = 1 << 20;

const TAB_WIDTH: usize = 8;

#[derive(Clone, Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// The width of the white space in front.
    pub indent: usize,
    pub has_tab_indent: bool,
    /// The rest, without trailing white space or colour codes.
    pub body: String,
    /// How many bytes of white space trail it.
    pub trailing: usize,
    /// Whether this is a later piece of a very long line.
    pub is_continued: bool,
}

impl Line {
    pub fn quoted(&self) -> String {
        quoted(&self.body, 60)
    }

    /// The body, cut to at most so many bytes.
    pub fn start(&self, most: usize) -> &str {
        &self.body[..self.body.floor_char_boundary(most)]
    }

    /// A copy with just enough of the body to quote.
    pub fn excerpt(&self) -> Self {
        Self { body: self.start(400).into(), ..*self }
    }
}

pub struct Lines<'a> {
    source: &'a mut Source,
    number: usize,
    is_inside_a_line: bool,
    longest: usize,
    /// How much more text will be read.
    allowance: usize,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut Source) -> Self {
        Self { source, number: 0, is_inside_a_line: false, longest: LONGEST, allowance: MAX_TEXT }
    }

    /// Makes room for a board of that size, drawn in colour, and a path through all of it.
    pub fn allow_for(&mut self, rows: usize, cols: usize) {
        self.longest = self.longest.max(cols.saturating_mul(32));
        self.allowance =
            self.allowance.saturating_add(rows.saturating_mul(cols + 2).saturating_mul(64));
    }

    pub fn count_new_words(&mut self) {
        self.allowance = self.allowance.saturating_sub(NEW_WORDS_COST);
    }

    /// Makes `line` the next line, if there is one.
    pub fn read(&mut self, line: &mut Line) -> Result<bool> {
        if self.source.peek()?.is_none() {
            return Ok(false);
        }
        line.is_continued = self.is_inside_a_line;
        self.number += usize::from(!line.is_continued);
        (line.number, line.indent) = (self.number, self.source.skip(|byte| byte == b' ')?);
        let length = self.length()?;
        let ahead = &self.source.ahead(length)?[..length];
        let text = str::from_utf8(ahead).unwrap_or_default();
        line.body.clear();
        line.body.try_reserve(length).map_err(Error::from)?;
        if text.contains('\x1b') {
            line.body.extend(anstream::adapter::strip_str(text));
        } else {
            line.body.push_str(text);
        }
        let margin = leading(line.body.as_bytes(), |&byte| (byte == b' ') | (byte == b'\t'));
        line.has_tab_indent = line.body[..margin].contains('\t');
        if margin > 0 {
            line.indent += line
                .body
                .drain(..margin)
                .map(|c| if c == '\t' { TAB_WIDTH } else { 1 })
                .sum::<usize>();
        }
        line.trailing = line.body.len() - line.body.trim_end().len();
        line.body.truncate(line.body.len() - line.trailing);

        let Some(allowance) = self.allowance.checked_sub(length + LINE_COST) else {
            return Err(self
                .source
                .fault("the output is longer than the limit; does the program ever stop?"));
        };
        self.allowance = allowance;
        self.source.advance(length);
        let next = self.source.peek()?;
        self.is_inside_a_line = next != Some(b'\n');
        self.source.advance(usize::from(next == Some(b'\n')));
        Ok(true)
    }

    /// The length of the rest of the line, or of a piece that ends between two of its items.
    #[inline]
    fn length(&mut self) -> Result<usize> {
        let mut length = 0;
        loop {
            let ahead = self.source.ahead(length + 1)?;
            let ends = ahead.len() == length;
            length += leading(&ahead[length..], |&byte| byte != b'\n');
            if length > self.longest {
                let piece = &ahead[..self.longest];
                let after = |ends: &[u8]| {
                    piece
                        .iter()
                        .rposition(|byte| ends.contains(byte))
                        .filter(|&at| at > piece.len() / 2)
                };
                let starts_char = |&at: &usize| ahead[at] as i8 >= -64;
                let anywhere = || (1..=self.longest).rfind(starts_char).unwrap_or(length);
                return Ok(after(b")>]")
                    .or_else(|| after(b" \t,;"))
                    .map_or_else(anywhere, |at| at + 1));
            }
            if ends || length < ahead.len() {
                return Ok(length);
            }
        }
    }
}
