//! This machine's compilers. One that is missing or broken is no student's fault.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use maze_app::escape::quoted;
use tempfile::TempDir;

use super::files;
use super::languages::{LANGUAGES, Language, Product};
use super::program::Program;
use super::workshop::words;
use crate::process::temporary_folder;

/// More than a student's program takes on disk.
const ROOM_TO_BUILD: usize = 1 << 20;

#[derive(Clone)]
pub struct Compiler {
    pub language: &'static Language,
    /// Its command, which a variable may give in several words.
    pub program: Vec<OsString>,
    /// The language's flags, and the lenient ones that it accepts.
    flags: Vec<&'static str>,
}

/// One for each language in these folders, or among the files that the course `supplies`.
pub fn find_all(folders: &[Option<&Path>], supplies: &[PathBuf]) -> Result<Vec<Compiler>> {
    let lists =
        folders.iter().filter_map(|folder| files::list(folder.unwrap_or(".".as_ref())).ok());
    let files: Vec<PathBuf> = lists.flatten().chain(supplies.to_vec()).collect();
    let needed = LANGUAGES.iter().filter(|language| !language.sources(&files).is_empty());
    needed.map(Compiler::find).collect()
}

impl Compiler {
    fn find(language: &'static Language) -> Result<Self> {
        let named = language.variable.and_then(|name| std::env::var(name).ok());
        let program = match named.filter(|named| !named.trim().is_empty()) {
            Some(named) => words(named.split_whitespace()),
            None => words([first_that_answers(language.compilers)]),
        };
        let mut compiler = Self { language, program, flags: language.flags.to_vec() };
        Command::new(&compiler.program[0]).arg("--version").output().with_context(|| {
            format!("cannot run {}, which some submissions need", compiler.name())
        })?;
        for &flag in language.lenient_flags {
            // gcc takes any `-Wno-` flag, and complains of an unknown one only below a student's error.
            let probe = flag.replace("-Wno-", "-W");
            let command = [compiler.one_line_build(), words([&probe, "-fsyntax-only"])].concat();
            if complaint(&command, &compiler.one_line_folder()?)?.is_none() {
                compiler.flags.push(flag);
            }
        }
        Ok(compiler)
    }

    fn name(&self) -> String {
        quoted(&self.program[0].to_string_lossy(), 60)
    }

    pub fn command(&self) -> Vec<OsString> {
        [self.program.clone(), words(&self.flags)].concat()
    }

    /// Whether it is another tool, as `java` is, that runs this program of its making.
    pub fn has_a_runner_for(&self, program: &Program) -> bool {
        let Product::Classes(runner) = self.language.product else { return false };
        program.words.starts_with(&words(runner))
    }

    /// Fails unless it can still build a program of one line, which a stub cannot, and its runner
    /// can run that, which an older one cannot.
    pub fn check(&self) -> Result<()> {
        let (name, folder) = (self.name(), self.one_line_folder()?);
        if let Some(complaint) = complaint(&self.one_line_build(), &folder)? {
            bail!("{name} cannot build even a program of one line: {complaint}");
        }
        if let Product::Classes(runner) = self.language.product {
            let command = [words(runner), words(["-cp", ".", "One"])].concat();
            if let Some(complaint) = complaint(&command, &folder)? {
                bail!("`{}` cannot run what {name} has built: {complaint}", runner[0]);
            }
        }
        Ok(())
    }

    fn one_line_folder(&self) -> Result<TempDir> {
        let (folder, (name, text)) = (temporary_folder()?, self.language.one_liner);
        fs::write(folder.path().join(name), text).context("cannot write a temporary file")?;
        Ok(folder)
    }

    fn one_line_build(&self) -> Vec<OsString> {
        [self.command(), words([self.language.one_liner.0])].concat()
    }
}

/// What a command says, if it fails.
fn complaint(command: &[OsString], folder: &TempDir) -> Result<Option<String>> {
    let run = Command::new(&command[0]).args(&command[1..]).current_dir(folder).output();
    let run = run.with_context(|| format!("cannot run `{}`", command[0].display()))?;
    let said = [run.stderr, run.stdout].concat();
    Ok((!run.status.success()).then(|| quoted(String::from_utf8_lossy(&said).trim(), 200)))
}

/// On a new Windows, `python` only opens a shop.
fn first_that_answers(names: &[&'static str]) -> &'static str {
    let answers = |name: &&str| {
        Command::new(name).arg("--version").output().is_ok_and(|run| run.status.success())
    };
    let others_are_no_choice = names.len() == 1;
    names.iter().copied().find(|name| others_are_no_choice || answers(name)).unwrap_or(names[0])
}

/// Fails if the disk is full.
pub fn check_room() -> Result<()> {
    let written = temporary_folder()
        .and_then(|folder| fs::write(folder.path().join("room"), vec![1; ROOM_TO_BUILD]));
    written.context("there is no room to build in the temporary folder")
}
