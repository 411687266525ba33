//! Builds Java: a program for each class with a `main`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compiler::Compiler;
use super::failure::Failure;
use super::program::Program;
use super::recursion::Sources;
use super::workshop::{MAX_MAINS, Made, Workshop, words};
use super::{class_path, draws, files};

/// All sources are built together. If that fails, each `main` is built with those that it reaches,
/// which leaves out drafts, backups and unit tests. `runner` is the command that runs a class.
pub fn build(
    shop: &Workshop,
    compiler: &Compiler,
    sources: &[&Path],
    runner: &[&str],
) -> Result<Vec<Made>> {
    let mut texts = Vec::new();
    // A module would ask for libraries that we may not have.
    for &source in sources.iter().filter(|source| !source.ends_with("module-info.java")) {
        texts.push((source, shop.text(source)?));
    }
    let all: Vec<&Path> = texts.iter().map(|(source, _)| *source).collect();
    let parsed = Sources::parse(&shop.copy, all.iter().copied(), compiler.language);
    let mains = mains(shop, &parsed);
    let libraries = class_path::libraries(shop)?;
    let project = Project { shop, compiler, runner, texts, libraries, parsed: &parsed };
    if all.is_empty() {
        return Ok(Vec::new());
    }
    let failure = match project.build(&all, "classes")? {
        Ok(programs) => return Ok(programs.into_iter().map(Ok).collect()),
        Err(failure) => failure,
    };
    let mut made = Vec::new();
    for (index, main) in mains.into_iter().take(MAX_MAINS).enumerate() {
        let reached = parsed.files_reached_from(main);
        let built = if failure.was_stopped || reached.len() == all.len() {
            Err(failure.clone())
        } else {
            project.build(&reached, &format!("classes{index}"))?
        };
        match built {
            Ok(programs) => made.extend(programs.into_iter().map(Ok)),
            Err(failure) => made.push(Err(failure)),
        }
    }
    // The error may be what hides the `main`.
    Ok(if made.is_empty() { vec![Err(failure)] } else { made })
}

/// The files whose `main` may be run: the course's, if one of those uses the student's classes.
fn mains<'a>(shop: &Workshop, parsed: &'a Sources) -> Vec<&'a Path> {
    let is_a_driver = |main: &&Path| {
        shop.is_supplied(main)
            && parsed.files_reached_from(main).iter().any(|it| !shop.is_supplied(it))
    };
    let drivers: Vec<&Path> = parsed.files_with_a_main().filter(is_a_driver).collect();
    if drivers.is_empty() { parsed.files_with_a_main().collect() } else { drivers }
}

struct Project<'a> {
    /// All the sources.
    parsed: &'a Sources,
    shop: &'a Workshop,
    compiler: &'a Compiler,
    runner: &'a [&'a str],
    /// Each source, and the student's own text of it.
    texts: Vec<(&'a Path, String)>,
    libraries: Vec<PathBuf>,
}

impl Project<'_> {
    /// Compiles `sources` into a new folder of this name.
    fn build(&self, sources: &[&Path], name: &str) -> Result<Result<Vec<Program>, Failure>> {
        let (shop, classes) = (self.shop, self.shop.products.join(name));
        fs::create_dir(&classes)?;
        let class_path = class_path::joined([&classes].into_iter().chain(&self.libraries));
        let places = words(["-d".as_ref(), classes.as_os_str(), "-cp".as_ref(), &class_path]);
        let command = [self.compiler.command(), places, words(sources)].concat();
        let texts = || self.texts.iter().filter(|(source, _)| sources.contains(source));

        let mut has_our_draws = false;
        if texts().any(|(_, text)| draws::in_java(text) != *text) {
            for (source, text) in texts() {
                shop.rewrite(source, &*draws::in_java(text))?;
            }
            let ours = shop.supply("__Draws.java", draws::JAVA)?;
            has_our_draws = shop.compile(&[&command[..], &[ours.into()]].concat())?.is_none();
        }
        // An error must be in the student's own text, and quote that.
        if !has_our_draws {
            for (source, text) in texts() {
                // Eclipse on Windows saves its own encoding, and Notepad a byte order mark. javac takes neither.
                shop.rewrite(source, text)?;
            }
            if let Some(failure) = shop.compile(&command)? {
                return Ok(Err(failure));
            }
        }
        self.programs_in(&classes, sources, has_our_draws).map(Ok)
    }

    fn programs_in(
        &self,
        classes: &PathBuf,
        sources: &[&Path],
        has_our_draws: bool,
    ) -> Result<Vec<Program>> {
        let parsed =
            Sources::parse(&self.shop.copy, sources.iter().copied(), self.compiler.language);
        let resources = class_path::resources(&self.shop.files);
        let class_path =
            class_path::joined([classes].into_iter().chain(&self.libraries).chain(&resources));
        let mains = mains(self.shop, &parsed);
        let left_out = || self.texts.iter().map(|it| it.0).filter(|it| !sources.contains(it));
        let has_a_twin =
            left_out().any(|other| sources.iter().any(|own| self.parsed.are_twins(own, other)));
        let mut programs = Vec::new();
        for file in files::list(classes)? {
            // The file of a class `a.Outer.Inner` is `a/Outer$Inner.class`.
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let class = stem.rsplit('$').next().unwrap_or_default();
            if mains.iter().any(|file| parsed.has_a_main_in(file, class)) {
                let parts: Vec<_> =
                    file.with_extension("").iter().skip(1).map(OsString::from).collect();
                let rest =
                    words(["-cp".as_ref(), class_path.as_os_str(), &parts.join(".".as_ref())]);
                programs.push(Program {
                    recursion: parsed.recursion(Some(class), self.shop.assignment),
                    name: stem.into(),
                    words: [words(self.runner), rest].concat(),
                    has_our_draws,
                    has_a_twin,
                    is_imported: false,
                    built_by: None,
                });
            }
        }
        Ok(programs)
    }
}
