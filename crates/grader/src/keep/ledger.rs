//! The list of what we wrote into one folder of feedback.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub const LEDGER: &str = ".kept.json";

/// Later releases must read this, so it may only gain keys that are left out when they are absent.
#[derive(Serialize, Deserialize)]
pub struct Ledger {
    /// Stands for the submission that the folder is for.
    pub owner: String,
    /// Whether the report is of all cases, and not of the one of `--case`.
    pub is_whole: bool,
    /// The fingerprint of each file, under its name.
    files: BTreeMap<String, String>,
}

impl Ledger {
    pub fn of(owner: &str, is_whole: bool, files: &[(String, Vec<u8>)]) -> Self {
        let files = files.iter().map(|(name, bytes)| (name.clone(), fingerprint(bytes))).collect();
        Self { owner: owner.into(), is_whole, files }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// `None` if the folder has none, or one that is not just as we write it.
    pub fn read(folder: &Path) -> Option<Self> {
        let bytes = plain_file(&folder.join(LEDGER))?;
        let ledger: Self = serde_json::from_slice(&bytes).ok()?;
        let stays_inside = |name: &String| Path::new(name).file_name() == Some(name.as_ref());
        (ledger.text().as_bytes() == bytes && ledger.files.keys().all(stays_inside))
            .then_some(ledger)
    }

    pub fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    /// Whether the file of this name is there, just as we wrote it.
    pub fn proves(&self, folder: &Path, name: &str) -> bool {
        let Some(written) = self.files.get(name) else { return name == LEDGER };
        plain_file(&folder.join(name)).is_some_and(|bytes| fingerprint(&bytes) == *written)
    }
}

/// A file's bytes, unless it is a link, a folder or a pipe.
pub fn plain_file(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    fs::read(path).ok()
}

/// The length and the FNV-1a hash. The standard library's hash may change between releases.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{}-{hash:016x}", bytes.len())
}

/// Unlike `Path::exists`, this sees a link that leads nowhere.
pub fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
