//! The list of what we wrote into one folder of feedback, and what that was about.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::fingerprint::fingerprint;
use super::route::Route;

pub const LEDGER: &str = ".kept.json";

/// The fingerprint of each file, under its name.
type Files = BTreeMap<String, String>;

/// Later releases must read this, so it may only gain keys that are left out when they are absent.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ledger {
    /// Stands for the submission that the folder is for.
    pub owner: String,
    /// Whether the report is of all cases, and not of the one of `--case`.
    pub is_whole: bool,
    files: Files,
    /// `None` in the ledger of an older release.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Subject>,
    /// While the files are being replaced, the earlier ones.
    #[serde(default, skip_serializing_if = "Files::is_empty")]
    outgoing: Files,
}

/// What the feedback is about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Subject {
    pub assignment: String,
    #[serde(rename = "way")]
    pub route: Route,
    /// The fingerprint of the submission's files.
    pub work: String,
    pub decided: Option<Decided>,
}

impl Subject {
    pub fn has_changed_since_the_decision(&self) -> bool {
        self.decided.as_ref().is_some_and(|decided| decided.work != self.work)
    }
}

/// The fingerprints of the teacher's latest row, and of the work that it was about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Decided {
    pub row: String,
    pub work: String,
}

impl Ledger {
    pub fn of(owner: &str, is_whole: bool, subject: Subject, files: &[(String, Vec<u8>)]) -> Self {
        let files = files.iter().map(|(name, bytes)| (name.clone(), fingerprint(bytes))).collect();
        Self {
            owner: owner.into(),
            is_whole,
            files,
            subject: Some(subject),
            outgoing: Files::new(),
        }
    }

    /// This one, which also proves the files of these `names` as they now are in `folder`.
    pub fn with_outgoing(&self, folder: &Path, names: &[String]) -> Self {
        let as_it_is = |name: &String| Some((name.clone(), fingerprint_of(&folder.join(name))?));
        Self { outgoing: names.iter().filter_map(as_it_is).collect(), ..self.clone() }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// `None` if the folder has none, or one that is not just as we write it.
    pub fn read(folder: &Path) -> Option<Self> {
        let bytes = plain_file(&folder.join(LEDGER))?;
        let ledger: Self = serde_json::from_slice(&bytes).ok()?;
        let stays_inside = |name: &String| Path::new(name).file_name() == Some(name.as_ref());
        let is_ours = ledger.text().as_bytes() == bytes && ledger.names().iter().all(stays_inside);
        is_ours.then_some(ledger)
    }

    /// Each folder in `parent` that has one.
    pub fn all_in(parent: &Path) -> Vec<(PathBuf, Self)> {
        let paths = fs::read_dir(parent).into_iter().flatten().flatten().map(|it| it.path());
        paths.filter_map(|path| Self::read(&path).map(|ledger| (path, ledger))).collect()
    }

    /// The same ledger, for a submission that is now somewhere else.
    pub fn moved_to(&self, owner: &str, route: &Route) -> Self {
        let subject = self.subject.clone().map(|it| Subject { route: route.clone(), ..it });
        Self { owner: owner.into(), subject, ..self.clone() }
    }

    /// The names of the files that it lists.
    pub fn names(&self) -> Vec<String> {
        let earlier = self.outgoing.keys().filter(|name| !self.files.contains_key(*name));
        self.files.keys().chain(earlier).cloned().collect()
    }

    /// Whether the file of this name is there, just as we wrote it.
    pub fn lists_unchanged(&self, folder: &Path, name: &str) -> bool {
        let written = [self.files.get(name), self.outgoing.get(name)];
        let is_as_written = |found: String| written.contains(&Some(&found));
        name == LEDGER || fingerprint_of(&folder.join(name)).is_some_and(is_as_written)
    }
}

fn fingerprint_of(path: &Path) -> Option<String> {
    plain_file(path).map(|bytes| fingerprint(&bytes))
}

/// A file's bytes, unless it is a link, a folder or a pipe.
pub fn plain_file(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    fs::read(path).ok()
}

/// Unlike `Path::exists`, this sees a link that leads nowhere.
pub fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
