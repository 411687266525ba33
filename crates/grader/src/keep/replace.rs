//! Rule 2: we replace only files that the ledger shows we wrote. Anything else in the way is set aside.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::layout::{all_ledgers, single_cases};
use super::ledger::{LEDGER, Ledger, is_there};
use super::ownership::Student;

/// What becomes of the things in a folder when a new report is written there.
#[derive(Default)]
pub struct OldFiles {
    /// The names of the files that we wrote for this student, and that nobody has changed.
    pub to_replace: Vec<String>,
    pub to_set_aside: Vec<PathBuf>,
}

impl OldFiles {
    /// In the way are the old report's files, and whatever has one of the `new_names`. This fails if
    /// such a file lies inside a submission and may be the student's own.
    pub fn in_the_way(student: &Student, folder: &Path, new_names: &[&str]) -> Result<Self> {
        let mut old = Self::default();
        if is_there(folder) && !folder.is_dir() {
            old.set_aside(student, folder.into(), false)?;
            return Ok(old);
        }
        let ledger = Ledger::read(folder);
        let neighbours = all_ledgers(&student.folder);
        let is_this_students = ledger.as_ref().is_some_and(|it| student.owns(it, &neighbours));

        let mut names: BTreeSet<String> = ledger.iter().flat_map(Ledger::names).collect();
        names.extend(new_names.iter().chain([&LEDGER]).map(|name| name.to_string()));
        for name in names {
            let we_wrote_it =
                ledger.as_ref().is_some_and(|ledger| ledger.lists_unchanged(folder, &name));
            if we_wrote_it && is_this_students {
                // The ledger itself is replaced as the last step.
                if name != LEDGER {
                    old.to_replace.push(name);
                }
            } else if is_there(&folder.join(&name)) {
                old.set_aside(student, folder.join(name), we_wrote_it)?;
            }
        }
        Ok(old)
    }

    fn set_aside(&mut self, student: &Student, path: PathBuf, we_wrote_it: bool) -> Result<()> {
        ensure!(
            we_wrote_it || !student.is_in_a_submission,
            "--keep: {} is in a submission, and may not be as we wrote it; keep in another folder",
            path.display()
        );
        self.to_set_aside.push(path);
        Ok(())
    }
}

/// A new report outdates what `--case` has kept beside the old one.
pub fn remove_single_cases(
    student: &Student,
    report_folder: &Path,
    assignment: &str,
) -> Result<()> {
    for (folder, ledger) in single_cases(report_folder) {
        let is_of_this_assignment =
            ledger.subject.as_ref().is_some_and(|it| it.assignment == assignment);
        if ledger.owner != student.owner || !is_of_this_assignment {
            continue;
        }
        for name in ledger.names().into_iter().chain([LEDGER.into()]) {
            if ledger.lists_unchanged(&folder, &name) {
                fs::remove_file(folder.join(name))?;
            }
        }
        // This fails, as it should, if somebody has put more there.
        let _ = fs::remove_dir(folder);
    }
    Ok(())
}
