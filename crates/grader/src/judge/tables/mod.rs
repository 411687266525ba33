//! The two tables that turn evidence into a verdict. The manual has the same two.

mod false_claims;
mod path_or_denial;
mod trace_and_drawing;

use maze_app::output::Ruling;
use maze_core::Error;

use super::bug::Bug;
use super::check::Evidence;
use super::check::trace::Walk;
use super::flaw::Flaw;
use super::parts::{Part, Parts};
use super::verdict::Verdict;

pub fn verdict(evidence: &Evidence) -> Result<Verdict, Error> {
    let Evidence { key, reading, request, paths, .. } = evidence;
    let parts = if key.asks_for_a_trace() {
        trace_and_drawing::parts(evidence)?
    } else {
        path_or_denial::parts(evidence)?
    };
    // Where there is no path and no trace is asked for, silence may be the answer.
    let must_print = (key.is_solvable() || key.asks_for_a_trace()) && !request.denies_in_errors();
    let silence = (reading.is_empty && must_print).then(|| request.empty());
    let stop = request.why_stopped(reading.text).map(|stop| with_the_border(evidence, stop));
    Ok(Verdict {
        praise: praise(evidence),
        remarks: remarks(evidence, &parts),
        odd_denial: path_or_denial::odd_denial(evidence, &parts),
        contradiction: wrong_path_beside_the_right_one(evidence)
            .map(|flaw| flaw.clone().quoting(reading.text).reason),
        shows_right_path: paths.right.is_some(),
        shows_a_search: shows_a_search(evidence),
        ..Verdict::new(reading.text, stop.or(silence), parts)
    })
}

/// A bad index is blamed on the border only if the trace or an index of -1 shows that.
fn with_the_border(Evidence { key, trace, .. }: &Evidence, mut stop: Flaw) -> Flaw {
    if !stop.bugs.contains(&Bug::LeavesTheBoard) {
        return stop;
    }
    let trail = if trace.is_judged() { trace.walk.as_ref().map(|walk| &walk.trail) } else { None };
    match trail.filter(|trail| key.ruling(trail.latest) == Ruling::OffBoard) {
        Some(trail) => {
            let at = trail.latest;
            stop.reason += &format!("; its last position, {}, is off the board", trail.name(at));
            stop.between(trail.path.last().copied(), at)
        }
        None => {
            if !stop.reason.contains(" -1") {
                stop.bugs.clear();
            }
            stop.reason += "; an index is outside its array";
            stop
        }
    }
}

fn praise(Evidence { key, request, .. }: &Evidence) -> &'static str {
    match (key.asks_for_a_trace(), key.is_solvable()) {
        (true, true) => "the trace and the drawing are right",
        (true, false) => "the trace rightly finds no path",
        (false, true) if request.judges(Part::Path) => "the path is right",
        (false, true) => "the answer is right",
        (false, false) => "it rightly says that there is no path",
    }
}

/// A right trace of two moves or more; or such a path, unless it is just all the open cells.
fn shows_a_search(Evidence { key, paths, trace, .. }: &Evidence) -> bool {
    let open_cells = key.maze().open().cells().iter().filter(|&&is_open| is_open).count();
    let by_its_path =
        paths.right.as_ref().is_some_and(|path| (3..open_cells).contains(&path.length()));
    let is_a_search =
        |walk: &Walk| walk.trail.open_cells >= 3 && walk.flaw().is_none() && walk.is_complete();
    by_its_path || (key.asks_for_a_trace() && trace.is(is_a_search))
}

fn remarks(evidence: &Evidence, parts: &Parts) -> Vec<String> {
    let Evidence { key, trace, request, .. } = evidence;
    let mut remarks = Vec::new();
    if !key.asks_for_a_trace() {
        remarks.extend(path_or_denial::remark_on_the_trace(evidence, parts));
    }
    if trace.is_judged() {
        remarks.extend(trace.remarks());
    }
    if let Some(Flaw { line: Some(line), reason, .. }) = wrong_path_beside_the_right_one(evidence) {
        remarks.push(format!("it also shows a wrong path, at line {line}: {reason}"));
    }
    remarks.extend(request.style.remarks());
    remarks
}

fn wrong_path_beside_the_right_one<'a>(Evidence { paths, .. }: &'a Evidence) -> Option<&'a Flaw> {
    let (right, wrong) = (paths.right.as_ref()?, paths.through_a_wall.as_ref()?);
    // The lines of a right list mean nothing else, whatever they look like.
    right.cells.iter().all(|&(_, line)| Some(line) != wrong.line).then_some(wrong)
}
