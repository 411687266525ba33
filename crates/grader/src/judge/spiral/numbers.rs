//! Reads the numbers that a submission shows, with no thought of which are due.

use std::ops::Range;
use std::sync::LazyLock;

use maze_app::try_push;
use maze_core::Error;
use regex::Regex;

use crate::judge::read::positions::digit_runs;
use crate::judge::read::{Line, lines};

/// A decimal, a time or a date at the start of a text. The digits in those are no numbers of a spiral.
static OTHER_NUMERAL: LazyLock<Regex> = LazyLock::new(|| {
    let decimal = r"[0-9]+(\.[0-9]+)+";
    let time = "[0-9]{1,2}:[0-9]{2}:[0-9]{2}";
    let date = r"([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{4})(?-u:\b)";
    Regex::new(&format!("^(?:{decimal}|{time}|{date})")).expect("the pattern is valid")
});

#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// As it was printed, with its sign.
    pub text: &'a str,
    pub line: u32,
    pub setting: Setting,
    pub gap: Break,
    /// Whether a word comes next on its line, as in `12 ms`.
    pub has_a_unit: bool,
}

/// Where a number stands, from the least to the most likely to be part of the spiral.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Setting {
    /// In front of a colon, as in `Ring 2: 6 7`.
    InALabel,
    /// Alone among words, as in `Ring 2` or `4 elements printed`.
    AmongWords,
    InAList,
}

/// What parts a number from the one before it, the least first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Break {
    Separator,
    LineEnd,
    /// The end of a line that has words, as in `Seed: 7`.
    EndOfWordedLine,
    /// Words, a colon, or the start of the text.
    Words,
}

impl Item<'_> {
    /// `None` if it is too large for any matrix.
    pub fn value(&self) -> Option<i32> {
        self.text.parse().ok()
    }
}

pub fn read(text: &str) -> Result<Vec<Item<'_>>, Error> {
    let (mut numbers, mut before) = (Vec::new(), Break::Words);
    for line in lines(text) {
        before = add_line(&mut numbers, line, before)?;
    }
    Ok(numbers)
}

/// Takes what stands `before` the line, and returns what stands before the next.
fn add_line<'a>(
    numbers: &mut Vec<Item<'a>>,
    Line { number: line, body, .. }: Line<'a>,
    mut before: Break,
) -> Result<Break, Error> {
    let label_end = label_end(body);
    let (is_worded, first) = (has_letters(&body[label_end..]), numbers.len());
    // A decimal or a date counts as a word, and so does the bracket of `(9 elements)`.
    let parts_two_lists = |between: &str| {
        between
            .contains(|c: char| c.is_alphanumeric() || ":=?".contains(c) || (is_worded && c == '('))
    };
    let mut last_end = 0;
    for span in whole_numbers(body) {
        if parts_two_lists(&body[last_end..span.start]) {
            before = Break::Words;
        }
        let setting = if span.start < label_end { Setting::InALabel } else { Setting::InAList };
        let has_a_unit = body[span.end..].trim_start().starts_with(char::is_alphabetic);
        last_end = span.end;
        try_push(
            numbers,
            Item { text: &body[span], line: line as u32, setting, gap: before, has_a_unit },
        )?;
        before = Break::Separator;
    }
    if is_worded {
        note_those_alone(&mut numbers[first..]);
    }
    Ok(match before {
        _ if parts_two_lists(&body[last_end..]) => Break::Words,
        Break::Separator if has_letters(body) => Break::EndOfWordedLine,
        Break::Separator => Break::LineEnd,
        earlier => earlier,
    })
}

/// Where the label of a line such as `Ring 2: 6 7` ends; 0 if it has none.
fn label_end(line: &str) -> usize {
    let Some(last_sign) = memchr::memrchr3(b':', b'=', b'?', line.as_bytes()) else { return 0 };
    let is_in_a_time = numerals(line).any(|numeral| numeral.span.contains(&last_sign));
    if is_in_a_time { 0 } else { last_sign }
}

/// A whole number, a decimal, a time or a date.
struct Numeral {
    span: Range<usize>,
    is_whole: bool,
}

fn numerals(line: &str) -> impl Iterator<Item = Numeral> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let digits = digit_runs(&line[end..]).next()?;
        let start = end + digits.start;
        end += digits.end;
        let mut is_whole = true;
        if line[end..].starts_with(['.', ':', '-', '/'])
            && let Some(other) = OTHER_NUMERAL.find(&line[start..])
        {
            (end, is_whole) = (start + other.end(), false);
        }
        Some(Numeral { span: start..end, is_whole })
    })
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// A hyphen is a sign after a space or a comma, as in `1 -2`, and a separator in `1-2` or `1 - 2`.
fn whole_numbers(line: &str) -> impl Iterator<Item = Range<usize>> {
    numerals(line).filter(|numeral| numeral.is_whole).map(|Numeral { span, .. }| {
        let before_a_hyphen = line[..span.start].strip_suffix('-');
        let has_sign = before_a_hyphen
            .is_some_and(|it| it.is_empty() || it.ends_with([' ', '\t', ',', '[', ':']));
        span.start - usize::from(has_sign)..span.end
    })
}

/// Finds the numbers of a worded line that have no other beside them.
fn note_those_alone(numbers: &mut [Item]) {
    for run in numbers.chunk_by_mut(|_, next| next.gap == Break::Separator) {
        if let [alone] = run
            && alone.setting == Setting::InAList
        {
            alone.setting = Setting::AmongWords;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<(&str, Setting)> {
        read(text).unwrap().iter().map(|number| (number.text, number.setting)).collect()
    }

    #[test]
    fn a_number_is_in_a_label_among_words_or_in_a_list() {
        use Setting::*;
        let expected = [("2", InALabel), ("6", InAList), ("7", InAList), ("4", AmongWords)];
        assert_eq!(found("Ring 2: 6 7 (4 elements)"), expected);
    }

    #[test]
    fn a_hyphen_is_a_sign_only_after_a_gap() {
        let texts: Vec<&str> = found("-1 -2-3 - 4->5, -6").iter().map(|number| number.0).collect();
        assert_eq!(texts, ["-1", "-2", "3", "4", "5", "-6"]);
    }

    #[test]
    fn a_decimal_a_time_and_a_date_are_no_numbers() {
        assert_eq!(found("0.000 14:07:33 2024-11-05 10/14/2024 v1.2.0"), []);
    }
}
