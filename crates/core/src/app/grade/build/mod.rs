//! From a folder of sources to the programs in it, built in a private copy.

mod class_path;
mod classes;
pub mod compiler;
mod draws;
mod executables;
mod failure;
pub mod files;
mod languages;
mod recursion;
mod scripts;
mod units;
mod workshop;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use compiler::Compiler;
use failure::Failure;
use languages::Product;
pub use recursion::Recursion;
use recursion::{Sources, Task};
use tempfile::TempDir;
use workshop::{Made, Workshop};

use super::exam::{Exam, PROGRAM};
use super::run::{Program, Run, temporary_folder};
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
    /// Whether it has a Makefile, which we did not use.
    pub has_a_makefile: bool,
}

impl Built {
    fn not_judged(why: impl Into<String>) -> Self {
        Self { error: Some(Run::stopped(Flaw::guessed(Code::NotJudged, why))), ..Self::default() }
    }
}

/// `folder` is the hand-in; `None` is the current one.
pub fn build(
    exam: &Exam,
    compilers: &[Compiler],
    folder: Option<&Path>,
    is_cancelled: &AtomicBool,
) -> Result<Built> {
    let hand_in = folder.unwrap_or(".".as_ref());
    if !hand_in.is_dir() {
        return Ok(Built::not_judged(
            "this is a file, and not a folder; if it is a zip, unpack it",
        ));
    }
    let task = if exam.suites.parts.contains(&"path") { Task::Maze } else { Task::Spiral };
    // The program that the teacher's own command runs.
    let commanded = || {
        let mut program = Program::default();
        // With no folder named and nothing built, the current one may hold anything.
        if folder.is_some() || exam.build.is_some() {
            program.recursion = Sources::all_in(hand_in).recursion(None, task);
        }
        program
    };
    if !exam.needs_a_copy() {
        let folder = folder.map(PathBuf::from);
        return Ok(Built { folder, programs: vec![commanded()], ..Built::default() });
    }

    let (mut files, copied) = match files_of(exam, hand_in) {
        Ok(lists) => lists,
        Err(error) => return Ok(Built::not_judged(format!("{error:#}"))),
    };
    let scratch = temporary_folder().context("cannot make a temporary folder")?;
    let products = std::path::absolute(scratch.path())?;
    let copy = products.join("copy");
    files::copy(&copied, hand_in, &copy)
        .with_context(|| format!("cannot copy {}", hand_in.display()))?;
    for supplied in &exam.supplies {
        files::add_from_the_course(supplied, &mut files, &copy)
            .with_context(|| format!("cannot copy {}", supplied.display()))?;
    }
    let shop = Workshop { copy, products, files, task, is_cancelled };

    let made = match exam.build.as_ref().map(|script| shop.run_script(script)).transpose()? {
        Some(Some(failure)) => vec![Err(failure)],
        _ if exam.mentions(PROGRAM) => every_program(&shop, compilers)?,
        _ => vec![Ok(commanded())],
    };
    if made.is_empty() {
        let advice = "it has no Java, C, C++ or Python source with a main; unpack any zip in it, use --with for a course's own main, or --build for another language";
        return Ok(Built::not_judged(advice));
    }
    let programs = made.iter().flatten().cloned().collect();
    let failure = Failure::most_telling(made.into_iter().filter_map(Result::err));
    if failure.is_some() {
        compiler::check_room()?;
    }
    let is_a_makefile = |file: &PathBuf| file.ends_with("Makefile") || file.ends_with("makefile");
    Ok(Built {
        has_a_makefile: exam.build.is_none() && shop.files.iter().any(is_a_makefile),
        _scratch: Some(scratch),
        folder: Some(shop.copy),
        programs,
        error: failure.map(Failure::into_run),
    })
}

/// The student's own files, and those to copy.
fn files_of(exam: &Exam, hand_in: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let own = files::list(hand_in)?;
    let is_left_to_us = exam.build.is_none() && exam.mentions(PROGRAM);
    let copied = if is_left_to_us { own.clone() } else { files::list_with_tools(hand_in)? };
    files::check_readable(&copied, hand_in)?;
    Ok((own, copied))
}

fn every_program(shop: &Workshop, compilers: &[Compiler]) -> Result<Vec<Made>> {
    let mut all: Vec<Made> = Vec::new();
    for compiler in compilers {
        let mut sources = compiler.language.sources(&shop.files);
        // A `.C` file that has been built as C is no C++.
        sources.retain(|source| all.iter().flatten().all(|built| **source != built.name));
        let made = match compiler.language.product {
            _ if sources.is_empty() => Vec::new(),
            Product::Executables { name, standards } => {
                executables::build(shop, compiler, &sources, name, standards)?
            }
            Product::Classes(runner) => classes::build(shop, compiler, &sources, runner)?,
            Product::Scripts(flags) => scripts::build(shop, compiler, &sources, flags)?,
        };
        if made.iter().any(Result::is_err) {
            compiler.check()?;
        }
        all.extend(made);
    }
    Ok(all)
}
