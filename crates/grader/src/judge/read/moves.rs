//! Reads a path that is written as moves: `DRDR`, `SESE`, `s e se` or `down, right`.

use std::ops::Range;

use maze_app::try_push;
use maze_core::Error;

use super::words::is_in;

/// Words that may stand among the moves.
const FILLERS: [&str; 11] =
    ["move", "moves", "moving", "go", "step", "then", "and", "path", "start", "goal", "end"];

const NAMES: [(&str, &str); 16] = [
    ("north", "n"),
    ("south", "s"),
    ("east", "e"),
    ("west", "w"),
    ("up", "n"),
    ("down", "s"),
    ("right", "e"),
    ("left", "w"),
    ("↑", "n"),
    ("↓", "s"),
    ("→", "e"),
    ("←", "w"),
    ("↗", "ne"),
    ("↘", "se"),
    ("↙", "sw"),
    ("↖", "nw"),
];

/// Lines in a row that hold only moves.
pub struct MoveList {
    pub lines: Range<usize>,
    /// Compass letters, with a space between words and a line end between lines.
    pub letters: Vec<u8>,
}

impl MoveList {
    pub fn extend(&mut self, letters: &[u8]) -> Result<(), Error> {
        self.letters.try_reserve(1 + letters.len())?;
        self.letters.extend(b"\n".iter().chain(letters));
        self.lines.end += 1;
        Ok(())
    }
}

/// The moves that a line lists after any label, as words of compass letters.
pub fn letters(line: &str) -> Result<Option<Vec<u8>>, Error> {
    let label_end = memchr::memrchr2(b':', b'=', line.as_bytes()).map_or(0, |sign| sign + 1);
    let mut rest = &line[label_end..];
    // Among words, an arrow only leads from one to the next.
    let has_words = rest.contains(char::is_alphabetic);
    let mut letters = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c| is_filling(c) || (c == '→' && has_words));
        let Some(first) = rest.chars().next() else {
            return Ok(letters.pop().map(|_| letters));
        };
        let length = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
        let word;
        (word, rest) = rest.split_at(length.max(first.len_utf8()));
        if is_in(word, &FILLERS) {
            continue;
        }
        letters.try_reserve(word.len())?;
        if !spell_names(word, &mut letters) && !spell_initials(word, &mut letters) {
            return Ok(None);
        }
        // A hyphen or an underscore joins the halves of a diagonal, as in `south-east`.
        match rest.strip_prefix(['-', '_']).filter(|rest| rest.starts_with(char::is_alphabetic)) {
            Some(half) if is_in(word, &["north", "south", "up", "down"]) => rest = half,
            _ => try_push(&mut letters, b' ')?,
        }
    }
}

/// Whether a character may stand between moves.
fn is_filling(c: char) -> bool {
    c.is_ascii_digit()
        || matches!(
            c,
            ' ' | '\t' | ',' | ';' | '.' | '-' | '>' | '\'' | '"' | '[' | ']' | '(' | ')' | '|'
        )
}

/// Such as `up`, `SouthEast` or `↘`.
fn spell_names(word: &str, letters: &mut Vec<u8>) -> bool {
    let (mut rest, known) = (word, letters.len());
    while let Some((name, initials)) = NAMES.iter().find(|(name, _)| {
        let start = rest.as_bytes().get(..name.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
    }) {
        letters.extend(initials.bytes());
        rest = &rest[name.len()..];
    }
    if !rest.is_empty() {
        letters.truncate(known);
    }
    rest.is_empty()
}

/// Initials are all from the compass, or all from up, down, right and left.
fn spell_initials(word: &str, letters: &mut Vec<u8>) -> bool {
    for initials in [b"nsew", b"udrl"] {
        let index = |byte: u8| initials.iter().position(|&it| it == byte.to_ascii_lowercase());
        if word.bytes().all(|byte| index(byte).is_some()) {
            letters.extend(word.bytes().filter_map(index).map(|index| b"nsew"[index]));
            return true;
        }
    }
    false
}
