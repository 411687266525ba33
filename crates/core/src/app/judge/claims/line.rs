//! A hand-in's lines.

use anyhow::Result;

use crate::Error;
use crate::app::escape::quoted;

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

pub struct Lines<'a>(std::iter::Enumerate<std::str::Lines<'a>>);

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.lines().enumerate())
    }

    /// Makes `line` the next line, if there is one.
    pub fn read(&mut self, line: &mut Line) -> Result<bool> {
        let Some((index, whole)) = self.0.next() else { return Ok(false) };
        let text = whole.trim_start_matches(' ');
        (line.number, line.indent) = (index + 1, whole.len() - text.len());
        line.body.clear();
        line.body.try_reserve(text.len()).map_err(Error::from)?;
        line.body.extend(anstream::adapter::strip_str(text));
        let margin = line.body.len() - line.body.trim_start_matches([' ', '\t']).len();
        line.has_tab_indent = line.body[..margin].contains('\t');
        let width = |c: char| if c == '\t' { TAB_WIDTH } else { 1 };
        line.indent += line.body.drain(..margin).map(width).sum::<usize>();
        line.trailing = line.body.len() - line.body.trim_end().len();
        line.body.truncate(line.body.len() - line.trailing);
        Ok(true)
    }
}
