//! What is the same for every submission: the cases, and how to run them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::suite::Suites;
use super::template::Template;

/// What stands for the program that we have built.
pub const PROGRAM: &str = "{program}";

pub struct Exam {
    pub suites: Suites,
    pub seed: u64,
    /// Whether there are several submissions.
    pub is_class: bool,
    /// The number of the one case to report, if not all are.
    pub only: Option<usize>,
    /// The course's words for there being no path.
    pub no_path: Option<String>,
    /// The parts that weigh 0, and so are not judged.
    pub waived: Vec<&'static str>,
    /// A command for the shell to run before the cases.
    pub build: Option<OsString>,
    pub command: Vec<OsString>,
    /// The course's own files, for each private copy.
    pub supplies: Vec<PathBuf>,
    /// Whether some hand-in has the command's program, so that each one should.
    pub is_in_the_hand_ins: bool,
    /// What the board's file holds, and its name in the private copy if it has to be there.
    pub board_text: Template,
    pub board_name: Option<PathBuf>,
    /// What is typed, if not the sizes.
    pub stdin: Option<Template>,
    pub timeout: Duration,
    pub jobs: usize,
    /// Whether feedback is kept.
    pub keeps: bool,
}

impl Exam {
    /// Whether a program has to say that there is no path, since no trace is asked for to show it.
    pub fn asks_for_words(&self) -> bool {
        let parts = self.suites.parts;
        let asks_for_a_trace = parts.contains(&"search") && !self.waived.contains(&"search");
        parts.contains(&"path") && !asks_for_a_trace
    }

    /// Otherwise the command runs in the hand-in itself.
    pub fn needs_a_copy(&self) -> bool {
        let adds_files = self.board_name.is_some() || !self.supplies.is_empty();
        adds_files || self.build.is_some() || self.mentions(PROGRAM)
    }

    pub fn mentions(&self, placeholder: &str) -> bool {
        mentions(&self.command, placeholder)
    }
}

/// Whether a placeholder stands anywhere in a command.
pub fn mentions(command: &[OsString], placeholder: &str) -> bool {
    command.iter().any(|word| word.to_str().is_some_and(|word| word.contains(placeholder)))
}
