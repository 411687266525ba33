//! Finds the positions in a line: `1,0`, `[1][0]`, `row 1, col 0`, `r1c0` or `1 0`.

use crate::Position;

/// Far off any board, and far from overflowing.
const HUGE: i64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Number {
    start: usize,
    pub end: usize,
    pub value: i32,
}

/// Fills `numbers` with the line's whole numbers, and returns a hash of all the rest.
pub fn find_numbers(line: &str, numbers: &mut Vec<Number>) -> u64 {
    let (bytes, mut hash, mut at) = (line.as_bytes(), 0_u64, 0);
    numbers.clear();
    while let Some(&byte) = bytes.get(at) {
        // After a digit, a hyphen is a dash and not a sign.
        let is_sign = byte == b'-'
            && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
            && numbers.last().is_none_or(|last| last.end != at);
        if !is_sign && !byte.is_ascii_digit() {
            (hash, at) = (
                hash.rotate_left(7).wrapping_add(byte.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15),
                at + 1,
            );
            continue;
        }
        let (start, mut size) = (at, 0);
        at += usize::from(is_sign);
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            (size, at) = (HUGE.min(10 * size + i64::from(digit - b'0')), at + 1);
        }
        // An unsigned -1, as C prints it, is -1.
        let is_wrapped =
            size == HUGE && matches!(&line[start..at], "4294967295" | "18446744073709551615");
        let value = if is_wrapped {
            -1
        } else if is_sign {
            -size
        } else {
            size
        };
        numbers.push(Number { start, end: at, value: value as i32 });
        hash = hash.wrapping_add(1);
    }
    hash
}

/// Fills `positions`, and says whether they are firm. Numbers with only spaces between them
/// are paired only in a line that has no firmer position.
pub fn pair_up(line: &str, numbers: &[Number], positions: &mut Vec<Position>) -> bool {
    positions.clear();
    for is_paired in [is_in_brackets, has_comma_or_labels] {
        let mut rest = numbers;
        while let [first, second, ..] = *rest {
            let (before, gap) = (&line[..first.start], line[first.end..second.start].trim_ascii());
            if !is_paired(before, gap, &line[second.end..]) {
                rest = &rest[1..];
                continue;
            }
            let is_column_first =
                gap.len() > 1 && is_one_of(last_word(gap), &["r", "row"]) || is_one_of(gap, &["r"]);
            let (row, col) = if is_column_first { (second, first) } else { (first, second) };
            positions.push(Position::new(row.value, col.value));
            rest = &rest[2..];
        }
        if !positions.is_empty() {
            return true;
        }
    }
    let runs =
        numbers.chunk_by(|first, second| line[first.end..second.start].trim_ascii().is_empty());
    let pairs = runs.filter(|run| run.len() % 2 == 0).flat_map(|run| run.as_chunks().0);
    positions.extend(pairs.map(|[row, col]| Position::new(row.value, col.value)));
    false
}

#[inline]
fn is_in_brackets(before: &str, gap: &str, after: &str) -> bool {
    matches!(gap, "," | "][" | "" | ";" | ":" | "|" | "/" | "] [")
        && matches!(before.trim_ascii_end().as_bytes().last(), Some(b'(' | b'[' | b'<' | b'{'))
        && matches!(after.trim_ascii_start().as_bytes().first(), Some(b')' | b']' | b'>' | b'}'))
}

fn has_comma_or_labels(before: &str, gap: &str, _: &str) -> bool {
    const ROWS: [&str; 5] = ["r", "row", "x", "i", "y"];
    const COLUMNS: [&str; 6] = ["c", "col", "column", "y", "j", "x"];
    if gap == "," {
        return true;
    }
    let (first, second) = (last_word(before), last_word(gap));
    gap.len() <= 16
        && !first.eq_ignore_ascii_case(second)
        && (is_one_of(first, &ROWS) && is_one_of(second, &COLUMNS)
            || is_one_of(first, &COLUMNS) && is_one_of(second, &ROWS))
}

/// The letters at the end of `text`, behind which may stand a few such signs as ` = `.
fn last_word(text: &str) -> &str {
    let signs = text.bytes().rev().take(4).take_while(|byte| b" =:#([<".contains(byte)).count();
    let text = &text[..text.len() - signs];
    &text[text.len() - text.bytes().rev().take(8).take_while(u8::is_ascii_alphabetic).count()..]
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}
