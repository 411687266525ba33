//! What a student has handed in, and whether that is still what the teacher decided on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use maze_app::escape;

use super::fingerprint::fingerprint;
use super::ledger::{Decided, Ledger, Subject};
use crate::compile::files;
use crate::marks::Decision;

/// It equals no fingerprint, so the submission counts as changed since the decision.
const UNKNOWN_WORK: &str = "unknown";

/// The files of a submission, each as a path that starts with `./`. Left out are the hidden ones, which
/// a file manager adds unasked, and any feedback that is kept there.
pub fn students_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_theirs = |file: &PathBuf| {
        let name = escape::path(file.file_name().unwrap_or_default());
        let ledger = file.parent().and_then(|parent| Ledger::read(&folder.join(parent)));
        !name.starts_with('.') && ledger.is_none_or(|ledger| !ledger.names().contains(&name))
    };
    Ok(files::list(folder)?.into_iter().filter(is_theirs).collect())
}

pub fn fingerprint_of(submission: &Path) -> String {
    let mut all = String::new();
    for file in students_files(submission).unwrap_or_default() {
        let bytes = fs::read(submission.join(&file)).unwrap_or_default();
        all += &format!("{} {}\n", escape::path(file), fingerprint(&bytes));
    }
    fingerprint(all.as_bytes())
}

/// Whether two fingerprints show the same files. Two empty folders may be anybody's.
pub fn is_the_same(work: &str, other: &str) -> bool {
    work == other && work != fingerprint(b"")
}

/// What the ledger records of the teacher's decision, given the subject of the `earlier` report.
///
/// A decision is a row of the teacher's CSV file. A first row is about the work that the teacher last
/// had a report on. A row that has not changed is still about the same work. A changed row is about
/// today's `work`.
pub fn decided(
    decision: Option<&Decision>,
    earlier: Option<Subject>,
    work: &str,
) -> Option<Decided> {
    let Some(decision) = decision else { return earlier?.decided };
    let row = fingerprint_of_row(decision);
    let work = match earlier {
        Some(Subject { decided: Some(decided), .. }) if decided.row == row => decided.work,
        Some(Subject { decided: None, work: reported, .. }) => reported,
        _ => work.into(),
    };
    Some(Decided { row, work })
}

/// The same where the earlier folder is set aside, so that nothing is taken over from it. But if that
/// had this very row, the submission may have been both moved and changed, and its review has to open.
pub fn decided_in_a_new_folder(
    decision: Option<&Decision>,
    earlier: Option<Subject>,
    work: &str,
) -> Option<Decided> {
    let row = fingerprint_of_row(decision?);
    let had_this_row = earlier.and_then(|it| it.decided).is_some_and(|it| it.row == row);
    Some(Decided { row, work: if had_this_row { UNKNOWN_WORK.into() } else { work.into() } })
}

fn fingerprint_of_row(Decision { mark, comment, options, .. }: &Decision) -> String {
    let mark = mark.map(|mark| mark.to_string()).unwrap_or_default();
    fingerprint(format!("{mark}\0{comment}\0{options}").as_bytes())
}
