//! Finds a folder from our own spelling of its path.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// Where the `steps` lead from `start`. Each is a name as it is, or as `spell` gives it.
pub fn follow(
    start: &Path,
    steps: impl IntoIterator<Item = impl AsRef<OsStr>>,
    spell: fn(&OsStr) -> String,
) -> Option<PathBuf> {
    let mut place = start.to_path_buf();
    for step in steps {
        let step = step.as_ref();
        if place.join(step).exists() {
            place.push(step);
        } else {
            let mut entries = fs::read_dir(&place).ok()?.flatten();
            place = entries.find(|entry| *step == *spell(&entry.file_name()))?.path();
        }
    }
    place.canonicalize().ok()
}
