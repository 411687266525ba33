//! One submission's results, for a person, a script or Gradescope.

mod data;
mod gradescope;
mod tally;
mod text;
mod trial;

pub use data::write_csv_header;
pub use gradescope::write_gradescope_error;
pub use tally::Tally;

use super::attempt::Attempt;
use super::build::Recursion;
use super::keep::Contents;
use super::marks::{Assessment, Decision};
use super::submission::Graded;
use crate::app::judge::Standing;

#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub graded: &'a Graded<'a>,
    pub marks: &'a Assessment,
    pub decision: Option<&'a Decision>,
    /// Whether it is of the one case of `--case`, for which text gives no mark.
    pub is_of_one_case: bool,
    pub seed: u64,
    /// Whether the seed made any difference to the cases.
    pub is_seeded: bool,
    /// What is kept beside it.
    pub kept: &'a Contents,
    /// The command that runs a case again, if there is one that its reader can use.
    pub again: &'a dyn Fn(&Attempt) -> Option<String>,
}

impl Report<'_> {
    /// The mark and the most that it may become. The teacher's decision is both.
    fn mark_range(&self) -> (f64, f64) {
        let judged = (self.marks.mark, self.marks.mark_at_most);
        self.decision.map_or(judged, |decision| (decision.mark, decision.mark))
    }

    /// Such as `45 of 100`, or `50 to 100 of 100`.
    fn in_words(&self, (least, most): (f64, f64)) -> String {
        let upto = if least < most { format!(" to {most}") } else { String::new() };
        format!("{least}{upto} of {}", self.marks.max_mark)
    }

    fn review(&self) -> &[String] {
        if self.decision.is_some() { &[] } else { &self.marks.review }
    }

    fn recursion(&self) -> Option<&Recursion> {
        self.graded.habits.as_ref().map(|habits| &habits.way.program.recursion)
    }

    pub fn ok(&self) -> bool {
        self.outcome() == Standing::Pass
    }

    /// The worst outcome of any case.
    fn outcome(&self) -> Standing {
        let all = self.graded.attempts.iter().map(|attempt| attempt.verdict.standing);
        all.max().unwrap_or(Standing::Unsure)
    }

    /// The first case that fails, or else the first that is unsure.
    fn first_failure(&self) -> Option<&Attempt> {
        let worst = Some(self.outcome()).filter(|&worst| worst != Standing::Pass)?;
        self.graded.attempts.iter().find(|attempt| attempt.verdict.standing == worst)
    }

    fn passed(&self) -> usize {
        self.graded.attempts.iter().filter(|attempt| attempt.verdict.ok()).count()
    }

    fn folder(&self) -> Option<String> {
        self.graded.folder.map(|folder| folder.to_string_lossy().into_owned())
    }
}
