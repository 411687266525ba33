//! Whether a program really solves its task, and does not just guess. If not, it earns 0.

use crate::case_result::CaseResult;
use crate::judge::{Code, Part};
use crate::submission::Submission;

#[derive(Clone, Copy, PartialEq)]
pub enum SearchShown {
    Seen,
    /// It is plainly an attempt at the task, and goes wrong in every case.
    NearMiss,
    NotSeen,
}

impl SearchShown {
    pub fn of(submission: &Submission) -> Self {
        if submission.prints_a_fixed_text {
            Self::NotSeen
        } else if has_searched(submission) {
            Self::Seen
        } else if goes_wrong_on_the_way(submission) {
            Self::NearMiss
        } else {
            Self::NotSeen
        }
    }
}

fn has_searched(submission: &Submission) -> bool {
    // Options such as `--case` may leave no board of ours that takes a search. Then a pass will do.
    let passes_our_boards =
        !submission.is_unsteered && submission.results.iter().all(|it| it.verdict.ok());
    let is_shown = finished(submission).any(|it| it.verdict.shows_a_search);
    passes_our_boards || is_shown || answers_show_a_search(submission)
}

/// Whether it passes a case with a right path or trace; or, where only the answer is asked for, passes
/// both sorts of board.
pub fn passes_with_a_search(submission: &Submission) -> bool {
    let passes = || submission.results.iter().filter(|result| result.verdict.ok());
    let passes_where = |has_path: bool| {
        passes().any(|it| it.facts.takes_a_search && it.facts.has_path == Some(has_path))
    };
    passes().any(|it| it.verdict.shows_a_search) || (passes_where(true) && passes_where(false))
}

fn finished(submission: &Submission) -> impl Iterator<Item = &CaseResult> {
    submission.results.iter().filter(|result| result.verdict.parts[Part::Run].is_right())
}

/// Whether it is right both where there is a path and where there is none, on boards whose ends do
/// not give the answer away.
fn answers_show_a_search(submission: &Submission) -> bool {
    let is_right_where = |has_path: bool| {
        finished(submission).any(|CaseResult { verdict, facts, .. }| {
            verdict.parts[Part::Answer].is_right()
                && facts.takes_a_search
                && facts.has_path == Some(has_path)
        })
    };
    is_right_where(true) && is_right_where(false)
}

/// Whether some trace, path or spiral could be followed as far as a wrong line.
fn goes_wrong_on_the_way(submission: &Submission) -> bool {
    let mut flaws = submission.results.iter().filter_map(|result| result.verdict.flaw.as_ref());
    let is_no_step =
        |code: Code| matches!(code, Code::Crash | Code::WrongAnswer | Code::WrongStart);
    flaws.any(|it| it.fails() && it.line.is_some() && !is_no_step(it.code))
}
