//! Gives each submission a folder of feedback, which it keeps from run to run.

use std::collections::HashMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;

use super::contents::REPORT;
use super::ledger::{Ledger, fingerprint, is_there};

/// How the name of a folder for one case begins.
pub const CASE: &str = "case-";

pub struct Destination {
    pub folder: PathBuf,
    /// What the report calls the submission, such as `handins/ada` or `ada/hw`.
    pub title: Option<String>,
    /// Stands for the way from the feedback to the submission. So the two may move together, and
    /// what is sent shows none of the teacher's paths.
    pub(super) owner: String,
    pub(super) is_whole: bool,
    pub(super) is_in_a_hand_in: bool,
}

/// A lone submission with no folder of its own is kept in `root` itself.
pub fn choose(
    root: &Path,
    submissions: &[Option<&Path>],
    case: Option<usize>,
) -> Result<Vec<Destination>> {
    fs::create_dir_all(root)?;
    let real_root = root.canonicalize()?;
    let folders: Vec<&Path> = submissions.iter().flatten().copied().collect();
    let hand_ins: Vec<PathBuf> = folders.iter().map(fs::canonicalize).collect::<Result<_, _>>()?;
    let place = |name: &str, title: Option<String>, owner: String| {
        let real = real_root.join(name);
        let real = real.canonicalize().unwrap_or(real);
        let is_in_a_hand_in = hand_ins.iter().any(|hand_in| real.starts_with(hand_in));
        let folder = beside_a_whole_report(root.join(name), case);
        Destination { folder, title, owner, is_whole: case.is_none(), is_in_a_hand_in }
    };
    if folders.is_empty() {
        let is_in_a_hand_in = real_root == Path::new(".").canonicalize()?;
        return Ok(vec![Destination { is_in_a_hand_in, ..place("", None, String::new()) }]);
    }

    let mut owners = earlier_owners(root)?;
    let mut places = Vec::new();
    for (folder, real) in folders.iter().zip(&hand_ins) {
        let owner = fingerprint(way_between(&real_root, real).as_bytes());
        let length = telling_length(folder, &folders);
        let known = owners.iter().filter(|(_, other)| **other == owner).map(|(name, _)| name);
        let name = known.min().cloned().unwrap_or_else(|| free_name(folder, length, &owners));
        owners.insert(name.clone(), owner.clone());
        let title = last_names(folder, length.max(2)).join("/");
        places.push(place(&name, Some(title), owner));
    }
    Ok(places)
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

/// The owner of each folder that has a ledger, under its name.
fn earlier_owners(root: &Path) -> Result<HashMap<String, String>> {
    let mut owners = HashMap::new();
    for entry in fs::read_dir(root)? {
        let entry = entry?;
        if let Some(ledger) = Ledger::read(&entry.path()) {
            owners.insert(entry.file_name().to_string_lossy().into_owned(), ledger.owner);
        }
    }
    Ok(owners)
}

/// Such as `../handins/ada`.
fn way_between(from: &Path, to: &Path) -> String {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    let down = to.iter().skip(shared).map(|name| name.to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}

/// The last `count` names of a path.
fn last_names(folder: &Path, count: usize) -> Vec<String> {
    let names = folder.components().filter(|part| matches!(part, Component::Normal(_)));
    let mut names: Vec<String> = names.map(|it| it.as_os_str().to_string_lossy().into()).collect();
    if names.is_empty() {
        names.push("submission".into());
    }
    names.split_off(names.len().saturating_sub(count))
}

/// How many of its last names tell a folder from the others: 1 for `h/ada`, and 2 for `h/ada/hw`.
fn telling_length(folder: &Path, all: &[&Path]) -> usize {
    let is_telling = |&count: &usize| {
        let own = last_names(folder, count);
        all.iter().all(|&other| other == folder || last_names(other, count) != own)
    };
    let most = folder.iter().count().max(1);
    (1..most).find(is_telling).unwrap_or(most)
}

/// `smith`; if that is another's, `late-smith`; and in the end `late-smith (2)`. Some disks take no
/// note of letter case.
fn free_name(folder: &Path, length: usize, owners: &HashMap<String, String>) -> String {
    let joined = |count: usize| last_names(folder, count).join("-");
    let longer = (length..=length + 1).map(joined);
    let numbered = (2..).map(|number| format!("{} ({number})", joined(length + 1)));
    let is_free = |name: &String| owners.keys().all(|it| it.to_lowercase() != name.to_lowercase());
    longer.chain(numbered).find(is_free).unwrap_or_default()
}
