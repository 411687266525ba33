//! A hand-in's lines.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::Error;
use crate::app::escape::quoted;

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

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = text;
    (1..).map_while(move |number| {
        // A deep trace is nearly all spaces, and passing them one by one doubles the time to judge it.
        let are_spaces =
            |block: &&[u8; 32]| block.iter().fold(true, |all, &byte| all & (byte == b' '));
        let spaces = 32 * rest.as_bytes().as_chunks().0.iter().take_while(are_spaces).count();
        let end = memchr::memchr(b'\n', &rest.as_bytes()[spaces..])
            .map_or(rest.len(), |end| spaces + end);
        let line = (!rest.is_empty()).then(|| Line::after_spaces(number, &rest[..end], spaces));
        rest = rest.get(end + 1..).unwrap_or_default();
        line
    })
}

/// Runs of lines that share none: the last line of each, under its first.
#[derive(Default)]
pub struct Spans(BTreeMap<usize, usize>);

impl Spans {
    pub fn overlaps(&self, lines: &RangeInclusive<usize>) -> bool {
        self.0.range(..=lines.end()).next_back().is_some_and(|(_, last)| last >= lines.start())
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

/// Which letters and signs a line has, a bit for each; a few signs share one. The lines that one statement of a program
/// prints differ in their numbers and spaces, and so share this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wording(u64);

impl Wording {
    const LETTERS: u32 = 26;

    pub const fn of(text: &str) -> Self {
        const BITS: [u64; 256] = {
            let (mut bits, mut byte) = ([0; 256], 0);
            while byte < 256 {
                bits[byte] = match (byte as u8).to_ascii_lowercase() {
                    b'0'..=b'9' | b' ' | b'\t' | b'-' => 0,
                    letter @ b'a'..=b'z' => 1 << (letter - b'a'),
                    sign @ 0..128 => 1 << (Wording::LETTERS + sign as u32 % 37),
                    // A part of a letter of another alphabet, or of an arrow.
                    part => 1 << (part as u32 % Wording::LETTERS),
                };
                byte += 1;
            }
            bits
        };
        let (mut bits, mut index) = (0, 0);
        while index < text.len() {
            bits |= BITS[text.as_bytes()[index] as usize];
            index += 1;
        }
        Self(bits)
    }

    pub fn has_letters(self) -> bool {
        self.0.trailing_zeros() < Self::LETTERS
    }

    /// A line can contain a text only if its wording includes that of the text.
    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}
