//! The files of a hand-in, and a private copy of them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

const MAX_FILES: usize = 5000;
const MAX_BYTES: u64 = 100 << 20;

/// Each file under `folder`, as a path from there that starts with `./`. Links are left out.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_litter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0 && (name == "__MACOSX" || name == ".git" || name.starts_with("._"))
    };
    let (mut files, mut bytes) = (Vec::new(), 0);
    for entry in
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| !is_litter(entry))
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            bytes += entry.metadata()?.len();
            files.push(Path::new(".").join(entry.path().strip_prefix(folder)?));
        }
        ensure!(
            files.len() <= MAX_FILES && bytes <= MAX_BYTES,
            "the folder is over the limit for a hand-in, {MAX_FILES} files or {} MiB; is it the right one?",
            MAX_BYTES >> 20
        );
    }
    Ok(files)
}

pub fn copy(files: &[PathBuf], from: &Path, to: &Path) -> Result<()> {
    fs::create_dir(to)?;
    for file in files {
        file.parent()
            .map(|parent| fs::create_dir_all(to.join(parent).components().as_path()))
            .transpose()?;
        fs::copy(from.join(file), to.join(file))?;
    }
    Ok(())
}
