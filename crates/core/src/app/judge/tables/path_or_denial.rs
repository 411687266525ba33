//! The table for the mouse's and the moor's sheets, which ask for the path or a denial, in any form.

use super::{false_claims, if_after_the_trace};
use crate::Error;
use crate::app::judge::check::Evidence;
use crate::app::judge::flaw::{Code, Flaw};
use crate::app::judge::read::{Line, lines};
use crate::app::judge::unread::{doubt, doubt_of_a_result};
use crate::app::judge::verdict::{Findings, Part};

pub fn findings(evidence: &Evidence) -> Result<Findings, Error> {
    let (request, answer) = (evidence.request, answer(evidence)?);
    let (path, praise) = if evidence.key.is_solvable() {
        let praise =
            if request.judges("path") { "the path is right" } else { "the answer is right" };
        (path(evidence, &answer), praise)
    } else {
        (Part::Unjudged, "it rightly says that there is no path")
    };
    let answer = request.unless_waived("answer", answer);
    let path = request.unless_waived("path", path);
    let mut findings = Findings { answer, path, praise, ..Findings::default() };
    if evidence.trace.is_clearly_a_trace() {
        add_the_trace(evidence, &mut findings);
    }
    Ok(findings)
}

/// A trace was not asked for, so it fails nobody. But it may show why a hand-in fails.
fn add_the_trace(Evidence { trace, .. }: &Evidence, findings: &mut Findings) {
    let has_failed = findings.answer.fault().or(findings.path.fault()).is_some();
    if trace.is(|walk| walk.is_right()) {
        (findings.search, findings.indentation) = (Part::Right, Part::Right);
        return;
    }
    let search = trace.search();
    let Some(fault) = search.fault() else { return };
    if has_failed {
        (findings.search, findings.indentation) = (search.clone(), Part::Right);
    } else if let Some(line) = fault.line {
        findings.remarks.push(format!("its trace goes wrong at line {line}: {}", fault.reason));
    }
}

pub fn answer(evidence: &Evidence) -> Result<Part, Error> {
    if evidence.key.is_solvable() {
        answer_with_a_path(evidence)
    } else {
        Ok(answer_without_a_path(evidence))
    }
}

fn answer_with_a_path(evidence: &Evidence) -> Result<Part, Error> {
    let Evidence { reading, request, paths, .. } = evidence;
    let (text, words) = (reading.text, &request.manner.words);
    if let Some(listed) = if_after_the_trace(evidence, reading.denial) {
        return Ok(Part::Flawed(false_claims::denial(evidence, Some(listed))?));
    }
    // What is shown outranks all other words.
    if paths.right.is_some() {
        return Ok(Part::Right);
    }
    let denial = course_denial(evidence).or_else(|| words.stated_no(text));
    if denial.is_some() || request.denies_in_errors() {
        return Ok(Part::Flawed(false_claims::denial(evidence, denial)?));
    }
    let judges_the_path = request.judges("path");
    // Cells that stop short of the goal may be just those that it tried.
    let offers_a_path =
        paths.stated_wrong().is_some_and(|it| it.shown.joins_the_ends || judges_the_path);
    if offers_a_path || reading.success.is_some() || words.says_yes(text).is_some() {
        return Ok(Part::Right);
    }
    // The doubt is then told of the path.
    if judges_the_path {
        return Ok(Part::Unjudged);
    }
    let advice = "there is a path, and no line could be read as saying so; print `Path found` on a line of its own";
    Ok(Part::Flawed(doubt(Code::NoAnswer, evidence.unread_lines(), advice)))
}

fn answer_without_a_path(evidence: &Evidence) -> Part {
    let Evidence { key, reading, request, .. } = evidence;
    let (text, words) = (reading.text, &request.manner.words);
    let denies_plainly =
        reading.denial.is_some() || request.denies_in_errors() || course_denial(evidence).is_some();
    let own_success = || words.stated_yes(text, &key.puzzle).filter(|_| !denies_plainly);
    let success = if_after_the_trace(evidence, reading.success).or_else(own_success);
    if let Some(flaw) = false_claims::path(evidence).or(success.map(false_claims::success)) {
        return Part::Flawed(Flaw { code: Code::WrongAnswer, ..flaw });
    }
    let may_be_silent = request.no_path == Some("");
    if denies_plainly || may_be_silent || words.may_deny(text, &key.puzzle) {
        return Part::Right;
    }
    if let Some(flaw) = false_claims::path_to_a_blocked_goal(evidence) {
        return Part::Flawed(flaw);
    }
    let advice = "there is no path, and no line could be read as saying so; print `No path` on a line of its own";
    Part::Flawed(doubt(Code::NoAnswer, evidence.unread_lines(), advice))
}

/// The path, on a board that has one.
fn path(evidence: &Evidence, answer: &Part) -> Part {
    let Evidence { key, reading, request, paths, .. } = evidence;
    let is_one_move = key.fewest_moves() == Some(1);
    if paths.right.is_some()
        || (is_one_move && request.manner.words.says_yes(reading.text).is_some())
    {
        return Part::Right;
    }
    let unread = |advice: &str| {
        doubt_of_a_result(Code::NoPathShown, evidence.unread_lines(), advice, &request.manner)
    };
    Part::Flawed(if let Some(wrong) = paths.stated_wrong() {
        false_claims::wrong_path(evidence, &wrong.flaw)
    } else if answer.fault().is_some() {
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
