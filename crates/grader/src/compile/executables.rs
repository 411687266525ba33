//! Builds C and C++: one executable for each source with a `main`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compiler::Compiler;
use super::draws;
use super::failure::Failure;
use super::files::has_extension;
use super::languages::{LANGUAGES, headers};
use super::program::Program;
use super::recursion::Sources;
use super::units::Unit;
use super::workshop::{MAX_MAINS, Made, Workshop, words};

/// `dialect` is the language's name for `-x`.
pub fn build(
    shop: &Workshop,
    compiler: &Compiler,
    sources: &[&Path],
    dialect: &str,
    standards: &[Option<&str>],
) -> Result<Vec<Made>> {
    let parsed = Sources::parse(&shop.copy, sources.iter().copied(), compiler.language);
    let (mut units, mut has_an_engine) = (Vec::new(), false);
    for &source in sources {
        let text = shop.text(source)?;
        has_an_engine |= draws::names_a_cpp_engine(&text);
        let has_main = parsed.files_with_a_main().any(|it| it == source);
        units.push(Unit::new(source, &text, has_main, &shop.files));
    }
    for header in headers(&shop.files) {
        has_an_engine |= shop.text(header).is_ok_and(|text| draws::names_a_cpp_engine(&text));
    }

    let ours = shop.supply("draws.c", draws::C)?;
    let common = [compiler.command(), header_flags(&shop.files), words(draws::C_FLAGS)].concat();
    let mut commands = Vec::new();
    for &standard in standards {
        let command =
            [common.clone(), words(standard), words(["-x", dialect]), words([&ours])].concat();
        // Our engine lacks some of what the real ones have, so the plain command comes second.
        if has_an_engine {
            let header = shop.supply("draws.hpp", draws::CPP_HEADER)?;
            commands.push([command.clone(), vec!["-include".into(), header.into()]].concat());
        }
        commands.push(command);
    }

    let linker = Linker { shop, compiler, commands, units: &units };
    let mains = units.iter().filter(|unit| unit.has_main).take(MAX_MAINS);
    mains
        .enumerate()
        .map(|(index, main)| linker.build(main, &format!("{dialect}{index}")))
        .collect()
}

/// Any header can be included by any part of its path. Only one in `include` comes before the system's.
fn header_flags(files: &[PathBuf]) -> Vec<OsString> {
    let folders: BTreeSet<&Path> = headers(files).flat_map(|it| it.ancestors().skip(1)).collect();
    let mut flags = Vec::new();
    for folder in folders.into_iter().filter(|folder| folder.starts_with(".")) {
        if folder.ends_with("include") {
            flags.extend(words(["-I".as_ref(), folder]));
        } else {
            flags.extend(words(["-iquote".as_ref(), folder, "-idirafter".as_ref(), folder]));
        }
    }
    flags
}

/// The object files and libraries that have no source. Any other is left over from a build.
fn supplied_objects(files: &[PathBuf]) -> Vec<&Path> {
    let sources: Vec<&Path> =
        LANGUAGES.iter().flat_map(|language| language.sources(files)).collect();
    // CMake calls the object of `m.c` `m.c.o`.
    let has_a_source =
        |object: &Path| sources.iter().any(|it| it.file_prefix() == object.file_prefix());
    let objects = files.iter().filter(|file| has_extension(file, &["o", "obj", "a"]));
    objects.map(PathBuf::as_path).filter(|object| !has_a_source(object)).collect()
}

struct Linker<'a> {
    shop: &'a Workshop,
    compiler: &'a Compiler,
    /// Each is tried in turn, with the files after it.
    commands: Vec<Vec<OsString>>,
    units: &'a [Unit<'a>],
}

impl Linker<'_> {
    /// Tries `main` with each set of other files that it may need.
    fn build(&self, main: &Unit, name: &str) -> Result<Made> {
        let executable =
            self.shop.products.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let mut failures = Vec::new();
        for command in &self.commands {
            for companions in main.companions(self.units) {
                let command = [command.clone(), words([main.path]), words(&companions)].concat();
                match self.link(&command, &executable)? {
                    None => return Ok(Ok(self.program(main, companions, executable))),
                    Some(failure) if failure.was_stopped => return Ok(Err(failure)),
                    Some(failure) => failures.push(failure),
                }
            }
        }
        Ok(Err(Failure::most_telling(failures).unwrap_or_default()))
    }

    /// The supplied objects are added only if something is missing, since they may be for another machine.
    fn link(&self, command: &[OsString], executable: &Path) -> Result<Option<Failure>> {
        let with = |objects: &[&Path]| {
            let output = words(["-lm".as_ref(), "-o".as_ref(), executable]);
            self.shop.compile(&[command, &words(["-x", "none"]), &words(objects), &output].concat())
        };
        let objects = supplied_objects(&self.shop.files);
        match with(&[])? {
            Some(failure) if failure.is_the_linkers() && !objects.is_empty() => with(&objects),
            outcome => Ok(outcome),
        }
    }

    fn program(&self, main: &Unit, companions: Vec<&Path>, executable: PathBuf) -> Program {
        let included = self.units.iter().filter(|unit| unit.is_included(self.units));
        let own = included.map(|unit| unit.path).chain(companions).chain([main.path]);
        let own = own.chain(headers(&self.shop.files));
        Program {
            name: main.path.display().to_string(),
            words: vec![executable.into()],
            has_our_draws: true,
            recursion: Sources::parse(&self.shop.copy, own, self.compiler.language)
                .recursion(None, self.shop.assignment),
        }
    }
}
