//! A shell with our programs on its path, for limits and pipes.

use std::path::Path;
use std::process::Command;

use super::needed_programs;
use super::program::{Run, finish, programs_folder, root};

/// Runs `script` with the program on the path and a 1 MiB stack.
pub fn sh(script: &str, input: impl AsRef<[u8]>) -> Run {
    sh_in(&root(), &format!("ulimit -s 1024\n{script}"), input.as_ref())
}

/// Runs `script` with 600 MB of address space.
pub fn bounded(script: &str) -> Run {
    sh(&format!("ulimit -v 600000\n{script}"), "")
}

pub fn sh_in(folder: &Path, script: &str, input: &[u8]) -> Run {
    // `path` fails if one is not built, where the shell would go on to an installed one.
    for program in needed_programs() {
        program.path();
    }
    let path = format!("{}:{}", programs_folder().display(), std::env::var("PATH").unwrap());
    finish(Command::new("bash").args(["-c", script]).env("PATH", path).current_dir(folder), input)
}

/// A full disk is one clear error, and a reader that leaves early is none.
#[track_caller]
pub fn assert_calm_about_output(command: &str, input: &str) {
    sh(&format!("{command} > /dev/full"), input).is_refused("cannot write the output");
    let cut = sh(&format!("set -o pipefail; {command} | head -c 1 > /dev/null"), input);
    assert!(
        cut.status == Some(0) && cut.err.lines().all(|line| line.starts_with("note: seed")),
        "{cut:?}"
    );
}
