//! Where each submission's feedback goes: in its folder, or beside what that already holds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use maze_app::cli::note;
use maze_app::escape;

use super::contents::REPORT;
use super::ledger::{Ledger, is_there};
use super::names::{self, HandIn};
use super::way::{self, Way};

/// How the name of a folder for one case begins.
pub const CASE: &str = "case-";

pub struct Destination {
    pub folder: PathBuf,
    pub hand_in: PathBuf,
    pub title: Option<String>,
    pub owner: String,
    pub way: Way,
    pub is_in_a_hand_in: bool,
}

/// A lone submission with no folder of its own is kept in `root` itself.
pub fn choose(
    root: &Path,
    submissions: &[Option<&Path>],
    assignment: &str,
    case: Option<usize>,
) -> Result<Vec<Destination>> {
    let real_root = root.canonicalize()?;
    let inside = |name: &str| {
        let whole = for_the_assignment(root.join(name), assignment);
        for_the_assignment(beside_a_whole_report(whole, case), assignment)
    };
    let mut hand_ins = Vec::new();
    for folder in submissions.iter().flatten() {
        hand_ins.push(HandIn { folder, real: fs::canonicalize(folder)? });
    }
    if hand_ins.is_empty() {
        return Ok(vec![Destination {
            folder: inside(""),
            hand_in: ".".into(),
            title: None,
            owner: String::new(),
            way: Way::default(),
            is_in_a_hand_in: real_root == Path::new(".").canonicalize()?,
        }]);
    }

    let mut places = Vec::new();
    for (hand_in, name) in hand_ins.iter().zip(names::choose(&real_root, &hand_ins)) {
        if let Some((theirs, other)) = name.namesake {
            let [theirs, other, own, hand_in] =
                [&root.join(theirs), &other, &root.join(&name.folder), hand_in.folder]
                    .map(escape::path);
            note(&format!("{theirs} stays the feedback on {other}; that on {hand_in} is in {own}"));
        }
        let real = real_root.join(&name.folder);
        let real = real.canonicalize().unwrap_or(real);
        places.push(Destination {
            folder: inside(&name.folder),
            hand_in: hand_in.real.clone(),
            title: Some(name.title),
            owner: way::owner(&real_root, &hand_in.real),
            way: Way::between(&real_root, &hand_in.real),
            is_in_a_hand_in: hand_ins.iter().any(|hand_in| real.starts_with(&hand_in.real)),
        });
    }
    Ok(places)
}

/// The first assignment has the folder, and each later one a folder inside it, such as `spiral`.
fn for_the_assignment(folder: PathBuf, assignment: &str) -> PathBuf {
    let inner = folder.join(assignment);
    let is_its_own = Ledger::read(&inner).is_some_and(|it| it.assignment() == Some(assignment));
    let is_anothers = |ledger: Ledger| ledger.assignment().is_some_and(|it| it != assignment);
    let is_later = is_its_own || Ledger::read(&folder).is_some_and(is_anothers);
    if is_later { inner } else { folder }
}

/// Where a folder has a report of all cases, one case is kept in a folder inside it.
fn beside_a_whole_report(folder: PathBuf, case: Option<usize>) -> PathBuf {
    let has_a_whole_report =
        || Ledger::read(&folder).map_or(is_there(&folder.join(REPORT)), |ledger| ledger.is_whole);
    match case {
        Some(number) if has_a_whole_report() => folder.join(format!("{CASE}{number}")),
        _ => folder,
    }
}
