//! The `grade` subcommand: its flags, its progress bar, and its exit status.

mod again;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::again::Again;
use super::convention::Convention;
use super::marking::Marking;
use super::verdicts::deliver;
use super::{Status, note};
use crate::app::count;
use crate::app::escape::quoted;
use crate::app::grade::{
    self, Assessment, Attempt, Contents, Decisions, Exam, FILE, Keep, PROGRAM, Report, Scheme,
    Suites, Supply, Tally, Template, mentions,
};
use crate::app::output::Out;
use crate::app::puzzle::fresh_seed;

const PLACEHOLDERS: [&str; 8] =
    [FILE, "{rows}", "{cols}", "{n}", "{start_row}", "{start_col}", "{goal_row}", "{goal_col}"];

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct GradeFlags {
    /// The program and its arguments. Left out, each folder's sources are built and run; {program}
    /// stands for that. This is no sandbox: it runs with your rights
    #[arg(last = true, required_unless_present = "folders", value_name = "COMMAND")]
    command: Vec<OsString>,

    /// Grade each of these folders, with one result for each
    #[arg(long = "in", value_name = "DIR", num_args = 1..)]
    folders: Vec<PathBuf>,

    /// Run this through the shell once, in a private copy of the folder, before the cases
    #[arg(long, value_name = "COMMAND", requires = "command")]
    build: Option<OsString>,

    /// Copy the course's own files into each private copy, over the student's of that name
    #[arg(long = "with", value_name = "FILE", num_args = 1..)]
    supplies: Vec<PathBuf>,

    /// How to write the results
    #[arg(long, default_value = "text")]
    format: Format,

    /// Save each report in this folder, with each failed case's board, output and replay
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,

    /// Take the marks that you have decided from this CSV, with the columns submission, mark and comment
    #[arg(long, value_name = "FILE", conflicts_with = "case")]
    decisions: Option<PathBuf>,

    /// Use the same random cases every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Report only the case of this number
    #[arg(long, value_name = "K")]
    case: Option<NonZeroUsize>,

    /// How many seconds each run may take [default: 5]
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,

    /// How many submissions to grade at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    marking: Marking,

    #[command(flatten)]
    pub convention: Convention,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
    Gradescope,
}

/// How one program grades.
pub struct Grader<F> {
    /// The command line up to the shared flags, such as `mouse grade --moves s,e`.
    pub invocation: String,
    /// Whether the seed makes any difference to the cases.
    pub is_seeded: bool,
    /// The course's words for there being no path.
    pub no_path: Option<String>,
    /// Makes the cases from a seed.
    pub suites: F,
}

impl GradeFlags {
    /// Whether the command or a flag hands the program a board.
    pub fn hands_a_board(&self) -> bool {
        self.mentions(FILE) || self.convention.board.is_some() || self.convention.places_the_board()
    }

    /// Whether a placeholder stands in the command or in a flag.
    pub fn mentions(&self, placeholder: &str) -> bool {
        mentions(&self.command, placeholder)
            || self.convention.placeholders().any(|name| name == placeholder)
    }

    /// Whether we build the program, and so may give it our own generator.
    pub fn builds(&self) -> bool {
        self.command.is_empty() || mentions(&self.command, PROGRAM)
    }

    pub fn grade(
        &self,
        out: &mut Out,
        grader: Grader<impl FnOnce(u64) -> Result<Suites>>,
    ) -> Result<Status> {
        self.check()?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let suites = (grader.suites)(seed)?;
        let cases = if self.case.is_some() { 1 } else { suites.usual.cases.len() };
        let usual_points = if self.format == Format::Gradescope { cases } else { 100 };
        let scheme = self.marking.scheme(suites.parts, usual_points)?;
        let exam = self.exam(suites, seed, &scheme, grader.no_path)?;
        let decisions = self.decisions.as_ref().map(|file| Decisions::read(file, scheme.points));
        let decisions = decisions.transpose()?.unwrap_or_default();
        let folders: Vec<Option<&Path>> =
            self.folders.iter().map(|folder| Some(folder.as_path())).collect();
        let folders = if folders.is_empty() { vec![None] } else { folders };
        let keep =
            self.keep.as_ref().map(|root| Keep::new(root, &folders, exam.only)).transpose()?;

        let (is_seeded, is_class_text) =
            (grader.is_seeded, exam.is_class && self.format == Format::Text);
        if is_seeded && self.seed.is_none() && (self.format == Format::Csv || is_class_text) {
            note(&format!("seed {seed}"));
        }
        let again =
            Again { flags: self, invocation: &grader.invocation, seed: is_seeded.then_some(seed) };
        let (bar, mut tally) = (progress_bar(folders.len())?, Tally::default());
        grade::grade(&exam, &folders, &|| bar.tick(), |graded| {
            let marks = Assessment::new(&exam, &graded, &scheme);
            let report = Report {
                graded: &graded,
                marks: &marks,
                decision: decisions.on(graded.folder),
                is_of_one_case: self.case.is_some(),
                seed,
                is_seeded,
                kept: &Contents::of(&graded.attempts, marks.cause.as_deref())?,
                again: &|attempt| Some(again.for_the_teacher(graded.folder, attempt)),
            };
            if let Some(keep) = &keep {
                let again = &|attempt: &Attempt| again.for_the_student(attempt);
                for moved in keep.save(tally.graded, &Report { again, ..report })? {
                    bar.suspend(|| note(&moved));
                }
            }
            bar.suspend(|| deliver(self.write(out, &report, tally.graded == 0), out))?;
            bar.inc(1);
            tally.add(&report);
            Ok(())
        })?;
        drop(bar);
        if is_class_text {
            deliver(tally.write(out, self.case.is_none()), out)?;
        }
        Ok(Status::of(tally.passed == folders.len()))
    }

    /// Refuses what clap cannot.
    fn check(&self) -> Result<()> {
        let is_class = self.folders.len() > 1;
        ensure!(
            !is_class || self.format != Format::Gradescope,
            "--format gradescope is for one submission; give at most one folder"
        );
        let visibility = self.marking.visibility.as_deref();
        ensure!(
            visibility.is_none() || self.format == Format::Gradescope,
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

    fn write(&self, out: &mut Out, report: &Report, is_first: bool) -> io::Result<()> {
        match self.format {
            Format::Text if self.folders.len() > 1 => report.summary(out),
            Format::Text => report.text(out),
            Format::Json => report.json(out),
            Format::Csv if is_first => grade::write_csv_header(out).and_then(|()| report.csv(out)),
            Format::Csv => report.csv(out),
            Format::Gradescope => report.gradescope(out, self.marking.visibility.as_deref()),
        }
    }

    fn exam(
        &self,
        suites: Suites,
        seed: u64,
        scheme: &Scheme,
        no_path: Option<String>,
    ) -> Result<Exam> {
        let cases = &suites.usual.cases;
        let first = cases.first().context("these rules allow no board to grade with")?;
        let has_file = matches!(first.board, Supply::Given(_));
        // Other braces in a command may be its own, as in a script for awk.
        let in_command = PLACEHOLDERS.into_iter().filter(|name| mentions(&self.command, name));
        for name in self.convention.placeholders().chain(in_command.map(|name| name as &str)) {
            let is_known =
                first.numbers.iter().any(|number| number.0 == name) || name == FILE && has_file;
            ensure!(
                is_known,
                "{} stands for nothing in this assignment; see --help",
                quoted(name, 40)
            );
        }
        let mut command =
            if self.command.is_empty() { vec![PROGRAM.into()] } else { self.command.clone() };
        if has_file && !mentions(&command, FILE) && !self.convention.places_the_board() {
            if let [_, flag, script] = &command[..]
                && flag == "-c"
                && !["$0", "${0", "argv"]
                    .iter()
                    .any(|use_of_it| script.to_string_lossy().contains(use_of_it))
            {
                note(
                    "a shell does not pass the maze's file on to its script; write {} in the script where the file goes",
                );
            }
            command.push(FILE.into());
        }
        let only = self.case.map(usize::from);
        let most_cases = suites.most_cases()?;
        ensure!(
            only.is_none_or(|only| only <= most_cases),
            "--case: there are only {}",
            count(most_cases, "case")
        );
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        let board = self.convention.board.clone();
        Ok(Exam {
            suites,
            seed,
            is_class: self.folders.len() > 1,
            only,
            no_path,
            waived: scheme.waived(),
            build: self.build.clone(),
            is_in_the_hand_ins: self.folders.iter().any(|it| grade::is_found_in(it, &command[0])),
            command,
            supplies: self.supplies.clone(),
            board_text: board
                .map_or_else(|| Template::parse(r"{grid}\n").map_err(Error::msg), Ok)?,
            board_name: self.convention.board_name.clone(),
            stdin: self.convention.stdin.clone(),
            timeout,
            jobs,
            keeps: self.keep.is_some(),
        })
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 5 or 0.5")
}

/// It shows only on a terminal, and is gone when it is dropped.
fn progress_bar(submissions: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} [{bar:30}] {pos} of {len} graded")?
        .progress_chars("# ");
    Ok(ProgressBar::new(submissions as u64).with_style(style).with_finish(ProgressFinish::AndClear))
}
