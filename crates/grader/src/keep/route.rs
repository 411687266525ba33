//! The way from the feedback to a hand-in. It is kept in fingerprints, so that what is sent shows
//! none of the teacher's paths, and is relative, so that the two may move together.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use maze_app::escape;
use serde::{Deserialize, Serialize};

use super::fingerprint::fingerprint;
use crate::spelling;

const UP: &str = "..";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Way(Vec<String>);

impl Way {
    /// Both paths are real ones.
    pub fn between(root: &Path, hand_in: &Path) -> Self {
        let hidden = |step: &OsStr| if step == UP { UP.into() } else { hidden(step) };
        Self(steps(root, hand_in).map(hidden).collect())
    }

    /// `None` if the hand-in is no longer there.
    pub fn follow(&self, root: &Path) -> Option<PathBuf> {
        spelling::follow(root, &self.0, hidden)
    }
}

/// What a ledger calls the hand-in: one fingerprint of the whole way, such as `../handins/ada`.
pub fn owner(root: &Path, hand_in: &Path) -> String {
    fingerprint(steps(root, hand_in).map(escape::path).collect::<Vec<_>>().join("/").as_bytes())
}

fn steps<'a>(from: &'a Path, to: &'a Path) -> impl Iterator<Item = &'a OsStr> {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    from.iter().skip(shared).map(|_| UP.as_ref()).chain(to.iter().skip(shared))
}

fn hidden(name: &OsStr) -> String {
    fingerprint(name.as_encoded_bytes())
}
