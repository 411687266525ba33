//! Judges the order in which another program printed a matrix.
//!
//! The spiral must stand in the output whole, with no number straight before or after it but an
//! echo of the size or of the matrix. Words part it from other numbers.

use anyhow::Result;
use maze_core::app::judge::read::{lines, visible};
use maze_core::app::judge::{Code, Findings, Flaw, Judged, Part, Request, Verdict, doubt};
use maze_core::app::output::{Flag, HandIn, Recording, Ruling, Step, json::pair};
use maze_core::app::try_push;
use maze_core::{Error, Position};

use crate::matrix::Matrix;
use crate::numbers::{self, Number, Place};
use crate::walker::Walker;

/// How far a list of numbers follows the spiral in one direction.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    fresh: Walker<'a>,
    /// How many numbers were right.
    right: usize,
    /// The number after those; none if the list just ends.
    found: Option<i32>,
    line: usize,
    /// Where its list begins, among the numbers that stand at least in `place`.
    place: Place,
    start: usize,
}

pub fn judge(text: &str, matrix: Matrix, request: &Request) -> Result<Judged> {
    let (text, size) = (visible(text)?, matrix.size);
    let all = numbers::read(&text)?;
    let (mut best, mut is_only_echo): (Option<Attempt>, _) = (None, false);
    let among_words = all.iter().filter(|number| number.place == Place::AmongWords).count();
    let mut lines_of_best = Vec::new();
    // Numbers among words and in labels may be remarks, or a part of the spiral.
    for least in [Place::InAList, Place::AmongWords, Place::InALabel] {
        let (numbers, has_echo) = without_echoes(&all, least, matrix)?;
        is_only_echo |= has_echo && numbers.is_empty() && among_words < size.cells();
        let attempts = attempts(&numbers, least, matrix)
            .filter(|attempt| attempt.is_right() || least != Place::InALabel);
        // The echo of a single row or column looks right, so there the last list is the answer.
        best = match matrix.given.is_some() && size.rows.min(size.cols) == 1 {
            true => best.or(attempts.last()),
            false => attempts.chain(best).max_by_key(|attempt| (attempt.is_right(), attempt.right)),
        };
        if let Some(best) = best.filter(|best| request.records && best.place == least) {
            let list = numbers[best.start..].iter().take(best.right + 1);
            lines_of_best = list.map(|number| number.line as usize).collect();
        }
        if best.is_some_and(Attempt::is_right) {
            break;
        }
    }

    let stop = request.stop_in(&text);
    let answer = match best {
        Some(attempt) if attempt.is_right() => Part::Right,
        _ if stop.is_some() => Part::Unjudged,
        Some(attempt) => Part::Wrong(attempt.flaw()),
        None if is_only_echo => {
            Part::Wrong(Flaw::new(Code::WrongOrder, "the numbers are only in row order"))
        }
        None => {
            let advice =
                "no spiral could be read; print just its numbers, from the top left, as 1 2 4 3";
            Part::Unsure(doubt(Code::NoAnswer, lines(&text), advice))
        }
    };
    let shows_a_search = matches!(answer, Part::Right) && size.rows.min(size.cols) > 1;
    let verdict = Verdict::new(
        &text,
        stop,
        Findings { answer, praise: "the order is right", shows_a_search, ..Findings::default() },
    );
    let recording = request.records.then(|| {
        let mut recording = Recording::of_matrix(size.rows, size.cols);
        recording.numbers = matrix.given.map(Vec::from);
        if let Some(best) = best {
            best.record(&mut recording, lines_of_best);
        }
        recording
    });
    Ok((verdict, recording))
}

/// The numbers that stand at least in the place `least`, but for echoes of the matrix; and whether
/// there was one. What is left out parts two lists.
fn without_echoes(
    all: &[Number],
    least: Place,
    matrix: Matrix,
) -> Result<(Vec<Number>, bool), Error> {
    let (mut kept, mut has_echo) = (Vec::<Number>::new(), false);
    let (mut follows_a_gap, mut counted, size) = (false, 0, matrix.size);
    for &number in all {
        if number.place < least {
            follows_a_gap = true;
            continue;
        }
        let begins_a_list = std::mem::take(&mut follows_a_gap) || number.begins_a_list;
        try_push(&mut kept, Number { begins_a_list, ..number })?;
        let goes_on = number.value == matrix.nth(counted);
        counted = if goes_on { counted + 1 } else { (number.value == matrix.nth(0)).into() };
        // The echo of a single row or column is its spiral, and only parts it from the next.
        if counted == size.cells() {
            kept.truncate(kept.len() - if size.rows.min(size.cols) > 1 { size.cells() } else { 0 });
            (has_echo, counted) = (true, 0);
            follows_a_gap = size.rows.min(size.cols) > 1;
        }
    }
    Ok((kept, has_echo))
}

/// Each list that is plainly meant as the spiral, followed both ways round.
fn attempts<'a>(
    numbers: &[Number],
    place: Place,
    matrix: Matrix<'a>,
) -> impl Iterator<Item = Attempt<'a>> {
    let (size, first, last) = (matrix.size, matrix.nth(0), matrix.nth(matrix.size.cells() - 1));
    let is_size = move |value: i32| {
        [size.rows, size.cols, size.rows.ilog2() as usize].contains(&(value as usize))
    };
    let may_begin = move |&index: &usize| {
        let (number, before) = (numbers[index], numbers[..index].last());
        let follows_an_echo =
            before.is_some_and(|before| is_size(before.value) || before.value == last);
        (number.value == first || number.value == 0 && matrix.given.is_none())
            && (number.begins_a_list || number.begins_its_line && follows_an_echo)
    };
    let follow = move |start: usize, is_clockwise: bool| {
        let list = &numbers[start..];
        let fresh = Walker::new(matrix, is_clockwise);
        // A matrix that was filled from 0 has the right order, and every number one too small.
        let is_from_zero = list[0].value != first;
        let is_due = |(walker, number): &(Walker, &Number)| {
            walker.due() == Some(number.value.saturating_add(is_from_zero.into()))
        };
        let right = fresh.walk().zip(list).take_while(is_due).count();
        if is_from_zero {
            let attempt = Attempt {
                fresh,
                right: 0,
                found: Some(0),
                line: list[0].line as usize,
                place,
                start,
            };
            return (right == size.cells() && right > 1).then_some(attempt);
        }
        let is_again =
            |next: &Number| next.value == first && next.begins_its_line && right == size.cells();
        let next = list.get(right).filter(|next| {
            !next.begins_a_list && !is_again(next)
                || right < size.cells() && next.value != first && next.place == Place::InAList
        });
        let line = next.unwrap_or(&list[right - 1]).line as usize;
        Some(Attempt { fresh, right, found: next.map(|next| next.value), line, place, start })
            .filter(|attempt| {
                attempt.is_right() || right > 1 || matrix.given.is_some() && size.cells() == 1
            })
    };
    (0..numbers.len()).filter(may_begin).flat_map(move |start| {
        [false, true].into_iter().filter_map(move |is_clockwise| follow(start, is_clockwise))
    })
}

impl Attempt<'_> {
    fn is_right(self) -> bool {
        self.right == self.fresh.matrix.size.cells() && self.found.is_none()
    }

    fn flaw(self) -> Flaw {
        let Self { fresh, right, found, line, .. } = self;
        let spiral = fresh.walk();
        let mut from_slip = spiral.clone().skip(right.saturating_sub(1));
        let (last, here) =
            (if right > 0 { from_slip.next() } else { None }, from_slip.next().unwrap_or(fresh));
        // Each of these says what is seen. Several bugs look alike here, so none is named.
        let earlier =
            spiral.clone().take(right).find(|walker| found.is_some() && walker.due() == found);
        let is_below = fresh.matrix.given.is_none() && found == Some(2 * right as i32);
        let seen = match (found, earlier) {
            (None, _) if here.begins_the_centre() => "; the centre is dropped".into(),
            (None, _) => String::new(),
            (_, Some(earlier))
                if last.is_some_and(|last| last.at == earlier.at && last.is_at_a_corner()) =>
            {
                "; a corner comes twice".into()
            }
            (_, Some(_)) => "; that number came before".into(),
            _ if right == 0 => "; the numbers count from 0".into(),
            _ if is_below && here.at.row == 0 => {
                format!("; it turns as if the matrix were {right} wide")
            }
            _ if found == from_slip.next().and_then(|next| next.due()) => {
                "; a cell is skipped".into()
            }
            _ => String::new(),
        };
        let found = found.map_or("the output ends".into(), |number| format!("it has {number}"));
        let due =
            here.due().map_or("the spiral is complete".into(), |number| format!("{number} is due"));
        Flaw::at(line, Code::WrongOrder, format!("at item {}, {found}, but {due}{seen}", right + 1))
    }

    /// `step_lines` has the line of each of its numbers.
    fn record(self, recording: &mut Recording, step_lines: Vec<usize>) {
        let Self { fresh, right, found, .. } = self;
        let mut cells: Vec<Position> = fresh.walk().take(right).map(|walker| walker.at).collect();
        let due = fresh.walk().nth(right).filter(|walker| walker.due().is_some());
        let (from, to) = (cells.last().copied().map(pair), due.map(|walker| pair(walker.at)));
        cells.extend(found.and_then(|number| fresh.matrix.find(number)));

        let step = |(depth, &at): (usize, &Position)| Step { at, depth, ruling: Ruling::Entered };
        recording.steps = cells.iter().enumerate().map(step).collect();
        recording.hand_in = Some(HandIn { step_lines, ..HandIn::default() });
        recording.flag = Some(Flag { step: cells.len(), from, to, ..Flag::default() });
    }
}
