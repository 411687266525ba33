//! Judges many files, one verdict each, for `check` and `verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use maze_core::cli::{Fault, Status, Text, is_closed_pipe};
use maze_core::report::{Out, count, escape, json};

pub trait Verdict {
    /// The verdict on a file that could not be read through, at `line` if that is known.
    fn unreadable(line: Option<usize>, reason: String) -> Self;

    fn ok(&self) -> bool;

    /// What is wrong, or a remark on a pass.
    fn reason(&self) -> Option<String>;

    /// What a line of text says after `ok` or `FAIL`.
    fn summary(&self) -> String;

    /// Writes the JSON keys between `ok` and `reason`.
    fn write_keys(&self, out: &mut Out) -> io::Result<()>;
}

pub fn all<V: Verdict>(
    out: &mut Out,
    files: &[PathBuf],
    as_json: bool,
    judge: impl Fn(Text) -> Result<V>,
) -> Result<Status> {
    let (mut worst, mut passed) = (Status::Yes, 0);
    for file in files {
        let (verdict, status) = one(file, &judge);
        worst = worst.max(status);
        passed += usize::from(verdict.ok());
        let name = file.to_string_lossy();
        let written = if as_json {
            write_json(out, &name, &verdict)
        } else {
            write_text(out, &name, &verdict)
        };
        deliver(written, out)?;
    }
    if !as_json {
        let written = writeln!(out, "{passed} of {} passed", count(files.len(), "file"));
        deliver(written, out)?;
    }
    Ok(worst)
}

/// What is in a file is the student's doing. Failing to open it, or to find memory, is not.
fn one<V: Verdict>(file: &Path, judge: impl Fn(Text) -> Result<V>) -> (V, Status) {
    let verdict = match Text::open(file).and_then(judge).map_err(anyhow::Error::downcast) {
        Ok(verdict) => verdict,
        Err(Ok(Fault { spot, cause, .. })) => V::unreadable(
            Some(spot.line),
            format!("line {}, column {}: {cause}", spot.line, spot.column),
        ),
        Err(Err(error)) => return (V::unreadable(None, format!("{error:#}")), Status::Trouble),
    };
    let status = if verdict.ok() { Status::Yes } else { Status::No };
    (verdict, status)
}

/// Shows each verdict as it comes. Judging outlasts a closed pipe, so the status stays true.
fn deliver(written: io::Result<()>, out: &mut Out) -> io::Result<()> {
    match written.and_then(|()| out.flush()) {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        result => result,
    }
}

fn write_text(out: &mut Out, name: &str, verdict: &impl Verdict) -> io::Result<()> {
    let word = if verdict.ok() { "ok" } else { "FAIL" };
    writeln!(out, "{}", escape::terminal(&format!("{name}: {word}: {}", verdict.summary())))
}

fn write_json(out: &mut Out, name: &str, verdict: &impl Verdict) -> io::Result<()> {
    write!(out, r#"{{"version":1,"file":{},"ok":{},"#, escape::json(name), verdict.ok())?;
    verdict.write_keys(out)?;
    writeln!(out, r#","reason":{}}}"#, json::or_null(verdict.reason().as_deref().map(escape::json)))
}
