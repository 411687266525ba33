//! `--keep`: a folder of feedback for each submission.
//!
//! A byte that we cannot prove we wrote, unchanged, is never deleted or overwritten. The proof is
//! the folder's `Ledger`. Anything else that is in the way is set aside.

mod contents;
mod ledger;
mod place;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use maze_app::escape::terminal;
use maze_app::output::Out;

use crate::report::Report;
pub use contents::Contents;
use contents::REPORT;
use ledger::{LEDGER, Ledger, is_there};
use place::Destination;

/// The folder that `--keep` names.
pub struct Keep {
    root: PathBuf,
    /// One for each submission, in order.
    places: Vec<Destination>,
    /// Where this run sets things aside.
    aside: PathBuf,
}

impl Keep {
    /// Chooses the folders, and fails at once if a hand-in's own file has the name of the report.
    /// `case` is that of `--case`.
    pub fn new(root: &Path, submissions: &[Option<&Path>], case: Option<usize>) -> Result<Self> {
        let places = place::choose(root, submissions, case)
            .with_context(|| format!("--keep: cannot use {}", root.display()))?;
        for place in &places {
            in_the_way(place, &[REPORT])?;
        }
        let mut names = (1..).map(|number| root.join(format!(".set-aside-{number}")));
        let aside = names.find(|name| !is_there(name)).unwrap_or_default();
        Ok(Self { root: root.into(), places, aside })
    }

    /// Replaces the feedback of the submission of this index, whole or not at all. Returns a note
    /// for each thing that was set aside.
    pub fn save(&self, index: usize, report: &Report, contents: &Contents) -> Result<Vec<String>> {
        let place = &self.places[index];

        let text = Out::bytes_of(|out| {
            place.title.iter().try_for_each(|it| writeln!(out, "Report on {}\n", terminal(it)))?;
            report.text(out)
        })?;
        let files = &[&contents.files[..], &[(REPORT.into(), text)]].concat();
        let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
        let strangers = in_the_way(place, &names)?;
        self.replace(place, files, &strangers)
            .with_context(|| format!("cannot write to {}", place.folder.display()))
    }

    fn replace(
        &self,
        place: &Destination,
        files: &[(String, Vec<u8>)],
        strangers: &[PathBuf],
    ) -> Result<Vec<String>> {
        // All that needs room on the disk comes first.
        let folder = &place.folder;
        let draft = tempfile::Builder::new().prefix(".draft-").tempdir_in(if folder.is_dir() {
            folder
        } else {
            &self.root
        })?;
        fs::write(
            draft.path().join(LEDGER),
            Ledger::of(&place.owner, place.is_whole, files).text(),
        )?;
        for (name, bytes) in files {
            fs::write(draft.path().join(name), bytes)?;
        }
        let mut moves = Vec::new();
        for stranger in strangers {
            let to = self.aside.join(stranger.strip_prefix(&self.root)?);
            fs::create_dir_all(to.parent().unwrap_or(&self.aside))?;
            moves.push((stranger, to));
        }

        let mut notes = Vec::new();
        for (from, to) in moves {
            fs::rename(from, &to)?;
            let [from, to] = [from, &to].map(|path| path.display());
            notes.push(format!("{from} may not be as we wrote it, so it is now {to}"));
        }
        fs::create_dir_all(folder)?;
        remove_single_cases(folder)?;
        remove_ours(folder)?;
        // The report is the last of the files, so a folder that has one is whole.
        for name in [LEDGER].into_iter().chain(files.iter().map(|(name, _)| name.as_str())) {
            fs::rename(draft.path().join(name), folder.join(name))?;
        }
        Ok(notes)
    }
}

/// What has to go before files of these `names` are written, and is not provably ours.
fn in_the_way(place: &Destination, names: &[&str]) -> Result<Vec<PathBuf>> {
    let folder = &place.folder;
    let mut all = vec![folder.clone()];
    if folder.is_dir() {
        let ledger = Ledger::read(folder);
        let earlier =
            ledger.as_ref().map_or_else(|| contents::listed_in_report(folder), Ledger::names);
        let names = names.iter().copied().chain([LEDGER]).chain(earlier.iter().map(String::as_str));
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

/// Removes what a folder's ledger proves to be ours, the report first.
fn remove_ours(folder: &Path) -> Result<()> {
    let Some(ledger) = Ledger::read(folder) else { return Ok(()) };
    for name in [REPORT.into()].into_iter().chain(ledger.names()).chain([LEDGER.into()]) {
        if ledger.proves(folder, &name) {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

/// What `--case` has kept beside a report is outdated by a new one.
fn remove_single_cases(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let has_one_case = Ledger::read(&entry.path()).is_some_and(|ledger| !ledger.is_whole);
        let is_named_so = entry.file_name().to_string_lossy().starts_with(place::CASE);
        if is_named_so && has_one_case && entry.file_type()?.is_dir() {
            remove_ours(&entry.path())?;
            // This fails, as it should, if somebody has put more there.
            let _ = fs::remove_dir(entry.path());
        }
    }
    Ok(())
}
