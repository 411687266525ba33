//! Rule 3: a report is replaced whole, or not at all.
//!
//! The new files are first written to a draft folder, and then moved into place, with the report last.
//! Wherever we are killed, the old report or the new one is whole, and each file that it names is there.
//! The ledger lists the files of both, so that the next run can finish the job.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use super::ledger::{LEDGER, Ledger};

const PREFIX: &str = ".draft-";
const RANDOM_LETTERS: usize = 6;

/// A ledger that is about to be moved into place.
const NEXT_LEDGER: &str = ".interim.json";

pub struct Draft<'a> {
    folder: TempDir,
    ledger: &'a Ledger,
    files: &'a [(String, Vec<u8>)],
}

impl<'a> Draft<'a> {
    /// Writes the `files`, of which the report is the last, to a new folder in `parent`.
    pub fn write(
        parent: &Path,
        ledger: &'a Ledger,
        files: &'a [(String, Vec<u8>)],
    ) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .tempdir_in(parent)?;
        fs::write(folder.path().join(LEDGER), ledger.text())?;
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes)?;
        }
        Ok(Self { folder, ledger, files })
    }

    /// Moves the files into `folder`, in place of the `old` ones.
    pub fn publish(self, folder: &Path, old: &[String]) -> Result<()> {
        fs::create_dir_all(folder)?;
        // While the folder has both old files and new ones, its ledger lists both.
        self.put_ledger(folder, &self.ledger.with_outgoing(folder, old))?;
        for (name, _) in self.files {
            fs::rename(self.folder.path().join(name), folder.join(name))?;
        }
        for name in old {
            if self.files.iter().all(|(new, _)| new != name) {
                fs::remove_file(folder.join(name))?;
            }
        }
        Ok(fs::rename(self.folder.path().join(LEDGER), folder.join(LEDGER))?)
    }

    /// Replaces the ledger of a folder in one step.
    pub fn put_ledger(&self, folder: &Path, ledger: &Ledger) -> Result<()> {
        let next = self.folder.path().join(NEXT_LEDGER);
        fs::write(&next, ledger.text())?;
        Ok(fs::rename(next, folder.join(LEDGER))?)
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
        for name in names.iter().map(String::as_str).chain([NEXT_LEDGER, LEDGER]) {
            let _ = fs::remove_file(draft.join(name));
        }
    }
    let _ = fs::remove_dir(draft);
}
