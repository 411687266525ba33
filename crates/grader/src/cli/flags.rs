//! The flags of `grade`, as they were typed.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::boards::BoardFlags;
use super::marking::Marking;
use crate::exam::{PROGRAM, mentions};
use crate::suite::FILE;

#[derive(Args, Clone)]
pub struct GradeFlags {
    /// The program and its arguments. Left out, each folder's sources are built and run; {program}
    /// stands for that. This is no sandbox: it runs with your rights
    #[arg(last = true, required_unless_present = "folders", value_name = "COMMAND")]
    pub(super) command: Vec<OsString>,

    /// Grade each of these folders, in a private copy, with one result for each
    #[arg(long = "in", value_name = "DIR", num_args = 1..)]
    pub(super) folders: Vec<PathBuf>,

    /// Run this through the shell once, in a private copy of the folder, before the cases
    #[arg(long, value_name = "COMMAND", requires = "command")]
    pub(super) build: Option<OsString>,

    /// Copy the course's own files into each private copy, over the student's of that name
    #[arg(long = "with", value_name = "FILE", num_args = 1..)]
    pub(super) supplies: Vec<PathBuf>,

    /// How to write the results
    #[arg(long, default_value = "text")]
    pub(super) format: ReportFormat,

    /// Save each report in this folder, with each failed case's board, output and replay
    #[arg(long, value_name = "DIR")]
    pub(super) keep: Option<PathBuf>,

    /// Take your decisions from this CSV, with the columns submission, assignment, mark, comment and options
    #[arg(long, value_name = "FILE", conflicts_with = "case")]
    pub(super) decisions: Option<PathBuf>,

    /// The seed of the random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,

    /// Report only the case of this number
    #[arg(long, value_name = "K")]
    pub(super) case: Option<NonZeroUsize>,

    /// How many seconds each run may take [default: 5]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,

    /// How many submissions to grade at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    pub(super) jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    pub(super) marking: Marking,

    #[command(flatten)]
    pub(super) convention: BoardFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum ReportFormat {
    Text,
    Json,
    Csv,
    Gradescope,
}

impl GradeFlags {
    /// The files that are the teacher's, and no student's.
    pub fn course_files(&self) -> Vec<PathBuf> {
        [&self.supplies[..], &self.convention.also].concat()
    }

    /// Whether the command or a flag hands the program a board.
    pub(super) fn hands_a_board(&self) -> bool {
        self.mentions(FILE) || self.convention.board.is_some() || self.convention.places_the_board()
    }

    /// Whether a placeholder stands in the command or in a flag.
    pub(super) fn mentions(&self, placeholder: &str) -> bool {
        mentions(&self.command, placeholder)
            || self.convention.placeholders().any(|name| name == placeholder)
    }

    /// Whether we build the program, and so may give it our own generator.
    pub(super) fn builds(&self) -> bool {
        self.command.is_empty() || mentions(&self.command, PROGRAM)
    }

    /// The folder of each submission; `None` is the current one.
    pub(super) fn submissions(&self) -> Vec<Option<&Path>> {
        if self.folders.is_empty() {
            return vec![None];
        }
        self.folders.iter().map(|folder| Some(folder.as_path())).collect()
    }

    /// Refuses what clap cannot.
    pub(super) fn check(&self) -> Result<()> {
        let is_class = self.folders.len() > 1;
        ensure!(
            !is_class || self.format != ReportFormat::Gradescope,
            "--format gradescope is for one submission; give at most one folder"
        );
        let visibility = self.marking.visibility.as_deref();
        ensure!(
            visibility.is_none() || self.format == ReportFormat::Gradescope,
            "--visibility has no effect without --format gradescope"
        );
        for folder in &self.folders {
            ensure!(folder.exists(), "--in: {} is not a folder", folder.display());
        }
        for file in &self.supplies {
            ensure!(file.is_file(), "--with: {} is not a file", file.display());
            let namesakes = self.supplies.iter().filter(|it| it.file_name() == file.file_name());
            ensure!(
                namesakes.count() == 1,
                "--with: another file has the name of {}",
                file.display()
            );
        }
        Ok(())
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 5 or 0.5")
}
