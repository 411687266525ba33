//! The private copy of a hand-in, in which the compilers run.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::app::escape::quoted;
use crate::app::grade::run::{Program, Run, process};
use crate::app::input::Source;
use crate::app::judge::{Code, Flaw};

const TIMEOUT: Duration = Duration::from_secs(120);

/// Of more sources with a `main` than this, only the first are built.
pub const MAX_MAINS: usize = 8;

/// A program, or the run of the compiler that would not build it.
pub type Made = Result<Program, Run>;

pub struct Workshop<'a> {
    pub copy: PathBuf,
    /// Where the compilers write.
    pub products: PathBuf,
    /// The files in the copy.
    pub files: Vec<PathBuf>,
    pub is_cancelled: &'a AtomicBool,
}

impl Workshop<'_> {
    /// Runs a compiler in the copy. Returns its run if it fails.
    pub fn compile(&self, words: &[OsString]) -> Result<Option<Run>> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.copy);
        let name = quoted(&words[0].to_string_lossy(), 60);
        let running = process::start(command).with_context(|| format!("cannot run {name}"))?;
        let run = running.finish("", TIMEOUT, self.is_cancelled)?;
        if matches!(run.ending, process::Ending::Exited(status) if status.success()) {
            return Ok(None);
        }
        let errors = [run.output, run.errors].concat();
        let text = String::from_utf8_lossy(&errors);
        let is_telling = |line: &&str| {
            ["error", "Error", "undefined", "multiple"].iter().any(|word| line.contains(word))
        };
        let quote = text.lines().find(is_telling).or(text.lines().next());
        let quote = quote.map_or(format!("{name} fails"), |line| quoted(line.trim(), 200));
        let flaw = Flaw::stated(Code::NotRun, format!("it does not build: {quote}"));
        Ok(Some(Run { errors, ..Run::stopped(flaw) }))
    }

    pub fn text(&self, source: &Path) -> Result<String> {
        Ok(Source::open(&self.copy.join(source))?.text().into())
    }

    /// Replaces a file of the copy, which may be read-only.
    pub fn rewrite(&self, source: &Path, text: &str) -> Result<()> {
        fs::remove_file(self.copy.join(source))?;
        Ok(fs::write(self.copy.join(source), text)?)
    }

    /// Saves a file of our own beside the products, and returns its path.
    pub fn supply(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let path = self.products.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }
}

pub fn words<T: AsRef<OsStr>>(list: impl IntoIterator<Item = T>) -> Vec<OsString> {
    list.into_iter().map(|word| word.as_ref().into()).collect()
}

/// The failure to tell the student of. The linker may only be missing a file, which then turns out
/// to have the real error.
pub fn most_telling(failures: impl IntoIterator<Item = Run>) -> Option<Run> {
    let is_the_linkers = |run: &Run| memchr::memmem::find(&run.errors, b"ndefined ").is_some();
    failures.into_iter().min_by_key(is_the_linkers)
}
