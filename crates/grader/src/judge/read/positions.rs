//! Finds the positions in a line: `1,0`, `[1][0]`, `row 1, col 0`, `r1c0` or `1 0`.

use std::ops::Range;
use std::sync::LazyLock;

use maze_app::try_push;
use maze_core::{Error, Position};
use regex::Regex;

use super::words::{is_in, letter_runs};

/// Far off any board, and far from overflowing.
const HUGE: i32 = 1 << 30;

/// In these patterns, `N` stands for a number.
fn pattern(text: &str) -> Regex {
    Regex::new(&text.replace('N', "-?[0-9]+")).expect("the pattern is valid")
}

/// As in `(1, 0)`, `<1 0>` or `[1][0]`.
static IN_BRACKETS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[(\[<{] *N *([,;:|/ \t]|\] ?\[) *N *[)\]>}]"));

/// As in `1,0`, `row 1, col 0`, `x=1 y=0` or `c0r1`.
static WITH_COMMA_OR_LABELS: LazyLock<Regex> = LazyLock::new(|| {
    let row = r"(?i-u:row|r|x|i|y)[ =:#(\[<]*N";
    let col = r"(?i-u:column|col|c|y|j|x)[ =:#(\[<]*N";
    let gap = "([^0-9]{0,8}[^0-9a-zA-Z])?";
    pattern(&format!(r"N *,[ \t]*N|(?-u:\b)({row}{gap}{col}|{col}{gap}{row})"))
});

/// A position, and where it stands in its line.
pub struct Found {
    pub at: Position,
    pub span: Range<usize>,
    /// Whether punctuation or known labels make it a position.
    pub is_punctuated: bool,
}

#[derive(Clone)]
pub struct Number {
    pub value: i32,
    pub span: Range<usize>,
}

/// A line's positions are all in the first form that it has: in brackets, with a comma or labels,
/// among words, or bare.
pub fn find(line: &str) -> Result<Vec<Found>, Error> {
    let mut found = Vec::new();
    let has_two_numbers = digit_runs(line).nth(1).is_some();
    if !has_two_numbers {
        return Ok(found);
    }
    for form in [&IN_BRACKETS, &WITH_COMMA_OR_LABELS] {
        for span in form.find_iter(line).map(|it| it.range()) {
            let mut two = numbers(line, span);
            if let (Some(first), Some(second)) = (two.next(), two.next()) {
                try_push(&mut found, pair(line, &first, &second, true))?;
            }
        }
        if !found.is_empty() {
            return Ok(found);
        }
    }
    let mut all = Vec::new();
    for number in numbers(line, 0..line.len()) {
        try_push(&mut all, number)?;
    }
    if let [first, second] = &all[..]
        && joins_a_row_to_a_column(between(line, first, second))
    {
        return Ok(vec![pair(line, first, second, false)]);
    }
    let runs = all.chunk_by(|first, second| between(line, first, second).is_empty());
    for two in runs.filter(|run| run.len() % 2 == 0).flat_map(|run| run.chunks(2)) {
        try_push(&mut found, pair(line, &two[0], &two[1], false))?;
    }
    Ok(found)
}

/// The numbers in a part of a line.
pub fn numbers(line: &str, part: Range<usize>) -> impl Iterator<Item = Number> {
    digit_runs(&line[part.clone()]).map(move |digits| {
        let (mut start, end) = (part.start + digits.start, part.start + digits.end);
        // A hyphen in front is a sign, unless it follows a number, as in `1-2`.
        if digits.start > 0
            && let Some(before) = line[..start].strip_suffix('-')
            && !before.ends_with(|c: char| c.is_ascii_digit())
        {
            start -= 1;
        }
        let value = match &line[start..end] {
            // An unsigned -1, as C prints it.
            "4294967295" | "18446744073709551615" => -1,
            digits => digits.parse().unwrap_or(HUGE).clamp(-HUGE, HUGE),
        };
        Number { value, span: start..end }
    })
}

/// Where each run of digits stands in a text.
pub fn digit_runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        Some(start..end)
    })
}

pub fn between<'a>(line: &'a str, first: &Number, second: &Number) -> &'a str {
    line[first.span.end..second.span.start].trim_ascii()
}

/// As in `Zeile 1, Spalte 0` or `1/0`. But `3x4` is a size.
fn joins_a_row_to_a_column(gap: &str) -> bool {
    let has_a_word = gap.contains(char::is_alphabetic) && !is_in(gap, &["x", "by"]);
    has_a_word || gap == "/" || gap == ";"
}

fn pair(line: &str, first: &Number, second: &Number, is_punctuated: bool) -> Found {
    let label_of_second = letter_runs(between(line, first, second)).last().unwrap_or_default();
    let is_column_first = is_punctuated && is_in(label_of_second, &["r", "row"]);
    let (row, col) = if is_column_first { (second, first) } else { (first, second) };
    let span = first.span.start..second.span.end;
    Found { at: Position::new(row.value, col.value), span, is_punctuated }
}
