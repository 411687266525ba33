//! From one submission's verdicts to its mark, the cause of its failures, and reasons to look.

mod cause;
mod decisions;
mod own_boards;
mod reviews;
mod rounding;
mod search;
mod shares;

use crate::exam::Exam;
use crate::submission::Submission;
pub use cause::Cause;
pub use decisions::{Decision, Decisions};
pub use reviews::ONE_CASE;
pub use rounding::rounded;
pub use search::SearchShown;
pub use shares::{Credit, Share};

pub struct Grade {
    /// One for each part in each group that it applies to.
    pub shares: Vec<Share>,
    /// Unless one is seen, no share is earned.
    pub search: SearchShown,
    /// What the cases showed.
    pub mark: f64,
    /// What the student could deserve.
    pub mark_at_most: f64,
    pub max_mark: f64,
    pub cause: Option<Cause>,
    /// A sentence for each reason why a person should look. With none, the mark is final.
    pub review: Vec<String>,
}

impl Grade {
    pub fn new(exam: &Exam, submission: &Submission) -> Self {
        let search = SearchShown::of(submission);
        let shares = shares::shares(exam, submission, search == SearchShown::Seen);
        // Random boards of its own are too small to tell one bug from another.
        let can_have_a_cause = search == SearchShown::Seen && !submission.is_unsteered;
        let cause = if can_have_a_cause { cause::shared(&submission.results) } else { None };
        let reviews = reviews::all(exam, submission, search, &shares);

        let total = |counts: fn(&&Share) -> bool| {
            rounded(shares.iter().filter(counts).map(|share| share.worth).sum())
        };
        let (mark, max_mark) = (total(|share| share.is_earned()), exam.scheme.points);
        let mark_at_most = match reviews.iter().any(|review| review.may_deserve_all) {
            true => max_mark,
            false => total(|share| share.credit != Credit::Lost),
        };
        let review = reviews.into_iter().map(|review| review.text).collect();
        Self { shares, search, mark, mark_at_most, max_mark, cause, review }
    }
}
