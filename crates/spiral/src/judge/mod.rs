//! Judges the order in which another program printed a matrix.
//!
//! `numbers` reads the output. A `Selection` leaves out the matrix, and numbers that may be remarks.
//! An `Attempt` then follows what is left along an `Order`. There may be many, and
//! `choice` picks the one that counts.

mod attempt;
mod choice;
mod first_item;
mod numbers;
mod order;
mod selection;

use anyhow::Result;
use choice::{Finding, best_finding};
use maze_core::app::judge::read::{lines, visible};
use maze_core::app::judge::{
    Code, Findings, Flaw, Judged, Part, Request, Standing, Verdict, doubt_of_a_result,
};
use maze_core::app::output::Recording;
use numbers::Setting;
use order::Order;
use selection::Selection;

use crate::matrix::Matrix;

/// The most numbers in the example that an unsure replay shows.
const MAX_EXAMPLE: usize = 64;

pub fn judge(text: &str, matrix: Matrix, request: &Request) -> Result<Judged> {
    let text = visible(text)?;
    let all = numbers::read(&text)?;
    let is_inside_out = request.manner.convention.is_some_and(|it| it.is_inside_out);
    // An order need be no longer than the output, which has at most one number for each byte.
    let mut orders =
        Order::both_ways(matrix, if is_inside_out { usize::MAX } else { text.len() + 2 })?;
    if is_inside_out {
        orders.iter_mut().for_each(|order| order.cells.reverse());
    }
    let listed = Selection::of(&all, Setting::InAList, matrix)?;
    // The numbers of `Centre 5` and of `1: 2 3` may be remarks, or a part of the spiral.
    let mut wider = Vec::new();
    if all.iter().any(|number| number.setting < Setting::InAList) {
        for least in [Setting::AmongWords, Setting::InALabel] {
            wider.push(Selection::of(&all, least, matrix)?);
        }
    }
    let finding = best_finding(&all, &listed, &wider, &orders);

    let stop = request.stop_in(&text);
    let answer = match &finding {
        Some(Finding { flaw: None, .. }) => Part::Right,
        _ if stop.is_some() => Part::Unjudged,
        Some(Finding { flaw: Some(flaw), .. }) => Part::Flawed(flaw.clone()),
        None => Part::Flawed(without_a_spiral(&text, &listed, request)),
    };
    let is_right = matches!(answer, Part::Right);
    let findings = Findings {
        answer,
        praise: "the order is right",
        remarks: request.manner.remarks(),
        shows_right_path: is_right,
        shows_a_search: is_right && !matrix.is_a_line(),
        ..Findings::default()
    };
    let verdict = Verdict::new(&text, stop, findings);
    let recording =
        request.records.then(|| record(&text, matrix, finding, &verdict)).transpose()?;
    Ok((verdict, recording))
}

fn record(
    text: &str,
    matrix: Matrix,
    finding: Option<Finding>,
    verdict: &Verdict,
) -> Result<Recording> {
    let mut recording = Recording::of_matrix(matrix.size.rows, matrix.size.cols);
    recording.numbers = matrix.given.map(Vec::from);
    if let Some(finding) = finding {
        finding.attempt.record(text, &mut recording);
    }
    if verdict.standing == Standing::Unsure {
        let [_, clockwise] = Order::both_ways(matrix, MAX_EXAMPLE)?;
        let due = (0..).map_while(|index| clockwise.due(index)).map(|it| it.to_string());
        let more = (matrix.size.cells() > MAX_EXAMPLE).then(|| "...".to_string());
        recording.hand_in.get_or_insert_default().example =
            vec![due.chain(more).collect::<Vec<_>>().join(" ")];
    }
    Ok(recording)
}

fn without_a_spiral(text: &str, listed: &Selection, request: &Request) -> Flaw {
    let has_a_digit_below = |end: usize| {
        lines(text).skip(end).any(|line| line.body.contains(|c: char| c.is_ascii_digit()))
    };
    if listed.numbers.is_empty() && listed.end_of_echo.is_some_and(|end| !has_a_digit_below(end)) {
        return Flaw::stated(Code::WrongOrder, "the numbers are only in row order");
    }
    let advice = "no spiral could be read; print just its numbers, from the top left, as 1 2 4 3";
    doubt_of_a_result(Code::NoAnswer, lines(text), advice, &request.manner)
}
