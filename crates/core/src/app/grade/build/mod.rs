//! From a folder of sources to the programs in it, built in a private copy.

mod classes;
mod draws;
mod executables;
pub mod files;
mod languages;
mod recursion;
mod scripts;
mod units;
mod workshop;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use languages::{LANGUAGES, Product};
pub use recursion::Recursion;
use recursion::Sources;
use tempfile::TempDir;
use workshop::{Made, Workshop, most_telling, words};

use super::exam::{Exam, PROGRAM};
use super::run::{Program, Run, temporary_folder};
use crate::app::escape::quoted;
use crate::app::judge::{Code, Flaw};

/// What came of building a hand-in. Dropping it removes the copy.
#[derive(Default)]
pub struct Built {
    _scratch: Option<TempDir>,
    /// Where the programs run: the private copy, if there is one. `None` is the current folder.
    pub folder: Option<PathBuf>,
    pub programs: Vec<Program>,
    /// The first compiler that failed, or why the folder is no hand-in.
    pub error: Option<Run>,
}

impl Built {
    fn not_judged(why: impl Into<String>) -> Self {
        Self { error: Some(Run::stopped(Flaw::guessed(Code::NotJudged, why))), ..Self::default() }
    }
}

/// Fails if a language in one of the folders has no compiler here, which is no student's fault.
pub fn check_compilers(folders: &[Option<&Path>]) -> Result<()> {
    let lists =
        folders.iter().filter_map(|folder| files::list(folder.unwrap_or(".".as_ref())).ok());
    let files: Vec<PathBuf> = lists.flatten().collect();
    for language in LANGUAGES.iter().filter(|language| !language.sources(&files).is_empty()) {
        let compiler = &language.compiler()[0];
        Command::new(compiler).arg("--version").output().with_context(|| {
            format!(
                "cannot run {}, which some hand-ins need",
                quoted(&compiler.to_string_lossy(), 60)
            )
        })?;
    }
    Ok(())
}

/// `folder` is the hand-in; `None` is the current one.
pub fn build(exam: &Exam, folder: Option<&Path>, is_cancelled: &AtomicBool) -> Result<Built> {
    let hand_in = folder.unwrap_or(".".as_ref());
    if !hand_in.is_dir() {
        return Ok(Built::not_judged(
            "this is a file, and not a folder; if it is a zip, unpack it",
        ));
    }
    // The program that the teacher's own command runs.
    let commanded = || {
        let mut program = Program::default();
        // With no folder named and nothing built, the current one may hold anything.
        if folder.is_some() || exam.build.is_some() {
            program.recursion = Sources::all_in(hand_in).recursion(None);
        }
        program
    };
    let needs_a_copy = exam.build.is_some() || exam.board_name.is_some() || exam.mentions(PROGRAM);
    if !needs_a_copy {
        let folder = folder.map(PathBuf::from);
        return Ok(Built { folder, programs: vec![commanded()], ..Built::default() });
    }

    let files = match files::list(hand_in) {
        Ok(files) => files,
        Err(error) => return Ok(Built::not_judged(error.to_string())),
    };
    let scratch = temporary_folder().context("cannot make a temporary folder")?;
    let products = std::path::absolute(scratch.path())?;
    let copy = products.join("copy");
    files::copy(&files, hand_in, &copy)
        .with_context(|| format!("cannot copy {}", hand_in.display()))?;
    let shop = Workshop { copy, products, files, is_cancelled };

    let mut failure = None;
    if let Some(script) = &exam.build {
        let shell = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
        failure = shop.compile(&[words(shell), vec![script.clone()]].concat())?;
    }
    let made = match failure {
        Some(failure) => vec![Err(failure)],
        None if exam.mentions(PROGRAM) => every_program(&shop)?,
        None => vec![Ok(commanded())],
    };
    if made.is_empty() {
        let advice = "it has no Java, C, C++ or Python source with a main; unpack any zip in it, or use --build for another language";
        return Ok(Built::not_judged(advice));
    }
    let programs = made.iter().flatten().cloned().collect();
    let error = most_telling(made.into_iter().filter_map(Result::err));
    Ok(Built { _scratch: Some(scratch), folder: Some(shop.copy), programs, error })
}

fn every_program(shop: &Workshop) -> Result<Vec<Made>> {
    let mut made = Vec::new();
    for language in &LANGUAGES {
        let sources = language.sources(&shop.files);
        made.extend(match language.product {
            _ if sources.is_empty() => Vec::new(),
            Product::Executables => executables::build(shop, language, &sources)?,
            Product::Classes(runner) => classes::build(shop, language, &sources, runner)?,
            Product::Scripts(runner) => scripts::build(shop, language, &sources, runner)?,
        });
    }
    Ok(made)
}
