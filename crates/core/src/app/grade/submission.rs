//! Runs one submission's cases in turn, and judges them together.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail, ensure};

use super::process::{self, Ending, MAX_OUTPUT};
use super::{Case, Exam, FILE, Facts, family, keep, mentions};
use crate::app::escape::{quoted, terminal};
use crate::app::input::Source;
use crate::app::judge::read::{lines, visible};
use crate::app::judge::{Code, Denials, Flaw, Lesson, Request, Verdict};
use crate::app::output::Recording;

/// After so many timeouts, the rest of a submission fails unrun.
const MAX_TIMEOUTS: usize = 3;

/// How many lines of a failed case's output the report shows.
const SHOWN_LINES: usize = 4;

/// One submission's attempts, one for each case that is reported.
pub struct Graded<'a> {
    pub folder: Option<&'a Path>,
    pub attempts: Vec<Attempt>,
}

pub struct Attempt {
    /// The case's number and name.
    pub number: usize,
    pub name: String,
    pub verdict: Verdict,
    pub facts: Facts,
    /// The lines that lead up to the fault, with their numbers, and the last ones of standard error.
    pub output: Vec<(usize, String)>,
    pub errors: Vec<(usize, String)>,
}

/// What one run printed, and why it did not run to its end, if it did not.
#[derive(Default)]
struct Run {
    output: Vec<u8>,
    errors: Vec<u8>,
    stop: Option<Flaw>,
}

struct Judged {
    output: String,
    errors: String,
    verdict: Verdict,
    recording: Option<Recording>,
    facts: Facts,
}

pub fn grade<'a>(
    exam: &Exam,
    folders: &[Option<&'a Path>],
    submission: usize,
    has_run: &dyn Fn(),
    is_cancelled: &AtomicBool,
) -> Result<Graded<'a>> {
    let (folder, mut runs) = (folders[submission], Vec::<Run>::new());
    for (_, case) in exam.cases_to_run() {
        let timeouts = runs
            .iter()
            .filter_map(|run| run.stop.as_ref())
            .filter(|stop| stop.code == Code::Timeout);
        runs.push(match timeouts.count() {
            MAX_TIMEOUTS.. => {
                Run::stopped(Flaw::new(Code::NotRun, "not run, after three timeouts"))
            }
            _ => run(exam, case, folder, is_cancelled)?,
        });
        has_run();
    }
    let mut attempts = Vec::new();
    for (((index, case), run), judged) in
        exam.cases_to_run().zip(&runs).zip(judge_together(exam, &runs)?)
    {
        let Judged { output, errors, verdict, recording, facts } = judged;
        if exam.only.is_some_and(|only| only != index) {
            continue;
        }
        let (number, name) = (index + 1, case.name.clone());
        if let Some(keep) =
            exam.keep.as_ref().filter(|_| !verdict.ok() && verdict.code() != Some(Code::NotRun))
        {
            let stem = keep::stem(keep, folders, submission, number, &name);
            keep::save(
                &stem,
                facts.rows.as_deref(),
                [&run.output, &run.errors],
                &verdict,
                recording,
            )
            .with_context(|| format!("cannot write to {}", keep.display()))?;
        }
        let last = verdict.flaw.as_ref().map_or(0, |flaw| flaw.line.unwrap_or(usize::MAX));
        let (output, errors) =
            (last_lines(&output, last), last_lines(&errors, if last > 0 { usize::MAX } else { 0 }));
        attempts.push(Attempt { number, name, verdict, facts, output, errors });
    }
    Ok(Graded { folder, attempts })
}

/// Judges each run alone, and then once more with what all of them teach about the program's words.
fn judge_together(exam: &Exam, runs: &[Run]) -> Result<Vec<Judged>> {
    let cases = || exam.cases_to_run().map(|(_, case)| case).zip(runs);
    let alone = cases().map(|(case, run)| judge(exam, case, run, exam.denials.as_ref()));
    let mut all: Vec<Judged> = alone.collect::<Result<_>>()?;
    let Some(mut denials) = exam.denials.clone() else { return Ok(all) };
    let lessons: Vec<Lesson> = all
        .iter()
        .filter_map(|Judged { output, verdict, facts, .. }| {
            let (has_path, parts) = (facts.has_path?, verdict.parts);
            let is_sound = parts.run == Some(true) && (has_path || parts.answer != Some(false));
            is_sound.then_some(Lesson {
                output,
                has_path,
                shows_right_path: parts.path == Some(true),
            })
        })
        .collect();
    denials.learn(&lessons);

    // Among boards in symbols of its own, the few that we can read may not mean what they seem to.
    let unread = all
        .iter()
        .find(|judged| judged.verdict.code() == Some(Code::NoBoard))
        .map(|judged| judged.verdict.clone());
    let unread = unread.filter(|_| {
        2 * all.iter().filter(|judged| judged.verdict.code() == Some(Code::NoBoard)).count()
            > all.len()
    });
    for (judged, (case, run)) in
        all.iter_mut().zip(cases()).filter(|(judged, _)| judged.facts.has_path.is_some())
    {
        if let Some(unread) = unread.as_ref().filter(|_| judged.verdict.parts.run == Some(true)) {
            (judged.verdict, judged.facts) = (unread.clone(), Facts::default());
        } else if judged.verdict.parts.path != Some(true) {
            *judged = judge(exam, case, run, Some(&denials))?;
        }
    }
    Ok(all)
}

fn judge(exam: &Exam, case: &Case, run: &Run, denials: Option<&Denials>) -> Result<Judged> {
    // The last line of a program that was stopped may be unfinished.
    let last_line_end =
        run.output.iter().rposition(|&byte| byte == b'\n').filter(|_| run.stop.is_some());
    let text =
        |bytes: &[u8]| anyhow::Ok(visible(Source::new("the output", bytes)?.text())?.into_owned());
    let (output, errors) = (
        text(&run.output[..last_line_end.map_or(run.output.len(), |end| end + 1)])?,
        text(&run.errors)?,
    );
    let request =
        Request { records: exam.keep.is_some(), stop: run.stop.clone(), errors: &errors, denials };
    let ((verdict, recording), facts) = (case.judge)(&output, &request)?;
    Ok(Judged { output, errors, verdict, recording, facts })
}

impl Run {
    fn stopped(stop: Flaw) -> Self {
        Self { stop: Some(stop), ..Self::default() }
    }
}

fn run(exam: &Exam, case: &Case, folder: Option<&Path>, is_cancelled: &AtomicBool) -> Result<Run> {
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
            if folder.is_none() || family::is_shortage(&error) {
                bail!(reason);
            }
            return Ok(Run::stopped(Flaw::new(Code::NotRun, reason)));
        }
    };
    let has_sizes = case.sizes.iter().any(|(placeholder, _)| mentions(&exam.command, placeholder));
    let process::Run { output, errors, ending } =
        running.finish(if has_sizes { "" } else { &case.input }, exam.timeout, is_cancelled)?;
    ensure!(ending != Ending::Cancelled, "interrupted");
    let stop = match ending {
        Ending::Exited(status) => family::death(status)
            .map(|death| Flaw::new(Code::Crash, format!("the program dies of {death}"))),
        Ending::Flooded => {
            let reason = format!(
                "the output passes the limit of {} MiB; does the program ever stop?",
                MAX_OUTPUT >> 20
            );
            Some(Flaw::new(Code::Unreadable, reason))
        }
        Ending::TimedOut | Ending::Cancelled => Some(Flaw::new(
            Code::Timeout,
            format!("the program is still running after {} s", exam.timeout.as_secs_f64()),
        )),
    };
    Ok(Run { output, errors, stop })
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

/// The last few lines up to line `last`, made safe to print.
fn last_lines(text: &str, last: usize) -> Vec<(usize, String)> {
    let end = lines(text).take(last).count();
    let shown = lines(text).take(end).skip(end.saturating_sub(SHOWN_LINES));
    shown
        .map(|line| {
            (
                line.number,
                " ".repeat(line.indent.min(60))
                    + &terminal(&line.body[..line.body.floor_char_boundary(120)]),
            )
        })
        .collect()
}
