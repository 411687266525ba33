//! Finds the unsolved board in the output of a program that draws its own.
//!
//! It is the first block of lines that are rows of symbols. Its first row may follow a prompt.

use std::ops::Range;

use anyhow::Result;

use super::{Crash, Line, Lines, answer, row};
use crate::app::input::{Fault, Source, read_board};
use crate::app::judge::{Code, Flaw, Parts, Verdict, as_flaw};
use crate::app::puzzle::{Kind, Limit, Origin, Puzzle, Symbols};

/// The board must begin within so many lines, and end within so many lines and bytes.
const MAX_LINES_ABOVE: usize = 2000;
const MAX_LINES: usize = 1 << 20;
const MAX_BYTES: usize = 64 << 20;

/// Reads the lines among which the board must be.
pub fn read_head(lines: &mut Lines, symbols: &Symbols, head: &mut Vec<Line>) -> Result<()> {
    let (mut line, mut bytes) = (Line::default(), 0);
    while head.len() < MAX_LINES && bytes < MAX_BYTES && lines.read(&mut line)? {
        bytes += line.body.len();
        head.push(line.clone());
        if head.len() > MAX_LINES_ABOVE
            && !line.body.chars().all(|c| symbols.has(c) || row::GAPS.contains(c))
        {
            break;
        }
    }
    Ok(())
}

/// A line that looks like a row.
struct Row {
    index: usize,
    cells: String,
    /// How it is written: its width, and whether it has spaces, commas and brackets.
    form: (usize, [bool; 3]),
    is_unmarked: bool,
}

impl Row {
    fn of(index: usize, line: &Line, symbols: &Symbols) -> Option<Self> {
        let body = &line.body;
        let is_rule = body.len() > 1
            && body.chars().all(|c| "-=_~+ ".contains(c) && (c == ' ' || !symbols.has(c)));
        let (cells, form) = if symbols.has(' ') {
            (
                [&" ".repeat(line.indent.min(MAX_LINES)), &body[..], &" ".repeat(line.trailing)]
                    .concat(),
                (0, [false; 3]),
            )
        } else {
            let cells = row::cells(body, symbols);
            (
                String::from_iter(&cells),
                (cells.len(), [" ", ",", "]"].map(|sign| body.contains(sign))),
            )
        };
        let is_unmarked = cells.chars().all(|cell| symbols.has(cell));
        let is_text = || {
            let is_word = |word: &str| {
                word.chars().filter(|c| c.is_lowercase()).count() >= 3
                    && word.starts_with(char::is_uppercase)
            };
            let start = line.start(200);
            is_rule
                || body.ends_with(':')
                || cells.contains(row::LONG_CELL)
                || body.contains(['(', '<'])
                || row::is_prose(start, symbols)
                || start.split(' ').any(is_word)
                || answer::read(start).is_some()
        };
        (!cells.is_empty() && (is_unmarked || !is_text())).then_some(Self {
            index,
            cells,
            form,
            is_unmarked,
        })
    }

    /// The cells at the end of a line that starts with a prompt.
    fn after_prompt(index: usize, line: &Line, symbols: &Symbols) -> Option<Self> {
        let prompt = line.body.trim_end_matches(|c| symbols.has(c) || row::GAPS.contains(c));
        let rest = &line.body[prompt.len()..];
        let body = if symbols.has(' ') {
            rest.strip_prefix(' ').unwrap_or(rest)
        } else {
            rest.trim_start()
        };
        let row = Self::of(index, &Line { body: body.into(), indent: 0, ..*line }, symbols)?;
        let is_part_of_a_word = prompt.ends_with(char::is_alphanumeric)
            && rest.len() == body.len()
            && row.cells.len() < 3;
        (row.is_unmarked && !prompt.is_empty() && !is_part_of_a_word).then_some(row)
    }
}

/// The puzzle, and which lines of `head` are its rows; or else what is wrong.
pub fn find(
    head: &[Line],
    kind: &Kind,
    size: Option<(usize, usize)>,
) -> Result<Result<(Puzzle, Range<usize>), Flaw>> {
    let symbols = &kind.symbols;
    let mut blocks = blocks(head, symbols, size);
    let shape = |block: &[Row]| (block.len(), block[0].cells.chars().count());
    let is_asked_for = |block: &[Row]| {
        size.is_some_and(|(rows, cols)| [(rows, cols), (cols, rows)].contains(&shape(block)))
    };
    // A single row or column may be a banner or a number, so it is the last resort.
    blocks.sort_by_key(|block| {
        let (rows, cols) = shape(block);
        (!is_asked_for(block), if rows > 1 && cols > 1 { 0 } else { usize::MAX - rows * cols })
    });
    let Some(block) = blocks.first() else {
        let [open, blocked] = [&symbols.open, &symbols.blocked].map(|list| Symbols::spell(list));
        return Ok(Err(Flaw::new(
            Code::NoBoard,
            format!(
                "the output shows no unsolved board; print it first, a row to a line, as {open} ({}) and {blocked} ({})",
                kind.open_name, kind.blocked_name
            ),
        )));
    };
    let (first, range) = (&head[block[0].index], block[0].index..block[block.len() - 1].index + 1);
    if range.end == head.len()
        && (head.len() == MAX_LINES
            || head.iter().map(|line| line.body.len()).sum::<usize>() >= MAX_BYTES)
    {
        return Ok(Err(Flaw::at(
            first,
            Code::NoBoard,
            "this board is too large to take from the output; give it with --file",
        )));
    }
    if let (Some((rows, cols)), (found_rows, found_cols)) =
        (size.filter(|_| !is_asked_for(block)), shape(block))
    {
        let what = format!(
            "the board that starts here is {found_rows}x{found_cols}, but {rows}x{cols} was asked for"
        );
        return Ok(Err(Flaw::at(first, Code::WrongSize, &what)));
    }
    let text: String = block.iter().flat_map(|row| [&row.cells[..], "\n"]).collect();
    let board = read_board(&Source::new("", text)?, kind, Limit::BOARD);
    let puzzle = match board.map_err(anyhow::Error::downcast::<Fault>) {
        Ok((board, _)) => {
            Puzzle::new(kind.clone(), board, Origin::default()).map_err(|error| error.to_string())
        }
        Err(fault) => Err(fault?.cause),
    };
    Ok(puzzle.map(|puzzle| (puzzle, range)).map_err(|why| {
        Flaw::at(first, Code::NoBoard, &format!("in the board that starts here, {why}"))
    }))
}

/// Every block of unmarked rows that is not just a part of a marked board.
fn blocks(head: &[Line], symbols: &Symbols, size: Option<(usize, usize)>) -> Vec<Vec<Row>> {
    let is_blank = |line: &Line| line.body.is_empty() && !(symbols.has(' ') && line.indent > 0);
    let mut runs: Vec<Vec<Row>> = Vec::new();
    let mut previous = None;
    for (index, line) in head.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
        let whole_line = Row::of(index, line, symbols);
        let is_whole_line = whole_line.is_some();
        let row = whole_line.or_else(|| Row::after_prompt(index, line, symbols));
        // Rows may be double-spaced, if they all are.
        let goes_on = |run: &&mut Vec<Row>, row: &Row| {
            let last = &run[run.len() - 1];
            let spacing =
                run.get(1).map_or(index - last.index, |second| second.index - run[0].index);
            is_whole_line
                && previous == Some(last.index)
                && last.form == row.form
                && index - last.index == spacing
                && spacing <= 2
        };
        if let Some(row) = row {
            match runs.last_mut().filter(|run| goes_on(run, &row)) {
                Some(run) => run.push(row),
                None => runs.push(vec![row]),
            }
        }
        previous = Some(index);
    }
    runs.into_iter().filter_map(|run| unsolved_part(run, symbols, size)).collect()
}

fn unsolved_part(
    mut run: Vec<Row>,
    symbols: &Symbols,
    size: Option<(usize, usize)>,
) -> Option<Vec<Row>> {
    // The size or the column numbers may stand above the rows.
    if !run[0].is_unmarked
        && run[0].cells.chars().all(|c| c.is_ascii_digit())
        && run.get(1)?.is_unmarked
    {
        run.remove(0);
    }
    let unmarked = run.iter().take_while(|row| row.is_unmarked).count();
    let walls = |row: &Row| {
        row.cells.chars().map(|cell| symbols.blocked.contains(&cell)).collect::<Vec<_>>()
    };
    let (upper, lower) = run.split_at(run.len() / 2);
    let is_shown_twice =
        upper.len() <= unmarked && upper.iter().map(walls).eq(lower.iter().map(walls));
    let rows = match size {
        Some((rows, cols))
            if rows <= unmarked && cols == run[0].form.0 && run.len() != rows + 1 =>
        {
            rows
        }
        _ if unmarked == run.len() => unmarked,
        _ if is_shown_twice => upper.len(),
        _ => 0,
    };
    run.truncate(rows);
    (rows > 0).then_some(run)
}

/// The verdict on a hand-in whose board was not found. A crash is the likelier cause.
pub fn verdict_without(
    head: &[Line],
    rest: &mut Lines,
    unreadable: Option<Flaw>,
    stop: Option<Flaw>,
    flaw: Flaw,
) -> Result<Verdict> {
    let (mut crash, mut line) = (Crash::default(), Line::default());
    head.iter().for_each(|line| crash.watch(line));
    let unreadable = match unreadable {
        None => as_flaw((|| {
            while rest.read(&mut line)? {
                crash.watch(&line);
            }
            Ok(())
        })())?,
        flaw => flaw,
    };
    let empty = (head.iter().all(|line| line.body.is_empty())).then(Flaw::empty);
    Ok(match crash.flaw().or(stop).or(unreadable).or(empty) {
        Some(flaw) => Verdict::failed_run(flaw),
        None => {
            let parts = Parts { run: Some(true), ..Parts::default() };
            Verdict { flaw: Some(flaw), parts, ..Verdict::default() }
        }
    })
}
