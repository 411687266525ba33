//! One line of a hand-in, and the position that it may hold.

use anyhow::Result;
use maze_core::cli::{Text, leading};
use maze_core::report::escape::quoted;
use maze_core::{Error, Position};

#[derive(Clone, Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// The number of spaces in front.
    pub indent: usize,
    /// The rest, without trailing white space or colour codes.
    pub body: String,
    bytes: Vec<u8>,
}

/// How many positions a line holds.
pub enum Positions<'a> {
    None,
    /// The position, and the text before it.
    One(Position, &'a str),
    Many,
}

impl Line {
    /// Becomes the next line of `text`, if there is one. Of a line far too long to be a
    /// row of `cols` coloured cells, only the start is kept.
    pub fn read_next(&mut self, text: &mut Text, cols: usize) -> Result<bool> {
        if text.peek()?.is_none() {
            return Ok(false);
        }
        self.number += 1;
        self.indent = text.skip(|byte| byte == b' ')?;
        self.bytes.clear();
        let longest = cols.saturating_mul(32).saturating_add(4096);
        loop {
            let ahead = text.ahead(1)?;
            let length = leading(ahead, |&byte| byte != b'\n');
            let kept = &ahead[..length.min(longest - self.bytes.len())];
            self.bytes.try_reserve(kept.len()).map_err(Error::from)?;
            self.bytes.extend_from_slice(kept);
            let has_line_end = length < ahead.len();
            text.advance(length + usize::from(has_line_end));
            if has_line_end || length == 0 {
                break;
            }
        }

        let line = String::from_utf8_lossy(&self.bytes);
        self.body.clear();
        self.body.try_reserve(line.len()).map_err(Error::from)?;
        if line.contains('\x1b') {
            self.body.extend(anstream::adapter::strip_str(&line));
            let spaces = leading(self.body.as_bytes(), |&byte| byte == b' ');
            self.indent += self.body.drain(..spaces).count();
        } else {
            self.body.push_str(&line);
        }
        self.body.truncate(self.body.trim_end().len());
        Ok(true)
    }

    /// A copy to keep; unlike `clone`, a lack of memory is an error.
    pub fn copy(&self) -> Result<Self, Error> {
        let mut body = String::new();
        body.try_reserve_exact(self.body.len())?;
        body.push_str(&self.body);
        Ok(Self { body, bytes: Vec::new(), ..*self })
    }

    pub fn quoted(&self) -> String {
        quoted(self.body.trim_start(), 60)
    }

    pub fn has_tab_indent(&self) -> bool {
        self.body.starts_with('\t')
    }

    /// A position is two integers with a comma between.
    pub fn positions(&self) -> Positions<'_> {
        let mut found = self.body.match_indices(',').filter_map(|(comma, _)| {
            let (before, after) =
                (self.body[..comma].trim_end(), self.body[comma + 1..].trim_start());
            let wording = before.trim_end_matches(|c: char| c.is_ascii_digit());
            let wording = wording.strip_suffix('-').unwrap_or(wording);
            let sign = usize::from(after.starts_with('-'));
            let digits = leading(&after.as_bytes()[sign..], u8::is_ascii_digit);
            let at = Position::new(
                integer(&before[wording.len()..])?,
                integer(&after[..sign + digits])?,
            );
            Some((at, wording))
        });
        match (found.next(), found.next()) {
            (None, _) => Positions::None,
            (Some((at, wording)), None) => Positions::One(at, wording),
            _ => Positions::Many,
        }
    }
}

/// An unsigned -1, as C prints it, is -1. Any other huge number is just far off the board.
fn integer(text: &str) -> Option<i32> {
    if !text.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let wrapped = matches!(text, "4294967295" | "18446744073709551615");
    Some(if wrapped { -1 } else { text.parse().unwrap_or(i32::MAX) })
}

/// The text before a position, without what may vary: digits, letter case and padding.
pub fn wording(before: &str) -> impl Iterator<Item = char> {
    before
        .chars()
        .filter(|c| !c.is_ascii_digit() && !c.is_whitespace())
        .flat_map(char::to_lowercase)
}
