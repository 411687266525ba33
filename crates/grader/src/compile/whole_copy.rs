//! A private copy in which a teacher's own command works as it would in the submission itself. Such a
//! command may need anything: a link, a hidden folder, or `../driver.py`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::files::is_litter;
use crate::process::while_none_starts;

const MAX_FILES: usize = 100_000;
const MAX_BYTES: u64 = 2 << 30;

/// The name of each folder above the copy. Their own would show in a student's traceback.
const ABOVE: &str = "_";

pub struct WholeSubmission {
    /// Its real path.
    folder: PathBuf,
    entries: Vec<DirEntry>,
}

impl WholeSubmission {
    /// What we cannot read is left out, since no command could read it either.
    pub fn list(folder: &Path) -> Result<Self> {
        let (folder, mut entries, mut bytes) = (folder.canonicalize()?, Vec::new(), 0);
        // On Windows few may make a link, so what it leads to is copied.
        let all = WalkDir::new(&folder).min_depth(1).follow_links(cfg!(windows)).into_iter();
        for entry in all.filter_entry(|entry| !is_litter(entry)).flatten() {
            bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            entries.push(entry);
            ensure!(
                entries.len() <= MAX_FILES && bytes <= MAX_BYTES,
                "the folder is over the limit for a copy, {MAX_FILES} files or {} GiB; is it the right one?",
                MAX_BYTES >> 30
            );
        }
        Ok(Self { folder, entries })
    }

    /// Returns the copy, which is somewhere under `scratch`. `class` is the real path of each submission.
    pub fn copy(&self, scratch: &Path, class: &[PathBuf]) -> Result<PathBuf> {
        let copy = self.surroundings(scratch, class)?;
        for entry in &self.entries {
            let (from, kind) = (entry.path(), entry.file_type());
            let to = copy.join(from.strip_prefix(&self.folder)?);
            if kind.is_dir() {
                fs::create_dir(to)?;
            } else if kind.is_symlink() {
                link(&self.target_of(from, &copy)?, &to)?;
            } else if kind.is_file() && File::open(from).is_ok() {
                while_none_starts(|| fs::copy(from, &to))?;
                // `make` goes by these times. Windows keeps them by itself.
                let modified = entry.metadata()?.modified()?;
                let _ = File::open(&to).and_then(|file| file.set_modified(modified));
            }
        }
        Ok(copy)
    }

    /// Makes a folder for each one above the submission, with links to what that holds, but for the
    /// `class`. Returns the innermost, which is for the copy.
    fn surroundings(&self, scratch: &Path, class: &[PathBuf]) -> Result<PathBuf> {
        let mut ours = scratch.join(ABOVE);
        fs::create_dir(&ours)?;
        let outwards: Vec<&Path> =
            if cfg!(unix) { self.folder.ancestors().collect() } else { Vec::new() };
        for pair in outwards.windows(2).rev() {
            let (inner, outer) = (pair[0], pair[1]);
            let own_name = inner.file_name().unwrap_or_default();
            let next = ours.join(if inner == self.folder { own_name } else { ABOVE.as_ref() });
            fs::create_dir(&next)?;
            for entry in fs::read_dir(outer).into_iter().flatten().flatten() {
                let (real, place) = (entry.path(), ours.join(entry.file_name()));
                let leads_to_a_submission =
                    class.iter().any(|submission| submission.starts_with(&real));
                if place != next && (real == inner || !leads_to_a_submission) {
                    link(if real == inner { &next } else { &real }, &place)?;
                }
            }
            ours = next;
        }
        Ok(ours)
    }

    /// A link that leads into the submission has to lead into the copy.
    fn target_of(&self, link: &Path, copy: &Path) -> Result<PathBuf> {
        let target = link.canonicalize().or_else(|_| fs::read_link(link))?;
        Ok(match target.strip_prefix(&self.folder) {
            Ok(inside) => copy.join(inside),
            Err(_) => target,
        })
    }
}

#[cfg(unix)]
fn link(target: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, place)
}

#[cfg(windows)]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
