use maze_core::report::Kind;

/// The longest that one cell can be written. NumPy's floats take 24 characters.
pub const LONGEST_CELL: usize = 64;

/// What a byte does in a saved matrix.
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

pub struct Alphabet {
    kind: &'static Kind,
    classes: [Class; 256],
    pub open: u8,
    pub blocked: u8,
}

impl Alphabet {
    pub fn new(kind: &'static Kind) -> Self {
        let classes = std::array::from_fn(|byte| match byte as u8 {
            b' ' => Class::Space,
            b'\t' => Class::Tab,
            b',' | b';' => Class::Separator,
            b'"' | b'\'' => Class::Quote,
            b'[' | b'{' | b'(' => Class::Opening,
            b']' | b'}' | b')' => Class::Closing,
            b'\n' => Class::LineEnd,
            _ => Class::Word,
        });
        Self { kind, classes, open: kind.open.0, blocked: kind.blocked.0 }
    }

    #[inline]
    pub fn class(&self, byte: u8) -> Class {
        self.classes[usize::from(byte)]
    }

    /// The word at the front of `bytes`, cut just past the length of any cell.
    #[inline]
    pub fn word<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        let letters = bytes.iter().take(LONGEST_CELL + 1);
        &bytes[..letters.take_while(|&&byte| self.class(byte) == Class::Word).count()]
    }

    /// A test for the characters that are cells. It has no branch, so loops over it vectorise.
    #[inline]
    pub fn is_cell(&self) -> impl Fn(u8) -> bool + Copy + use<> {
        let (open, blocked, capital) = (self.open, self.blocked, self.blocked.to_ascii_uppercase());
        move |byte| (byte == open) | (byte == blocked) | (byte == capital)
    }

    /// Whether the one cell that `word` spells is open; `None` if it spells no cell.
    #[inline]
    pub fn cell(&self, word: &[u8]) -> Option<bool> {
        match *word {
            [byte] => self.is_cell()(byte).then_some(byte == self.open),
            _ if self.open == b'0' => is_zero(word),
            _ => None,
        }
    }

    pub fn advice(&self) -> String {
        let (open, blocked) = (char::from(self.open), char::from(self.blocked));
        format!(
            "write each cell as {open} ({}) or {blocked} ({})",
            self.kind.open.1, self.kind.blocked.1
        )
    }
}

/// Tells a number that is exactly 0 from one that is exactly 1; `None` for anything else.
fn is_zero(word: &[u8]) -> Option<bool> {
    // `01` is more likely two cells than one number.
    if word.len() > LONGEST_CELL || word.iter().take(2).all(u8::is_ascii_digit) {
        return None;
    }
    let value: f64 = str::from_utf8(word).ok()?.parse().ok()?;
    // Parsing rounds, so the digits have to agree: 1e-999 is not 0.
    let mantissa = word.iter().take_while(|byte| !byte.eq_ignore_ascii_case(&b'e'));
    let digit_sum: u32 = mantissa.filter_map(|&byte| char::from(byte).to_digit(10)).sum();
    (digit_sum <= 1 && value == f64::from(digit_sum)).then_some(digit_sum == 0)
}
