//! Builds Java: all sources at once, and a program for each class with a `main`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::languages::Language;
use super::recursion::Sources;
use super::workshop::{Made, Workshop, words};
use super::{draws, files};
use crate::app::grade::run::Program;

/// `runner` is the command that runs a class, up to its class path.
pub fn build(
    shop: &Workshop,
    language: &Language,
    sources: &[&Path],
    runner: &[&str],
) -> Result<Vec<Made>> {
    let mut wanted = Vec::new();
    for &source in sources {
        let text = shop.text(source)?;
        // Unit tests need a library that we do not have, and a module would ask for it.
        if !text.contains("import org.junit") && !source.ends_with("module-info.java") {
            wanted.push((source, text));
        }
    }
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let paths = || wanted.iter().map(|(source, _)| *source);
    let parsed = Sources::parse(&shop.copy, paths(), language);
    let classes = shop.products.join("classes");
    fs::create_dir(&classes)?;
    let output = words(["-d".as_ref(), classes.as_os_str()]);
    let command = [language.compiler(), words(language.flags), output, words(paths())].concat();

    let mut has_our_draws = false;
    if wanted.iter().any(|(_, text)| draws::in_java(text) != *text) {
        for (source, text) in &wanted {
            shop.rewrite(source, &draws::in_java(text))?;
        }
        let ours = shop.supply("Draws.java", draws::JAVA)?;
        has_our_draws = shop.compile(&[&command[..], &[ours.into()]].concat())?.is_none();
    }
    // An error must be in the student's own text, and quote that.
    if !has_our_draws {
        for (source, text) in &wanted {
            // Eclipse on Windows saves its own encoding, and Notepad a byte order mark. javac takes neither.
            shop.rewrite(source, text)?;
        }
        if let Some(failure) = shop.compile(&command)? {
            return Ok(vec![Err(failure)]);
        }
    }

    let mut programs = Vec::new();
    for class in files::list(&classes)? {
        let bytes = fs::read(classes.join(&class))?;
        let has = |constant: &[u8]| memchr::memmem::find(&bytes, constant).is_some();
        // A class file spells out its methods' names, each after its length, and their types.
        if has(b"\x04main") && has(b"([Ljava/lang/String;)V") {
            let name: Vec<_> =
                class.with_extension("").iter().skip(1).map(OsString::from).collect();
            let class_path_and_name = words([classes.as_os_str(), &name.join(".".as_ref())]);
            let stem = class.file_stem().unwrap_or_default().to_string_lossy();
            programs.push(Ok(Program {
                recursion: parsed.recursion(stem.rsplit('$').next()),
                name: stem.into(),
                words: [words(runner), class_path_and_name].concat(),
                has_our_draws,
            }));
        }
    }
    Ok(programs)
}
