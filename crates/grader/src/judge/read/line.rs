//! A submission's lines.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use maze_app::escape::quoted;
use maze_core::Error;

const TAB_WIDTH: usize = 8;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub whole: &'a str,
    /// The width of the white space in front.
    pub indent: usize,
    pub has_tab_indent: bool,
    /// The line without the white space at either end.
    pub body: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, whole: &'a str) -> Self {
        Self::after_spaces(number, whole, 0)
    }

    /// The first `spaces` bytes are known to be spaces.
    fn after_spaces(number: usize, whole: &'a str, spaces: usize) -> Self {
        let body = whole[spaces..].trim_ascii_start();
        let tabs =
            whole[spaces..whole.len() - body.len()].bytes().filter(|&byte| byte == b'\t').count();
        let indent = whole.len() - body.len() + tabs * (TAB_WIDTH - 1);
        Self { number, whole, indent, has_tab_indent: tabs > 0, body: body.trim_end() }
    }

    /// Such as ``line 3, `at 1,1` ``.
    pub fn quoted(&self) -> String {
        format!("line {}, {}", self.number, quoted(self.body, 60))
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = text;
    (1..).map_while(move |number| {
        let spaces = leading_spaces(rest);
        let end = memchr::memchr(b'\n', &rest.as_bytes()[spaces..])
            .map_or(rest.len(), |end| spaces + end);
        let line = (!rest.is_empty()).then(|| Line::after_spaces(number, &rest[..end], spaces));
        rest = rest.get(end + 1..).unwrap_or_default();
        line
    })
}

/// How many spaces a text begins with, rounded down to a whole number of blocks. A deep trace is
/// nearly all spaces, and passing them one by one doubles the time to judge it.
fn leading_spaces(text: &str) -> usize {
    const BLOCK: [u8; 32] = [b' '; 32];
    let (blocks, _) = text.as_bytes().as_chunks();
    BLOCK.len() * blocks.iter().take_while(|&block| *block == BLOCK).count()
}

/// Runs of lines that share none: the last line of each, under its first.
#[derive(Default)]
pub struct Spans(BTreeMap<usize, usize>);

impl Spans {
    pub fn overlaps(&self, lines: &RangeInclusive<usize>) -> bool {
        self.0.range(..=lines.end()).next_back().is_some_and(|(_, last)| last >= lines.start())
    }

    pub fn contains(&self, line: usize) -> bool {
        self.overlaps(&(line..=line))
    }

    /// Adds a run unless it overlaps one, and says whether it did.
    pub fn insert(&mut self, lines: &RangeInclusive<usize>) -> bool {
        !self.overlaps(lines) && self.0.insert(*lines.start(), *lines.end()).is_none()
    }
}

/// The text as a terminal would show it: without colour codes and zero bytes.
pub fn visible(text: &str) -> Result<Cow<'_, str>, Error> {
    if memchr::memchr2(0x1b, 0, text.as_bytes()).is_none() {
        return Ok(text.into());
    }
    let mut visible = String::new();
    visible.try_reserve_exact(text.len() + 1)?;
    // Line by line, so that a broken code cannot swallow the rest.
    for line in text.lines() {
        visible.extend(anstream::adapter::strip_str(line).chain(["\n"]));
    }
    Ok(visible.into())
}

/// A line with its numbers taken out. The lines that one statement of a program prints share this.
///
/// It keeps only which characters are left, so that `(0,0) (0,1)` is worded like `(0,2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wording {
    /// A bit for each ASCII character. The bytes of other characters share them.
    characters: u128,
    pub has_letters: bool,
}

impl Wording {
    pub fn of(text: &str) -> Self {
        let mut characters = 0;
        for byte in text.bytes().filter(|byte| !matches!(byte, b'0'..=b'9' | b'-' | b' ' | b'\t')) {
            characters |= 1 << (byte.to_ascii_lowercase() % 128);
        }
        Self { characters, has_letters: text.contains(char::is_alphabetic) }
    }
}
