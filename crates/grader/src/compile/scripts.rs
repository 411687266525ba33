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
    let all = sources.iter().map(|source| shop.text(source)).collect::<Result<String>>()?;
    let parsed = Sources::parse(&shop.copy, sources.iter().copied(), compiler.language);
    let mut sources = sources.to_vec();
    sources.sort_by_cached_key(|source| {
        let name = source.file_stem().unwrap_or_default().to_string_lossy();
        all.contains(&format!("import {name}")) || all.contains(&format!("from {name} "))
    });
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
                recursion: parsed.recursion(source.to_str(), shop.assignment),
            }),
        });
    }
    Ok(made)
}
