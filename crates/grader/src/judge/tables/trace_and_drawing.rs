//! The table for the bishop's sheet, which asks for a trace and a drawing, and for no words.

use maze_core::Error;

use super::{false_claims, path_or_denial};
use crate::judge::check::Evidence;
use crate::judge::flaw::{Code, Flaw};
use crate::judge::parts::{Finding, Part, Parts};
use crate::judge::read::phrases::is_loose_denial;
use crate::judge::read::rows::may_be_a_row;
use crate::judge::read::{Line, lines};
use crate::judge::unread::doubt;

pub fn parts(evidence: &Evidence) -> Result<Parts, Error> {
    let Evidence { trace, request, .. } = evidence;
    let (search, path) = (trace.search(), path(evidence));
    let answer = match stated_answer(evidence, &path)? {
        Some(answer) => answer,
        // With no word on it, the search is the answer.
        None if request.judges(Part::Search) || matches!(search, Finding::Right) => search.clone(),
        // A course that asks for no trace may have its answer in any words.
        None => path_or_denial::answer(evidence)?,
    };
    // Where only the indentation is judged, it is what a missing trace costs.
    let is_all_that_shows_a_lack = trace.walk.is_none() && !request.judges(Part::Search);
    let indentation = if is_all_that_shows_a_lack { search.clone() } else { trace.indentation() };
    let mut parts = Parts::only(Part::Answer, answer);
    parts[Part::Search] = search;
    parts[Part::Indentation] =
        request.indentation_flaw.clone().map_or(indentation, Finding::Flawed);
    parts[Part::Path] = path;
    request.waive(&mut parts);
    Ok(parts)
}

fn path(evidence: &Evidence) -> Finding {
    if !evidence.key.is_solvable() {
        return false_claims::path(evidence).map_or(Finding::Unjudged, Finding::Flawed);
    }
    match (&evidence.paths.right, &evidence.paths.wrong) {
        (Some(_), _) => Finding::Right,
        (None, Some(wrong)) => Finding::Flawed(false_claims::wrong_path(evidence, &wrong.flaw)),
        (None, None) => Finding::Flawed(missing_drawing(evidence)),
    }
}

/// The answer, if a listed phrase, a drawing or reaching the goal gives one.
fn stated_answer(evidence: &Evidence, path: &Finding) -> Result<Option<Finding>, Error> {
    let Evidence { key, reading, paths, trace, .. } = evidence;
    let denial = evidence.if_after_the_trace(reading.denial);
    let success = evidence.if_after_the_trace(reading.success);
    if !key.is_solvable() {
        let false_claim = success.map(false_claims::success).or(path.stated_flaw().cloned());
        let denies = denial.is_some() || denies_loosely(evidence);
        return Ok(false_claim.map(Finding::Flawed).or(denies.then_some(Finding::Right)));
    }
    if denial.is_some() {
        return Ok(Some(Finding::Flawed(false_claims::denial(evidence, denial)?)));
    }
    let has_drawn = paths.right.is_some() || paths.wrong.is_some();
    let says_yes = has_drawn || success.is_some() || trace.is(|walk| walk.has_reached_goal());
    Ok(says_yes.then_some(Finding::Right))
}

/// So that `Aucun chemin` below a wrong trace earns what `No path` does. Where no trace is judged,
/// the words are all that there is, and are weighed as a mouse's are.
fn denies_loosely(Evidence { reading, request, trace, .. }: &Evidence) -> bool {
    if !request.judges(Part::Search) {
        return false;
    }
    let Some(walk) = &trace.walk else {
        return false;
    };
    let mut below = lines(reading.text).skip(walk.trail.last_line);
    below.any(|line| line.indent == 0 && is_loose_denial(line.body))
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
