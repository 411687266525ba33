//! One submission's results, for a person, a script or Gradescope.

mod data;
mod gradescope;
mod keep;
mod text;
mod trial;

pub use data::write_csv_header;
pub use gradescope::write_gradescope_error;
pub use keep::Kept;

use super::attempt::Attempt;
use super::marks::Assessment;
use super::submission::Graded;
use crate::app::judge::Standing;

pub struct Report<'a> {
    pub graded: &'a Graded<'a>,
    pub marks: Assessment,
    pub seed: u64,
    /// Whether the seed made any difference to the cases.
    pub is_seeded: bool,
    /// The command that runs the case of this number again.
    pub again: &'a dyn Fn(usize) -> String,
}

impl Report<'_> {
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
