//! A class of submissions that are shell scripts, in a folder of its own.

use std::collections::BTreeMap;
use std::fs;

use super::shell::sh_in;
use super::{Program, Run};

pub const RIGHT_BISHOP: &str = "bishop $1";

/// It denies every path that it finds.
pub const WRONG_BISHOP: &str = "bishop $1; echo No path";

/// It draws its maze in a form that cannot be read.
pub const UNSURE_BISHOP: &str = "bishop $1 | sed '/^[*]/s/.*/row& &/'";

/// Each script gets the assignment's words, and the board's file.
pub const RIGHT_MOUSE: &str = "mouse $1 --file $2";

/// It swaps two numbers, from N = 2 on.
pub const WRONG_SPIRAL: &str = "spiral | sed 's/ 12 16 / 16 12 /; s/ 63 62 / 62 63 /'";

/// Each student's script is named `run`, and the program grades them.
pub struct Class(pub tempfile::TempDir, Program);

impl Class {
    pub fn of(program: Program, students: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap(), program);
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
        self.sh(&format!("{} grade {flags} -- sh run", self.1.name()))
    }

    /// The bytes of each file under a folder.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let names = self.sh(&format!("find {folder} -type f -print0")).out;
        let read = |name: &str| (name.into(), fs::read(self.0.path().join(name)).unwrap());
        names.split_terminator('\0').map(read).collect()
    }
}
