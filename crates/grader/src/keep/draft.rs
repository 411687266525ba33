//! Puts new feedback in place so that, wherever we are killed, there is the old report or the new one,
//! with its files, and a ledger that proves them all.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use super::ledger::{LEDGER, Ledger};

const PREFIX: &str = ".draft-";
const RANDOM_LETTERS: usize = 6;

/// The ledger for the time in which the folder has both old files and new ones.
const INTERIM: &str = ".interim.json";

pub struct Draft<'a> {
    folder: TempDir,
    files: &'a [(String, Vec<u8>)],
}

impl<'a> Draft<'a> {
    /// Does all that needs room on the disk. The report is the last of the `files`.
    pub fn write(
        parent: &Path,
        [ledger, interim]: [&Ledger; 2],
        files: &'a [(String, Vec<u8>)],
    ) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .tempdir_in(parent)?;
        fs::write(folder.path().join(LEDGER), ledger.text())?;
        fs::write(folder.path().join(INTERIM), interim.text())?;
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes)?;
        }
        Ok(Self { folder, files })
    }

    /// Moves the files into `folder`, in place of the `outgoing` ones.
    pub fn publish(self, folder: &Path, outgoing: &[String]) -> Result<()> {
        let publish =
            |from: &str, to: &str| fs::rename(self.folder.path().join(from), folder.join(to));
        publish(INTERIM, LEDGER)?;
        for (name, _) in self.files {
            publish(name, name)?;
        }
        for name in outgoing {
            if self.files.iter().all(|(new, _)| new != name) {
                fs::remove_file(folder.join(name))?;
            }
        }
        Ok(publish(LEDGER, LEDGER)?)
    }
}

/// Removes the drafts that a killed run has left in `folder`, and in the feedback below it.
pub fn clear_all(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name());
        let rest = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
        if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            continue;
        } else if rest.is_some_and(|rest| rest.len() == RANDOM_LETTERS) {
            clear(&path);
        } else if Ledger::read(&path).is_some() {
            clear_all(&path);
        }
    }
}

/// A draft's ledger is its first file, and names the others. What it does not name stays.
fn clear(draft: &Path) {
    let is_just_begun = fs::metadata(draft.join(LEDGER)).is_ok_and(|it| it.len() == 0);
    let names = Ledger::read(draft).map(|ledger| ledger.names());
    if let Some(names) = names.or(is_just_begun.then(Vec::new)) {
        for name in names.iter().map(String::as_str).chain([INTERIM, LEDGER]) {
            let _ = fs::remove_file(draft.join(name));
        }
    }
    let _ = fs::remove_dir(draft);
}
