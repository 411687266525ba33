//! Judges many files, one verdict each, for `check` and `verify`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;

use super::exit::{Status, is_closed_pipe};
use crate::output::{Out, json};
use crate::{count, escape};

/// A verdict in one word, the best first. JSON and CSV call it the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Pass,
    /// There is neither proof that the submission is right, nor a witness that it is wrong.
    Unsure,
    Fail,
}

impl Standing {
    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        ["pass", "unsure", "fail"][self as usize]
    }

    /// Its name in text.
    pub fn word(self) -> &'static str {
        ["ok", "UNSURE", "FAIL"][self as usize]
    }
}

/// How to list verdicts.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Listing {
    Text,
    Json,
    Csv,
}

/// What `check` or `verify` finds in one file. Its keys in JSON follow `version` and its name.
pub trait Listed: Serialize {
    /// Its columns in CSV, after the first.
    const COLUMNS: &str;

    /// The finding on a file that we failed to read, which is no fault of its author.
    fn not_judged(reason: String) -> Self;

    fn outcome(&self) -> Standing;

    /// What a line of text says after the outcome.
    fn summary(&self) -> String;

    fn csv(&self) -> Vec<String>;
}

#[derive(Serialize)]
struct Entry<'a, F> {
    version: u32,
    #[serde(flatten)]
    name: HashMap<&'a str, &'a str>,
    #[serde(flatten)]
    finding: &'a F,
}

/// Judges every path, whatever is in the ones before it, and writes a line for each. `noun`
/// says what the paths are, and is their key in JSON and CSV.
pub fn list<F: Listed>(
    out: &mut Out,
    noun: &str,
    paths: &[PathBuf],
    listing: Listing,
    examine: impl Fn(&Path) -> Result<F>,
) -> Result<Status> {
    if listing == Listing::Csv {
        writeln!(out, "{noun},{}", F::COLUMNS)?;
    }
    let (mut worst, mut passed) = (Status::Yes, 0);
    for path in paths {
        let (status, finding) = match examine(path) {
            Ok(finding) => (Status::of(finding.outcome() == Standing::Pass), finding),
            Err(error) => (Status::Trouble, F::not_judged(format!("{error:#}"))),
        };
        (worst, passed) = (worst.max(status), passed + usize::from(status == Status::Yes));
        let name = escape::path(path);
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
                let cells = [name].into_iter().chain(finding.csv());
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
pub fn deliver(written: io::Result<()>, out: &mut Out) -> io::Result<()> {
    match written.and_then(|()| out.flush()) {
        Err(error) if is_closed_pipe(&error) => {
            out.discard();
            Ok(())
        }
        result => result,
    }
}
