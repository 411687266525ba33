//! From a folder of sources to the programs in it, built in a private copy.

mod class_path;
mod classes;
pub mod compiler;
mod draws;
mod executables;
mod failure;
pub mod files;
mod languages;
mod program;
mod recursion;
mod sanitizer;
mod scripts;
mod units;
mod whole_copy;
mod workshop;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use maze_app::puzzle::Assignment;
use tempfile::TempDir;

use crate::process::temporary_folder;
use compiler::Compiler;
use failure::Failure;
use languages::Product;
pub use program::{NoProgram, Program};
pub use recursion::Recursion;
use recursion::Sources;
pub use sanitizer::{Call, Diagnosis};
use whole_copy::WholeSubmission;
use workshop::{Made, Workshop};

/// How every submission of a class is built.
#[derive(Clone)]
pub struct Settings {
    pub assignment: Assignment,
    /// `None` if the teacher's own command is all that is run.
    pub compilers: Option<Vec<Compiler>>,
    /// A command for the shell to run first.
    pub script: Option<OsString>,
    /// The course's own files, for each private copy.
    pub supplies: Vec<PathBuf>,
    /// Otherwise the command runs in the current folder itself.
    pub needs_a_copy: bool,
    /// The real path of each submission that is a folder.
    pub class: Vec<PathBuf>,
}

impl Settings {
    /// Fails if this machine cannot run what its compiler has `built`.
    pub fn check_that_it_runs(&self, built: &Built) -> Result<()> {
        let all = self.compilers.iter().flatten();
        all.filter(|it| built.programs.iter().any(|program| it.has_a_runner_for(program)))
            .try_for_each(Compiler::check)
    }
}

/// What came of building a submission. Dropping it removes the copy.
pub struct Built {
    _scratch: Option<TempDir>,
    /// Where the programs run: the private copy, if there is one. `None` is the current folder.
    pub folder: Option<PathBuf>,
    pub programs: Vec<Program>,
    /// What went wrong with any other. There is one at least, if there is no program.
    pub failure: Option<NoProgram>,
}

impl Built {
    fn not_a_submission(why: impl Into<String>) -> Self {
        let failure = Some(NoProgram::NotASubmission(why.into()));
        Self { _scratch: None, folder: None, programs: Vec::new(), failure }
    }
}

/// `folder` is the submission; `None` is the current one.
pub fn compile(settings: &Settings, folder: Option<&Path>) -> Result<Built> {
    let submission = folder.unwrap_or(".".as_ref());
    if !submission.is_dir() {
        return Ok(Built::not_a_submission(
            "this is a file, and not a folder; if it is a zip, unpack it",
        ));
    }
    if !settings.needs_a_copy {
        let programs = vec![commanded(settings, folder)];
        return Ok(Built { _scratch: None, folder: None, programs, failure: None });
    }
    let (mut files, whole) = match files_of(settings, submission) {
        Ok(lists) => lists,
        Err(error) => return Ok(Built::not_a_submission(format!("{error:#}"))),
    };

    let scratch = temporary_folder().context("cannot make a temporary folder")?;
    let products = std::path::absolute(scratch.path())?;
    let copy = match whole {
        Some(whole) => whole.copy(&products, &settings.class),
        None => files::copy(&files, submission, &products),
    };
    let copy = copy.with_context(|| format!("cannot copy {}", submission.display()))?;
    for supplied in &settings.supplies {
        files::add_from_the_course(supplied, &mut files, &copy)
            .with_context(|| format!("cannot copy {}", supplied.display()))?;
    }

    let shop = Workshop {
        copy,
        products,
        files,
        supplies: settings.supplies.clone(),
        assignment: settings.assignment,
    };
    let made = make(settings, &shop, folder)?;
    if made.is_empty() {
        let advice = "it has no Java, C, C++ or Python source with a main; unpack any zip in it, use --with for a course's own main, or --build for another language";
        return Ok(Built::not_a_submission(advice));
    }
    let programs = made.iter().flatten().cloned().collect();
    let failure = Failure::most_telling(made.into_iter().filter_map(Result::err));
    if failure.is_some() {
        compiler::check_room()?;
    }
    let is_a_makefile = |file: &PathBuf| file.ends_with("Makefile") || file.ends_with("makefile");
    let has_a_makefile = settings.script.is_none() && shop.files.iter().any(is_a_makefile);
    let failure = failure.map(|failure| failure.into_no_program(has_a_makefile));
    Ok(Built { _scratch: Some(scratch), folder: Some(shop.copy), programs, failure })
}

/// Whether a submission has the sources of more than one program, such as a spiral and a mouse.
pub fn holds_several_programs(folder: Option<&Path>) -> bool {
    Sources::all_in(folder.unwrap_or(".".as_ref())).count_programs() > 1
}

/// The student's own files; and all that the submission holds, if the teacher's command may need more.
fn files_of(
    settings: &Settings,
    submission: &Path,
) -> Result<(Vec<PathBuf>, Option<WholeSubmission>)> {
    if settings.compilers.is_none() {
        return Ok((
            files::list(submission).unwrap_or_default(),
            Some(WholeSubmission::list(submission)?),
        ));
    }
    let own = files::list(submission)?;
    files::check_readable(&own, submission)?;
    let whole = settings.script.is_some().then(|| WholeSubmission::list(submission));
    Ok((own, whole.transpose()?))
}

/// Runs the teacher's script, and then the compilers.
fn make(settings: &Settings, shop: &Workshop, folder: Option<&Path>) -> Result<Vec<Made>> {
    if let Some(script) = &settings.script
        && let Some(failure) = shop.run_script(script)?
    {
        return Ok(vec![Err(failure)]);
    }
    match &settings.compilers {
        Some(compilers) => every_program(shop, compilers),
        None => Ok(vec![Ok(commanded(settings, folder))]),
    }
}

/// The program that the teacher's own command runs.
fn commanded(settings: &Settings, folder: Option<&Path>) -> Program {
    // With no folder named and nothing built, the current one may hold anything.
    if folder.is_none() && settings.script.is_none() {
        return Program::default();
    }
    let sources = Sources::all_in(folder.unwrap_or(".".as_ref()));
    Program { recursion: sources.recursion(None, settings.assignment), ..Program::default() }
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
