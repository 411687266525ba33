//! What each character does in a saved board.

use crate::app::puzzle::{Kind, Symbols};

/// The longest that one cell can be written. NumPy's floats take 24 characters.
pub const LONGEST_CELL: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// Part of a cell, good or bad.
    Word,
    Space,
    Tab,
    /// A comma or a semicolon.
    Separator,
    Quote,
    Opening,
    Closing,
    LineEnd,
}

impl Class {
    /// What a byte does if it is none of the board's symbols.
    pub fn of(byte: u8) -> Self {
        match byte {
            b' ' => Self::Space,
            b'\t' => Self::Tab,
            b',' | b';' => Self::Separator,
            b'"' | b'\'' => Self::Quote,
            b'[' | b'{' | b'(' => Self::Opening,
            b']' | b'}' | b')' => Self::Closing,
            b'\n' => Self::LineEnd,
            _ => Self::Word,
        }
    }
}

pub struct Alphabet<'a> {
    pub kind: &'a Kind,
    classes: [Class; 256],
    /// The first open and blocked symbols, or zero, which no text holds, if they are not ASCII.
    pub open: u8,
    blocked: u8,
    pub has_space: bool,
}

impl<'a> Alphabet<'a> {
    pub fn new(kind: &'a Kind) -> Self {
        let symbols = &kind.symbols;
        // Whether a space is a cell depends on where it stands, so it keeps its class.
        let classes = std::array::from_fn(|byte| match byte as u8 {
            byte if byte != b' ' && symbols.has(byte.into()) => Class::Word,
            byte => Class::of(byte),
        });
        let ascii = |symbol: char| if symbol.is_ascii() { symbol as u8 } else { 0 };
        let (open, blocked) = (ascii(symbols.open[0]), ascii(symbols.blocked[0]));
        Self { kind, classes, open, blocked, has_space: symbols.has(' ') }
    }

    #[inline]
    pub fn class(&self, byte: u8) -> Class {
        self.classes[usize::from(byte)]
    }

    /// The word at the front of `bytes`, cut just past the length of any cell.
    #[inline]
    pub fn word<'b>(&self, bytes: &'b [u8], with_spaces: bool) -> &'b [u8] {
        let belongs = |byte: u8| self.class(byte) == Class::Word || with_spaces && byte == b' ';
        &bytes[..bytes.iter().take(LONGEST_CELL + 1).take_while(|&&byte| belongs(byte)).count()]
    }

    pub fn words<'b>(&self, line: &'b [u8]) -> impl Iterator<Item = &'b [u8]> {
        line.split(|&byte| self.class(byte) != Class::Word).filter(|word| !word.is_empty())
    }

    pub fn are_digits(&self) -> bool {
        self.open.is_ascii_digit() && self.blocked.is_ascii_digit()
    }

    /// A test for the two symbols that most cells have. It has no branch, so loops over it
    /// compile to vector instructions.
    #[inline]
    pub fn is_plain(&self) -> impl Fn(u8) -> bool + Copy + use<> {
        let (open, blocked) = (self.open, self.blocked);
        move |byte| (byte == open) | (byte == blocked)
    }

    /// The symbol of the one cell that `word` spells, if it spells one.
    #[inline]
    pub fn cell(&self, word: &[u8]) -> Option<char> {
        one_symbol(word).filter(|&symbol| self.kind.symbols.has(symbol))
    }

    pub fn advice(&self) -> String {
        let Kind { symbols, open_name, blocked_name, .. } = self.kind;
        let [open, blocked] = [&symbols.open, &symbols.blocked].map(|list| Symbols::spell(list));
        let ends = [(symbols.start, "start"), (symbols.goal, "goal")];
        let ends = ends
            .map(|(end, name)| end.map_or(String::new(), |end| format!(", one {end} ({name})")));
        format!(
            "write each cell as {open} ({open_name}) or {blocked} ({blocked_name}){}",
            ends.concat()
        )
    }
}

/// A word's only character, or the digit that it equals as a number, as `1.0` does.
#[inline]
pub fn one_symbol(word: &[u8]) -> Option<char> {
    if let [byte] = *word {
        return Some(byte.into());
    }
    // `01` is more likely two cells than one number.
    if word.len() > LONGEST_CELL || word.iter().take(2).all(u8::is_ascii_digit) {
        return None;
    }
    let word = str::from_utf8(word).ok()?;
    word.parse::<char>().ok().or_else(|| {
        // Parsing rounds, so the digits have to agree: 1e-999 is not 0.
        let mantissa = word.split(['e', 'E']).next()?;
        let digit_sum: u32 = mantissa.chars().filter_map(|c| c.to_digit(10)).sum();
        char::from_digit(digit_sum, 10).filter(|_| word.parse() == Ok(f64::from(digit_sum)))
    })
}
