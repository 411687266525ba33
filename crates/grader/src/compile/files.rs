//! The files of a submission, and a private copy of them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::process::remove_if_present;

const MAX_FILES: usize = 5000;
const MAX_BYTES: u64 = 100 << 20;

/// The student's own files under `folder`, each as a path from there that starts with `./`. Links
/// are left out.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut bytes) = (Vec::new(), 0);
    for entry in walk(folder) {
        let entry = entry?;
        if !entry.file_type().is_file() {
            continue;
        }
        bytes += entry.metadata()?.len();
        files.push(Path::new(".").join(entry.path().strip_prefix(folder)?));
        ensure!(
            files.len() <= MAX_FILES && bytes <= MAX_BYTES,
            "the folder is over the limit for a submission, {MAX_FILES} files or {} MiB; is it the right one?",
            MAX_BYTES >> 20
        );
    }
    Ok(files)
}

fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let all = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    all.filter_entry(|entry| !is_litter(entry) && !is_a_tools_folder(entry))
}

/// What macOS adds to a zip.
pub fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name == "__MACOSX" || name.starts_with("._")
}

/// Such a folder has libraries, or old copies of the student's sources.
fn is_a_tools_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_named_so = name.starts_with('.') || name == "node_modules" || name == "__pycache__";
    let is_a_virtual_environment =
        || ["pyvenv.cfg", "conda-meta"].iter().any(|sign| entry.path().join(sign).exists());
    entry.file_type().is_dir() && (is_named_so || is_a_virtual_environment())
}

/// A file that cannot be read is that submission's trouble, while one that cannot be written is ours.
pub fn check_readable(files: &[PathBuf], folder: &Path) -> Result<()> {
    for file in files {
        fs::File::open(folder.join(file))
            .with_context(|| format!("cannot read {}", file.display()))?;
    }
    Ok(())
}

/// Copies the `files`, and the student's own folders, since a program may write into an empty one.
/// Returns the copy, which is in `scratch`.
pub fn copy(files: &[PathBuf], from: &Path, scratch: &Path) -> Result<PathBuf> {
    let to = scratch.join("copy");
    fs::create_dir(&to)?;
    for entry in walk(from) {
        let entry = entry?;
        if entry.file_type().is_dir() {
            fs::create_dir(to.join(entry.path().strip_prefix(from)?))?;
        }
    }
    for file in files {
        fs::copy(from.join(file), to.join(file))?;
    }
    Ok(to)
}

/// Puts a file of the course in place of each of the `files` that has its name, or else at the top.
pub fn add_from_the_course(supplied: &Path, files: &mut Vec<PathBuf>, copy: &Path) -> Result<()> {
    let name = supplied.file_name().unwrap_or_default();
    if !files.iter().any(|file| file.ends_with(name)) {
        files.push(Path::new(".").join(name));
    }
    for file in files.iter().filter(|file| file.ends_with(name)) {
        remove_if_present(&copy.join(file));
        fs::copy(supplied, copy.join(file))?;
    }
    Ok(())
}

pub fn has_extension(file: &Path, any: &[&str]) -> bool {
    file.extension().is_some_and(|found| any.iter().any(|known| found.eq_ignore_ascii_case(known)))
}
