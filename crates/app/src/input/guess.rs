//! Tells which symbols a file is written in.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::alphabet::{Alphabet, Class};
use super::board::{Rows, read_rows};
use super::heading::{Heading, agrees};
use super::source::{LineRange, Source, offset};
use super::title::has_word;
use crate::escape::quoted_char;
use crate::puzzle::{Board, Kind, Limit, Sheet, Symbols};

/// The symbols that courses use, the likeliest first.
const OPEN: &str = " .0_-*oOP";
const WALLS: &str = "#█%1XxW";
const FENCE: &str = "+-|";
const STARTS: &str = "sSAaPMm@2";
const GOALS: &str = "eEGgBbFfTDCXx$39";

const NO_SYMBOLS: Symbols =
    Symbols { open: Vec::new(), blocked: Vec::new(), start: None, goal: None, any_case: false };

/// The one symbol in the rows of a file that is not among the `known`, if there is any.
pub fn symbol_left_over(source: &Source, known: &Symbols) -> Result<Option<char>> {
    source.refuse_binary()?;
    let heading = Heading::find(source.text(), &Alphabet::new(&assumed(source.text(), known, "")));
    let alphabet = Alphabet::new(known);
    let left: Vec<char> =
        tally(&heading, &alphabet).into_keys().filter(|&symbol| !known.has(symbol)).collect();
    if let [_, _, ..] = left[..] {
        let names: Vec<String> = left.iter().take(20).map(|&symbol| quoted_char(symbol)).collect();
        let lines = advice_on_number_lines(source).unwrap_or("choose the rows with --lines".into());
        bail!(
            "several symbols are left over: {}; name each with --open, --blocked, --start or --goal, or {lines}",
            names.join(", ")
        );
    }
    ensure!(
        left != [' '] || !are_spaced_evenly(heading.rows, &alphabet),
        "the spaces could be cells, or stand between cells; give both --open and --blocked"
    );
    Ok(left.first().copied())
}

/// How to skip two or more lines of numbers above the rows, such as a size and a start. Each has one or
/// two numbers, and is shorter than the first row.
pub fn advice_on_number_lines(source: &Source) -> Option<String> {
    let has_only_numbers = |line: &&str| {
        let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        words.clone().count() <= 2
            && words.all(|word| word.len() <= 3 && word.parse::<u32>().is_ok())
    };
    let above: Vec<&str> = source.text().lines().take(10).take_while(has_only_numbers).collect();
    let first_row = source.text().lines().nth(above.len())?;
    let are_several = above.iter().filter(|line| !line.trim().is_empty()).count() > 1;
    let are_no_rows = above.iter().all(|line| line.trim().len() < first_row.trim_end().len());
    // To skip a size that counts other rows than the file has would hide that mistake.
    let rows = source.text().trim_end().lines().skip(above.len()).count();
    let size: Vec<&str> = above.first()?.split_whitespace().collect();
    let hides_a_fault = size.len() == 2 && !size.contains(&rows.to_string().as_str());
    (are_several && are_no_rows && !hides_a_fault && source.line_range.is_none()).then(|| {
        format!("skip the lines of numbers above the rows with --lines {}:", above.len() + 1)
    })
}

/// The result of reading a refused file again, in other symbols.
pub enum OtherReading {
    /// It can be read so, and this is its board.
    Board(Symbols, Board),
    /// Its rows do not agree with its size line, which no symbols would mend.
    WrongSize(anyhow::Error),
}

/// Tries a file that `kind` refused in the likeliest symbols. It may narrow the file's lines to
/// get there, but never past a size line that disagrees with the rows.
pub fn other_reading(source: &mut Source, kind: &Kind) -> Option<OtherReading> {
    let assumed = assumed(source.text(), &NO_SYMBOLS, &[STARTS, GOALS].concat());
    let assumed = Alphabet::new(&assumed);
    let size = Heading::find(source.text(), &assumed).size;
    let below_the_size = size.map(|(line, _)| source.spot(line).line + 1);
    let size = size.map(|(_, size)| size);
    let skips_only_the_size =
        |range: &LineRange| Some(range.first) == below_the_size && range.last.is_none();
    let range = rows_between_number_lines(source.text(), &assumed)
        .filter(|range| source.line_range.is_none() && !skips_only_the_size(range));
    range.map(|range| source.keep_lines(range)).transpose().ok()?;

    let counts = tally(&Heading::find(source.text(), &assumed), &Alphabet::new(&NO_SYMBOLS));
    let symbols = match (counts.keys().all(|&symbol| kind.symbols.has(symbol)), range) {
        (true, None) => return None,
        (true, Some(_)) if kind.sheet == Sheet::Matrix => kind.symbols.clone(),
        _ => likely_symbols(&counts)?,
    };
    let trial = Kind { sheet: Sheet::Matrix, symbols, ..kind.clone() };
    let Rows { size_check, board } = read_rows(source, &trial, Limit::BOARD).ok()?;
    if let Err(error) = size_check {
        return Some(OtherReading::WrongSize(error));
    }
    let (board, _) = board.ok()?;
    let hides_a_fault =
        size.is_some_and(|size| !agrees(size, board.open.rows(), board.open.cols()));
    (!hides_a_fault).then_some(OtherReading::Board(trial.symbols, board))
}

/// The symbols to find a heading with, while not all are `known`. So that no row is taken for a
/// word or a comment, they include `#`, the `likely` letters and the file's last unknown letter.
fn assumed(text: &str, known: &Symbols, likely: &str) -> Symbols {
    let last = text.chars().rfind(|&c| c.is_alphabetic() && !known.has(c));
    let mut assumed = known.clone();
    assumed.open.extend(likely.chars().filter(char::is_ascii_alphabetic).chain(last).chain(['#']));
    assumed
}

/// How often each symbol stands in the rows.
fn tally(heading: &Heading, alphabet: &Alphabet) -> BTreeMap<char, usize> {
    let (mut ascii, mut counts) = ([0; 128], BTreeMap::new());
    let mut count = |symbol: char| match ascii.get_mut(symbol as usize) {
        Some(count) => *count += 1,
        None => *counts.entry(symbol).or_insert(0) += 1,
    };
    let row_numbers = usize::from(heading.column_numbers.is_some());
    for token in heading.rows.lines().flat_map(|row| alphabet.tokens(row).skip(row_numbers)) {
        match alphabet.one_symbol(token) {
            Some(symbol) => count(symbol),
            None => token.chars().for_each(&mut count),
        }
    }
    counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
    let ends = [alphabet.symbols.start, alphabet.symbols.goal];
    let has_one_symbol = counts.keys().filter(|&&symbol| !ends.contains(&Some(symbol))).count() < 2;
    if has_space_for_a_cell(heading.rows, has_one_symbol, alphabet) {
        // It counts as common, so that it is never taken for a start or a goal.
        counts.insert(' ', usize::MAX);
    }
    counts
}

/// A space is a cell if it is in quotes, if it is alone between separators, or if it stands between only some cells.
fn has_space_for_a_cell(rows: &str, has_one_symbol: bool, alphabet: &Alphabet) -> bool {
    let mut lines = rows.lines().filter(|line| !line.trim().is_empty());
    if alphabet.holds(rows, Class::Quote) {
        let is_quote = |c: char| alphabet.class(c) == Class::Quote;
        return lines
            .flat_map(|row| row.split(is_quote).skip(1).step_by(2))
            .any(|text| text.contains(' '));
    }
    if rows
        .contains(|c| matches!(alphabet.class(c), Class::Separator | Class::Tab | Class::Opening))
    {
        let mut fields = lines.flat_map(|row| row.split([',', ';', '\t']).skip(1));
        return has_one_symbol && fields.any(|field| !field.is_empty() && field.trim().is_empty());
    }
    let are_cells = match (has_one_symbol, !rows.contains(['0', '1'])) {
        (true, true) => true,
        (false, false) => false,
        _ => !are_spaced_evenly(rows, alphabet),
    };
    are_cells && lines.any(|row| row.contains(' '))
}

/// Whether each row has equally many symbols, several, and spaces between all of them.
fn are_spaced_evenly(rows: &str, alphabet: &Alphabet) -> bool {
    let mut widths =
        rows.lines().map(|row| row.split_whitespace().count()).filter(|&width| width > 0);
    rows.split_whitespace().all(|token| alphabet.one_symbol(token).is_some())
        && widths.next().is_some_and(|first| first > 1 && widths.all(|width| width == first))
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
    let least_like_a_wall = rest.iter().copied().min_by_key(|&symbol| {
        (WALLS.chars().rev().position(|wall| wall == symbol), counts[&symbol])
    });
    let mut open = OPEN.chars().find(|symbol| rest.contains(symbol));
    if open.is_none() && rest.len() > 1 {
        open = least_like_a_wall;
    }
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

/// The lines of the rows, if others that give a size or positions stand above or below them.
fn rows_between_number_lines(text: &str, alphabet: &Alphabet) -> Option<LineRange> {
    let width = |line: &str| match alphabet.tokens(line).count() {
        1 => alphabet.tokens(line).flat_map(str::chars).count(),
        several => several,
    };
    let mut cells_by_width = BTreeMap::new();
    text.lines().map(width).for_each(|width| *cells_by_width.entry(width).or_insert(0) += width);
    let usual = cells_by_width.into_iter().max_by_key(|&(_, cells)| cells)?.0;
    // A line is not a row if it has up to two small numbers among words, or up to four alone.
    let is_row = |line: &&str| {
        let numbers: Vec<&str> =
            alphabet.tokens(line).filter(|token| !has_word(token, alphabet)).take(5).collect();
        let is_apart =
            if has_word(line, alphabet) { numbers.len() <= 2 } else { width(line) != usual };
        let is_number = |token: &&str| token.len() <= 3 && token.parse::<u32>().is_ok();
        !(is_apart && numbers.len() <= 4 && numbers.iter().all(is_number))
    };
    let (first, last) = (text.lines().find(is_row)?, text.lines().rfind(is_row)?);
    let (top, rest) = text.split_at(offset(text, first));
    let (rows, bottom) = rest.split_at(offset(rest, last) + last.len());
    // One line of only 0 and 1 is more likely a row that is too short, and one above is a size.
    let [above, below] =
        [top, bottom].map(|part| part.lines().filter(|line| !line.trim().is_empty()).count());
    let is_foreign = |c: char| c.is_alphanumeric() && !"01".contains(c);
    let is_clear = above + below > 1 || !rows.contains(['0', '1']) || bottom.contains(is_foreign);
    let first = top.lines().count() + 1;
    let last = (below > 0).then(|| first + rows.lines().count() - 1);
    (is_clear && above + below > 0).then_some(LineRange { first, last })
}
