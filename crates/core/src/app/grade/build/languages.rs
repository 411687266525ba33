//! The languages whose sources we can build, a row each.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Language {
    pub extensions: &'static [&'static str],
    /// The variable that may name another compiler.
    variable: Option<&'static str>,
    compiler: &'static str,
    pub flags: &'static [&'static str],
    pub product: Product,
    pub grammar: fn() -> tree_sitter::Language,
}

/// What a compiler leaves to run.
#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    /// One executable for each source with a `main`.
    Executables,
    /// Classes for this command to run, from all sources at once.
    Classes(&'static [&'static str]),
    /// Nothing: it only checks a source, which this command runs.
    Scripts(&'static [&'static str]),
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub const LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["java"],
        variable: None,
        compiler: "javac",
        flags: &["-encoding", "UTF-8", "-nowarn"],
        product: Product::Classes(&[
            "java",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-cp",
        ]),
        grammar: || tree_sitter_java::LANGUAGE.into(),
    },
    // Older compilers let a header define a global variable, and `-fcommon` still does.
    Language {
        extensions: &["c"],
        variable: Some("CC"),
        compiler: "cc",
        flags: &["-w", "-fcommon"],
        product: Product::Executables,
        grammar: || tree_sitter_c::LANGUAGE.into(),
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        variable: Some("CXX"),
        compiler: "c++",
        flags: &["-w"],
        product: Product::Executables,
        grammar: || tree_sitter_cpp::LANGUAGE.into(),
    },
    Language {
        extensions: &["py"],
        variable: None,
        compiler: PYTHON,
        flags: &["-m", "py_compile"],
        product: Product::Scripts(&[PYTHON, "-u", "-X", "utf8"]),
        grammar: || tree_sitter_python::LANGUAGE.into(),
    },
];

impl Language {
    pub fn sources<'a>(&self, files: &'a [PathBuf]) -> Vec<&'a Path> {
        let is_source = |file: &&Path| {
            file.extension().is_some_and(|found| {
                self.extensions.iter().any(|known| found.eq_ignore_ascii_case(known))
            })
        };
        files.iter().map(PathBuf::as_path).filter(is_source).collect()
    }

    /// The compiler's command, which a variable may give in several words.
    pub fn compiler(&self) -> Vec<OsString> {
        let named = self
            .variable
            .and_then(|name| std::env::var(name).ok())
            .filter(|words| !words.trim().is_empty());
        named.as_deref().unwrap_or(self.compiler).split_whitespace().map(OsString::from).collect()
    }
}

/// The headers of C and C++.
pub fn headers(files: &[PathBuf]) -> impl Iterator<Item = &Path> {
    let is_header =
        |file: &&Path| file.extension().is_some_and(|kind| kind == "h" || kind == "hpp");
    files.iter().map(PathBuf::as_path).filter(is_header)
}
