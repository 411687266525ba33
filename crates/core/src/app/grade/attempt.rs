//! Runs one case for one submission, and judges it.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail};

use super::process::{self, Ending, MAX_OUTPUT, Run};
use super::{Case, Exam, FILE, Facts, family, keep, mentions};
use crate::app::escape::{quoted, terminal};
use crate::app::input::Source;
use crate::app::judge::claims::{Crash, Line, Lines};
use crate::app::judge::{Code, Flaw, Request, Verdict};

/// How many lines of a failed case's output the report shows.
const SHOWN_LINES: usize = 4;

#[derive(Default)]
pub struct Attempt {
    pub verdict: Verdict,
    pub facts: Facts,
    pub has_timed_out: bool,
    /// The lines that lead up to the fault, with their numbers, and the last ones of standard error.
    pub output: Vec<(usize, String)>,
    pub errors: Vec<(usize, String)>,
    pub kept: Vec<PathBuf>,
}

impl Attempt {
    pub(super) fn not_run() -> Self {
        Self::failed(Flaw::new(Code::NotRun, "not run, after three timeouts"))
    }

    fn failed(flaw: Flaw) -> Self {
        Self { verdict: Verdict::failed_run(flaw), ..Self::default() }
    }
}

pub fn attempt(
    exam: &Exam,
    index: usize,
    folders: &[Option<&Path>],
    submission: usize,
    is_cancelled: &AtomicBool,
) -> Result<Attempt> {
    let (case, folder) = (&exam.cases[index], folders[submission]);
    // Each run has a folder of its own, so that no program can spoil another's board.
    let scratch = case.board.as_ref().map(|board| {
        let scratch = tempfile::Builder::new().prefix("maze-").tempdir()?;
        std::fs::write(scratch.path().join("board.txt"), board).map(|()| scratch)
    });
    let scratch = scratch.transpose().context("cannot write a temporary file")?;
    let file = scratch.as_ref().map(|scratch| scratch.path().join("board.txt"));

    let running = match process::start(command(&exam.command, case, file.as_deref(), folder)?) {
        Ok(running) => running,
        Err(error) => {
            let reason =
                format!("cannot run {}: {error}", quoted(&exam.command[0].to_string_lossy(), 60));
            return if folder.is_none() || family::is_shortage(&error) {
                bail!(reason)
            } else {
                Ok(Attempt::failed(Flaw::new(Code::NotRun, reason)))
            };
        }
    };
    let has_sizes = case.sizes.iter().any(|(placeholder, _)| mentions(&exam.command, placeholder));
    let run =
        running.finish(if has_sizes { "" } else { &case.input }, exam.timeout, is_cancelled)?;
    drop(scratch);

    let request = Request { records: exam.keep.is_some(), stop: early_stop(&run, exam) };
    // The last line of a program that was stopped may be unfinished.
    let is_stopped =
        !matches!(run.ending, Ending::Exited(status) if family::death(status).is_none());
    let whole = run
        .output
        .iter()
        .rposition(|&byte| byte == b'\n')
        .filter(|_| is_stopped)
        .map_or(run.output.len(), |end| end + 1);
    let ((verdict, recording), facts) =
        (case.judge)(Source::new("the output", &run.output[..whole])?.text(), request)?;

    let mut attempt = Attempt {
        verdict,
        facts,
        has_timed_out: run.ending == Ending::TimedOut,
        ..Attempt::default()
    };
    if let Some(flaw) = &attempt.verdict.flaw {
        attempt.output = last_lines(&run.output, flaw.line.unwrap_or(usize::MAX));
        attempt.errors = last_lines(&run.errors, usize::MAX);
        if let Some(keep) = &exam.keep {
            let stem = keep::stem(keep, folders, submission, exam.first_number + index, &case.name);
            attempt.kept = keep::save(&stem, &attempt, &run, recording)
                .with_context(|| format!("cannot write to {}", keep.display()))?;
        }
    }
    Ok(attempt)
}

fn command(
    words: &[OsString],
    case: &Case,
    file: Option<&Path>,
    folder: Option<&Path>,
) -> Result<Command> {
    let file = file.map(std::path::absolute).transpose()?;
    let fill = |word: &OsString| {
        let Some(text) = word.to_str() else { return word.clone() };
        let text = case.sizes.iter().fold(text.to_string(), |text, (placeholder, size)| {
            text.replace(placeholder, &size.to_string())
        });
        match &file {
            Some(file) => text
                .split(FILE)
                .map(std::ffi::OsStr::new)
                .collect::<Vec<_>>()
                .join(file.as_os_str()),
            None => text.into(),
        }
    };
    let program = PathBuf::from(fill(&words[0]));
    // Systems differ on whether `./a.out` is looked for before or after the change of folder.
    let mut command = match folder.filter(|_| program.components().count() > 1) {
        Some(folder) => Command::new(std::path::absolute(folder.join(&program))?),
        None => Command::new(program),
    };
    command.args(words[1..].iter().map(fill));
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    Ok(command)
}

/// What shows, outside its output, that a program did not run to its end.
fn early_stop(run: &Run, exam: &Exam) -> Option<Flaw> {
    let (mut crash, mut first_error) = (Crash::default(), None);
    each_line(&run.errors, |line| {
        crash.watch(line);
        first_error =
            first_error.take().or((!line.body.is_empty()).then(|| quoted(&line.body, 160)));
        true
    });
    let is_silent = run.output.trim_ascii().is_empty();
    crash.flaw_elsewhere().or(match run.ending {
        Ending::Exited(status) => family::death(status)
            .map(|death| Flaw::new(Code::Crash, format!("the program dies of {death}")))
            .or(first_error.filter(|_| is_silent).map(|error| {
                Flaw::new(Code::Empty, format!("the program prints only an error: {error}"))
            })),
        Ending::Flooded => Some(Flaw::new(
            Code::Unreadable,
            format!(
                "the output passes the limit of {} MiB; does the program ever stop?",
                MAX_OUTPUT >> 20
            ),
        )),
        Ending::TimedOut | Ending::Cancelled => Some(Flaw::new(
            Code::Timeout,
            format!("the program is still running after {} s", exam.timeout.as_secs_f64()),
        )),
    })
}

/// Passes lines to `take` for as long as it wants them and they can be read.
fn each_line(bytes: &[u8], mut take: impl FnMut(&Line) -> bool) {
    let Ok(source) = Source::new("", bytes) else { return };
    let (mut lines, mut line) = (Lines::new(source.text()), Line::default());
    while lines.read(&mut line).unwrap_or(false) && take(&line) {}
}

/// The last few lines up to line `last`, made safe to print.
fn last_lines(bytes: &[u8], last: usize) -> Vec<(usize, String)> {
    let mut shown: VecDeque<Line> = VecDeque::new();
    each_line(bytes, |line| {
        {
            shown.drain(..shown.len().saturating_sub(SHOWN_LINES - 1));
            shown.push_back(line.excerpt());
        }
        line.number < last
    });
    shown
        .iter()
        .map(|line| (line.number, " ".repeat(line.indent.min(60)) + &terminal(line.start(120))))
        .collect()
}
