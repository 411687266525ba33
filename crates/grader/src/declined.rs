//! A program may set limits on its sizes, and ask again or stop when a board is outside them. The
//! assignments allow that, so such a case is unsure, and the teacher decides.

use crate::case_result::CaseResult;
use crate::judge::{Code, Flaw, Part, Verdict};

/// Whether a run shows nothing of the task, and did not crash either.
fn gave_no_answer(result: &CaseResult) -> bool {
    let verdict = &result.verdict;
    let says_nothing = |part: Part| {
        let finding = &verdict.parts[part];
        let is_only_missing = |flaw: &Flaw| matches!(flaw.code, Code::NoTrace | Code::NoPathShown);
        !finding.is_right() && finding.stated_flaw().is_none_or(is_only_missing)
    };
    let has_crashed =
        verdict.parts[Part::Run].stated_flaw().is_some_and(|it| it.code == Code::Crash);
    let shows_a_board = verdict.own_board.is_some() || verdict.code() == Some(Code::OtherBoard);
    result.run.has_started()
        && !verdict.ok()
        && !has_crashed
        && !shows_a_board
        && [Part::Answer, Part::Search, Part::Path].into_iter().all(says_nothing)
}

/// Whether a case got no answer, and is larger or smaller than every one of `all` that did. It takes
/// a pass to show that the program answers at all.
pub fn is_declined(result: &CaseResult, all: &[CaseResult]) -> bool {
    let answered = all.iter().filter(|it| it.run.has_started() && !gave_no_answer(it));
    let measures: [fn((usize, usize)) -> usize; 3] = [|it| it.0, |it| it.1, |it| it.0 * it.1];
    let is_outside = |measure: &fn((usize, usize)) -> usize| {
        let (own, mut others) = (measure(result.size), answered.clone().map(|it| measure(it.size)));
        others.clone().all(|other| other < own) || others.all(|other| other > own)
    };
    gave_no_answer(result)
        && all.iter().any(|it| it.verdict.ok())
        && measures.iter().any(is_outside)
}

/// If size alone separates the cases with no answer from the others, this makes them unsure, and
/// returns their indices.
pub fn excuse(results: &mut [CaseResult]) -> Vec<usize> {
    let silent: Vec<usize> =
        (0..results.len()).filter(|&at| gave_no_answer(&results[at])).collect();
    if !silent.iter().all(|&at| is_declined(&results[at], results)) {
        return Vec::new();
    }
    for &at in &silent {
        let (rows, cols) = results[at].size;
        let why = format!(
            "the program gives no answer at the size {rows}x{cols}, which may be outside its own limits"
        );
        results[at].verdict = Verdict::without_output(Flaw::guessed(Code::WrongSize, why));
    }
    silent
}
