//! Judges the order in which another program printed a matrix.
//!
//! The spiral must stand in the output whole, with no number straight before or after it but an
//! echo of the size or of the matrix. Words part it from other numbers.

use anyhow::Result;
use maze_core::Position;
use maze_core::app::judge::claims::{Crash, Line, Lines};
use maze_core::app::judge::{Code, Flaw, Judged, Parts, Request, Verdict, as_flaw};
use maze_core::app::output::{Flag, Recording, Ruling, Step, json::pair};

use crate::size::Size;
use crate::walker::Walker;

pub fn judge(text: &str, size: Size, Request { records, stop }: Request) -> Result<Judged> {
    // Numbers in front of a colon, as in `Ring 2: 6 7`, may be a label or part of the spiral.
    let mut readings = [(true, true), (false, true), (true, false), (false, false)].map(
        |(is_clockwise, skips_labels)| Reading::new(Walker::new(size, is_clockwise), skips_labels),
    );
    let (mut lines, mut line) = (Lines::new(text), Line::default());
    let (mut crash, mut is_empty, mut items) = (Crash::default(), true, Vec::new());
    let unreadable = as_flaw((|| {
        while lines.read(&mut line)? {
            crash.watch(&line);
            is_empty &= line.body.is_empty();
            read_items(&line.body, &mut items);
            readings.iter_mut().for_each(|reading| reading.take(&items, &line));
        }
        Ok(())
    })())?;

    readings.iter_mut().for_each(|reading| reading.end_list(None));
    let best = readings
        .iter()
        .rev()
        .max_by_key(|reading| (reading.is_right, reading.slip.map(|slip| slip.right)));
    let best = best.unwrap_or(&readings[0]);
    let stop = crash.flaw().or(stop).or(unreadable).or(is_empty.then(Flaw::empty));
    let is_right = (best.is_right || stop.is_none()).then_some(best.is_right);
    let parts = Parts { run: Some(stop.is_none()), answer: is_right, ..Parts::default() };
    let flaw = stop.or_else(|| (!best.is_right).then(|| best.flaw()));
    let verdict = Verdict { flaw, praise: "the order is right", parts, ..Verdict::default() };
    let recording = records.then(|| best.record(&verdict));
    Ok((verdict, recording))
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Number(u64),
    Word,
    /// A colon or an equals sign.
    LabelEnd,
}

/// A minus sign is taken for a separator, as in `1-2-4-3`.
fn read_items(line: &str, items: &mut Vec<Item>) {
    items.clear();
    let mut is_in_number = false;
    for c in line.chars() {
        match (c.to_digit(10), items.last_mut()) {
            (Some(digit), Some(Item::Number(number))) if is_in_number => {
                *number = number.saturating_mul(10).saturating_add(digit.into())
            }
            (Some(digit), _) => items.push(Item::Number(digit.into())),
            (None, _) if ":=?".contains(c) => items.push(Item::LabelEnd),
            (None, last) if c.is_alphabetic() && last != Some(&mut Item::Word) => {
                items.push(Item::Word)
            }
            _ => {}
        }
        is_in_number = c.is_ascii_digit();
    }
}

/// Where a list of numbers leaves the spiral.
#[derive(Clone, Copy)]
struct Slip {
    /// How many numbers were right.
    right: usize,
    /// The wrong number; none if the list just ends.
    found: Option<u64>,
    line: usize,
}

struct Reading {
    fresh: Walker,
    skips_labels: bool,
    /// The walk that the latest numbers follow, if they follow one.
    walker: Option<Walker>,
    /// The number before, unless a word has come since.
    previous: Option<u64>,
    /// How far the latest numbers count up from 1, as an echo of the matrix does.
    counted: u64,
    line: usize,
    is_right: bool,
    slip: Option<Slip>,
    /// What `slip` was before the latest count from 1 began.
    slip_before_echo: Option<Slip>,
    has_echo: bool,
}

impl Reading {
    fn new(fresh: Walker, skips_labels: bool) -> Self {
        Self {
            fresh,
            skips_labels,
            walker: None,
            previous: None,
            counted: 0,
            line: 0,
            is_right: false,
            slip: None,
            slip_before_echo: None,
            has_echo: false,
        }
    }

    fn take(&mut self, items: &[Item], line: &Line) {
        let label =
            items.iter().rposition(|&item| item == Item::LabelEnd).filter(|_| self.skips_labels);
        let mut is_first = true;
        for &item in &items[label.unwrap_or(0)..] {
            match item {
                Item::Number(number) => {
                    self.take_number(number, std::mem::take(&mut is_first), line.number)
                }
                _ => self.previous = None,
            }
        }
    }

    fn take_number(&mut self, number: u64, starts_line: bool, line: usize) {
        let Size { rows, cols } = self.fresh.size;
        let cells = (rows * cols) as u64;
        let is_size =
            |before: u64| [rows as u64, cols as u64, rows.ilog2().into()].contains(&before);
        let is_after_echo = self.counted == cells
            || starts_line
                && self.previous.is_some_and(is_size)
                && self.walker.is_none_or(|walker| walker.passed < 2);
        let may_begin = self.previous.is_none() || is_after_echo;

        self.counted = if number == self.counted + 1 { number } else { (number == 1).into() };
        match &mut self.walker {
            Some(walker) if walker.due() == Some(number) => walker.advance(),
            Some(_) => self.end_list(
                (!may_begin || self.previous.is_some() && number != 1).then_some((number, line)),
            ),
            None if may_begin && number != 1 && starts_line => {
                self.note(Slip { right: 0, found: Some(number), line })
            }
            None => {}
        }
        if number == 1 && self.walker.is_none() {
            self.slip_before_echo = self.slip;
            self.walker = may_begin.then_some(self.fresh);
            self.walker.iter_mut().for_each(Walker::advance);
        }
        if self.counted == cells && self.walker.is_none() {
            (self.slip, self.has_echo) =
                (self.slip_before_echo.filter(|slip| slip.right > 1), true);
        }
        (self.previous, self.line) = (Some(number), line);
    }

    /// Ends the list that is being followed, at a `wrong` number on some line, or else where it is.
    fn end_list(&mut self, wrong: Option<(u64, usize)>) {
        let Some(walker) = self.walker.take() else { return };
        if wrong.is_none() && walker.due().is_none() {
            self.is_right = true;
        } else {
            self.note(Slip {
                right: walker.passed,
                found: wrong.map(|wrong| wrong.0),
                line: wrong.map_or(self.line, |wrong| wrong.1),
            });
        }
    }

    fn note(&mut self, slip: Slip) {
        self.slip = self.slip.into_iter().chain([slip]).max_by_key(|slip| slip.right);
    }

    /// The walker after each number of the spiral, from before the first.
    fn walk(&self) -> impl Iterator<Item = Walker> {
        std::iter::successors(Some(self.fresh), |&(mut walker): &Walker| {
            walker.due()?;
            walker.advance();
            Some(walker)
        })
    }

    fn flaw(&self) -> Flaw {
        let Some(Slip { right, found, line }) = self.slip else {
            let what = if self.has_echo {
                "the numbers are only in row order; turn at the end of the first row"
            } else {
                "there is no spiral; it starts with 1, at the top left"
            };
            return Flaw::new(Code::WrongOrder, what);
        };
        let mut from_slip = self.walk().skip(right.saturating_sub(1));
        let (last, here) = (
            if right > 0 { from_slip.next() } else { None },
            from_slip.next().unwrap_or(self.fresh),
        );
        let is_centre = |walker: Walker| {
            let Size { rows, cols } = walker.size;
            let ring = walker
                .at
                .row
                .min(walker.at.col)
                .min(rows as i32 - 1 - walker.at.row)
                .min(cols as i32 - 1 - walker.at.col);
            ring as usize + 1 >= rows.min(cols).div_ceil(2)
        };
        let is_repeat =
            found.is_some() && self.walk().take(right).any(|walker| walker.due() == found);
        let slip = match (found, here.due()) {
            (None, _) if is_centre(here) => "the centre is dropped: check the base case",
            (None, _) => "it stops early: check the base case",
            (_, None) if is_repeat => {
                "the centre comes twice: a last single row or column has no way back"
            }
            (_, None) => "nothing should follow the centre",
            _ if found == last.and_then(|last| last.due()) => {
                "a corner comes twice: start each side one cell past the corner"
            }
            _ if right == 0 => "start with 1, at the top left",
            _ if found == from_slip.next().and_then(|next| next.due()) => {
                "a cell is skipped: check where each side starts and ends"
            }
            _ if is_repeat => {
                "that number came before: a side runs one cell too far, or the next ring does not shrink"
            }
            _ => "check where the side ends, and where it turns",
        };
        let found = found.map_or("the output ends".into(), |number| format!("it has {number}"));
        let due =
            here.due().map_or("the spiral is complete".into(), |number| format!("{number} is due"));
        Flaw {
            line: Some(line),
            ..Flaw::new(
                Code::WrongOrder,
                format!("line {line}: at item {}, {found}, but {due}; {slip}", right + 1),
            )
        }
    }

    fn record(&self, verdict: &Verdict) -> Recording {
        let size = self.fresh.size;
        let slip = self.slip.filter(|_| !self.is_right);
        let right =
            if self.is_right { size.rows * size.cols } else { slip.map_or(0, |slip| slip.right) };
        let mut cells: Vec<Position> = self.walk().take(right).map(|walker| walker.at).collect();
        let due = self
            .walk()
            .nth(right)
            .filter(|walker| walker.due().is_some())
            .map(|walker| pair(walker.at));
        let from = cells.last().copied().map(pair);
        let wrong = slip
            .and_then(|slip| slip.found?.checked_sub(1))
            .filter(|&index| index < (size.rows * size.cols) as u64);
        cells.extend(wrong.map(|index| {
            Position::new((index / size.cols as u64) as i32, (index % size.cols as u64) as i32)
        }));

        let mut recording = Recording::of_matrix(size.rows, size.cols);
        recording.steps = cells
            .iter()
            .enumerate()
            .map(|(depth, &at)| Step { at, depth, ruling: Ruling::Entered })
            .collect();
        recording.lines = Some(cells.iter().map(|&at| size.number(at).to_string()).collect());
        recording.flag = (!verdict.ok()).then_some(Flag { step: cells.len(), from, to: due });
        recording
    }
}
