//! The table for the mouse's and the moor's sheets, which ask for the path or a denial, in any form.

use maze_core::Error;

use super::false_claims;
use crate::judge::check::Evidence;
use crate::judge::flaw::{Code, Flaw};
use crate::judge::own_words::Said;
use crate::judge::parts::{Finding, Part, Parts};
use crate::judge::read::{Line, lines};
use crate::judge::unread::{doubt, doubt_of_a_result};

pub fn parts(evidence: &Evidence) -> Result<Parts, Error> {
    let mut parts = Parts::only(Part::Answer, answer(evidence)?);
    if evidence.key.is_solvable() {
        parts[Part::Path] = path(evidence, &parts[Part::Answer]);
    }
    evidence.request.waive(&mut parts);
    if evidence.trace.is_clearly_a_trace() {
        add_the_trace(evidence, &mut parts);
    }
    Ok(parts)
}

/// A trace was not asked for, so it fails nobody. But it may show why a submission fails.
fn add_the_trace(Evidence { trace, .. }: &Evidence, parts: &mut Parts) {
    let has_failed = parts[Part::Answer].is_wrong() || parts[Part::Path].is_wrong();
    let search = if trace.is(|walk| walk.is_right()) { Finding::Right } else { trace.search() };
    if search.is_right() || (search.is_wrong() && has_failed) {
        parts[Part::Search] = search;
        parts[Part::Indentation] = Finding::Right;
    }
}

/// Where a wrong trace explains no failure, it is still worth a word.
pub fn remark_on_the_trace(Evidence { trace, .. }: &Evidence, parts: &Parts) -> Option<String> {
    if !trace.is_clearly_a_trace() || !matches!(parts[Part::Search], Finding::Unjudged) {
        return None;
    }
    let search = trace.search();
    let fault = search.stated_flaw()?;
    Some(format!("its trace goes wrong at line {}: {}", fault.line?, fault.reason))
}

pub fn answer(evidence: &Evidence) -> Result<Finding, Error> {
    if evidence.key.is_solvable() {
        answer_if_solvable(evidence)
    } else {
        Ok(answer_if_unsolvable(evidence))
    }
}

fn answer_if_solvable(evidence: &Evidence) -> Result<Finding, Error> {
    let Evidence { reading, request, paths, .. } = evidence;

    if let Some(listed) = evidence.if_after_the_trace(reading.denial) {
        return Ok(Finding::Flawed(false_claims::denial(evidence, Some(listed))?));
    }
    // What is shown outranks all other words.
    if paths.right.is_some() {
        return Ok(Finding::Right);
    }
    let said = evidence.said();
    let own_denial = if let Said::No { line } = said { Some(line) } else { None };
    let denial = course_denial(evidence).or(own_denial);
    if denial.is_some() || request.denies_in_errors() {
        return Ok(Finding::Flawed(false_claims::denial(evidence, denial)?));
    }
    let judges_the_path = request.judges(Part::Path);
    // Cells that stop short of the goal may be just those that it tried.
    let offers_a_path =
        paths.stated_wrong().is_some_and(|it| it.shown.joins_the_ends || judges_the_path);
    if offers_a_path || reading.success.is_some() || said.is_yes() {
        return Ok(Finding::Right);
    }
    // The doubt is then told of the path.
    if judges_the_path {
        return Ok(Finding::Unjudged);
    }
    let advice = "there is a path, and no line could be read as saying so; print `Path found` on a line of its own";
    Ok(Finding::Flawed(doubt(Code::NoAnswer, evidence.unread_lines(), advice)))
}

fn answer_if_unsolvable(evidence: &Evidence) -> Finding {
    let Evidence { reading, request, .. } = evidence;
    let said = evidence.said();

    let denies_plainly = denies_plainly(evidence);
    let own_success = match said {
        Said::Yes { line } if !denies_plainly => Some(line),
        _ => None,
    };
    let success = evidence.if_after_the_trace(reading.success).or(own_success);
    if let Some(flaw) = false_claims::path(evidence).or(success.map(false_claims::success)) {
        return Finding::Flawed(Flaw { code: Code::WrongAnswer, ..flaw });
    }
    let may_be_silent = request.no_path == Some("");
    if denies_plainly || may_be_silent || said.is_no() {
        return Finding::Right;
    }
    if let Some(flaw) = false_claims::path_to_a_blocked_goal(evidence) {
        return Finding::Flawed(flaw);
    }
    let advice = "there is no path, and no line could be read as saying so; print `No path` on a line of its own";
    Finding::Flawed(doubt(Code::NoAnswer, evidence.unread_lines(), advice))
}

/// Whether it has a listed denial, or the course's.
fn denies_plainly(evidence: &Evidence) -> bool {
    let Evidence { reading, request, .. } = evidence;
    reading.denial.is_some() || request.denies_in_errors() || course_denial(evidence).is_some()
}

/// The line by which a submission has passed on a board with no path, if that may be no denial at all.
pub fn odd_denial(evidence: &Evidence, parts: &Parts) -> Option<String> {
    let Evidence { key, reading, request, .. } = evidence;
    let needs_no_words = request.no_path == Some("")
        || (key.asks_for_a_trace() && evidence.trace.search().is_right());
    if key.is_solvable()
        || !parts[Part::Answer].is_right()
        || needs_no_words
        || denies_plainly(evidence)
    {
        return None;
    }
    request.style.words.odd_denial(reading.text, &key.puzzle)
}

/// The path, on a board that has one.
fn path(evidence: &Evidence, answer: &Finding) -> Finding {
    let Evidence { key, request, paths, .. } = evidence;
    let is_one_move = key.fewest_moves() == Some(1);
    if paths.right.is_some() || (is_one_move && evidence.said().is_yes()) {
        return Finding::Right;
    }
    let unread = |advice: &str| {
        doubt_of_a_result(Code::NoPathShown, evidence.unread_lines(), advice, &request.style)
    };
    Finding::Flawed(if let Some(wrong) = paths.stated_wrong() {
        false_claims::wrong_path(evidence, &wrong.flaw)
    } else if answer.stated_flaw().is_some() {
        Flaw::stated(Code::NoPathShown, "no path is shown")
    } else if paths.is_right_if_swapped {
        unread("the list is a path only with row and column swapped; print the row first")
    } else if let Some(guess) = &paths.wrong {
        false_claims::wrong_path(evidence, &guess.flaw)
    } else {
        unread(
            "no path could be read; list its positions from the start to the goal, as (0,0) (1,1), or its moves, as s e se, or mark it on the board",
        )
    })
}

/// The last line in the course's words for there being no path.
fn course_denial(Evidence { reading, request, .. }: &Evidence) -> Option<usize> {
    request.no_path?;
    let in_its_words = |line: &Line| request.has_course_words(line.body);
    lines(reading.text).filter(in_its_words).last().map(|line| line.number)
}
