//! The two tables that turn evidence into findings. The manual has the same two.

mod false_claims;
mod path_or_denial;
mod trace_and_drawing;

use super::check::Evidence;
use super::check::trace::Walk;
use super::flaw::Flaw;
use super::verdict::Findings;
use crate::Error;

pub fn findings(evidence: &Evidence) -> Result<Findings, Error> {
    let mut findings = if evidence.key.is_traced() {
        trace_and_drawing::findings(evidence)?
    } else {
        path_or_denial::findings(evidence)?
    };
    findings.remarks.extend(remarks(evidence));
    findings.shows_right_path = evidence.paths.right.is_some();
    findings.shows_a_search = shows_a_search(evidence);
    Ok(findings)
}

/// A right trace of two moves or more; or such a path, unless it is just all the open cells.
fn shows_a_search(Evidence { key, paths, trace, .. }: &Evidence) -> bool {
    let open_cells = key.maze().open().cells().iter().filter(|&&is_open| is_open).count();
    let by_its_path =
        paths.right.as_ref().is_some_and(|path| (3..open_cells).contains(&path.length()));
    let is_a_search =
        |walk: &Walk| walk.trail.open_cells >= 3 && walk.flaw.is_none() && walk.is_complete();
    by_its_path || (key.is_traced() && trace.is(is_a_search))
}

fn remarks(Evidence { paths, trace, request, .. }: &Evidence) -> Vec<String> {
    let mut remarks = if trace.is_judged() { trace.remarks() } else { Vec::new() };
    if paths.right.is_some()
        && let Some(Flaw { line: Some(line), reason, .. }) = &paths.through_a_wall
    {
        remarks.push(format!("it also shows a wrong path, at line {line}: {reason}"));
    }
    remarks.extend(request.manner.remarks());
    remarks
}

/// What was said before an indented trace went on was not the answer.
fn if_after_the_trace(evidence: &Evidence, line: Option<usize>) -> Option<usize> {
    let is_indented = |walk: &&Walk| walk.deepest > 0 && !walk.indentation.is_flat;
    let trace_end =
        evidence.trace.walk.as_ref().filter(is_indented).map_or(0, |walk| walk.trail.last_line);
    line.filter(|&line| line > trace_end)
}
