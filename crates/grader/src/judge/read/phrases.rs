//! What a line says about there being a path. The manual lists the same phrases.

use super::negations::has_negation;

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

/// The answer that a line gives, if it is a listed phrase and nothing more.
pub fn listed(line: &str) -> Option<Answer> {
    let line = Some(line.trim_end_matches(['.', '!', ' '])).filter(|line| line.len() <= 30)?;
    let phrase =
        NOUNS.iter().fold(line.to_ascii_lowercase(), |line, noun| line.replace(noun, "path"));
    let denial = DENIALS.contains(&phrase.as_str()).then_some(Answer::Denial);
    denial.or(SUCCESSES.contains(&phrase.as_str()).then_some(Answer::Success))
}

/// Whether a line may well say that there is no path: it has a negation or counts no paths, and
/// is no question or condition.
pub fn is_loose_denial(line: &str) -> bool {
    let is_path = |word: &str| {
        is_in(word.trim_end_matches(['s', 'S']), &NOUNS) || is_in(word, &["found", "result"])
    };
    let mut values = line.split([' ', ':', '=']).map(|value| value.trim_end_matches(['.', '!']));
    let counts_none = values.clone().any(|value| value == "0")
        && words(line).any(is_path)
        && line.matches(|c: char| c.is_ascii_digit()).count() == 1;
    (has_negation(line) || counts_none || matches!(values.next_back(), Some("-1" | "[]")))
        && !line.ends_with('?')
        && !words(line).any(|word| is_in(word, &["if", "whether"]))
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn is_in(word: &str, list: &[&str]) -> bool {
    list.iter().any(|other| word.eq_ignore_ascii_case(other))
}
