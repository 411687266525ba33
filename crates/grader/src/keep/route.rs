//! The path from the feedback to a submission. It is kept in fingerprints, so that what is sent shows
//! none of the teacher's paths, and is relative, so that the two may move together.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use maze_app::escape;
use serde::{Deserialize, Serialize};

use super::fingerprint::fingerprint;
use crate::spelling;

const UP: &str = "..";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Route(Vec<String>);

impl Route {
    /// Both paths are real ones.
    pub fn between(root: &Path, submission: &Path) -> Self {
        let disguised = |step: &OsStr| if step == UP { UP.into() } else { hidden(step) };
        Self(steps(root, submission).map(disguised).collect())
    }

    /// `None` if the submission is no longer there.
    pub fn follow(&self, root: &Path) -> Option<PathBuf> {
        spelling::follow(root, &self.0, hidden)
    }
}

/// What a ledger calls the submission: one fingerprint of the whole route, such as `../handins/ada`.
pub fn owner(root: &Path, submission: &Path) -> String {
    fingerprint(steps(root, submission).map(escape::path).collect::<Vec<_>>().join("/").as_bytes())
}

fn steps<'a>(from: &'a Path, to: &'a Path) -> impl Iterator<Item = &'a OsStr> {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    from.iter().skip(shared).map(|_| UP.as_ref()).chain(to.iter().skip(shared))
}

fn hidden(name: &OsStr) -> String {
    fingerprint(name.as_encoded_bytes())
}
