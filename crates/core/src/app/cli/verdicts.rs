//! Judges many files, one verdict each, for `check` and `verify`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use serde::Serialize;

use super::Status;
use super::exit::is_closed_pipe;
use crate::app::input::Source;
use crate::app::judge::{Code, Flaw, Judged, Notes, Request, Standing, Verdict, replay_of};
use crate::app::output::{Out, json, replay};
use crate::app::puzzle::Limit;
use crate::app::{count, escape};

/// The most bytes of an output that its replay holds.
const MAX_REPLAYED: usize = 8 << 20;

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
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Listing {
    Text,
    Json,
    Csv,
}

/// What `check` or `verify` finds in one file. Its keys in JSON follow `version` and its name.
pub trait Finding: Serialize {
    /// Its columns in CSV, after the first.
    const COLUMNS: &str;

    /// The finding on a file that we failed to read, which is no fault of its author.
    fn not_judged(reason: String) -> Self;

    fn outcome(&self) -> Standing;

    /// What a line of text says after the outcome.
    fn summary(&self) -> String;

    fn csv(&self) -> Vec<String>;
}

impl Finding for Verdict {
    const COLUMNS: &str = "ok,code,line,run,answer,search,indentation,path,reason,remarks,outcome";

    fn not_judged(reason: String) -> Self {
        Self::without_output(Flaw::guessed(Code::NotJudged, reason))
    }

    fn outcome(&self) -> Standing {
        self.standing
    }

    fn summary(&self) -> String {
        self.summary()
    }

    fn csv(&self) -> Vec<String> {
        let flaw = self.flaw.as_ref();
        let code = serde_json::json!(self.code()).as_str().map(String::from);
        let line = flaw.and_then(|flaw| flaw.line).map(|line| line.to_string());
        let parts = self.parts.all().map(|part| part.map(|is_right| is_right.to_string()));
        let reason = flaw.map(|flaw| flaw.reason.clone());
        let (remarks, outcome) = (self.remarks.join("; "), self.standing.name().into());
        let cells = [Some(self.ok().to_string()), code, line].into_iter().chain(parts);
        cells.chain([reason, Some(remarks), Some(outcome)]).map(Option::unwrap_or_default).collect()
    }
}

#[derive(Serialize)]
struct Entry<'a, F> {
    version: u32,
    #[serde(flatten)]
    name: HashMap<&'a str, &'a str>,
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
        no_path: Option<&str>,
        judge: impl Fn(&str, &Request) -> Result<Judged>,
    ) -> Result<Status> {
        let judge = |file: &Path, records: bool| {
            let request = Request { records, no_path, ..Request::default() };
            anyhow::Ok(match Source::open(file) {
                Ok(source) => (judge(source.text(), &request)?, Some(source)),
                Err(error) => ((Verdict::without_output(Flaw::unreadable(error)?), None), None),
            })
        };
        let mut listed = |listing: Listing| {
            list(out, "file", &self.outputs, listing, |file| Ok(judge(file, false)?.0.0))
        };
        match self.format {
            VerifyFormat::Text => listed(Listing::Text),
            VerifyFormat::Json => listed(Listing::Json),
            VerifyFormat::Csv => listed(Listing::Csv),
            VerifyFormat::Html => {
                let [output] = &self.outputs[..] else {
                    bail!("--format html replays one output; name just one")
                };
                let ((verdict, recording), source) = judge(output, true)?;
                let has_no_board = matches!(verdict.code(), Some(Code::NoBoard | Code::WrongSize))
                    || verdict.parts.run == Some(false);
                ensure!(recording.is_some() || has_no_board, "the board is {}", Limit::REPLAY);
                let name = output.file_name().unwrap_or_default().to_string_lossy();
                let name = if name == "-" { "<stdin>" } else { &name };
                let text = source.as_ref().map_or("", Source::text);
                let file = Some(name).filter(|_| output != "-");
                let notes = Notes { name, file, longest: MAX_REPLAYED, ..Notes::default() };
                replay::write(out, &replay_of(recording, &verdict, text, &notes)?)?;
                Ok(Status::of(verdict.ok()))
            }
        }
    }
}

/// Judges every path, whatever is in the ones before it, and writes a line for each. `noun`
/// says what the paths are, and is their key in JSON and CSV.
pub fn list<F: Finding>(
    out: &mut Out,
    noun: &str,
    paths: &[PathBuf],
    listing: Listing,
    judge: impl Fn(&Path) -> Result<F>,
) -> Result<Status> {
    if listing == Listing::Csv {
        writeln!(out, "{noun},{}", F::COLUMNS)?;
    }
    let (mut worst, mut passed) = (Status::Yes, 0);
    for path in paths {
        let (status, finding) = match judge(path) {
            Ok(finding) => (Status::of(finding.outcome() == Standing::Pass), finding),
            Err(error) => (Status::Trouble, F::not_judged(format!("{error:#}"))),
        };
        (worst, passed) = (worst.max(status), passed + usize::from(status == Status::Yes));
        let name = path.to_string_lossy();
        let written = match listing {
            Listing::Text => {
                let word =
                    if status == Status::Trouble { "not judged" } else { finding.outcome().word() };
                writeln!(
                    out,
                    "{}",
                    escape::terminal(&format!("{name}: {word}: {}", finding.summary()))
                )
            }
            Listing::Json => {
                let name = HashMap::from([(noun, &name[..])]);
                json::line(out, &Entry { version: json::VERSION, name, finding: &finding })
            }
            Listing::Csv => {
                let cells = [name.into()].into_iter().chain(finding.csv());
                writeln!(
                    out,
                    "{}",
                    cells.map(|cell| escape::csv(&cell)).collect::<Vec<_>>().join(",")
                )
            }
        };
        deliver(written, out)?;
    }
    if listing == Listing::Text {
        let written = writeln!(out, "{passed} of {} passed", count(paths.len(), noun));
        deliver(written, out)?;
    }
    Ok(worst)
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
