//! A program's own way to say yes and no, learnt from one board with a path and one without.
//!
//! Suppose that it prints `Cheese!` only on the first, and `Hungry after 7 steps` only on the second. Those are
//! its yes and its no. Lines are compared by their *key words*, so `Hungry after 9 steps` is its no too.

use std::collections::HashSet;

use maze_app::puzzle::Puzzle;

use super::read::negations::has_negation;
use super::read::phrases::{Answer, is_loose_denial, listed};
use super::read::rows::is_a_row;
use super::read::words::{is_word, letter_runs};
use super::read::{lines, moves};

/// What a program printed on one board.
#[derive(Clone)]
pub struct SampleOutput {
    pub output: String,
    pub puzzle: Puzzle,
    pub shows_right_path: bool,
}

#[derive(Clone, Default)]
pub struct OwnWords {
    yes: Option<Statement>,
    no: Option<Statement>,
    /// Whether it showed a right path on the open board, which is a yes too.
    has_shown_a_path: bool,
    /// The key words of each line that it printed on the board with a path.
    on_open_board: Option<HashSet<String>>,
    /// The key words of each line that followed its no, such as a farewell.
    below_its_no: HashSet<String>,
    numbers: Numbers,
    /// Whether it said its no on the board with a path, and its yes on the other.
    pub is_swapped: bool,
}

/// A program's answer in its own words. A likely one may pass it, and only a sure one can fail it.
#[derive(Clone, Copy, PartialEq)]
pub enum Said {
    Yes {
        line: usize,
    },
    No {
        line: usize,
    },
    /// Its yes, where its no is unknown, or something new follows.
    LikelyYes,
    /// It says something that it did not say on the board with a path. If we have not seen it on such a
    /// board, it has a negative sentence.
    LikelyNo,
    Unknown,
}

impl Said {
    pub fn is_yes(self) -> bool {
        matches!(self, Self::Yes { .. } | Self::LikelyYes)
    }

    pub fn is_no(self) -> bool {
        matches!(self, Self::No { .. } | Self::LikelyNo)
    }
}

#[derive(Clone)]
struct Statement {
    key_words: String,
    /// As it was printed.
    line: String,
}

/// What a line's numbers add to its key words.
#[derive(Clone, Copy, Default, PartialEq)]
enum Numbers {
    #[default]
    Ignored,
    /// For a program whose answers differ only as `Paths: 0` does from `Paths: 3`.
    NoneOrSome,
}

impl OwnWords {
    /// Its yes is the last line that it prints only on the `open` board, and its no is the last
    /// that it prints only on the `sealed` one.
    pub fn learn(open: &SampleOutput, sealed: Option<&SampleOutput>) -> Self {
        let by_words = Self::compare(open, sealed, Numbers::Ignored);
        if by_words.no.is_some() {
            // Taken at its word, a program that swaps its two answers would be right.
            if let Some(sealed) = sealed
                && by_words.is_back_to_front()
            {
                return Self {
                    is_swapped: true,
                    ..Self::compare(sealed, Some(open), Numbers::Ignored)
                };
            }
            return if by_words.denies_for_yes() { Self::default() } else { by_words };
        }

        let by_counts = Self::compare(open, sealed, Numbers::NoneOrSome);
        if by_counts.line(Answer::Denial).is_some_and(counts_none) { by_counts } else { by_words }
    }

    fn compare(open: &SampleOutput, sealed: Option<&SampleOutput>, numbers: Numbers) -> Self {
        let all_key_words = |sample: &SampleOutput| -> HashSet<String> {
            statements(&sample.output, &sample.puzzle, numbers).map(|it| it.key_words).collect()
        };
        let last_not_in = |others: &HashSet<String>, sample: &SampleOutput| {
            statements(&sample.output, &sample.puzzle, numbers)
                .find(|statement| !others.contains(&statement.key_words))
        };
        let on_open_board = all_key_words(open);
        let mut words = Self {
            yes: sealed.and_then(|sealed| last_not_in(&all_key_words(sealed), open)),
            no: sealed.and_then(|sealed| last_not_in(&on_open_board, sealed)),
            has_shown_a_path: open.shows_right_path,
            on_open_board: Some(on_open_board),
            below_its_no: HashSet::new(),
            is_swapped: false,
            numbers,
        };
        if let Some(SampleOutput { output, .. }) = sealed
            && let Some(no) = words.find(Answer::Denial, output)
        {
            words.below_its_no = words.key_words_below(no, output).collect();
        }
        words
    }

    /// The key words of each line below line `number`. They are empty for a line with no word.
    fn key_words_below(&self, number: usize, text: &str) -> impl Iterator<Item = String> {
        let below = lines(text).skip(number).filter(|line| !line.body.is_empty());
        below.map(|line| key_words(line.body, self.numbers).unwrap_or_default())
    }

    /// As with `It cannot be crossed` for yes, and `It can be crossed` for no.
    fn is_back_to_front(&self) -> bool {
        let is_negative = |answer: Answer| self.line(answer).is_some_and(has_negation);
        !self.has_shown_a_path && is_negative(Answer::Success) && !is_negative(Answer::Denial)
    }

    /// As with `No path: 2 cells were reached` for yes, whatever its no is.
    fn denies_for_yes(&self) -> bool {
        let ends_a_phrase = |c: char| !c.is_alphabetic() && c != ' ';
        let opening = self.line(Answer::Success).and_then(|yes| yes.split(ends_a_phrase).next());
        !self.has_shown_a_path && opening.and_then(listed) == Some(Answer::Denial)
    }

    /// The line with which it gave this answer, if that is known.
    pub fn line(&self, answer: Answer) -> Option<&str> {
        self.statement(answer).map(|statement| statement.line.as_str())
    }

    fn statement(&self, answer: Answer) -> Option<&Statement> {
        match answer {
            Answer::Success => self.yes.as_ref(),
            Answer::Denial => self.no.as_ref(),
        }
    }

    /// Only then can its own words fail it.
    pub fn are_both_known(&self) -> bool {
        self.no.is_some() && (self.yes.is_some() || self.has_shown_a_path)
    }

    pub fn knows_an_answer(&self) -> bool {
        self.yes.is_some() || self.no.is_some()
    }

    /// The number of the last line of `text` that gives this answer.
    fn find(&self, answer: Answer, text: &str) -> Option<usize> {
        let wanted = &self.statement(answer)?.key_words;
        // Most lines lack its first word, and that is far quicker to see.
        let first_word = memchr::memmem::Finder::new(wanted.split(' ').next()?);
        let says_it = |line: &str| {
            first_word.find(line.as_bytes()).is_some()
                && key_words(line.trim(), self.numbers).as_ref() == Some(wanted)
        };
        let lines_below = text.lines().rev().position(says_it)?;
        Some(lines(text).count() - lines_below)
    }

    /// What the program says in `text`, which it printed for `puzzle`.
    pub fn said_in(&self, text: &str, puzzle: &Puzzle) -> Said {
        let (yes, no) = (self.find(Answer::Success, text), self.find(Answer::Denial, text));
        if let Some(line) = yes
            && yes > no
        {
            let below: String = text.split_inclusive('\n').skip(line).collect();
            let may_take_it_back = self.says_something_new(&below, puzzle);
            let is_sure = self.are_both_known() && !may_take_it_back;
            return if is_sure { Said::Yes { line } } else { Said::LikelyYes };
        }
        // After a yes, a no may be about just one of a moor's starting rows. With anything new below
        // it, it may be a remark, as `Dead end` is.
        if let Some(line) = no
            && yes.is_none()
            && self.are_both_known()
            && self
                .key_words_below(line, text)
                .all(|key_words| self.below_its_no.contains(&key_words))
        {
            return Said::No { line };
        }
        let may_deny = match self.on_open_board {
            Some(_) => self.says_something_new(text, puzzle),
            None => text.lines().rev().any(|line| is_loose_denial(line.trim())),
        };
        if may_deny { Said::LikelyNo } else { Said::Unknown }
    }

    /// What it says in `text` in place of a no, if none of that has a negation, as `TODO` has not.
    pub fn odd_denial(&self, text: &str, puzzle: &Puzzle) -> Option<String> {
        let known = self.on_open_board.as_ref()?;
        let new =
            || statements(text, puzzle, self.numbers).filter(|it| !known.contains(&it.key_words));
        if new().any(|it| has_negation(&it.line) || counts_none(&it.line)) {
            return None;
        }
        new().next().map(|statement| statement.line)
    }

    /// Its yes, if that has a negation as well, and no path has shown which is which.
    pub fn odd_success(&self) -> Option<&str> {
        self.line(Answer::Success).filter(|yes| !self.has_shown_a_path && has_negation(yes))
    }

    fn says_something_new(&self, text: &str, puzzle: &Puzzle) -> bool {
        let Some(known) = &self.on_open_board else { return false };
        statements(text, puzzle, self.numbers)
            .any(|statement| !known.contains(&statement.key_words))
    }
}

/// The lines that say something, the last first. A row of the board or a list of moves does not.
fn statements<'a>(
    text: &'a str,
    puzzle: &'a Puzzle,
    numbers: Numbers,
) -> impl Iterator<Item = Statement> {
    let (symbols, cols) = (&puzzle.kind.symbols, puzzle.maze.open().cols());
    text.lines().rev().map(str::trim).filter_map(move |line| {
        let key_words = key_words(line, numbers)?;
        let is_drawn = is_a_row(line, symbols, cols) && !has_negation(line);
        (!is_moves(line) && !is_drawn).then(|| Statement { key_words, line: line.into() })
    })
}

/// A line's words, if it has any. Its numbers, its moves and the board's file change from run to run.
fn key_words(line: &str, numbers: Numbers) -> Option<String> {
    let tokens = line.split_whitespace().filter(|token| !token.contains("board.txt"));
    let all: Vec<&str> = tokens.flat_map(letter_runs).filter(|word| !is_moves(word)).collect();
    if !all.iter().any(|run| is_word(run.chars()) || is_short_answer(run)) {
        return None;
    }
    let is_none = numbers == Numbers::NoneOrSome && counts_none(line);
    Some(all.join(" ") + if is_none { " 0" } else { "" })
}

fn is_moves(text: &str) -> bool {
    moves::letters(text).is_ok_and(|letters| letters.is_some())
}

/// An answer may be too short to count as a word, as `ok` and `无` are. The marks `x` and `xx` are no answer.
fn is_short_answer(letters: &str) -> bool {
    !letters.is_ascii() || matches!(letters.as_bytes(), [first, second] if first != second)
}

/// As in `Wege: 0`, `Length = -1`, `Path: []` or `0 paths found`.
fn counts_none(line: &str) -> bool {
    let (label, value) = line.rsplit_once([' ', ':', '=']).unwrap_or(("", line));
    let is_the_only_number = !label.contains(|c: char| c.is_ascii_digit());
    ["0", "-1", "[]"].contains(&value) && is_the_only_number || is_loose_denial(line)
}
