//! What a student has handed in, and whether that is still what the teacher decided on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use maze_app::escape;

use super::fingerprint::fingerprint;
use super::ledger::{Decided, Ledger, Subject};
use crate::compile::files;
use crate::marks::Decision;

/// The files of a hand-in, each as a path that starts with `./`. Left out are the hidden ones, which
/// a file manager adds unasked, and any feedback that is kept there.
pub fn students_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_theirs = |file: &PathBuf| {
        let name = escape::path(file.file_name().unwrap_or_default());
        let ledger = file.parent().and_then(|parent| Ledger::read(&folder.join(parent)));
        !name.starts_with('.') && ledger.is_none_or(|ledger| !ledger.names().contains(&name))
    };
    Ok(files::list(folder)?.into_iter().filter(is_theirs).collect())
}

pub fn fingerprint_of(hand_in: &Path) -> String {
    let mut all = String::new();
    for file in students_files(hand_in).unwrap_or_default() {
        let bytes = fs::read(hand_in.join(&file)).unwrap_or_default();
        all += &format!("{} {}\n", escape::path(file), fingerprint(&bytes));
    }
    fingerprint(all.as_bytes())
}

/// What is known of the teacher's decision, after that in the `earlier` feedback. A first row is
/// about the work that they last had a report on, and a changed one about today's `work`.
pub fn decided(
    decision: Option<&Decision>,
    earlier: Option<Subject>,
    work: &str,
) -> Option<Decided> {
    let Some(Decision { mark, comment, options, .. }) = decision else { return earlier?.decided };
    let mark = mark.map(|mark| mark.to_string()).unwrap_or_default();
    let row = fingerprint(format!("{mark}\0{comment}\0{options}").as_bytes());
    let work = match earlier {
        Some(Subject { decided: Some(decided), .. }) if decided.row == row => decided.work,
        Some(Subject { decided: None, work: reported, .. }) => reported,
        _ => work.into(),
    };
    Some(Decided { row, work })
}
