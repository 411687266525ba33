//! What `--keep` saves of a submission: its report, and the board, output and replay of each case
//! that did not pass.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Report;
use crate::app::grade::attempt::Attempt;
use crate::app::judge::replay_of;
use crate::app::output::{Out, replay};

const REPORT: &str = "report.txt";

/// How the last line of a report begins.
pub const MARK: &str = "Mark: ";

/// One submission's folder under `--keep`.
pub struct Kept(PathBuf);

impl Kept {
    /// Makes the folder, and removes from it what an earlier run kept. Submissions whose names
    /// would clash are numbered.
    pub fn new(keep: &Path, folders: &[Option<&Path>], submission: usize) -> Result<Self> {
        let name = |folder: &Path| {
            folder.file_name().unwrap_or("submission".as_ref()).to_string_lossy().into_owned()
        };
        let own = folders[submission].map(name).map(|own| {
            let all = folders.iter().flatten();
            let namesakes = all.filter(|other| name(other).eq_ignore_ascii_case(&own)).count();
            if namesakes > 1 { format!("{own} ({})", submission + 1) } else { own }
        });
        let kept = Self(keep.join(own.unwrap_or_default()));
        let report = kept.0.join(REPORT);
        let is_ours = |text: String| text.lines().any(|line| line.starts_with(MARK));
        ensure!(
            !report.exists() || fs::read_to_string(&report).is_ok_and(is_ours),
            "--keep: {} is no report of ours; move it, or keep in another folder",
            report.display()
        );
        kept.checked(kept.clear())?;
        Ok(kept)
    }

    /// An earlier case is known by its two files, such as `03-east.html` and `03-east.out`.
    fn clear(&self) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        for entry in fs::read_dir(&self.0)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let Some(stem) = name.strip_suffix(".html") else { continue };
            let Some((number, case)) = stem.split_once('-') else { continue };
            let file = |extension: &str| self.0.join(stem).with_extension(extension);
            if number.parse().is_ok_and(|number| stem_of(number, case) == stem)
                && file("out").exists()
            {
                let files = ["html", "out", "err", "txt"].map(file);
                files.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)?;
            }
        }
        Ok(())
    }

    pub fn save(&self, report: &Report) -> Result<()> {
        for attempt in &report.graded.attempts {
            self.save_case(attempt)?;
        }
        self.write(REPORT, |out| report.text(out))
    }

    fn save_case(&self, attempt: &Attempt) -> Result<()> {
        let Some((run, steps)) = &attempt.to_keep else { return Ok(()) };
        let stem = stem_of(attempt.number, &attempt.name);
        let board = run.file.as_ref().or(attempt.facts.rows.as_ref()).map(String::as_bytes);
        let errors = Some(&run.errors[..]).filter(|errors| !errors.is_empty());
        for (extension, bytes) in [("txt", board), ("out", Some(&run.output)), ("err", errors)] {
            let Some(bytes) = bytes else { continue };
            self.write(&format!("{stem}.{extension}"), |out| out.write_all(bytes))?;
        }
        let recording = replay_of(steps.clone(), &attempt.verdict, &stem, &run.text()?)?;
        self.write(&format!("{stem}.html"), |out| replay::write(out, &recording))
    }

    fn write(&self, name: &str, write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
        self.checked(File::create(self.0.join(name)).and_then(|file| {
            let mut out = Out::new(file);
            write(&mut out)?;
            out.flush()
        }))
    }

    fn checked(&self, result: io::Result<()>) -> Result<()> {
        result.with_context(|| format!("cannot write to {}", self.0.display()))
    }
}

/// The name of the file in which a case's replay is kept, if it is.
pub fn replay_name(attempt: &Attempt) -> Option<String> {
    attempt.to_keep.as_ref().map(|_| stem_of(attempt.number, &attempt.name) + ".html")
}

/// Such as `03-north-east`.
fn stem_of(number: usize, case: &str) -> String {
    let words = case.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{number:02}-{}", words.collect::<Vec<_>>().join("-"))
}
