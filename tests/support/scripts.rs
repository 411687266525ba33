//! A class of hand-ins that are shell scripts, in a folder of its own.

use std::collections::BTreeMap;
use std::fs;

use super::shell::sh_in;
use super::{NAME, Run};

/// Each student's script is named `run`.
pub struct Class(pub tempfile::TempDir);

impl Class {
    pub fn of(students: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        students.iter().for_each(|(folder, script)| class.write(&format!("{folder}/run"), script));
        class
    }

    pub fn write(&self, name: &str, text: &str) {
        let file = self.0.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).expect(name)
    }

    pub fn sh(&self, script: &str) -> Run {
        sh_in(self.0.path(), script, b"")
    }

    pub fn grade(&self, flags: &str) -> Run {
        self.sh(&format!("{NAME} grade {flags} -- sh run"))
    }

    /// The bytes of each file under a folder.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let names = self.sh(&format!("find {folder} -type f -print0")).out;
        let read = |name: &str| (name.into(), fs::read(self.0.path().join(name)).unwrap());
        names.split_terminator('\0').map(read).collect()
    }
}
