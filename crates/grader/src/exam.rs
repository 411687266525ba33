//! What is the same for every submission: the cases, and how to run them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use maze_app::puzzle::Assignment;

use crate::compile;
use crate::judge::Part;
use crate::suite::{Suites, Template};

/// What stands for the program that we have built.
pub const PROGRAM: &str = "{program}";

pub struct Exam {
    pub assignment: Assignment,
    pub suites: Suites,
    pub scheme: Scheme,
    pub seed: u64,
    /// Whether there are several submissions.
    pub is_class: bool,
    /// The number of the one case to report, if not all are.
    pub only: Option<usize>,
    /// The course's words for there being no path.
    pub no_path: Option<String>,

    pub compile: compile::Settings,
    pub command: Vec<OsString>,
    /// Whether some submission has the command's program, so that each one should.
    pub is_in_the_submissions: bool,
    /// What the board's file holds, and its name in the private copy if it has to be there.
    pub board_text: Template,
    pub board_name: Option<PathBuf>,
    /// What is typed, if not the sizes.
    pub stdin: Option<Template>,
    pub timeout: Duration,
    /// Whether feedback is kept.
    pub keeps: bool,
}

/// What the work is worth.
pub struct Scheme {
    pub points: f64,
    /// Each part that the assignment asks for, with its weight.
    pub weights: Vec<(Part, f64)>,
}

impl Scheme {
    /// The parts that weigh 0, and so are not judged.
    pub fn waived(&self) -> Vec<Part> {
        self.weights.iter().filter(|(_, weight)| *weight == 0.0).map(|(part, _)| *part).collect()
    }
}

/// The parts that earn points.
pub fn parts_of(assignment: Assignment) -> &'static [Part] {
    match assignment {
        Assignment::Bishop => &[Part::Answer, Part::Search, Part::Indentation, Part::Path],
        Assignment::Mouse | Assignment::Moor => &[Part::Answer, Part::Path],
        Assignment::Spiral => &[Part::Answer],
    }
}

impl Exam {
    /// Whether a program has to say that there is no path, since no trace is asked for to show it.
    pub fn asks_for_words(&self) -> bool {
        match self.assignment {
            Assignment::Bishop => self.scheme.waived().contains(&Part::Search),
            Assignment::Mouse | Assignment::Moor => true,
            Assignment::Spiral => false,
        }
    }

    pub fn mentions(&self, placeholder: &str) -> bool {
        mentions(&self.command, placeholder)
    }
}

/// Whether a placeholder stands anywhere in a command.
pub fn mentions(command: &[OsString], placeholder: &str) -> bool {
    command.iter().any(|word| word.to_str().is_some_and(|word| word.contains(placeholder)))
}
