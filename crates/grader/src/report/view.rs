//! What every form of the report shows.

use std::path::Path;

use crate::case_result::CaseResult;
use crate::compile::Recursion;
use crate::judge::Standing;
use crate::marks::{Decision, Marks, ONE_CASE};
use crate::submission::Submission;

#[derive(Clone, Copy)]
pub struct Report<'a> {
    /// `None` is the current one.
    pub folder: Option<&'a Path>,
    pub submission: &'a Submission,
    pub marks: &'a Marks,
    pub decision: Option<&'a Decision>,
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

impl Report<'_> {
    /// The mark and the most that it may become. The teacher's decision is both.
    pub(super) fn mark_range(&self) -> (f64, f64) {
        let judged = (self.marks.mark, self.marks.mark_at_most);
        self.decision.map_or(judged, |decision| (decision.mark, decision.mark))
    }

    /// Such as `45 of 100`, or `50 to 100 of 100`.
    pub(super) fn in_words(&self, (least, most): (f64, f64)) -> String {
        let upto = if least < most { format!(" to {most}") } else { String::new() };
        format!("{least}{upto} of {}", self.marks.max_mark)
    }

    pub(super) fn review(&self) -> &[String] {
        if self.decision.is_some() { &[] } else { &self.marks.review }
    }

    /// Text gives no mark for one case, and so needs no review that says that it is none.
    pub(super) fn review_in_words(&self) -> impl Iterator<Item = &String> {
        self.review().iter().filter(|reason| *reason != ONE_CASE)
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

    pub(super) fn passed(&self) -> usize {
        self.submission.results.iter().filter(|result| result.verdict.ok()).count()
    }

    pub(super) fn folder(&self) -> Option<String> {
        self.folder.map(|folder| folder.to_string_lossy().into_owned())
    }
}

/// What `--keep` writes beside a report.
#[derive(Default)]
pub struct KeptFiles {
    pub replays: Vec<String>,
    pub has_a_cut_output: bool,
    /// How many cases there was no room for.
    pub left_out: usize,
}
