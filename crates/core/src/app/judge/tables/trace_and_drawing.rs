//! The table for the bishop's sheet, which asks for a trace and a drawing, and for no words.

use super::{false_claims, if_after_the_trace, path_or_denial};
use crate::Error;
use crate::app::judge::check::Evidence;
use crate::app::judge::flaw::{Code, Flaw};
use crate::app::judge::read::Line;
use crate::app::judge::read::rows::may_be_a_row;
use crate::app::judge::unread::doubt;
use crate::app::judge::verdict::{Findings, Part};

pub fn findings(evidence: &Evidence) -> Result<Findings, Error> {
    let Evidence { key, trace, request, .. } = evidence;
    let (search, path) = (trace.search(), path(evidence));
    let answer = match stated_answer(evidence, &path)? {
        Some(answer) => answer,
        // With no word on it, the search is the answer.
        None if request.judges("search") || matches!(search, Part::Right) => search.clone(),
        // A course that asks for no trace may have its answer in any words.
        None => path_or_denial::answer(evidence)?,
    };
    // Where only the indentation is judged, it is what a missing trace costs.
    let is_all_that_shows_a_lack = trace.walk.is_none() && !request.judges("search");
    let indentation = if is_all_that_shows_a_lack { search.clone() } else { trace.indentation() };
    Ok(Findings {
        search: request.unless_waived("search", search),
        indentation: request.unless_waived("indentation", indentation),
        answer: request.unless_waived("answer", answer),
        path: request.unless_waived("path", path),
        praise: if key.is_solvable() {
            "the trace and the drawing are right"
        } else {
            "the trace rightly finds no path"
        },
        ..Findings::default()
    })
}

fn path(evidence: &Evidence) -> Part {
    if !evidence.key.is_solvable() {
        return false_claims::path(evidence).map_or(Part::Unjudged, Part::Flawed);
    }
    match (&evidence.paths.right, &evidence.paths.wrong) {
        (Some(_), _) => Part::Right,
        (None, Some(wrong)) => Part::Flawed(false_claims::wrong_path(evidence, &wrong.flaw)),
        (None, None) => Part::Flawed(missing_drawing(evidence)),
    }
}

/// The answer, if a listed phrase, a drawing or reaching the goal gives one.
fn stated_answer(evidence: &Evidence, path: &Part) -> Result<Option<Part>, Error> {
    let Evidence { key, reading, paths, trace, .. } = evidence;
    let denial = if_after_the_trace(evidence, reading.denial);
    let success = if_after_the_trace(evidence, reading.success);
    if !key.is_solvable() {
        let false_claim = success.map(false_claims::success).or(path.fault().cloned());
        return Ok(false_claim.map(Part::Flawed).or(denial.map(|_| Part::Right)));
    }
    if denial.is_some() {
        return Ok(Some(Part::Flawed(false_claims::denial(evidence, denial)?)));
    }
    let has_drawn = paths.right.is_some() || paths.wrong.is_some();
    let says_yes = has_drawn || success.is_some() || trace.is(|walk| walk.has_reached_goal);
    Ok(says_yes.then_some(Part::Right))
}

/// The drawing is proved missing only if no line below the trace could be a row of it.
fn missing_drawing(evidence: &Evidence) -> Flaw {
    let advice = "print the maze as it stands in its file, with the path marked";
    let trace_end = evidence.trace.walk.as_ref().map_or(0, |walk| walk.trail.last_line);
    let symbols = &evidence.key.puzzle.kind.symbols;
    let may_be_drawn = |line: &Line| {
        let is_like_a_row =
            may_be_a_row(line.body, symbols) || line.body.contains(&symbols.blocked[..]);
        line.number > trace_end && !line.body.is_empty() && is_like_a_row
    };
    let unread = evidence.unread_lines().filter(may_be_drawn);
    if unread.clone().next().is_some() {
        return doubt(Code::NoPathShown, unread, &format!("no drawing could be read; {advice}"));
    }
    let why = format!("no marked drawing follows the trace; {advice}");
    false_claims::wrong_path(evidence, &Flaw::stated(Code::NoPathShown, why))
}
