//! What a Java project was supplied with: jars, class files and resources.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::files::has_extension;
use super::workshop::Workshop;

/// Each jar, and each folder from which class files can be loaded.
pub fn libraries(shop: &Workshop) -> Result<Vec<PathBuf>> {
    let mut all = BTreeSet::new();
    for file in &shop.files {
        if has_extension(file, &["jar"]) {
            all.insert(file.clone());
        } else if has_extension(file, &["class"]) {
            all.extend(root_of(file, &fs::read(shop.copy.join(file))?));
        }
    }
    Ok(all.into_iter().collect())
}

/// `bin` for `bin/a/B.class`, if that class is `a.B`. It spells out its name, as `a/B`, after the
/// length of that in two bytes.
fn root_of(file: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let has_its_name_from = |root: &Path| {
        let name = file.strip_prefix(root).ok()?.with_extension("").to_str()?.replace('\\', "/");
        let spelt = [&(name.len() as u16).to_be_bytes(), name.as_bytes()].concat();
        memchr::memmem::find(bytes, &spelt)
    };
    let roots = file.ancestors().skip(1).filter(|root| root.starts_with("."));
    roots.filter(|root| has_its_name_from(root).is_some()).last().map(Into::into)
}

/// Every folder that has a possible resource in it or below it.
pub fn resources(files: &[PathBuf]) -> BTreeSet<PathBuf> {
    let others = files.iter().filter(|file| !has_extension(file, &["java", "class", "jar"]));
    let folders = others.flat_map(|file| file.ancestors().skip(1));
    folders.filter(|folder| folder.starts_with(".")).map(Into::into).collect()
}

/// A path with the separator in its name cannot be on a class path.
pub fn joined<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> OsString {
    let usable = paths.filter(|path| std::env::join_paths([path]).is_ok());
    std::env::join_paths(usable).unwrap_or_default()
}
