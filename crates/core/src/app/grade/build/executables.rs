//! Builds C and C++: one executable for each source with a `main`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::draws;
use super::languages::{Language, headers};
use super::recursion::Sources;
use super::units::Unit;
use super::workshop::{MAX_MAINS, Made, Workshop, most_telling, words};
use crate::app::grade::run::Program;

pub fn build(shop: &Workshop, language: &Language, sources: &[&Path]) -> Result<Vec<Made>> {
    let (mut units, mut has_an_engine) = (Vec::new(), false);
    for &source in sources {
        let text = shop.text(source)?;
        has_an_engine |= draws::names_a_cpp_engine(&text);
        units.push(Unit::new(source, &text));
    }
    for header in headers(&shop.files) {
        has_an_engine |= shop.text(header).is_ok_and(|text| draws::names_a_cpp_engine(&text));
    }

    let mut command = [language.compiler(), words(language.flags)].concat();
    let mut folders: Vec<&Path> = headers(&shop.files).filter_map(Path::parent).collect();
    folders.dedup();
    for folder in folders {
        command.extend(words(["-iquote".as_ref(), folder]));
    }
    let ours = Path::new("draws").with_extension(sources[0].extension().unwrap_or_default());
    command.push(shop.supply(ours, draws::C)?.into());
    let mut commands = vec![command.clone()];
    if has_an_engine {
        // Our engine lacks some of what the real ones have, so the plain command comes second.
        let header = shop.supply("draws.hpp", draws::CPP_HEADER)?;
        commands.insert(0, [command, vec!["-include".into(), header.into()]].concat());
    }

    let mains = units.iter().filter(|unit| unit.has_main).take(MAX_MAINS);
    mains.map(|main| link(shop, language, &commands, main, &units)).collect()
}

/// Tries `main` with each set of other files that it may need.
fn link(
    shop: &Workshop,
    language: &Language,
    commands: &[Vec<OsString>],
    main: &Unit,
    units: &[Unit],
) -> Result<Made> {
    let number = units.iter().take_while(|unit| unit.path != main.path).count();
    let name =
        format!("program{number}-{}{}", language.extensions[0], std::env::consts::EXE_SUFFIX);
    let executable = shop.products.join(name);
    let output = words(["-lm".as_ref(), "-o".as_ref(), executable.as_os_str()]);
    let mut failures = Vec::new();
    for companions in main.companions(units) {
        let files = words([main.path].iter().chain(&companions));
        let mut failure = None;
        for command in commands {
            failure = shop.compile(&[&command[..], &files, &output].concat())?;
            if failure.is_none() {
                break;
            }
        }
        if let Some(failure) = failure {
            failures.push(failure);
            continue;
        }
        let included = units.iter().filter(|unit| unit.is_included(units)).map(|unit| unit.path);
        let own = included.chain(companions).chain([main.path]).chain(headers(&shop.files));
        return Ok(Ok(Program {
            name: main.path.display().to_string(),
            words: vec![executable.into()],
            has_our_draws: true,
            recursion: Sources::parse(&shop.copy, own, language).recursion(None),
        }));
    }
    Ok(Err(most_telling(failures).unwrap_or_default()))
}
