//! Runs students' programs on a suite of cases, and scores what they print.

mod class;
#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(windows, path = "family_windows.rs")]
mod family;
mod keep;
mod mazes;
mod process;
mod report;
mod sketch;
mod submission;
mod suite;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
pub use class::grade;
pub use mazes::{given_boards, own_boards};
pub use report::{Report, write_csv_header};
pub use submission::Graded;

use super::judge::{Denials, Judged, Request};

/// What stands for the board's file in a command.
pub const FILE: &str = "{}";

/// One run of a program, and how to judge it.
pub struct Case {
    pub name: String,
    /// The text of the file that [`FILE`] stands for.
    pub board: Option<String>,
    /// The other placeholders, with their values.
    pub sizes: Vec<(&'static str, usize)>,
    /// What to give on standard input if the command has none of those.
    pub input: String,
    pub judge: Box<Judge>,
}

pub type Judge = dyn Fn(&str, &Request) -> Result<(Judged, Facts)> + Sync;

/// What is known of the board that a case was run on.
#[derive(Clone, Default)]
pub struct Facts {
    pub rows: Option<String>,
    pub has_path: Option<bool>,
    /// Each completes "every board that ...".
    pub traits: Vec<String>,
}

/// All that is the same for every submission.
pub struct Exam {
    pub cases: Vec<Case>,
    /// The index of the one case to report, if not all are.
    pub only: Option<usize>,
    /// If a program has to say in words that there is no path, what is known of those words.
    pub denials: Option<Denials>,
    pub command: Vec<OsString>,
    pub timeout: Duration,
    pub jobs: usize,
    pub keep: Option<PathBuf>,
}

impl Exam {
    /// The cases with their indices. Where words are learnt, one case's verdict needs all the others.
    pub fn cases_to_run(&self) -> impl Iterator<Item = (usize, &Case)> {
        let only = self.only.filter(|_| self.denials.is_none());
        self.cases
            .iter()
            .enumerate()
            .filter(move |(index, _)| only.is_none_or(|only| only == *index))
    }
}

/// Whether a placeholder stands anywhere in a command.
pub fn mentions(command: &[OsString], placeholder: &str) -> bool {
    command.iter().any(|word| word.to_str().is_some_and(|word| word.contains(placeholder)))
}
