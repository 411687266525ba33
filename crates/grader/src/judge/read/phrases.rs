//! What a line says about there being a path. The manual lists the same phrases.

use super::negations::has_negation;
use super::words::{is_in, letter_runs};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Denial,
    Success,
}

/// Each may stand for `path` in a phrase.
const NOUNS: [&str; 4] = ["path", "solution", "route", "traversal"];

const DENIALS: [&str; 10] = [
    "no path",
    "no path found",
    "no path exists",
    "there is no path",
    "path not found",
    "unsolvable",
    "cannot be crossed",
    "impossible",
    "false",
    "-1",
];

const SUCCESSES: [&str; 7] = [
    "path found",
    "a path exists",
    "there is a path",
    "solved",
    "reached the end",
    "success",
    "true",
];

/// The answer that a line gives, if it is one of the phrases above and nothing more. The manual calls
/// those the standard answers.
pub fn listed(line: &str) -> Option<Answer> {
    let line = line.trim_end_matches(['.', '!', ' ']);
    // This spares the work on the many lines of a log, such as `step 17`.
    if line != "-1" && !line.ends_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let is_it = |phrase: &&str| is_phrase(line, phrase);
    if DENIALS.iter().any(is_it) {
        Some(Answer::Denial)
    } else if SUCCESSES.iter().any(is_it) {
        Some(Answer::Success)
    } else {
        None
    }
}

/// Whether the line has the words of the phrase, with any of the [`NOUNS`] for `path`.
fn is_phrase(line: &str, phrase: &str) -> bool {
    let mut words = line.split(' ');
    let has_each_word = phrase.split(' ').all(|due| match words.next() {
        Some(word) if due == "path" => is_in(word, &NOUNS),
        Some(word) => word.eq_ignore_ascii_case(due),
        None => false,
    });
    has_each_word && words.next().is_none()
}

/// Whether a line may well say that there is no path: it has a negation or counts no paths, and
/// is not a question or a condition. The manual calls that a negative sentence.
pub fn is_loose_denial(line: &str) -> bool {
    let is_path = |word: &str| {
        is_in(word.trim_end_matches(['s', 'S']), &NOUNS) || is_in(word, &["found", "result"])
    };
    let mut values = line.split([' ', ':', '=']).map(|value| value.trim_end_matches(['.', '!']));
    let counts_none = values.clone().any(|value| value == "0")
        && letter_runs(line).any(is_path)
        && line.matches(|c: char| c.is_ascii_digit()).count() == 1;
    (has_negation(line) || counts_none || matches!(values.next_back(), Some("-1" | "[]")))
        && !line.ends_with('?')
        && !letter_runs(line).any(|word| is_in(word, &["if", "whether"]))
}
