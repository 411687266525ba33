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
use super::program::{BuildCommand, Program};
use super::recursion::Sources;
use super::units::Unit;
use super::workshop::{MAX_MAINS, Made, Workshop, words};

/// The command that made an executable, or why none was made.
type Linked = Result<Vec<OsString>, Failure>;

/// The flag that puts our own header in front of each source.
const INCLUDE: &str = "-include";

/// `dialect` is the language's name for `-x`.
pub fn build(
    shop: &Workshop,
    compiler: &Compiler,
    sources: &[&Path],
    dialect: &str,
    standards: &[Option<&str>],
) -> Result<Vec<Made>> {
    let parsed = Sources::parse(&shop.copy, sources.iter().copied(), compiler.language);
    let has_a_driver = parsed.files_with_a_main().any(|file| shop.is_supplied(file));
    let (mut units, mut has_an_engine) = (Vec::new(), false);
    for (index, &source) in sources.iter().enumerate() {
        let text = shop.text(source)?;
        has_an_engine |= draws::names_a_cpp_engine(&text);
        let mut has_main = parsed.files_with_a_main().any(|it| it == source);
        if has_main && has_a_driver && !shop.is_supplied(source) {
            rename_its_main(shop, source, index)?;
            has_main = false;
        }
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
            commands.push([command.clone(), vec![INCLUDE.into(), header.into()]].concat());
        }
        commands.push(command);
    }

    let linker = Linker { shop, compiler, commands, units: &units, parsed: &parsed };
    let mut made = Vec::new();
    for (index, main) in units.iter().filter(|unit| unit.has_main).take(MAX_MAINS).enumerate() {
        made.extend(linker.build(main, &format!("{dialect}{index}"))?);
    }
    Ok(made)
}

/// So that the course's `main` is the one that runs. Each line keeps its number.
fn rename_its_main(shop: &Workshop, source: &Path, index: usize) -> Result<()> {
    let bytes = std::fs::read(shop.copy.join(source))?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let above = format!("#define main students_main_{index}\n#line 1\n");
    shop.rewrite(source, [above.as_bytes(), text, b"\n#undef main\n"].concat())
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
    parsed: &'a Sources,
}

impl Linker<'_> {
    /// Tries `main` with each set of other files that it may need.
    fn build(&self, main: &Unit, name: &str) -> Result<Vec<Made>> {
        let mut failures = Vec::new();
        for command in &self.commands {
            for companions in main.companions(self.units) {
                match self.make(command, main, &companions, name)? {
                    Ok(program) => {
                        return self.with_its_twins(program, command, main, &companions, name);
                    }
                    Err(failure) if failure.was_stopped => return Ok(vec![Err(failure)]),
                    // Its errors may be about our header, and the plain command is still to come.
                    Err(_) if command.contains(&INCLUDE.into()) => {}
                    Err(failure) => failures.push(failure),
                }
            }
        }
        Ok(vec![Err(Failure::most_telling(failures).unwrap_or_default())])
    }

    /// Adds a program for each file that can take the place of one of the `companions`, as `old.c`
    /// can for `spiral.c`. Only the trial can tell which is the draft.
    fn with_its_twins(
        &self,
        first: Program,
        command: &[OsString],
        main: &Unit,
        companions: &[&Path],
        name: &str,
    ) -> Result<Vec<Made>> {
        let mut made = Vec::new();
        for (index, other) in Unit::parts(self.units)
            .into_iter()
            .filter(|it| !companions.contains(it))
            .enumerate()
            .take(MAX_MAINS)
        {
            let mut files = companions.to_vec();
            files.retain(|file| !self.parsed.are_twins(file, other));
            if files.len() == companions.len() {
                continue;
            }
            files.push(other);
            match self.make(command, main, &files, &format!("{name}-{index}"))? {
                Ok(twin) => made.push(Ok(as_one_of_twins(twin, &files))),
                // Then it belongs to another program, with a function of the same name.
                Err(failure) if failure.is_the_linkers() => {}
                Err(failure) => made.push(Err(failure)),
            }
        }
        made.insert(
            0,
            Ok(if made.is_empty() { first } else { as_one_of_twins(first, companions) }),
        );
        Ok(made)
    }

    /// Builds one executable of this `name`.
    fn make(
        &self,
        command: &[OsString],
        main: &Unit,
        companions: &[&Path],
        name: &str,
    ) -> Result<Made> {
        let executable =
            self.shop.products.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let files = [words([main.path]), words(companions)].concat();
        Ok(match self.link(&[command, &files].concat(), &executable)? {
            Ok(command) => Ok(self.program(main, companions, command, executable)),
            Err(failure) => Err(failure),
        })
    }

    /// Returns the command that worked. The supplied objects are added only if something is
    /// missing, since they may be for another machine.
    fn link(&self, command: &[OsString], executable: &Path) -> Result<Linked> {
        let with = |objects: &[&Path]| {
            let whole =
                [command, &words(["-x", "none"]), &words(objects), &words(["-lm"])].concat();
            let output = words(["-o".as_ref(), executable]);
            let failure = self.shop.compile(&[&whole[..], &output].concat())?;
            anyhow::Ok(failure.map_or(Ok(whole), Err))
        };
        let objects = supplied_objects(&self.shop.files);
        match with(&[])? {
            Err(failure) if failure.is_the_linkers() && !objects.is_empty() => with(&objects),
            outcome => Ok(outcome),
        }
    }

    fn program(
        &self,
        main: &Unit,
        companions: &[&Path],
        command: Vec<OsString>,
        executable: PathBuf,
    ) -> Program {
        let included = self.units.iter().filter(|unit| unit.is_included(self.units));
        let own =
            included.map(|unit| unit.path).chain(companions.iter().copied()).chain([main.path]);
        let own: Vec<&Path> = own.chain(headers(&self.shop.files)).collect();
        let sources = own.iter().map(PathBuf::from).collect();
        Program {
            name: main.path.display().to_string(),
            words: vec![executable.into()],
            has_our_draws: true,
            has_a_twin: false,
            is_imported: false,
            recursion: Sources::parse(&self.shop.copy, own, self.compiler.language)
                .recursion(main.path.to_str(), self.shop.assignment),
            built_by: Some(BuildCommand { command, folder: self.shop.copy.clone(), sources }),
        }
    }
}

/// Names it by all its files, as in `main.c with old.c`.
fn as_one_of_twins(program: Program, companions: &[&Path]) -> Program {
    let name = |file: &&Path| file.strip_prefix(".").unwrap_or(file).display().to_string();
    let names: Vec<String> = companions.iter().map(name).collect();
    Program {
        name: format!("{} with {}", program.name, names.join(" and ")),
        has_a_twin: true,
        ..program
    }
}
