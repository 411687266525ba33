//! The private copy of a submission, in which the compilers run.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use maze_app::escape::quoted;
use maze_app::input::Source;
use maze_app::puzzle::Assignment;

use super::failure::{Failure, TIMEOUT};
use super::program::Program;
use crate::process::{self, UTF8_LOCALE, remove_if_present};

/// Of more sources with a `main` than this, only the first are built.
pub const MAX_MAINS: usize = 20;

/// A program, or why it does not build.
pub type Made = Result<Program, Failure>;

pub struct Workshop {
    pub copy: PathBuf,
    /// Where the compilers write.
    pub products: PathBuf,
    /// The files in the copy.
    pub files: Vec<PathBuf>,
    /// The course's own files, where the teacher has them.
    pub supplies: Vec<PathBuf>,
    pub assignment: Assignment,
}

impl Workshop {
    /// Runs a compiler in the copy.
    pub fn compile(&self, words: &[OsString]) -> Result<Option<Failure>> {
        compile_in(&self.copy, words)
    }

    /// Runs the teacher's `--build`.
    pub fn run_script(&self, script: &OsStr) -> Result<Option<Failure>> {
        run_in(&self.copy, through_the_shell(script))
    }

    /// Whether a file of the copy is the course's, and not the student's.
    pub fn is_supplied(&self, file: &Path) -> bool {
        self.supplies.iter().any(|supplied| supplied.file_name() == file.file_name())
    }

    pub fn text(&self, source: &Path) -> Result<String> {
        Ok(Source::open(&self.copy.join(source))?.text().into())
    }

    /// Replaces a file of the copy.
    pub fn rewrite(&self, source: &Path, text: impl AsRef<[u8]>) -> Result<()> {
        remove_if_present(&self.copy.join(source));
        Ok(fs::write(self.copy.join(source), text)?)
    }

    /// Saves a file of our own beside the products, and returns its path.
    pub fn supply(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let path = self.products.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }
}

pub fn compile_in(folder: &Path, words: &[OsString]) -> Result<Option<Failure>> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).envs([UTF8_LOCALE]);
    run_in(folder, command)
}

fn run_in(folder: &Path, mut command: Command) -> Result<Option<Failure>> {
    command.current_dir(folder);
    let name = quoted(&command.get_program().to_string_lossy(), 60);
    let running = process::start(command).with_context(|| format!("cannot run {name}"))?;
    Ok(Failure::of(running.finish("", TIMEOUT)?))
}

#[cfg(unix)]
fn through_the_shell(script: &OsStr) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(script);
    command
}

/// `arg` would quote for another parser. With `/S`, cmd takes off just the outer quotes.
#[cfg(windows)]
fn through_the_shell(script: &OsStr) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.raw_arg(["/S /C \"".as_ref(), script, "\"".as_ref()].join(OsStr::new("")));
    command
}

pub fn words<T: AsRef<OsStr>>(list: impl IntoIterator<Item = T>) -> Vec<OsString> {
    list.into_iter().map(|word| word.as_ref().into()).collect()
}
