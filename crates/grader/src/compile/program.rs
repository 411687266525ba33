//! What comes of a build: a program, or why there is none.

use std::ffi::OsString;
use std::path::PathBuf;

use super::recursion::Recursion;
use crate::judge::{Code, Flaw};

#[derive(Clone, Default)]
pub struct Program {
    /// The file or the class that has its `main`.
    pub name: String,
    /// The command that runs it.
    pub words: Vec<OsString>,
    /// Whether our generator has taken the place of its own.
    pub has_our_draws: bool,
    pub recursion: Recursion,
    /// Whether a file that we left out could take the place of one of its own, as a draft can.
    pub has_a_twin: bool,
    /// Whether it is a Python script that another one imports.
    pub is_imported: bool,
    /// Only C and C++ have one.
    pub built_by: Option<BuildCommand>,
}

/// How an executable was built.
#[derive(Clone)]
pub struct BuildCommand {
    /// The compiler's command, but for the name of its output.
    pub command: Vec<OsString>,
    /// Where that was run, and the student's files there.
    pub folder: PathBuf,
    pub sources: Vec<PathBuf>,
}

impl Program {
    /// Its name, without the `./` of a file's.
    pub fn short_name(&self) -> &str {
        self.name.trim_start_matches(['.', '/', '\\'])
    }
}

/// Why a folder has no program to grade.
#[derive(Clone)]
pub enum NoProgram {
    DoesNotBuild {
        reason: String,
        /// What the compiler printed.
        errors: String,
        /// Whether it has a Makefile, which we did not use.
        has_a_makefile: bool,
    },
    /// As with a zip, or the programs of another assignment.
    NotASubmission(String),
}

impl NoProgram {
    pub fn flaw(&self) -> Flaw {
        match self {
            Self::DoesNotBuild { reason, .. } => Flaw::stated(Code::NotRun, reason),
            Self::NotASubmission(why) => Flaw::guessed(Code::NotJudged, why),
        }
    }
}
