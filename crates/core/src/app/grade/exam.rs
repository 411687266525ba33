//! What is the same for every submission: the cases, and how to run them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::Grid;
use crate::app::judge::{Denials, Judged, Request};

/// What stands for the board's file in a command.
pub const FILE: &str = "{}";

/// What stands for the program that we have built.
pub const PROGRAM: &str = "{program}";

/// One run of a program, and how to judge it.
pub struct Case {
    pub name: String,
    pub board: Board,
    /// The placeholders for sizes, with their values.
    pub sizes: Vec<(&'static str, usize)>,
    /// The numbers to type if the command has none of those.
    pub typed: Vec<usize>,
    pub judge: Box<Judge>,
}

/// How a program comes by its board.
pub enum Board {
    /// It reads this text, from the file that [`FILE`] stands for.
    File(String),
    /// It draws this one, by our `rand`.
    Steered(Grid<bool>),
    /// It draws one at random.
    Own,
    /// The sizes say it all.
    Implied,
}

pub type Judge = dyn Fn(&str, &Request) -> Result<(Judged, Facts)> + Sync;

/// What is known of the board that a case was run on.
#[derive(Clone, Default)]
pub struct Facts {
    pub rows: Option<String>,
    pub open: Option<Grid<bool>>,
    pub has_path: Option<bool>,
    /// Each completes "every board that ...".
    pub traits: Vec<String>,
}

pub struct Suite {
    pub cases: Vec<Case>,
    /// The cases to use instead, for a program that can be made to draw them.
    pub steered: Option<Steered>,
}

pub struct Steered {
    pub cases: Vec<Case>,
    /// A board to try the steering on. Its corners are open, and no turn or shift of it is alike.
    pub probe: Case,
}

impl From<Vec<Case>> for Suite {
    fn from(cases: Vec<Case>) -> Self {
        Self { cases, steered: None }
    }
}

pub struct Exam {
    pub suite: Suite,
    /// The index of the one case to report, if not all are.
    pub only: Option<usize>,
    /// If a program has to say in words that there is no path, what is known of those words.
    pub denials: Option<Denials>,
    /// A command for the shell to run before the cases.
    pub build: Option<OsString>,
    pub command: Vec<OsString>,
    pub timeout: Duration,
    pub jobs: usize,
    pub keep: Option<PathBuf>,
}

impl Exam {
    pub fn mentions(&self, placeholder: &str) -> bool {
        mentions(&self.command, placeholder)
    }
}

/// Whether a placeholder stands anywhere in a command.
pub fn mentions(command: &[OsString], placeholder: &str) -> bool {
    command.iter().any(|word| word.to_str().is_some_and(|word| word.contains(placeholder)))
}
