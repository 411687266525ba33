//! Finds the positions in a line: `1,0`, `[1][0]`, `row 1, col 0`, `r1c0` or `1 0`.

use super::line::{Line, Wording};
use super::phrases::{has_negation, is_in};
use crate::app::try_push;
use crate::{Error, Position};

/// Far off any board, and far from overflowing.
const HUGE: i64 = 1 << 30;

/// One position, as it was printed.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub at: Position,
    line: u32,
    indent: u32,
    pub has_tab_indent: bool,
    pub wording: Wording,
    /// Whether punctuation or known labels make it a position.
    pub is_punctuated: bool,
    pub gap: Gap,
}

/// What stands between a position and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Gap {
    SameLine,
    /// It starts the next line, which is worded alike.
    NextLine,
    /// Other words, a colon or an empty line.
    Pause,
    /// A line of something else.
    Text,
}

impl Mention {
    pub fn line(&self) -> usize {
        self.line as usize
    }

    pub fn indent(&self) -> usize {
        self.indent as usize
    }
}

#[derive(Clone, Copy)]
struct Number {
    start: usize,
    end: usize,
    value: i32,
}

#[derive(Default)]
pub struct Finder {
    numbers: Vec<Number>,
    /// Whether the latest line had positions.
    is_in_a_list: bool,
}

impl Finder {
    /// Adds the positions of a line that is not blank to `mentions`, and returns them.
    pub fn find<'a>(
        &mut self,
        line: Line,
        wording: Wording,
        mentions: &'a mut Vec<Mention>,
    ) -> Result<&'a [Mention], Error> {
        let (body, known) = (line.body, mentions.len());
        let mut gap = match mentions.last().filter(|_| self.is_in_a_list) {
            Some(last) if last.line() + 1 == line.number && last.wording == wording => {
                Gap::NextLine
            }
            Some(_) => Gap::Pause,
            None => Gap::Text,
        };
        let mut last_end = None;
        find_numbers(body, &mut self.numbers)?;
        pair_up(body, &self.numbers, |[row, col], is_punctuated| {
            let (start, end) = (row.start.min(col.start), row.end.max(col.end));
            if let Some(last_end) = last_end.replace(end) {
                gap = if body[last_end..start].contains(": ") { Gap::Pause } else { Gap::SameLine };
            }
            let mention = Mention {
                at: Position::new(row.value, col.value),
                line: line.number as u32,
                indent: line.indent as u32,
                has_tab_indent: line.has_tab_indent,
                wording,
                is_punctuated,
                gap,
            };
            try_push(mentions, mention)
        })?;
        // `No way from (0,0) to (1,1)` is no path of one move.
        if mentions.len() == known + 2 && line.indent == 0 && has_negation(body) {
            mentions.truncate(known);
        }
        self.is_in_a_list = mentions.len() > known;
        Ok(&mentions[known..])
    }
}

fn find_numbers(line: &str, numbers: &mut Vec<Number>) -> Result<(), Error> {
    let (bytes, mut end) = (line.as_bytes(), 0);
    numbers.clear();
    while let Some(skipped) = bytes[end..].iter().position(u8::is_ascii_digit) {
        let first = end + skipped;
        // Straight after a number, a hyphen is a dash and not a sign.
        let is_negative = bytes[..first].ends_with(b"-") && (skipped > 1 || end == 0);
        end = first + bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let size = bytes[first..end]
            .iter()
            .fold(0, |size, digit| HUGE.min(10 * size + i64::from(digit - b'0')));
        let value = match &line[first..end] {
            // An unsigned -1, as C prints it.
            "4294967295" | "18446744073709551615" => -1,
            _ if is_negative => -size,
            _ => size,
        };
        try_push(
            numbers,
            Number { start: first - usize::from(is_negative), end, value: value as i32 },
        )?;
    }
    Ok(())
}

/// Passes on each row with its column, and whether they are punctuated. A line's positions are all
/// in the first form that it has: in brackets, with a comma or labels, among words, or bare.
fn pair_up(
    line: &str,
    numbers: &[Number],
    mut take: impl FnMut([Number; 2], bool) -> Result<(), Error>,
) -> Result<(), Error> {
    for is_paired in [is_in_brackets, has_comma_or_labels] {
        let (mut rest, mut has_any) = (numbers, false);
        while let [first, second, ..] = *rest {
            let (before, gap) = (&line[..first.start], line[first.end..second.start].trim_ascii());
            if is_paired(before, gap, &line[second.end..]) {
                let is_column_first = is_in(last_word(gap), &["r", "row"]);
                take(if is_column_first { [second, first] } else { [first, second] }, true)?;
                (rest, has_any) = (&rest[1..], true);
            }
            rest = &rest[1..];
        }
        if has_any {
            return Ok(());
        }
    }
    // Any other words or signs, as in `Zeile 1, Spalte 0` or `1/0`. But `3x4` is a size.
    if let [first, second] = *numbers
        && let gap = line[first.end..second.start].trim_ascii()
        && (gap.contains(char::is_alphabetic) || matches!(gap, "/" | ";"))
        && !is_in(gap, &["x", "by"])
    {
        return take([first, second], false);
    }
    let runs =
        numbers.chunk_by(|first, second| line[first.end..second.start].trim_ascii().is_empty());
    let mut pairs = runs.filter(|run| run.len() % 2 == 0).flat_map(|run| run.as_chunks().0);
    pairs.try_for_each(|&pair| take(pair, false))
}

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
        && (is_in(first, &ROWS) && is_in(second, &COLUMNS)
            || is_in(first, &COLUMNS) && is_in(second, &ROWS))
}

/// The letters at the end of `text`, behind which may stand a few such signs as ` = `.
fn last_word(text: &str) -> &str {
    let signs = text.bytes().rev().take(4).take_while(|byte| b" =:#([<".contains(byte)).count();
    let text = &text[..text.len() - signs];
    &text[text.len() - text.bytes().rev().take(8).take_while(u8::is_ascii_alphabetic).count()..]
}
