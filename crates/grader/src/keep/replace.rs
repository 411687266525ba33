//! What a folder holds before its feedback is replaced, and what becomes of each thing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::contents::listed_in_report;
use super::ledger::{LEDGER, Ledger, Subject, is_there};
use super::place::{CASE, Destination};

#[derive(Default)]
pub struct Earlier {
    /// The names of the files that the new ones replace.
    pub outgoing: Vec<String>,
    /// To be set aside: what is in the way, and is not provably ours.
    pub strangers: Vec<PathBuf>,
    /// Likewise what is ours, but may be about another assignment or student.
    pub other_feedback: Vec<PathBuf>,
}

impl Earlier {
    /// Before files of these `names` are written, about this `subject`.
    pub fn at(place: &Destination, names: &[&str], subject: &Subject) -> Result<Self> {
        let (folder, strangers) = (&place.folder, strangers(place, names)?);
        let mut earlier = Self { strangers, ..Self::default() };
        if let Some(ledger) = Ledger::read(folder) {
            let mut ours = ledger.names();
            ours.retain(|name| ledger.proves(folder, name));
            let is_the_same_student =
                |it: Subject| ledger.owner == place.owner || it.work == subject.work;
            if ledger.subject.clone().is_some_and(is_the_same_student) {
                earlier.outgoing = ours;
            } else {
                ours.push(LEDGER.into());
                earlier.other_feedback = ours.iter().map(|name| folder.join(name)).collect();
            }
        }
        if !place.is_in_a_hand_in {
            earlier.other_feedback.extend(single_cases(folder, None).map(|(path, _)| path));
        }
        Ok(earlier)
    }
}

/// Fails if there is one in a hand-in, where nothing of the student's is moved.
pub fn strangers(place: &Destination, names: &[&str]) -> Result<Vec<PathBuf>> {
    let folder = &place.folder;
    let mut all = vec![folder.clone()];
    if folder.is_dir() {
        let ledger = Ledger::read(folder);
        let listed = ledger.as_ref().map_or_else(|| listed_in_report(folder), Ledger::names);
        let names = names.iter().copied().chain([LEDGER]).chain(listed.iter().map(String::as_str));
        let is_ours = |name: &&str| ledger.as_ref().is_some_and(|it| it.proves(folder, name));
        all = names.filter(|name| !is_ours(name)).map(|name| folder.join(name)).collect();
    }
    all.retain(|path| is_there(path));
    all.sort();
    all.dedup();
    if let Some(first) = all.first() {
        ensure!(
            !place.is_in_a_hand_in,
            "--keep: {} is in a hand-in, and may not be as we wrote it; keep in another folder",
            first.display()
        );
    }
    Ok(all)
}

/// What `--case` has kept beside a report is outdated by a new one.
pub fn remove_single_cases(folder: &Path, assignment: &str) -> Result<()> {
    for (case, ledger) in single_cases(folder, Some(assignment)) {
        for name in ledger.names().into_iter().chain([LEDGER.into()]) {
            if ledger.proves(&case, &name) {
                fs::remove_file(case.join(name))?;
            }
        }
        // This fails, as it should, if somebody has put more there.
        let _ = fs::remove_dir(case);
    }
    Ok(())
}

/// Those whose ledgers name this `assignment`, or like those of an older release, none.
fn single_cases(
    folder: &Path,
    assignment: Option<&str>,
) -> impl Iterator<Item = (PathBuf, Ledger)> {
    Ledger::all_in(folder).into_iter().filter(move |(path, ledger)| {
        let is_named_so = path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(CASE));
        is_named_so && !path.is_symlink() && !ledger.is_whole && ledger.assignment() == assignment
    })
}
