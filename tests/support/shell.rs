//! Tests that need a shell: limits, pipes, and the examples in the manual.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{NAME, PROGRAM, Run, finish, root};

/// Runs `script` with the program on the path and a 1 MiB stack.
pub fn sh(script: &str, input: impl AsRef<[u8]>) -> Run {
    sh_in(&root(), &format!("ulimit -s 1024\n{script}"), input.as_ref())
}

/// Runs `script` with 600 MB of address space.
pub fn bounded(script: &str) -> Run {
    sh(&format!("ulimit -v 600000\n{script}"), "")
}

pub fn sh_in(folder: &Path, script: &str, input: &[u8]) -> Run {
    let programs = Path::new(PROGRAM).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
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

#[test]
fn failing_to_write_help_or_an_error_is_no_panic() {
    assert_calm_about_output(&format!("{NAME} --help"), "");
    sh(&format!("{NAME} --nonsense 2> /dev/full"), "").prints(2, "");
}

/// Each `console` block that runs this program is run, in order, in one folder for its page.
/// A line of `...` stands for the rest of a command's output.
#[test]
fn the_manual_shows_what_its_commands_print() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands_run = 0;
    for page in
        docs.chain([root().join("README.md")]).filter(|page| page.extension().unwrap() == "md")
    {
        let folder = tempfile::tempdir().unwrap();
        sh_in(
            folder.path(),
            &format!("ln -s '{0}/tests' .; cp -r '{0}/mazes' .", root().display()),
            b"",
        )
        .prints(0, "");
        let text =
            fs::read_to_string(&page).unwrap().replace(&format!("cargo run -p {NAME} --"), NAME);
        let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        for block in blocks.filter(|block| block_program(block) == NAME) {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = sh_in(folder.path(), &format!("exec 2>&1\n{command}"), b"").out;
                let agrees = match shown.trim_end().strip_suffix("\n...") {
                    Some(start) => printed.starts_with(start),
                    None => printed.trim_end() == shown.trim_end(),
                };
                assert!(agrees, "{}: `{command}` prints\n{printed}", page.display());
                commands_run += 1;
            }
        }
    }
    assert!(commands_run > 0);
}

fn block_program(block: &str) -> &str {
    let mut words =
        block.lines().filter(|line| line.starts_with("$ ")).flat_map(str::split_whitespace);
    words.find(|word| ["bishop", "mouse", "spiral"].contains(word)).expect(block)
}
