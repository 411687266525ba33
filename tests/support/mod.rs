//! Runs the program of the package under test, from the root of the repository.

#![allow(dead_code, reason = "each program's tests use a part of this")]

pub mod class;
pub mod handins;
#[cfg(target_os = "linux")]
pub mod mutants;
pub mod replay;
#[cfg(target_os = "linux")]
pub mod scripts;
#[cfg(target_os = "linux")]
pub mod shell;
#[path = "../students/main.rs"]
pub mod students;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const NAME: &str = env!("CARGO_PKG_NAME");
pub const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs the program with the words of `args`.
pub fn run(args: &str) -> Run {
    feed(args, "")
}

/// The same, with `input` on standard input.
pub fn feed(args: &str, input: impl AsRef<[u8]>) -> Run {
    feed_words(args.split_whitespace(), input)
}

pub fn feed_words<'a>(args: impl IntoIterator<Item = &'a str>, input: impl AsRef<[u8]>) -> Run {
    finish(Command::new(PROGRAM).args(args).current_dir(root()), input.as_ref())
}

pub fn run_in<'a>(folder: &Path, args: impl IntoIterator<Item = &'a str>) -> Run {
    finish(Command::new(PROGRAM).args(args).current_dir(folder), b"")
}

/// Runs the program with `ARGS 0 1 2 ...`, where each numbered file holds one of `files`.
pub fn run_on_files(args: &[&str], files: &[impl AsRef<[u8]>]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let names: Vec<String> = (0..files.len()).map(|index| index.to_string()).collect();
    for (name, file) in names.iter().zip(files) {
        std::fs::write(folder.path().join(name), file).unwrap();
    }
    run_in(folder.path(), args.iter().copied().chain(names.iter().map(String::as_str)))
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let piped = Stdio::piped;
    // Some hand-ins would open a window, and some would take long to print a backtrace.
    command.env_remove("CLICOLOR_FORCE").env_remove("DISPLAY").env_remove("RUST_BACKTRACE");
    let mut child = command.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    #[track_caller]
    pub fn prints(&self, status: i32, out: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), out), "{}", self.err);
    }

    /// Exit 2, nothing on standard output, and one error that holds `cause`.
    #[track_caller]
    pub fn is_refused(&self, cause: &str) {
        self.prints(2, "");
        assert!(self.err.contains(cause), "wanted {cause:?} in {}", self.err);
        assert_eq!(self.err.matches("error:").count(), 1, "{}", self.err);
    }

    /// The JSON object on each line.
    #[track_caller]
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

#[test]
fn help_ends_with_examples_and_the_version_is_given() {
    let help = run("--help");
    let examples: Vec<_> = help.out.split_once("Examples:\n").unwrap().1.lines().collect();
    assert!(examples.len() == 3 && examples.iter().all(|line| line.trim().starts_with(NAME)));
    run("--version").prints(0, &format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn an_escape_code_in_an_argument_stays_text() {
    for args in ["--\x1b[31m", "\x1b[31m", "--format \x1b[31m"] {
        let refused = run(args);
        assert!(refused.status == Some(2) && !refused.err.contains('\x1b'), "{refused:?}");
    }
}

#[test]
fn completions_and_the_man_page_cover_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&format!("--completions {shell}"));
        assert!(
            script.status == Some(0) && script.out.contains(NAME) && script.out.contains("timeout"),
            "{shell}"
        );
    }
    let page = run("--man").out;
    assert!(
        page.contains(&format!(".TH {NAME} 1"))
            && page.contains(&format!(".SH \"{} GRADE\"", NAME.to_uppercase()))
    );
    assert!(page.contains("no sandbox") && run("grade --help").out.contains("no sandbox"));
    run("--man --format json").is_refused("--man");
}

/// The example in a section of the students' rules, which has to be short enough to be read.
pub fn example_in_the_rules(heading: &str) -> String {
    let rules = std::fs::read_to_string(root().join("docs/rules.md")).unwrap();
    let section = rules.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    assert!(section.split_whitespace().count() <= 200, "{section}");
    section.split("```").nth(1).unwrap().strip_prefix("text\n").unwrap().into()
}
