//! What counts as a word, in a program's output.

/// The runs of letters in a line.
pub fn letter_runs(line: &str) -> impl Iterator<Item = &str> + Clone {
    // Most rows of a large board have no letter. Digits and most signs come before `A`, and are quick to skip.
    let first = line.bytes().position(|byte| byte >= b'A').unwrap_or(line.len());
    line[first..].split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty())
}

/// A word has at least three different letters. So `path` is a word, and the marks `xxo` are not.
pub fn is_word(mut letters: impl Iterator<Item = char>) -> bool {
    let Some(first) = letters.next() else { return false };
    let Some(second) = letters.find(|&letter| letter != first) else { return false };
    letters.any(|letter| letter != first && letter != second)
}

/// Whether `word` is in the `list`, in either case.
pub fn is_in(word: &str, list: &[&str]) -> bool {
    list.iter().any(|other| word.eq_ignore_ascii_case(other))
}
