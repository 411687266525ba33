//! Picks the lines that an unsure verdict quotes as not understood.

use std::collections::VecDeque;

use super::flaw::{Code, Flaw};
use super::read::Line;
use super::style::Style;

const QUOTED: usize = 3;

/// A guess that gives `advice`, and quotes the last few of the `unread` lines.
pub fn doubt<'a>(code: Code, unread: impl Iterator<Item = Line<'a>>, advice: &str) -> Flaw {
    let mut last = VecDeque::new();
    for line in unread.filter(|line| !line.body.is_empty()) {
        if last.len() == QUOTED {
            last.pop_front();
        }
        last.push_back(line);
    }
    let quotes: Vec<String> = last.iter().map(Line::quoted).collect();
    let mut flaw = Flaw::guessed(code, advice);
    if !quotes.is_empty() {
        flaw.reason += &format!("; not understood: {}", quotes.join("; "));
    }
    Flaw { unread: last.iter().map(|line| line.number).collect(), ..flaw }
}

/// The same for a path or a spiral, which a farewell may follow. It quotes the lines that change
/// from board to board, or else those with numbers.
pub fn doubt_of_a_result<'a>(
    code: Code,
    unread: impl Iterator<Item = Line<'a>> + Clone,
    advice: &str,
    style: &Style,
) -> Flaw {
    let fixed = &style.fixed_lines;
    let changes = |line: &Line| !fixed.is_empty() && !fixed.contains(line.body);
    let has_a_number = |line: &Line| line.body.contains(|c: char| c.is_ascii_digit());
    let quoting = |test: &dyn Fn(&Line) -> bool| {
        Some(doubt(code, unread.clone().filter(test), advice)).filter(|it| !it.unread.is_empty())
    };
    let telling = quoting(&changes).or_else(|| quoting(&has_a_number));
    telling.unwrap_or_else(|| doubt(code, unread, advice))
}
