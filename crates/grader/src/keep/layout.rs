//! Where the reports lie inside one student's folder.

use std::path::{Path, PathBuf};

use maze_app::puzzle::Assignment;

use super::ledger::{Ledger, is_there};

pub const REPORT: &str = "report.txt";

/// How the name of a folder for one case begins.
const CASE: &str = "case-";

/// The first assignment has the student's folder itself, and each later one a folder inside it, such
/// as `spiral`. A single `case` goes into a folder such as `case-3`, if there is a whole report.
pub fn report_folder(students_folder: &Path, assignment: &str, case: Option<usize>) -> PathBuf {
    let folder = for_the_assignment(students_folder, assignment);
    let has_a_whole_report = match Ledger::read(&folder) {
        Some(ledger) => ledger.is_whole,
        None => is_there(&folder.join(REPORT)),
    };
    match case {
        Some(number) if has_a_whole_report => {
            for_the_assignment(&folder.join(format!("{CASE}{number}")), assignment)
        }
        _ => folder,
    }
}

fn for_the_assignment(folder: &Path, assignment: &str) -> PathBuf {
    let assignment_in = |folder: &Path| Some(Ledger::read(folder)?.subject?.assignment);
    let inner = folder.join(assignment);
    let has_the_inner_folder = assignment_in(&inner).is_some_and(|it| it == assignment);
    let another_came_first = assignment_in(folder).is_some_and(|it| it != assignment);
    if has_the_inner_folder || another_came_first { inner } else { folder.into() }
}

/// The folders of single cases beside a report, each with its ledger.
pub fn single_cases(report_folder: &Path) -> Vec<(PathBuf, Ledger)> {
    let mut all = Ledger::all_in(report_folder);
    all.retain(|(folder, ledger)| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(CASE) && !ledger.is_whole && !folder.is_symlink()
    });
    all
}

/// Every ledger in a student's folder, each with the folder that it is in.
pub fn all_ledgers(students_folder: &Path) -> Vec<(PathBuf, Ledger)> {
    let later = Assignment::ALL.map(|assignment| students_folder.join(assignment.name()));
    let mut all = Vec::new();
    for folder in [students_folder.to_path_buf()].into_iter().chain(later) {
        all.extend(single_cases(&folder));
        all.extend(Ledger::read(&folder).map(|ledger| (folder, ledger)));
    }
    all
}
