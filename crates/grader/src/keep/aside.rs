//! Moves things out of the way, so that nothing has to be deleted.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::layout::REPORT;
use super::ledger::is_there;

/// Where one run sets things aside: `.set-aside-1`, or the first such name that is free.
pub struct Aside {
    root: PathBuf,
    folder: PathBuf,
}

impl Aside {
    /// `root` is the folder that `--keep` names.
    pub fn new(root: &Path) -> Self {
        let mut names = (1..).map(|number| root.join(format!(".set-aside-{number}")));
        Self { root: root.into(), folder: names.find(|name| !is_there(name)).unwrap_or_default() }
    }

    /// Sets a file or a folder aside. Returns a note for the teacher, which says `why`.
    pub fn take(&self, path: &Path, why: &str) -> Result<String> {
        let new_path = self.folder.join(path.strip_prefix(&self.root)?);
        fs::create_dir_all(new_path.parent().unwrap_or(&self.folder))?;
        // By rule 3, an old report also stays where it is, until the new one takes its place.
        let is_a_report = path.ends_with(REPORT) && path.symlink_metadata()?.is_file();
        if !(is_a_report && fs::hard_link(path, &new_path).is_ok()) {
            fs::rename(path, &new_path)?;
        }
        Ok(format!("{} {why}, so it is now {}", path.display(), new_path.display()))
    }
}
