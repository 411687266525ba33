//! From one submission's verdicts to its mark, the cause of its failures, and reasons to look.

mod cause;
mod decisions;
mod review;
mod scheme;

pub use decisions::{Decision, Decisions};
pub use scheme::{Row, Scheme};

use super::attempt::Attempt;
use super::exam::Exam;
use super::submission::Graded;
use crate::app::judge::Code;

pub struct Assessment {
    /// A row for each part in each group that it applies to.
    pub rows: Vec<Row>,
    /// Without a search, no row is earned.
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

impl Assessment {
    pub fn new(exam: &Exam, graded: &Graded, scheme: &Scheme) -> Self {
        let has_searched = has_searched(graded);
        let is_a_near_miss = !has_searched && goes_wrong_on_the_way(graded);
        let rows = scheme.rows(graded, has_searched);
        // If no search was seen, it can only lie in a case that was not judged, or never came up.
        let is_open = |row: &Row| row.is_unsettled && (row.is_untested || !row.misses.is_empty());
        let may_have_searched = has_searched || rows.iter().any(is_open);
        let possible =
            rows.iter().filter(|row| may_have_searched && (row.is_earned || row.is_unsettled));
        let mark_at_most = rounded(possible.map(|row| row.worth).sum());
        let mark = rounded(rows.iter().map(Row::earned).sum());

        let mut review = review::reasons(exam, graded, has_searched, is_a_near_miss);
        if review.is_empty() && mark < mark_at_most {
            review.push("some parts could not be judged or were not run, and may be right".into());
        }
        // Random boards of its own are too small to tell one bug from another.
        let cause =
            cause::shared(&graded.attempts).filter(|_| has_searched && !graded.has_own_boards);
        let max_mark = scheme.points;
        Self { rows, has_searched, is_a_near_miss, mark, mark_at_most, max_mark, cause, review }
    }
}

/// To two decimals, and never to -0.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round().abs() / 100.0
}

/// Whether the program really solves its task, and does not just guess. If not, it earns 0.
fn has_searched(graded: &Graded) -> bool {
    let verdicts = || graded.attempts.iter().map(|attempt| &attempt.verdict);
    // Options such as `--case` may leave no board of ours that takes a search. Then a pass will do.
    let passes_our_boards = !graded.has_own_boards && verdicts().all(|verdict| verdict.ok());
    let is_shown = verdicts().any(|verdict| verdict.shows_a_search);
    !graded.prints_a_fixed_text && (passes_our_boards || is_shown || answers_show_a_search(graded))
}

/// Whether it is right both where there is a path and where there is none, on boards whose ends do
/// not give the answer away.
fn answers_show_a_search(graded: &Graded) -> bool {
    let is_right_where = |has_path: bool| {
        graded.attempts.iter().any(|Attempt { verdict, facts, .. }| {
            verdict.parts.answer == Some(true)
                && facts.takes_a_search
                && facts.has_path == Some(has_path)
        })
    };
    is_right_where(true) && is_right_where(false)
}

/// Whether some trace, path or spiral could be followed as far as a wrong line.
fn goes_wrong_on_the_way(graded: &Graded) -> bool {
    let mut flaws = graded.attempts.iter().filter_map(|attempt| attempt.verdict.flaw.as_ref());
    let is_no_step =
        |code: Code| matches!(code, Code::Crash | Code::WrongAnswer | Code::WrongStart);
    !graded.prints_a_fixed_text
        && flaws.any(|it| it.fails() && it.line.is_some() && !is_no_step(it.code))
}
