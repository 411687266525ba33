//! What every form of the report shows.

use std::path::Path;

use maze_app::escape;

use crate::case_result::CaseResult;
use crate::compile::Recursion;
use crate::judge::{Code, Standing};
use crate::marks::{Decision, Grade, ONE_CASE};
use crate::submission::Submission;

#[derive(Clone, Copy)]
pub struct Report<'a> {
    /// `None` is the current one.
    pub folder: Option<&'a Path>,
    pub submission: &'a Submission,
    pub marks: &'a Grade,
    pub decision: Option<&'a Decision>,
    /// Why a decided mark does not close the review, if it does not.
    pub doubt: Option<Doubt>,
    /// What `bishop check` says of the student's own maze.
    pub own_maze: Option<&'a str>,
    /// Whether it is of the one case of `--case`, for which text gives no mark.
    pub is_of_one_case: bool,
    pub seed: u64,
    /// Whether the seed made any difference to the cases.
    pub is_seeded: bool,
    /// What is kept beside it.
    pub kept: &'a KeptFiles,
    /// The command that runs a case again, if there is one that its reader can use.
    pub again: &'a dyn Fn(&CaseResult) -> Option<String>,
}

/// A reason to doubt that a decided mark was meant for this work.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// The submission has changed since the decision.
    Outdated,
    /// The row names no assignment, and the submission holds several programs.
    NoAssignment,
}

impl Report<'_> {
    pub(super) fn decided_mark(&self) -> Option<f64> {
        self.decision?.mark
    }

    pub(super) fn judged_range(&self) -> (f64, f64) {
        (self.marks.mark, self.marks.mark_at_most)
    }

    /// The mark and the most that it may become. The teacher's decision is both, while it holds.
    pub(super) fn mark_range(&self) -> (f64, f64) {
        match self.decided_mark() {
            Some(mark) if self.doubt.is_some() => (mark, mark.max(self.marks.mark_at_most)),
            Some(mark) => (mark, mark),
            None => self.judged_range(),
        }
    }

    /// Such as `45 of 100`, or `50 to 100 of 100`.
    pub(super) fn in_words(&self, (least, most): (f64, f64)) -> String {
        let upto = if least < most { format!(" to {most}") } else { String::new() };
        format!("{least}{upto} of {}", self.marks.max_mark)
    }

    pub(super) fn review(&self) -> Vec<String> {
        if self.decided_mark().is_none() {
            return self.marks.review.clone();
        }
        let judged = self.in_words(self.judged_range());
        let reason = match self.doubt {
            None => return Vec::new(),
            Some(Doubt::Outdated) => format!(
                "the submission has changed since its mark was decided, and its automatic mark is now {judged}; change its row in the decisions"
            ),
            Some(Doubt::NoAssignment) => format!(
                "the decided mark may be meant for another of the submission's programs, and this one's automatic mark is {judged}; name the assignment in the column assignment of the decisions"
            ),
        };
        [vec![reason], self.marks.review.clone()].concat()
    }

    /// Text gives no mark for one case, and so needs no review that says that it is none.
    pub(super) fn review_in_words(&self) -> impl Iterator<Item = String> {
        self.review().into_iter().filter(|reason| reason != ONE_CASE)
    }

    pub(super) fn recursion(&self) -> Option<&Recursion> {
        self.submission.habits().map(|habits| &habits.setup.invocation.program.recursion)
    }

    pub fn ok(&self) -> bool {
        self.outcome() == Standing::Pass
    }

    /// The worst outcome of any case.
    pub(super) fn outcome(&self) -> Standing {
        let all = self.submission.results.iter().map(|result| result.verdict.standing);
        all.max().unwrap_or(Standing::Unsure)
    }

    /// The first case that fails, or else the first that is unsure.
    pub(super) fn first_failure(&self) -> Option<&CaseResult> {
        let worst = Some(self.outcome()).filter(|&worst| worst != Standing::Pass)?;
        self.submission.results.iter().find(|result| result.verdict.standing == worst)
    }

    /// The case to tell of. Where the first failure shows no result at all, a later one may show the bug.
    pub(super) fn clearest_failure(&self) -> Option<&CaseResult> {
        let shows_a_result = |result: &&CaseResult| match &result.verdict.flaw {
            Some(flaw) if flaw.code == Code::WrongOrder => flaw.fails() && flaw.line.is_some(),
            Some(flaw) => flaw.fails() && flaw.code != Code::Empty,
            None => false,
        };
        self.submission.results.iter().find(shows_a_result).or(self.first_failure())
    }

    pub(super) fn passed(&self) -> usize {
        self.submission.results.iter().filter(|result| result.verdict.ok()).count()
    }

    pub(super) fn folder(&self) -> Option<String> {
        self.folder.map(escape::path)
    }
}

/// What `--keep` writes beside a report.
#[derive(Default)]
pub struct KeptFiles {
    pub replays: Vec<String>,
    /// Whether those stand for more cases, which all go wrong in the same way.
    pub are_examples: bool,
    pub has_a_cut_output: bool,
    /// How many cases there was no room for.
    pub left_out: usize,
}
