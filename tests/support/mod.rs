//! What the three programs' tests share. These functions run the program of the package under test.

#![allow(dead_code, reason = "each program's tests use a part of this")]

mod command_line;
mod program;
pub mod replay;
#[cfg(target_os = "linux")]
pub mod shell;

use std::path::Path;

use program::Program;
#[allow(unused_imports, reason = "not every program's tests read a file")]
pub use program::{Run, root};

/// The programs that a test's shell may need.
fn needed_programs() -> [Program; 1] {
    [Program::own()]
}

pub fn run(args: &str) -> Run {
    Program::own().run(args)
}

pub fn feed(args: &str, input: impl AsRef<[u8]>) -> Run {
    Program::own().feed(args, input)
}

pub fn feed_words<'a>(args: impl IntoIterator<Item = &'a str>, input: impl AsRef<[u8]>) -> Run {
    Program::own().feed_words(args, input)
}

pub fn run_in<'a>(folder: &Path, args: impl IntoIterator<Item = &'a str>) -> Run {
    Program::own().run_in(folder, args)
}

pub fn run_on_files(args: &[&str], files: &[impl AsRef<[u8]>]) -> Run {
    Program::own().run_on_files(args, files)
}
