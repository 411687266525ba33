//! Checks Python's scripts, each of which may be the program.

use std::path::Path;

use anyhow::Result;

use super::compiler::Compiler;
use super::draws;
use super::program::Program;
use super::recursion::Sources;
use super::workshop::{MAX_MAINS, Made, Workshop, words};

/// A script that another imports comes last. `flags` are those that run one.
pub fn build(
    shop: &Workshop,
    compiler: &Compiler,
    sources: &[&Path],
    flags: &[&str],
) -> Result<Vec<Made>> {
    let parsed = Sources::parse(&shop.copy, sources.iter().copied(), compiler.language);
    let mut sources = sources.to_vec();
    sources.sort_by_cached_key(|source| parsed.is_imported(source));

    // A script of the course's that imports the student's work is the one that runs.
    let mut drivers = Vec::new();
    for &source in sources.iter().filter(|source| shop.is_supplied(source)) {
        if sources.iter().any(|own| !shop.is_supplied(own) && parsed.imports(source, own)) {
            drivers.push(source);
        }
    }
    if !drivers.is_empty() {
        sources = drivers;
    }

    let starter = shop.supply("draws.py", draws::PYTHON)?;
    let mut made = Vec::new();
    for source in sources.into_iter().take(MAX_MAINS) {
        let check = [compiler.command(), words([source])].concat();
        made.push(match shop.compile(&check)? {
            Some(failure) => Err(failure),
            None => Ok(Program {
                name: source.display().to_string(),
                words: [compiler.program.clone(), words(flags), words([&starter, source])].concat(),
                has_our_draws: true,
                has_a_twin: false,
                is_imported: parsed.is_imported(source),
                built_by: None,
                recursion: parsed.recursion(source.to_str(), shop.assignment),
            }),
        });
    }
    Ok(made)
}
