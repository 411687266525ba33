//! The characters in which a board is written.

use anyhow::{Result, bail};

use crate::escape::quoted_char;

#[derive(Clone, Debug, PartialEq)]
pub struct Symbols {
    /// The characters for an open cell. A random board is drawn in the first.
    pub open: Vec<char>,
    pub blocked: Vec<char>,
    /// The character that marks the start, which is open.
    pub start: Option<char>,
    pub goal: Option<char>,
    /// Whether a capital is read as its small letter.
    pub any_case: bool,
}

/// What a symbol stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Open,
    Blocked,
    Start,
    Goal,
}

impl Symbols {
    pub fn all(&self) -> impl Iterator<Item = char> {
        self.open.iter().chain(&self.blocked).chain(&self.start).chain(&self.goal).copied()
    }

    #[inline]
    pub fn role(&self, symbol: char) -> Option<Role> {
        match if self.any_case { symbol.to_ascii_lowercase() } else { symbol } {
            // Nearly every cell is one of these two, and they are quicker to test than a list.
            symbol if self.open.first() == Some(&symbol) => Some(Role::Open),
            symbol if self.blocked.first() == Some(&symbol) => Some(Role::Blocked),
            symbol if self.open.contains(&symbol) => Some(Role::Open),
            symbol if self.blocked.contains(&symbol) => Some(Role::Blocked),
            symbol if self.start == Some(symbol) => Some(Role::Start),
            symbol if self.goal == Some(symbol) => Some(Role::Goal),
            _ => None,
        }
    }

    pub fn has(&self, symbol: char) -> bool {
        self.role(symbol).is_some()
    }

    /// Fails if one character would stand for two things.
    pub fn check(&self) -> Result<()> {
        let all: Vec<char> = self.all().collect();
        match (0..all.len()).find(|&index| all[..index].contains(&all[index])) {
            Some(twice) => bail!(
                "{} would stand for two things; --open, --blocked, --start and --goal each need their own",
                quoted_char(all[twice])
            ),
            None => Ok(()),
        }
    }

    /// `wanted`, or another mark for the path if the board uses that one.
    pub fn free_mark(&self, wanted: char) -> char {
        let marks = [wanted, '*', '#', '+', 'o', '@'].into_iter().chain('!'..);
        marks.into_iter().find(|&mark| !mark.is_control() && !self.has(mark)).unwrap_or(wanted)
    }

    /// Letters for the start and the goal in a picture.
    pub fn badges(&self) -> [char; 2] {
        [self.start.unwrap_or('S'), self.goal.unwrap_or('G')]
    }

    /// Symbols as a heading or a message shows them.
    pub fn spell(symbols: &[char]) -> String {
        let spell =
            |&symbol: &char| if symbol == ' ' { "space".into() } else { symbol.to_string() };
        symbols.iter().map(spell).collect::<Vec<String>>().join(" ")
    }
}
