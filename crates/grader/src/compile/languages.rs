//! The languages whose sources we can build, a row each.

use std::path::{Path, PathBuf};

use super::files::has_extension;

pub struct Language {
    pub extensions: &'static [&'static str],
    /// The variable that may name another compiler.
    pub variable: Option<&'static str>,
    /// The first of these that works is taken.
    pub compilers: &'static [&'static str],
    pub flags: &'static [&'static str],
    /// These let a new compiler take what an old one took. Each is passed if it is accepted.
    pub lenient_flags: &'static [&'static str],
    /// A program that any working compiler builds, and the name of its file.
    pub one_liner: (&'static str, &'static str),
    pub product: Product,
    pub grammar: fn() -> tree_sitter::Language,
}

/// What a compiler leaves to run.
#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    /// One executable for each source with a `main`. `name` is the language's, for `-x`. Each of the
    /// `standards` is tried in turn, and `None` is the compiler's own.
    Executables { name: &'static str, standards: &'static [Option<&'static str>] },
    /// Classes for this command to run.
    Classes(&'static [&'static str]),
    /// Nothing: it only checks a source, and runs that with these flags.
    Scripts(&'static [&'static str]),
}

pub static LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["java"],
        variable: None,
        compilers: &["javac"],
        // With no source path, it compiles only the sources that we name. The `-X` flags, here and for
        // `java`, make a JVM start sooner, which is most of the time that a class takes.
        flags: &[
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-sourcepath",
            "",
            "-XDstringConcat=inline",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-J-XX:-UsePerfData",
        ],
        lenient_flags: &[],
        one_liner: ("One.java", "class One { public static void main(String[] all) {} }\n"),
        product: Product::Classes(&[
            "java",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            // As much stack as C gets on Linux, for a teacher's large boards.
            "-Xss8m",
        ]),
        grammar: || tree_sitter_java::LANGUAGE.into(),
    },
    Language {
        extensions: &["c"],
        variable: Some("CC"),
        compilers: &["cc"],
        flags: &["-w"],
        // For a global variable in a header; then for a missing declaration, in gcc and in clang.
        lenient_flags: &["-fcommon", "-fpermissive", "-Wno-everything"],
        one_liner: ("one.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
        // From C23 on, `bool` is a keyword, and `int f();` takes no arguments. Only plain C11
        // leaves names such as `getline` and `alloca` to the student.
        product: Product::Executables {
            name: "c",
            standards: &[Some("-std=gnu17"), None, Some("-std=c11")],
        },
        grammar: || tree_sitter_c::LANGUAGE.into(),
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        variable: Some("CXX"),
        compilers: &["c++"],
        flags: &["-w"],
        // The last two are for a function with no last `return`, in gcc and in clang.
        lenient_flags: &[
            "-fpermissive",
            "-Wno-everything",
            "-fno-unreachable-traps",
            "-fno-strict-return",
        ],
        one_liner: ("one.cpp", "#include <cstdio>\nint main() { return 0; }\n"),
        // From C++17 on, `using namespace std` clashes with a global `size` or `data`. `2a` is
        // the name for C++20 that every compiler knows.
        product: Product::Executables {
            name: "c++",
            standards: &[None, Some("-std=gnu++14"), Some("-std=gnu++2a")],
        },
        grammar: || tree_sitter_cpp::LANGUAGE.into(),
    },
    Language {
        extensions: &["py"],
        variable: None,
        compilers: if cfg!(windows) { &["python", "py"] } else { &["python3"] },
        // With `-I`, a student's `token.py` does not take the place of Python's own.
        flags: &["-I", "-m", "py_compile"],
        lenient_flags: &[],
        one_liner: ("one.py", "pass\n"),
        product: Product::Scripts(&["-u", "-X", "utf8"]),
        grammar: || tree_sitter_python::LANGUAGE.into(),
    },
];

impl Language {
    /// A `.C` file is C on Windows and C++ on Unix, so it is a source of both.
    pub fn sources<'a>(&self, files: &'a [PathBuf]) -> Vec<&'a Path> {
        let is_cpp = self.extensions.contains(&"cpp");
        let is_source = |file: &&Path| {
            has_extension(file, self.extensions)
                || (is_cpp && file.extension() == Some("C".as_ref()))
        };
        files.iter().map(PathBuf::as_path).filter(is_source).collect()
    }
}

/// The headers of C and C++.
pub fn headers(files: &[PathBuf]) -> impl Iterator<Item = &Path> {
    files.iter().map(PathBuf::as_path).filter(|file| has_extension(file, &["h", "hpp", "hh"]))
}
