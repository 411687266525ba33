//! Judges many files, one verdict each, for `check` and `verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::Status;
use super::exit::is_closed_pipe;
use crate::app::input::Source;
use crate::app::judge::{Code, Denials, Flaw, Judged, Outcome, Parts, Request, Verdict};
use crate::app::output::{Out, Recording, json, replay};
use crate::app::puzzle::Limit;
use crate::app::{count, escape};

#[derive(Args)]
pub struct VerifyFlags {
    /// What each program printed; - is standard input
    #[arg(required = true, value_name = "OUTPUT")]
    outputs: Vec<PathBuf>,

    /// How to write the verdicts; html replays one output up to its first fault
    #[arg(long, default_value = "text")]
    format: VerifyFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum VerifyFormat {
    Text,
    Json,
    Csv,
    Html,
}

/// How to list verdicts.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Text,
    Json,
}

/// What `check` or `verify` finds in one file. Its keys in JSON follow `version` and `file`.
pub trait Finding: Serialize {
    /// The finding on a file that we failed to read, which is no fault of its author.
    fn not_judged(reason: String) -> Self;

    fn outcome(&self) -> Outcome;

    /// What a line of text says after the outcome.
    fn summary(&self) -> String;
}

impl Finding for Verdict {
    fn not_judged(reason: String) -> Self {
        Self::unsure(Flaw::new(Code::NotJudged, reason))
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn summary(&self) -> String {
        self.summary()
    }
}

#[derive(Serialize)]
struct Entry<'a, F> {
    version: u32,
    file: &'a str,
    #[serde(flatten)]
    finding: &'a F,
}

impl VerifyFlags {
    /// The most cells that the board may have.
    pub fn limit(&self) -> Limit {
        if self.format == VerifyFormat::Html { Limit::REPLAY } else { Limit::BOARD }
    }

    pub fn verify(
        &self,
        out: &mut Out,
        denials: Option<&Denials>,
        judge: impl Fn(&str, &Request) -> Result<Judged>,
    ) -> Result<Status> {
        let judge = |file: &Path, records: bool| match Source::open(file) {
            Ok(source) => judge(source.text(), &Request { records, denials, ..Request::default() }),
            Err(error) => Ok((Verdict::failed_run(Flaw::unreadable(error)?), None)),
        };
        let verdict = |file: &Path| Ok(judge(file, false)?.0);
        match self.format {
            VerifyFormat::Text => list(out, &self.outputs, Listing::Text, verdict),
            VerifyFormat::Json => list(out, &self.outputs, Listing::Json, verdict),
            VerifyFormat::Csv => {
                writeln!(
                    out,
                    "file,ok,code,line,{},reason,remarks,outcome",
                    Parts::NAMES.join(",")
                )?;
                Ok(each(out, &self.outputs, verdict, |out, name, verdict, _| {
                    csv_row(out, name, verdict)
                })?
                .0)
            }
            VerifyFormat::Html => {
                let [output] = &self.outputs[..] else {
                    bail!("--format html replays one output; name just one")
                };
                let (verdict, recording) = judge(output, true)?;
                let has_no_board = matches!(verdict.code(), Some(Code::NoBoard | Code::WrongSize))
                    || verdict.parts.run == Some(false);
                ensure!(recording.is_some() || has_no_board, "the board is {}", Limit::REPLAY);
                let name = output.file_name().unwrap_or_default().to_string_lossy();
                let name = if name == "-" { "<stdin>" } else { &name };
                replay::write(out, &Recording::of_hand_in(recording, name, verdict.summary()))?;
                Ok(Status::of(verdict.ok()))
            }
        }
    }
}

/// Judges every file, whatever is in the ones before it, and writes a line for each.
pub fn list<F: Finding>(
    out: &mut Out,
    files: &[PathBuf],
    listing: Listing,
    judge: impl Fn(&Path) -> Result<F>,
) -> Result<Status> {
    let (worst, passed) = each(out, files, judge, |out, file, finding, status| {
        if listing == Listing::Json {
            return json::line(out, &Entry { version: json::VERSION, file, finding });
        }
        let word = if status == Status::Trouble { "not judged" } else { finding.outcome().word() };
        writeln!(out, "{}", escape::terminal(&format!("{file}: {word}: {}", finding.summary())))
    })?;
    if listing == Listing::Text {
        let written = writeln!(out, "{passed} of {} passed", count(files.len(), "file"));
        deliver(written, out)?;
    }
    Ok(worst)
}

/// Returns the worst status, and how many files passed.
fn each<F: Finding>(
    out: &mut Out,
    files: &[PathBuf],
    judge: impl Fn(&Path) -> Result<F>,
    write: impl Fn(&mut Out, &str, &F, Status) -> io::Result<()>,
) -> Result<(Status, usize)> {
    let (mut worst, mut passed) = (Status::Yes, 0);
    for file in files {
        let (status, finding) = match judge(file) {
            Ok(finding) => (Status::of(finding.outcome() == Outcome::Pass), finding),
            Err(error) => (Status::Trouble, F::not_judged(format!("{error:#}"))),
        };
        (worst, passed) = (worst.max(status), passed + usize::from(status == Status::Yes));
        let written = write(out, &file.to_string_lossy(), &finding, status);
        deliver(written, out)?;
    }
    Ok((worst, passed))
}

/// Shows each verdict as it comes. Judging outlasts a closed pipe, so the status stays true.
pub(super) fn deliver(written: io::Result<()>, out: &mut Out) -> io::Result<()> {
    match written.and_then(|()| out.flush()) {
        Err(error) if is_closed_pipe(&error) => {
            out.discard();
            Ok(())
        }
        result => result,
    }
}

fn csv_row(out: &mut Out, name: &str, verdict: &Verdict) -> io::Result<()> {
    let flaw = verdict.flaw.as_ref();
    let code = serde_json::to_value(verdict.code())?.as_str().unwrap_or_default().to_string();
    let line = flaw.and_then(|flaw| flaw.line).map_or(String::new(), |line| line.to_string());
    let parts = verdict
        .parts
        .all()
        .map(|part| part.map_or(String::new(), |is_right| is_right.to_string()))
        .join(",");
    let texts = [name, flaw.map_or("", |flaw| &flaw.reason), &verdict.remarks.join("; ")];
    let [name, reason, remarks] = texts.map(escape::csv);
    writeln!(
        out,
        "{name},{},{code},{line},{parts},{reason},{remarks},{}",
        verdict.ok(),
        verdict.outcome.name()
    )
}
