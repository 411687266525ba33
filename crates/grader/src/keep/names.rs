//! Gives each hand-in the name of a folder of feedback, which it keeps from run to run.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use maze_app::escape;

use super::contents::title_in_report;
use super::ledger::Ledger;
use super::way;

pub struct HandIn<'a> {
    /// As the teacher has named it.
    pub folder: &'a Path,
    pub real: PathBuf,
}

pub struct Name {
    pub folder: String,
    /// What the report calls the submission, such as `handins/ada` or `ada/hw`.
    pub title: String,
    /// The plainer folder that it would have had, and the hand-in of another run which has that.
    pub namesake: Option<(String, PathBuf)>,
}

/// `root` is the real path of the feedback.
pub fn choose(root: &Path, hand_ins: &[HandIn]) -> Vec<Name> {
    let mut folders = Folders { root, hand_ins, earlier: BTreeMap::new(), given: BTreeMap::new() };
    for (path, ledger) in Ledger::all_in(root) {
        let mut ledgers = Ledger::all_in(&path);
        let name = escape::path(path.file_name().unwrap_or_default());
        ledgers.push((path, ledger));
        folders.earlier.insert(name, ledgers);
    }
    // Those that have a folder come first, so that no newcomer takes it.
    for HandIn { real, .. } in hand_ins {
        if let Some(name) = folders.earlier_name(real) {
            folders.given.entry(name).or_insert(real);
        }
    }
    hand_ins.iter().map(|hand_in| folders.name(hand_in)).collect()
}

struct Folders<'a> {
    root: &'a Path,
    hand_ins: &'a [HandIn<'a>],
    /// Under each folder's name, the ledger of each assignment in it, with its place.
    earlier: BTreeMap<String, Vec<(PathBuf, Ledger)>>,
    /// The hand-in of this run that has each.
    given: BTreeMap<String, &'a Path>,
}

impl<'a> Folders<'a> {
    fn earlier_name(&self, hand_in: &Path) -> Option<String> {
        let owner = way::owner(self.root, hand_in);
        let is_its_own = |all: &[(PathBuf, Ledger)]| all.iter().any(|(_, it)| it.owner == owner);
        self.earlier.iter().find(|(_, ledgers)| is_its_own(ledgers)).map(|(name, _)| name.clone())
    }

    fn name(&mut self, HandIn { folder, real }: &'a HandIn) -> Name {
        let length = self.telling_length(folder);
        let title = last_names(folder, length.max(2)).join("/");
        if let Some((name, _)) = self.given.iter().find(|(_, other)| *other == real) {
            return Name { folder: name.clone(), title, namesake: None };
        }

        // A folder of its name, whose hand-in is gone, was its own before it was moved.
        let (mut vacant, mut namesake) = (None, None);
        for count in length..=folder.iter().count().max(length) {
            let name = last_names(folder, count).join("-");
            if self.earlier.contains_key(&name) && !self.given.contains_key(&name) {
                match self.hand_in_of(&name, real) {
                    Some(other) => namesake = Some((name, other)),
                    None => vacant = Some(name),
                }
            }
        }
        let namesake = namesake.filter(|_| vacant.is_none());
        let name = vacant.unwrap_or_else(|| self.free_name(folder, length));
        self.given.insert(name.clone(), real);
        Name { folder: name, title, namesake }
    }

    /// The hand-in that a folder was for, if that is still there.
    fn hand_in_of(&self, name: &str, near: &Path) -> Option<PathBuf> {
        self.earlier[name].iter().find_map(|(place, ledger)| match &ledger.subject {
            Some(subject) => subject.way.follow(self.root),
            // An older ledger has no way, but its report has the last names of it.
            None => {
                let title = title_in_report(place)?;
                let mut all = near.ancestors().filter_map(|it| it.join(&title).canonicalize().ok());
                all.find(|found| way::owner(self.root, found) == ledger.owner)
            }
        })
    }

    /// How many of its last names tell a folder from the others: 1 for `h/ada`, and 2 for `h/ada/hw`.
    fn telling_length(&self, folder: &Path) -> usize {
        let is_telling = |&count: &usize| {
            let own = last_names(folder, count);
            self.hand_ins
                .iter()
                .all(|it| it.folder == folder || last_names(it.folder, count) != own)
        };
        let most = folder.iter().count().max(1);
        (1..most).find(is_telling).unwrap_or(most)
    }

    /// `smith`; if that is another's, `late-smith`; and in the end `late-smith (2)`. Some disks take
    /// no note of letter case.
    fn free_name(&self, folder: &Path, length: usize) -> String {
        let joined = |count: usize| last_names(folder, count).join("-");
        let longer = (length..=length + 1).map(joined);
        let numbered = (2..).map(|number| format!("{} ({number})", joined(length + 1)));
        let is_free = |name: &String| {
            let mut taken = self.earlier.keys().chain(self.given.keys());
            taken.all(|other| other.to_lowercase() != name.to_lowercase())
        };
        longer.chain(numbered).find(is_free).unwrap_or_default()
    }
}

/// The last `count` names of a path.
fn last_names(folder: &Path, count: usize) -> Vec<String> {
    let names = folder.components().filter(|part| matches!(part, Component::Normal(_)));
    let mut names: Vec<String> = names.map(escape::path).collect();
    if names.is_empty() {
        names.push("submission".into());
    }
    names.split_off(names.len().saturating_sub(count))
}
