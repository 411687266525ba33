//! What each character does in a saved board.

use crate::puzzle::{Role, Symbols};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// Part of a cell, which may turn out not to be a valid one.
    Token,
    Space,
    Tab,
    /// A comma or a semicolon.
    Separator,
    Quote,
    Opening,
    Closing,
    LineEnd,
}

pub struct Alphabet<'a> {
    pub symbols: &'a Symbols,
    pub has_space: bool,
    classes: [Class; 256],
    /// For each byte that is an open or a blocked cell, whether it is open.
    pub plain_cells: [Option<bool>; 256],
}

impl<'a> Alphabet<'a> {
    pub fn new(symbols: &'a Symbols) -> Self {
        let role = |byte: u8| if byte.is_ascii() { symbols.role(byte.into()) } else { None };
        let classes = std::array::from_fn(|byte| match byte as u8 {
            // Whether a space is a cell depends on where it stands, so it keeps its class.
            b' ' => Class::Space,
            symbol if role(symbol).is_some() => Class::Token,
            b'\t' => Class::Tab,
            b',' | b';' => Class::Separator,
            b'"' | b'\'' => Class::Quote,
            b'[' | b'{' | b'(' => Class::Opening,
            b']' | b'}' | b')' => Class::Closing,
            b'\n' => Class::LineEnd,
            _ => Class::Token,
        });
        let plain_cells = std::array::from_fn(|byte| match role(byte as u8)? {
            Role::Open => Some(true),
            Role::Blocked => Some(false),
            Role::Start | Role::Goal => None,
        });
        Self { symbols, has_space: symbols.has(' '), classes, plain_cells }
    }

    pub fn class(&self, c: char) -> Class {
        self.classes.get(c as usize).copied().unwrap_or(Class::Token)
    }

    /// The class of the first character. The end of the text ends a line too.
    pub fn first_class(&self, text: &str) -> Class {
        text.chars().next().map_or(Class::LineEnd, |c| self.class(c))
    }

    pub fn holds(&self, text: &str, class: Class) -> bool {
        text.contains(|c| self.class(c) == class)
    }

    /// What stands between the spaces, separators, quotes and brackets.
    pub fn tokens<'b>(&self, text: &'b str) -> impl Iterator<Item = &'b str> {
        text.split(|c| self.class(c) != Class::Token).filter(|token| !token.is_empty())
    }

    pub fn are_symbols(&self, text: &str) -> bool {
        text.chars().all(|c| self.symbols.has(c))
    }

    /// The symbol of the one cell that `token` spells, if it spells one.
    pub fn cell(&self, token: &str) -> Option<char> {
        self.one_symbol(token).filter(|&symbol| self.symbols.has(symbol))
    }

    /// A token's only character, or the digit that it equals as a number, as `1.0` does.
    /// Symbols come first: where `.` is one, `1.` is two cells.
    pub fn one_symbol(&self, token: &str) -> Option<char> {
        if let [byte] = *token.as_bytes() {
            return Some(byte.into());
        }
        match token.parse() {
            Ok(symbol) => Some(symbol),
            // Where 1 and 0 are symbols, `01` is two cells and not the number 1.
            Err(_) if self.are_symbols(token) => None,
            Err(_) => as_digit(token),
        }
    }

    /// Whether spaces are cells in this line, which they are if it has no other separator.
    pub fn is_drawing(&self, line: &str) -> bool {
        self.has_space && line.chars().all(|c| matches!(self.class(c), Class::Token | Class::Space))
    }
}

fn as_digit(number: &str) -> Option<char> {
    // `01` is more likely two cells than one number.
    if number.bytes().take(2).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let value: f64 = number.parse().ok()?;
    // Parsing rounds, so the digits have to agree: 1e-999 is not 0.
    let mantissa = number.split(['e', 'E']).next()?;
    let digit_sum = mantissa.chars().filter_map(|c| c.to_digit(10)).fold(0, u32::saturating_add);
    if value == f64::from(digit_sum) { char::from_digit(digit_sum, 10) } else { None }
}
