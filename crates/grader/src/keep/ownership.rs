//! Rule 1: a student's folder belongs to one submission.
//!
//! Each ledger names its *owner*, which stands for the path of the submission. A submission that is
//! handed in again keeps its path. One that is moved keeps its files. One that has neither the path
//! nor the files is taken for another student's.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::draft::Draft;
use super::layout::{REPORT, all_ledgers};
use super::ledger::{Ledger, Subject, plain_file};
use super::route::Route;
use super::work;

/// One submission of this run, and the folder for its feedback.
pub struct Student {
    pub folder: PathBuf,
    /// What the report calls the submission, such as `handins/ada`. It is `None` without `--in`.
    pub title: Option<String>,
    /// What a ledger calls the submission, and how to find it again.
    pub owner: String,
    pub route: Route,
    /// The fingerprint of the submission's files.
    pub work: String,
    /// Whether the folder lies inside a submission, as it does with `--in h/* --keep h`.
    pub is_in_a_submission: bool,
}

impl Student {
    /// Whether a ledger is about this submission, at its present path or at the one that it has left.
    /// `neighbours` are all the ledgers in the same student's folder. The files may have changed between
    /// two assignments, so one ledger with today's files vouches for all that have the same owner.
    pub fn owns(&self, ledger: &Ledger, neighbours: &[(PathBuf, Ledger)]) -> bool {
        let shows_a_move = |(_, other): &(PathBuf, Ledger)| {
            let has_our_files = |subject: &Subject| work::is_the_same(&subject.work, &self.work);
            other.owner == ledger.owner && other.subject.as_ref().is_some_and(has_our_files)
        };
        // Older releases did not record the assignment, so their reports cannot be placed.
        ledger.subject.is_some()
            && (ledger.owner == self.owner || neighbours.iter().any(shows_a_move))
    }

    /// Whether we made the folder for this student. Otherwise it is the teacher's or the student's
    /// own, which is never moved, and only rule 2 applies.
    fn has_a_folder_of_ours(&self) -> bool {
        self.title.is_some() && !self.is_in_a_submission
    }
}

/// Whether the student's folder holds any feedback that we cannot show to be about their submission.
pub fn is_someone_elses(student: &Student) -> bool {
    let ledgers = all_ledgers(&student.folder);
    let has_anothers_ledger = ledgers.iter().any(|(_, ledger)| !student.owns(ledger, &ledgers));
    student.has_a_folder_of_ours()
        && (has_anothers_ledger || has_a_report_without_a_ledger(&student.folder))
}

/// The first release wrote no ledger. Each of its reports has a line such as `3 of 5 cases passed`.
fn has_a_report_without_a_ledger(folder: &Path) -> bool {
    let report = plain_file(&folder.join(REPORT)).unwrap_or_default();
    let counts_cases = |line: &str| line.contains(" case") && line.ends_with(" passed");
    Ledger::read(folder).is_none() && String::from_utf8_lossy(&report).lines().any(counts_cases)
}

/// If the submission has been moved, every one of its ledgers gets the new path.
pub fn record_a_move(student: &Student, draft: &Draft) -> Result<()> {
    let ledgers = all_ledgers(&student.folder);
    for (folder, ledger) in &ledgers {
        if ledger.owner != student.owner && student.owns(ledger, &ledgers) {
            draft.put_ledger(folder, &ledger.moved_to(&student.owner, &student.route))?;
        }
    }
    Ok(())
}
