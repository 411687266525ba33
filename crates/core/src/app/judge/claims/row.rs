//! Reads a line as a row of a board whose cells may be marked.

use crate::app::puzzle::Symbols;

/// What may stand between and around cells.
pub const GAPS: &str = " \t,;|'\"[]{}";

/// Stands for a cell of several characters, such as a step's number.
pub const LONG_CELL: char = '…';

/// Whether the line has a word: three different letters together that are no symbols.
pub fn is_prose(line: &str, symbols: &Symbols) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| {
        let mut letters: Vec<char> = word.chars().filter(|&letter| !symbols.has(letter)).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3
    })
}

/// The cells of a row, where the space is no symbol. A word alone in its row is a run of cells.
pub fn cells(line: &str, symbols: &Symbols) -> Vec<char> {
    let is_gap = |c: char| c == ' ' || !c.is_ascii_digit() && GAPS.contains(c) && !symbols.has(c);
    let mut words = without_label(line).split(is_gap).filter(|word| !word.is_empty());
    match (words.next(), words.next()) {
        (Some(run), None) => run.chars().collect(),
        (first, second) => {
            let cell = |word: &str| word.parse().unwrap_or(LONG_CELL);
            first.into_iter().chain(second).chain(words).map(cell).collect()
        }
    }
}

/// The line without a row number in front, as in `3: 0 1 0` or `3 | 0 1 0`.
fn without_label(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.trim_start().split_at_checked(1).filter(|_| rest.len() < line.len()) {
        Some((":", cells)) => cells,
        Some(("|", cells))
            if !cells.trim_end_matches('|').contains('|') && cells.trim().len() > 1 =>
        {
            cells
        }
        _ => line,
    }
}
