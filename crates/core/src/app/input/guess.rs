//! Looks at the start of a file to tell which symbols it is written in.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::alphabet::{Class, one_symbol};
use super::{LineRange, Source, read_board};
use crate::app::escape::quoted_char;
use crate::app::puzzle::{Kind, Limit, Sheet, Symbols};

/// The symbols that courses use, the likeliest first.
const OPEN: &str = " .0_-*oOP";
const FENCE: &str = "+-|";
const STARTS: &str = "sSAaPMm@2";
const GOALS: &str = "eEGgBbFfTDCXx$39";

/// The one symbol in `sample` that is not among the `known`, if there is any.
pub fn symbol_left_over(sample: &str, known: &Symbols) -> Result<Option<char>> {
    let lines: Vec<&str> = sample.lines().collect();
    let left: Vec<char> =
        tally(&lines, known).into_keys().filter(|&symbol| !known.has(symbol)).collect();
    if let [_, _, ..] = left[..] {
        let names: Vec<String> = left.iter().take(20).map(|&symbol| quoted_char(symbol)).collect();
        bail!(
            "several symbols are left over: {}; name each with --open, --blocked, --start or --goal, \
             or choose the rows with --lines",
            names.join(", ")
        );
    }
    let is_doubtful = left == [' '] && are_spaced_evenly(&rows_below_heading(&lines, known));
    ensure!(
        !is_doubtful,
        "the spaces could be cells, or stand between cells; give both --open and --blocked"
    );
    Ok(left.first().copied())
}

/// Whether the rows have an empty corner and the numbers 0, 1, 2... above them.
pub fn has_column_numbers(sample: &str) -> bool {
    let counts_up = |line: &str| {
        words(line, |_| false).iter().zip(0..).all(|(word, col)| word.parse() == Ok(col))
    };
    sample
        .lines()
        .find(|line| line.contains('0') && !has_word(line))
        .is_some_and(|line| !line.starts_with('0') && counts_up(line))
}

/// Other symbols or other lines in which `sample` would read as a board. `kind` refused it.
pub fn other_reading(sample: &str, kind: &Kind) -> Option<(Symbols, Option<LineRange>)> {
    let lines: Vec<&str> = sample.lines().collect();
    let (above, below) = lines_of_numbers(&lines);
    let rows = &lines[above..lines.len() - below];
    let last = (below > 0).then_some(lines.len() - below);
    let range = (above + below > 0).then_some(LineRange { first: above + 1, last });

    let none = Symbols { open: vec![], blocked: vec![], start: None, goal: None, any_case: false };
    let counts = tally(rows, &none);
    let are_own = counts.keys().all(|&symbol| kind.symbols.has(symbol));
    let symbols = match (are_own, range) {
        (true, None) => return None,
        (true, Some(_)) if kind.sheet == Sheet::Matrix => kind.symbols.clone(),
        _ => likely_symbols(&counts)?,
    };
    let trial = Kind { sheet: Sheet::Matrix, symbols, ..kind.clone() };
    let mut source = Source::new("", std::io::Cursor::new(rows.join("\n")));
    read_board(&mut source, &trial, Limit::BOARD).ok().map(|_| (trial.symbols, range))
}

fn likely_symbols(counts: &BTreeMap<char, usize>) -> Option<Symbols> {
    let mut rest: Vec<char> = counts.keys().copied().collect();
    let mut take_end = |likely: &str| {
        let is_single = |symbol: &char| counts.get(symbol) == Some(&1) && rest.len() > 1;
        likely.chars().find(is_single).inspect(|end| rest.retain(|symbol| symbol != end))
    };
    let (start, goal) = (take_end(STARTS), take_end(GOALS));
    // One other digit among 0 and 1 is more likely a slip than a start.
    if start == Some('2') && goal.is_none() || start.is_none() && goal == Some('3') {
        return None;
    }
    let open = OPEN.chars().find(|symbol| rest.contains(symbol));
    let open =
        open.or_else(|| rest.get(1).and(rest.iter().copied().min_by_key(|symbol| counts[symbol])));
    rest.retain(|&symbol| Some(symbol) != open);
    let is_one_kind = rest.len() == 1 || rest.iter().all(|&symbol| FENCE.contains(symbol));
    let blocked = if rest.is_empty() { vec!['1'] } else { rest };
    is_one_kind.then(|| Symbols {
        open: vec![open.unwrap_or(' ')],
        blocked,
        start,
        goal,
        any_case: false,
    })
}

/// How many lines at the top and at the bottom give a size or positions, and are no rows.
fn lines_of_numbers(lines: &[&str]) -> (usize, usize) {
    let width = |line: &str| match words(line, |_| false)[..] {
        [run] => run.chars().count(),
        ref several => several.len(),
    };
    let mut cells_by_width = BTreeMap::new();
    lines.iter().for_each(|line| *cells_by_width.entry(width(line)).or_insert(0) += width(line));
    let usual = cells_by_width.into_iter().max_by_key(|&(_, cells)| cells).map_or(0, |most| most.0);
    let is_extra = |line: &&&str| {
        let is_number =
            |word: &&str| word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
        let (labels, rest): (Vec<&str>, Vec<&str>) =
            words(line, |_| false).iter().partition(|word| has_word(word));
        let is_apart = if labels.is_empty() { width(line) != usual } else { rest.len() <= 2 };
        rest.len() <= 4 && rest.iter().all(is_number) && is_apart
    };
    let above = lines.iter().take_while(is_extra).count();
    let below = lines[above..].iter().rev().take_while(is_extra).count();
    // One line of only 0 and 1 is more likely a row that is too short, and one above is a size.
    let extra = |lines: &[&str]| lines.iter().filter(|line| !line.trim().is_empty()).count();
    let is_foreign =
        |line: &&str| line.contains(|c: char| c.is_alphanumeric() && !"01".contains(c));
    let (top, bottom) = (&lines[..above], &lines[lines.len() - below..]);
    let rows_have_digits =
        lines[above..lines.len() - below].iter().any(|line| line.contains(['0', '1']));
    let is_clear =
        extra(top) + extra(bottom) > 1 || !rows_have_digits || bottom.iter().any(is_foreign);
    let counted = |lines: &[&str]| if is_clear && extra(lines) > 0 { lines.len() } else { 0 };
    (counted(top), counted(bottom))
}

/// How often each symbol stands in the rows, which start below any titles and a size line.
fn tally(lines: &[&str], known: &Symbols) -> BTreeMap<char, usize> {
    let rows = rows_below_heading(lines, known);
    let mut counts = BTreeMap::new();
    for word in rows.iter().flat_map(|row| words(row, |c| known.has(c))) {
        let mut count = |symbol: char| *counts.entry(symbol).or_insert(0) += 1;
        match one_symbol(word.as_bytes()) {
            Some(symbol) => count(symbol),
            None => word.chars().for_each(count),
        }
    }
    let is_only_one = counts
        .keys()
        .filter(|&&symbol| Some(symbol) != known.start && Some(symbol) != known.goal)
        .count()
        < 2;
    if has_space_for_a_cell(&rows, is_only_one, known) {
        counts.insert(' ', usize::MAX);
    }
    counts
}

fn rows_below_heading<'a>(lines: &[&'a str], known: &Symbols) -> Vec<&'a str> {
    let mut rows: Vec<&str> =
        lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
    let is_title = |line: &str| line.split(|c| known.has(c) && !c.is_alphabetic()).any(has_word);
    let mut has_size = false;
    let mut first = 0;
    while let Some(&line) = rows.get(first) {
        let (numbers, next) =
            (words(line, |_| false), rows.get(first + 1).copied().unwrap_or(line));
        let is_size = !has_size && is_size_line(&numbers, next, known);
        let list = line.find("[[").or(line.find("{{")).or(line.find("['")).or(line.find("[\""));
        match list {
            Some(list) => {
                rows[first] = &line[list..];
                break;
            }
            None if is_size || is_title(line) => {
                (first, has_size) = (first + 1, has_size || is_size)
            }
            None => break,
        }
    }
    rows.split_off(first)
}

/// One or two numbers, above a line that is written otherwise or has none of their digits.
fn is_size_line(numbers: &[&str], next: &str, known: &Symbols) -> bool {
    let is_number =
        |word: &&str| word.parse::<u32>().is_ok_and(|number| number > 0) && !word.starts_with('0');
    let shape = |words: &[&str]| words.iter().map(|word| word.len()).collect::<Vec<_>>();
    let is_foreign =
        |digit: char| !next.contains(digit) && !known.has(digit) && !"01".contains(digit);
    let is_unlike = shape(numbers) != shape(&words(next, |_| false))
        || !next.contains(|c: char| c.is_ascii_digit())
        || numbers.concat().chars().any(is_foreign);
    (1..=2).contains(&numbers.len()) && numbers.iter().all(is_number) && is_unlike
}

/// A space is a cell in quotes, alone between separators, or where it does not part all cells.
fn has_space_for_a_cell(rows: &[&str], is_only_one: bool, known: &Symbols) -> bool {
    let is =
        |class: Class| move |c: char| c.is_ascii() && Class::of(c as u8) == class && !known.has(c);
    let any = |class: Class| rows.iter().any(|row| row.contains(is(class)));
    if any(Class::Quote) {
        return rows
            .iter()
            .flat_map(|row| row.split(is(Class::Quote)).skip(1).step_by(2))
            .any(|text| text.contains(' '));
    }
    if any(Class::Separator) || any(Class::Tab) || any(Class::Opening) {
        let fields = rows.iter().flat_map(|row| row.split([',', ';', '\t']).skip(1));
        return is_only_one
            && fields.into_iter().any(|field| !field.is_empty() && field.trim().is_empty());
    }
    let has_digits = rows.iter().any(|row| row.contains(['0', '1']));
    let are_cells = if are_spaced_evenly(rows) {
        is_only_one && !has_digits
    } else {
        is_only_one || !has_digits
    };
    are_cells && rows.iter().any(|row| row.contains(' '))
}

/// Whether each row has equally many symbols, several, and spaces between all of them.
fn are_spaced_evenly(rows: &[&str]) -> bool {
    let width = |row: &str| row.split_whitespace().count();
    let is_spaced =
        |row: &str| row.split_whitespace().all(|word| one_symbol(word.as_bytes()).is_some());
    rows.iter().all(|row| is_spaced(row) && width(row) == width(rows[0]) && width(row) > 1)
}

fn words(line: &str, is_symbol: impl Fn(char) -> bool) -> Vec<&str> {
    let parts =
        |c: char| c == ' ' || c.is_ascii() && Class::of(c as u8) != Class::Word && !is_symbol(c);
    line.split(parts).filter(|word| !word.is_empty()).collect()
}

/// Three different letters together, two of them small. A row such as `xsxx` has no word.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        let letters: std::collections::BTreeSet<char> = word.chars().collect();
        let is_shouted =
            letters.len() >= 4 && letters.iter().any(|letter| "AIOU".contains(*letter));
        letters.len() >= 3 && letters.iter().filter(|letter| letter.is_lowercase()).count() >= 2
            || is_shouted
    })
}
