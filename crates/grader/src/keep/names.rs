//! Gives each submission the name of a folder of feedback, which it keeps from run to run.
//!
//! `handins/ada` gets `ada`. If another submission that still exists has that name, it gets
//! `handins-ada`, and after that `handins-ada (2)`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use maze_app::cli::note;
use maze_app::escape;

use super::layout::all_ledgers;
use super::ledger::Ledger;
use super::ownership::Student;
use super::route::{self, Route};
use super::work;

/// `root` is the folder that `--keep` names. Without `--in`, the one submission is kept in `root` itself.
pub fn students(root: &Path, submissions: &[Option<&Path>]) -> Result<Vec<Student>> {
    let real_root = root.canonicalize()?;
    let typed: Vec<&Path> = submissions.iter().flatten().copied().collect();
    if typed.is_empty() {
        return Ok(vec![Student {
            folder: root.into(),
            title: None,
            owner: String::new(),
            route: Route::default(),
            work: work::fingerprint_of(".".as_ref()),
            is_in_a_submission: real_root == Path::new(".").canonicalize()?,
        }]);
    }

    let real: Vec<PathBuf> = typed.iter().map(fs::canonicalize).collect::<Result<_, _>>()?;
    let mut students = Vec::new();
    for (path, real_path) in typed.iter().zip(&real) {
        students.push(Student {
            folder: PathBuf::new(),
            title: Some(last_names(path, telling_length(path, &typed).max(2)).join("/")),
            owner: route::owner(&real_root, real_path),
            route: Route::between(&real_root, real_path),
            work: work::fingerprint_of(real_path),
            is_in_a_submission: false,
        });
    }

    let mut folders = Folders::in_root(root, &real_root);
    // Those that have a folder already come first, so that no newcomer takes it.
    for (student, path) in students.iter().zip(&typed) {
        folders.give_its_earlier_name(student, path);
    }
    for (student, path) in students.iter_mut().zip(&typed) {
        let name = folders.name(student, path, telling_length(path, &typed));
        let real_folder = real_root.join(&name).canonicalize().unwrap_or(real_root.join(&name));
        student.is_in_a_submission = real.iter().any(|it| real_folder.starts_with(it));
        student.folder = root.join(name);
    }
    Ok(students)
}

struct Folders<'a> {
    root: &'a Path,
    real_root: &'a Path,
    /// The ledgers in each folder that earlier runs have made, under its name.
    earlier: BTreeMap<String, Vec<(PathBuf, Ledger)>>,
    /// The name that this run has given to each owner.
    given: BTreeMap<String, String>,
}

impl<'a> Folders<'a> {
    fn in_root(root: &'a Path, real_root: &'a Path) -> Self {
        let mut earlier = BTreeMap::new();
        for (folder, _) in Ledger::all_in(root) {
            let name = escape::path(folder.file_name().unwrap_or_default());
            earlier.insert(name, all_ledgers(&folder));
        }
        Self { root, real_root, earlier, given: BTreeMap::new() }
    }

    /// Finds the folder that was made for this path, or for these files before they were moved.
    fn give_its_earlier_name(&mut self, student: &Student, path: &Path) {
        let names_the_owner =
            |name: &&String| self.earlier[*name].iter().any(|(_, it)| it.owner == student.owner);
        // The folder's submission is gone, and had the same files as this one.
        let was_moved_from = |name: &String| {
            let Some(ledgers) = self.earlier.get(name) else { return false };
            self.holder_of(name).is_none()
                && ledgers.iter().all(|(_, it)| student.owns(it, ledgers))
        };
        let mut names = (1..=path.iter().count()).map(|count| last_names(path, count).join("-"));
        let own = self.earlier.keys().find(names_the_owner).cloned();
        if let Some(name) = own.or_else(|| names.find(was_moved_from))
            && !self.given.values().any(|given| *given == name)
        {
            self.given.insert(student.owner.clone(), name);
        }
    }

    /// The earlier name, or else the first free one. `length` of the path's last names tell it apart.
    fn name(&mut self, student: &Student, path: &Path, length: usize) -> String {
        if let Some(name) = self.given.get(&student.owner) {
            return name.clone();
        }
        let [plain, longer] = [length, length + 1].map(|count| last_names(path, count).join("-"));
        let numbered = (2..).map(|number| format!("{longer} ({number})"));
        let mut names = [plain.clone(), longer.clone()].into_iter().chain(numbered);
        let name = names.find(|name| self.is_free(name)).unwrap_or_default();
        if let Some(namesake) = self.holder_of(&plain) {
            let [theirs, namesake, path, ours] =
                [&self.root.join(plain), &namesake, path, &self.root.join(&name)].map(escape::path);
            note(&format!(
                "{theirs} stays the feedback on {namesake}; that on {path} is in {ours}"
            ));
        }
        self.given.insert(student.owner.clone(), name.clone());
        name
    }

    /// The name of a folder whose submission is gone is free again. Some disks ignore letter case, so
    /// there `Smith` would be the folder `smith`.
    fn is_free(&self, name: &String) -> bool {
        let clashes = |other: &String| other.to_lowercase() == name.to_lowercase();
        !self.given.values().any(clashes)
            && !self.earlier.keys().any(|other| other != name && clashes(other))
            && self.holder_of(name).is_none()
    }

    /// The submission that an earlier folder was made for, if that is still where it was.
    fn holder_of(&self, name: &str) -> Option<PathBuf> {
        let mut subjects = self.earlier.get(name)?.iter().flat_map(|(_, ledger)| &ledger.subject);
        subjects.find_map(|subject| subject.route.follow(self.real_root))
    }
}

/// How many of its last names tell a path from `all` the others: 1 for `h/ada`, and 2 for `h/ada/hw`.
fn telling_length(path: &Path, all: &[&Path]) -> usize {
    let is_telling = |&count: &usize| {
        let own = last_names(path, count);
        all.iter().all(|other| *other == path || last_names(other, count) != own)
    };
    let most = path.iter().count().max(1);
    (1..most).find(is_telling).unwrap_or(most)
}

/// The last `count` names of a path.
fn last_names(path: &Path, count: usize) -> Vec<String> {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let mut names: Vec<String> = names.map(escape::path).collect();
    if names.is_empty() {
        names.push("submission".into());
    }
    names.split_off(names.len().saturating_sub(count))
}
