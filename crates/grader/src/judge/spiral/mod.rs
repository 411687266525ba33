//! Judges the order in which another program printed a matrix.
//!
//! `numbers` reads the output. A `Selection` leaves out the matrix, and numbers that may be remarks.
//! An `Attempt` then follows what is left along an `Order`. There may be many, and
//! `choice` picks the one that counts.

mod attempt;
mod choice;
mod first_item;
mod matrix;
mod numbers;
mod order;
mod other_matrix;
mod selection;

use anyhow::Result;
use maze_app::output::Recording;

use super::flaw::{Code, Flaw, Standing};
use super::parts::{Finding, Part, Parts};
use super::read::lines;
use super::request::Request;
use super::unread::doubt_of_a_result;
use super::verdict::Verdict;
use choice::{Choice, choose};
pub use matrix::Matrix;
use numbers::Setting;
use order::Order;
use selection::Selection;

/// The most numbers in the example that an unsure replay shows.
const MAX_EXAMPLE: usize = 64;

pub fn verdict(text: &str, matrix: &Matrix, request: &Request) -> Result<Verdict> {
    let all = numbers::read(text)?;
    let is_inside_out = request.style.convention.is_some_and(|it| it.is_inside_out);
    let orders = Order::both_ways(matrix, is_inside_out)?;
    let listed = Selection::of(&all, Setting::InAList, matrix)?;
    // The numbers of `Centre 5` and of `1: 2 3` may be remarks, or a part of the spiral.
    let mut wider = Vec::new();
    if all.iter().any(|number| number.setting < Setting::InAList) {
        for least in [Setting::AmongWords, Setting::InALabel] {
            wider.push(Selection::of(&all, least, matrix)?);
        }
    }
    let choice = choose(&all, &listed, &wider, &orders);

    let stop = request.stop_in(text);
    let answer = match &choice {
        Some(Choice { flaw: None, .. }) => Finding::Right,
        _ if stop.is_some() => Finding::Unjudged,
        Some(Choice { flaw: Some(flaw), .. }) => Finding::Flawed(flaw.clone()),
        None => Finding::Flawed(without_a_spiral(text, &listed, request)),
    };
    let is_right = matches!(answer, Finding::Right);
    let mut verdict = Verdict {
        praise: "the order is right",
        remarks: request.style.remarks(),
        contradiction: match &choice {
            Some(spiral) if is_right => wrong_matrix(text, &listed, spiral),
            _ => None,
        },
        shows_right_path: is_right,
        shows_a_search: is_right && !matrix.is_a_line(),
        ..Verdict::new(text, stop, Parts::only(Part::Answer, answer))
    };
    if request.records {
        verdict.recording = Some(record(text, matrix, choice, &verdict)?);
    }
    Ok(verdict)
}

fn wrong_matrix(text: &str, listed: &Selection, spiral: &Choice) -> Option<String> {
    let line = other_matrix::first_line(&listed.numbers, &spiral.attempt)?;
    let why = "this begins a matrix that is not the right one, row by row";
    Some(Flaw::guessed(Code::WrongOrder, why).at(line).quoting(text).reason)
}

fn record(
    text: &str,
    matrix: &Matrix,
    choice: Option<Choice>,
    verdict: &Verdict,
) -> Result<Recording> {
    let mut recording = Recording::of_matrix(matrix.rows, matrix.cols);
    recording.numbers = matrix.given.clone();
    if let Some(choice) = choice {
        choice.attempt.record(text, &mut recording);
    }
    if verdict.standing == Standing::Unsure {
        let [_, clockwise] = Order::both_ways(matrix, false)?;
        let due = (0..MAX_EXAMPLE).map_while(|index| clockwise.due(index)).map(|it| it.to_string());
        let more = (matrix.cells() > MAX_EXAMPLE).then(|| "...".to_string());
        recording.student.get_or_insert_default().example =
            vec![due.chain(more).collect::<Vec<_>>().join(" ")];
    }
    Ok(recording)
}

fn without_a_spiral(text: &str, listed: &Selection, request: &Request) -> Flaw {
    let has_a_digit_below = |end: usize| {
        lines(text).skip(end).any(|line| line.body.contains(|c: char| c.is_ascii_digit()))
    };
    if listed.numbers.is_empty() && listed.end_of_echo.is_some_and(|end| !has_a_digit_below(end)) {
        return Flaw::stated(Code::WrongOrder, "no spiral follows the matrix");
    }
    let advice = "no spiral could be read; print just its numbers, from the top left, as 1 2 4 3";
    doubt_of_a_result(Code::NoAnswer, lines(text), advice, &request.style)
}
