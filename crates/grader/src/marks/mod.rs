//! From one submission's verdicts to its mark, the cause of its failures, and reasons to look.

mod cause;
mod decisions;
mod review;
mod rounding;
mod shares;

use crate::case_result::CaseResult;
use crate::exam::Exam;
use crate::judge::{Code, Part};
use crate::submission::Submission;
pub use decisions::{Decision, Decisions};
pub use rounding::rounded;
pub use shares::{Credit, Share};

pub struct Marks {
    /// One for each part in each group that it applies to.
    pub shares: Vec<Share>,
    /// Without a search, no share is earned.
    pub has_searched: bool,
    /// Whether it earns nothing, though it is plainly an attempt at the task.
    pub is_a_near_miss: bool,
    /// What was proved.
    pub mark: f64,
    /// The mark if all that is unsure or untested proved right.
    pub mark_at_most: f64,
    pub max_mark: f64,
    pub cause: Option<String>,
    pub review: Vec<String>,
}

impl Marks {
    pub fn new(exam: &Exam, submission: &Submission) -> Self {
        let has_searched = has_searched(submission);
        let is_a_near_miss = !has_searched && goes_wrong_on_the_way(submission);
        let shares = shares::shares(exam, submission, has_searched);
        let total = |counts: fn(&&Share) -> bool| {
            rounded(shares.iter().filter(counts).map(|share| share.worth).sum())
        };
        let mark = total(|share| share.is_earned());

        // If no search was seen, it can only lie in a case that was not judged, or never came up.
        let is_open = |share: &Share| matches!(share.credit, Credit::Unsure | Credit::Untested);
        let may_have_searched = has_searched || shares.iter().any(is_open);
        let mark_at_most =
            if may_have_searched { total(|share| share.credit != Credit::Lost) } else { 0.0 };

        let mut review = review::reasons(exam, submission, has_searched, is_a_near_miss);
        if review.is_empty() && mark < mark_at_most {
            review.push("some parts could not be judged or were not run, and may be right".into());
        }
        // Random boards of its own are too small to tell one bug from another.
        let cause =
            cause::shared(&submission.results).filter(|_| has_searched && !submission.is_unsteered);
        let max_mark = exam.scheme.points;
        Self { shares, has_searched, is_a_near_miss, mark, mark_at_most, max_mark, cause, review }
    }
}

/// Whether the program really solves its task, and does not just guess. If not, it earns 0.
fn has_searched(submission: &Submission) -> bool {
    let verdicts = || submission.results.iter().map(|result| &result.verdict);
    // Options such as `--case` may leave no board of ours that takes a search. Then a pass will do.
    let passes_our_boards = !submission.is_unsteered && verdicts().all(|verdict| verdict.ok());
    let is_shown = verdicts().any(|verdict| verdict.shows_a_search);
    !submission.prints_a_fixed_text
        && (passes_our_boards || is_shown || answers_show_a_search(submission))
}

/// Whether it is right both where there is a path and where there is none, on boards whose ends do
/// not give the answer away.
fn answers_show_a_search(submission: &Submission) -> bool {
    let is_right_where = |has_path: bool| {
        submission.results.iter().any(|CaseResult { verdict, facts, .. }| {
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
    !submission.prints_a_fixed_text
        && flaws.any(|it| it.fails() && it.line.is_some() && !is_no_step(it.code))
}
