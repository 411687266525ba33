//! What the grader's tests share.

#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "many tests run only on Linux"))]

pub mod class;
#[cfg(target_os = "linux")]
pub mod folder;
#[cfg(target_os = "linux")]
pub mod habits;
pub mod handins;
#[cfg(target_os = "linux")]
pub mod mutants;
#[cfg(target_os = "linux")]
pub mod one_case;
#[path = "../../support/oracle.rs"]
pub mod oracle;
#[path = "../../support/printer.rs"]
pub mod printer;
#[allow(dead_code, reason = "the three programs' tests use the rest")]
#[path = "../../support/program.rs"]
pub mod program;
#[path = "../../support/replay.rs"]
pub mod replay;
#[cfg(target_os = "linux")]
pub mod scripts;
#[cfg(target_os = "linux")]
#[path = "../../support/shell.rs"]
pub mod shell;
#[cfg(target_os = "linux")]
pub mod sources;
#[path = "../../students/main.rs"]
pub mod students;
pub mod verdicts;

pub use program::{Program, Run, root};

/// The programs that a test's shell may need.
fn needed_programs() -> [Program; 4] {
    Program::ALL
}

/// The program that grades an assignment. Every other course's maze is a mouse's.
pub fn program_for(assignment: &str) -> Program {
    match assignment {
        "bishop" => Program::Bishop,
        "spiral" => Program::Spiral,
        _ => Program::Mouse,
    }
}

/// The words of `mouse` for a course, with `subcommand` after any `moor` and before the flags.
pub fn with_subcommand<'a>(subcommand: &'a str, course: &[&'a str]) -> Vec<&'a str> {
    let (moor, flags) = course.split_at(course.starts_with(&["moor"]).into());
    [moor, &[subcommand], flags].concat()
}

/// The example in a section of the students' rules, which has to be short enough to be read.
pub fn example_in_the_rules(heading: &str) -> String {
    let rules = std::fs::read_to_string(root().join("docs/rules.md")).unwrap();
    let section = rules.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    assert!(section.split_whitespace().count() <= 200, "{section}");
    section.split("```").nth(1).unwrap().strip_prefix("text\n").unwrap().into()
}
