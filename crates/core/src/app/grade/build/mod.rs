//! From a folder of sources to the programs in it, built in a private copy.

pub mod files;
mod languages;
mod recursion;
mod units;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use languages::{LANGUAGES, Language, Product, headers};
pub use recursion::Recursion;
use recursion::Sources;
use tempfile::TempDir;
use units::Unit;

use super::exam::{Exam, PROGRAM};
use super::run::{Program, Run, process, temporary_folder};
use crate::app::escape::quoted;
use crate::app::input::Source;
use crate::app::judge::{Code, Flaw};

const TIMEOUT: Duration = Duration::from_secs(120);

/// Of more sources with a `main` than this, only the first are built.
const MAX_MAINS: usize = 8;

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
        Self { error: Some(Run::stopped(Flaw::new(Code::NotJudged, why))), ..Self::default() }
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
    let built = Built { _scratch: Some(scratch), folder: Some(copy.clone()), ..Built::default() };
    let mut builder = Builder { built, copy, products, files: &files, is_cancelled };

    if let Some(script) = &exam.build {
        let shell = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
        if !builder.compile(shell.iter().map(OsString::from).chain([script.clone()]).collect())? {
            return Ok(builder.built);
        }
    }
    if !exam.mentions(PROGRAM) {
        builder.built.programs.push(commanded());
        return Ok(builder.built);
    }
    for language in &LANGUAGES {
        match (language.sources(&files), language.product) {
            (sources, _) if sources.is_empty() => {}
            (sources, Product::Executables) => builder.executables(language, &sources)?,
            (sources, Product::Classes(runner)) => builder.classes(language, &sources, runner)?,
            (sources, Product::Scripts(runner)) => builder.scripts(language, &sources, runner)?,
        }
    }
    let is_empty = builder.built.programs.is_empty() && builder.built.error.is_none();
    let advice = "it has no Java, C, C++ or Python source with a main; unpack any zip in it, or use --build for another language";
    Ok(if is_empty { Built::not_judged(advice) } else { builder.built })
}

struct Builder<'a> {
    built: Built,
    copy: PathBuf,
    /// Where the compilers write.
    products: PathBuf,
    files: &'a [PathBuf],
    is_cancelled: &'a AtomicBool,
}

fn words<T: AsRef<OsStr>>(list: impl IntoIterator<Item = T>) -> Vec<OsString> {
    list.into_iter().map(|word| word.as_ref().into()).collect()
}

impl Builder<'_> {
    /// Runs a compiler in the copy, and says whether it succeeded.
    fn compile(&mut self, words: Vec<OsString>) -> Result<bool> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.copy);
        let name = quoted(&words[0].to_string_lossy(), 60);
        let run = process::start(command).with_context(|| format!("cannot run {name}"))?.finish(
            "",
            TIMEOUT,
            self.is_cancelled,
        )?;
        if matches!(run.ending, process::Ending::Exited(status) if status.success()) {
            return Ok(true);
        }
        let errors = [run.output, run.errors].concat();
        let text = String::from_utf8_lossy(&errors);
        let is_telling = |line: &&str| {
            ["error", "Error", "undefined", "multiple"].iter().any(|word| line.contains(word))
        };
        let quote = text
            .lines()
            .find(is_telling)
            .or(text.lines().next())
            .map(|line| quoted(line.trim(), 200));
        let reason = format!("it does not build: {}", quote.unwrap_or(format!("{name} fails")));
        // The linker may only be missing a file, which then turns out to have the real error.
        let is_the_linkers = |errors: &[u8]| memchr::memmem::find(errors, b"ndefined ").is_some();
        self.built.error.take_if(|known| is_the_linkers(&known.errors) && !is_the_linkers(&errors));
        self.built
            .error
            .get_or_insert(Run { errors, ..Run::stopped(Flaw::new(Code::NotRun, reason)) });
        Ok(false)
    }

    fn text(&self, source: &Path) -> Result<String> {
        Ok(Source::open(&self.copy.join(source))?.text().into())
    }

    fn executables(&mut self, language: &Language, sources: &[&Path]) -> Result<()> {
        let steer =
            self.products.join("steer").with_extension(sources[0].extension().unwrap_or_default());
        fs::write(&steer, include_str!("steer.c"))?;
        let mut includes: Vec<&Path> = headers(self.files).filter_map(Path::parent).collect();
        includes.dedup();
        let includes =
            words(includes.iter().flat_map(|folder| ["-iquote".as_ref(), folder.as_os_str()]));

        let units = sources
            .iter()
            .map(|source| Ok(Unit::new(source, &self.text(source)?)))
            .collect::<Result<Vec<_>>>()?;
        for main in units.iter().filter(|unit| unit.has_main).take(MAX_MAINS) {
            let executable = self.products.join(format!(
                "program{}{}",
                self.built.programs.len(),
                std::env::consts::EXE_SUFFIX
            ));
            let earlier_error = self.built.error.is_some();
            for companions in main.companions(&units) {
                let files = words([main.path, &steer].into_iter().chain(companions.clone()));
                let output = words(["-lm".as_ref(), "-o".as_ref(), executable.as_os_str()]);
                if self.compile(
                    [language.compiler(), words(language.flags), includes.clone(), files, output]
                        .concat(),
                )? {
                    // A set of files that did not link was our guess, and not the student's error.
                    self.built.error.take_if(|_| !earlier_error);
                    let included = units.iter().filter(|unit| unit.is_included(&units));
                    let own = included.map(|unit| unit.path).chain(companions).chain([main.path]);
                    let own = own.chain(headers(self.files));
                    let recursion = Sources::parse(&self.copy, own, language).recursion(None);
                    let words = vec![executable.into()];
                    self.built.programs.push(Program {
                        name: main.path.display().to_string(),
                        words,
                        has_our_rand: true,
                        recursion,
                    });
                    break;
                }
            }
        }
        Ok(())
    }

    fn classes(&mut self, language: &Language, sources: &[&Path], runner: &[&str]) -> Result<()> {
        let (classes, mut wanted) = (self.products.join("classes"), Vec::new());
        for &source in sources {
            let text = self.text(source)?;
            // Unit tests need a library that we do not have, and a module would ask for it.
            if !text.contains("import org.junit") && !source.ends_with("module-info.java") {
                // Eclipse on Windows saves Latin-1, and Notepad a byte order mark. javac takes neither.
                fs::remove_file(self.copy.join(source))?;
                fs::write(self.copy.join(source), text)?;
                wanted.push(source);
            }
        }
        fs::create_dir(&classes)?;
        let output = words(["-d".as_ref(), classes.as_os_str()]);
        if wanted.is_empty()
            || !self.compile(
                [language.compiler(), words(language.flags), output, words(&wanted)].concat(),
            )?
        {
            return Ok(());
        }
        let parsed = Sources::parse(&self.copy, wanted, language);
        for class in files::list(&classes)? {
            let bytes = fs::read(classes.join(&class))?;
            let has = |constant: &[u8]| memchr::memmem::find(&bytes, constant).is_some();
            // A class file spells out its methods' names, each after its length, and their types.
            if has(b"\x04main") && has(b"([Ljava/lang/String;)V") {
                let name: Vec<_> =
                    class.with_extension("").iter().skip(1).map(OsString::from).collect();
                let words = [words(runner), words([classes.as_os_str(), &name.join(".".as_ref())])]
                    .concat();
                let stem = class.file_stem().unwrap_or_default().to_string_lossy();
                let recursion = parsed.recursion(stem.rsplit('$').next());
                self.built.programs.push(Program {
                    name: stem.into(),
                    words,
                    has_our_rand: false,
                    recursion,
                });
            }
        }
        Ok(())
    }

    /// Any script may be the program, but one that another imports comes last.
    fn scripts(&mut self, language: &Language, sources: &[&Path], runner: &[&str]) -> Result<()> {
        let all = sources.iter().map(|source| self.text(source)).collect::<Result<String>>()?;
        let parsed = Sources::parse(&self.copy, sources.iter().copied(), language);
        let mut sources = sources.to_vec();
        sources.sort_by_cached_key(|source| {
            let name = source.file_stem().unwrap_or_default().to_string_lossy();
            all.contains(&format!("import {name}")) || all.contains(&format!("from {name} "))
        });
        for source in sources.into_iter().take(MAX_MAINS) {
            if self
                .compile([language.compiler(), words(language.flags), words([source])].concat())?
            {
                self.built.programs.push(Program {
                    name: source.display().to_string(),
                    words: [words(runner), words([source])].concat(),
                    has_our_rand: false,
                    recursion: parsed.recursion(source.to_str()),
                });
            }
        }
        Ok(())
    }
}
