//! Reads what a hand-in claims, a line at a time, with no thought of whether it is true.

mod answer;
mod crash;
mod line;
pub(super) mod moves;
pub(super) mod own_board;
mod positions;
pub(super) mod row;

pub(super) use answer::{Answer, Answers};
pub use crash::Crash;
pub use line::{Line, Lines};

use crate::Position;
use crate::app::puzzle::Symbols;

/// The most wordings that are told apart. Later ones share the last number.
pub(super) const MAX_WORDINGS: usize = 64;

/// How many lines' meanings are remembered.
const REMEMBERED: usize = 256;

/// What one line claims.
#[derive(Default)]
pub(super) struct Claim {
    pub positions: Vec<Position>,
    /// Whether punctuation or labels make the positions plain, rather than just spaces.
    pub is_firm: bool,
    /// How many whole numbers the line holds.
    pub numbers: usize,
    pub meaning: Meaning,
}

/// What a line says apart from its numbers. A trace says the same over and over.
#[derive(Clone, Copy, Default)]
pub(super) struct Meaning {
    /// Lines that differ only in numbers, directions, letter case and spaces share this.
    pub wording: usize,
    pub answer: Option<Answer>,
    pub is_crash: bool,
    /// Whether it has a word, and so is no row of a board.
    pub is_prose: bool,
    pub has_moves: bool,
}

pub(super) struct Reader<'a> {
    symbols: &'a Symbols,
    pub claim: Claim,
    numbers: Vec<positions::Number>,
    /// Recent meanings, each under the hash of its line.
    remembered: Vec<Option<(u64, Meaning)>>,
    wordings: Vec<String>,
    /// Whether the latest line's meaning had to be worked out, which is slow.
    pub was_new: bool,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a Symbols) -> Self {
        let remembered = vec![None; REMEMBERED];
        Self {
            symbols,
            claim: Claim::default(),
            numbers: Vec::new(),
            remembered,
            wordings: Vec::new(),
            was_new: false,
        }
    }

    /// Reads `line` into `self.claim`.
    pub fn read(&mut self, line: &Line) {
        let hash = positions::find_numbers(&line.body, &mut self.numbers);
        self.claim.numbers = self.numbers.len();
        self.claim.is_firm =
            positions::pair_up(&line.body, &self.numbers, &mut self.claim.positions);
        // A last number can be an answer, as in `Found: 0`.
        let last = self.numbers.last().filter(|number| number.end == line.body.len());
        let hash = hash ^ last.map_or(0, |number| number.value.clamp(-2, 2) as u64 ^ 8);
        let slot = (hash ^ hash >> 32) as usize % REMEMBERED;
        self.was_new = self.remembered[slot].is_none_or(|(known, _)| known != hash);
        self.claim.meaning = match self.remembered[slot] {
            Some((_, meaning)) if !self.was_new => meaning,
            _ => self.meaning(line),
        };
        self.remembered[slot] = Some((hash, self.claim.meaning));
    }

    #[cold]
    fn meaning(&mut self, line: &Line) -> Meaning {
        let start = line.start(200);
        let wording =
            if self.claim.positions.is_empty() { MAX_WORDINGS - 1 } else { self.wording(start) };
        Meaning {
            wording,
            answer: answer::read(start),
            is_crash: crash::is_crash(line),
            is_prose: row::is_prose(start, self.symbols),
            has_moves: moves::words(start).is_some(),
        }
    }

    fn wording(&mut self, text: &str) -> usize {
        let lower = text.to_lowercase();
        let pieces = lower.split_inclusive(|c: char| !c.is_alphabetic()).map(|piece| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            if moves::compass_letters(word).is_some() { &piece[word.len()..] } else { piece }
        });
        let is_telling =
            |c: &char| !c.is_ascii_digit() && !c.is_whitespace() && !"-←↑→↓↖↗↘↙".contains(*c);
        let mut letters: Vec<char> = pieces.flat_map(str::chars).filter(is_telling).collect();
        letters.dedup();
        let wording = String::from_iter(letters);
        self.wordings.iter().position(|known| *known == wording).unwrap_or_else(|| {
            self.wordings.truncate(MAX_WORDINGS - 2);
            self.wordings.push(wording);
            self.wordings.len() - 1
        })
    }
}
