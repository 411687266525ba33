//! Reads the numbers that a hand-in shows, with no thought of which are due.

use maze_core::Error;
use maze_core::app::judge::read::{Line, lines};
use maze_core::app::try_push;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i32,
    pub line: u32,
    pub place: Place,
    /// Whether a word, a colon or the start of the text comes before it, and not another number.
    pub begins_a_list: bool,
    pub begins_its_line: bool,
}

/// Where a number stands, from the least to the most likely to be part of the spiral.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Place {
    /// In front of a colon, as in `Ring 2: 6 7`.
    InALabel,
    /// Alone among words, as in `Ring 2` or `4 elements printed`.
    AmongWords,
    InAList,
}

pub fn read(text: &str) -> Result<Vec<Number>, Error> {
    let (mut numbers, mut follows_a_word) = (Vec::new(), true);
    for Line { number: line, body, .. } in lines(text) {
        let (label, rest) = body.split_at(body.rfind([':', '=', '?']).map_or(0, |end| end + 1));
        let (first, has_words) = (numbers.len(), rest.contains(char::is_alphabetic));
        for (part, is_label) in [(label, true), (rest, false)] {
            for run in part.split_inclusive(|c: char| c.is_alphabetic() || has_words && c == '(') {
                let is_alone = has_words && values(run).nth(1).is_none();
                let place = if is_label {
                    Place::InALabel
                } else if is_alone {
                    Place::AmongWords
                } else {
                    Place::InAList
                };
                for value in values(run) {
                    let (begins_a_list, begins_its_line) =
                        (std::mem::take(&mut follows_a_word), numbers.len() == first);
                    try_push(
                        &mut numbers,
                        Number { value, line: line as u32, place, begins_a_list, begins_its_line },
                    )?;
                }
                follows_a_word |= run.ends_with(|c: char| c.is_alphabetic() || ":=?(".contains(c));
            }
        }
    }
    Ok(numbers)
}

/// A hyphen is a sign after a space or a comma, as in `1 -2`, and a separator in `1-2` or `1 - 2`.
fn values(text: &str) -> impl Iterator<Item = i32> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (before, from_here) =
            rest.split_at(rest.bytes().position(|byte| byte.is_ascii_digit())?);
        let digits;
        (digits, rest) =
            from_here.split_at(from_here.bytes().take_while(u8::is_ascii_digit).count());
        let is_first = before.as_ptr() == text.as_ptr();
        let is_negative = before
            .strip_suffix('-')
            .is_some_and(|gap| gap.ends_with([' ', '\t', ',', '[']) || gap.is_empty() && is_first);
        Some(digits.parse().unwrap_or(i32::MAX) * if is_negative { -1 } else { 1 })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<(i32, Place)> {
        read(text).unwrap().iter().map(|number| (number.value, number.place)).collect()
    }

    #[test]
    fn a_number_is_in_a_label_among_words_or_in_a_list() {
        let expected = [
            (2, Place::InALabel),
            (6, Place::InAList),
            (7, Place::InAList),
            (4, Place::AmongWords),
        ];
        assert_eq!(found("Ring 2: 6 7 (4 elements)"), expected);
    }

    #[test]
    fn a_hyphen_is_a_sign_only_after_a_gap() {
        let values: Vec<i32> = found("-1 -2-3 - 4->5, -6").iter().map(|number| number.0).collect();
        assert_eq!(values, [-1, -2, 3, 4, 5, -6]);
    }
}
