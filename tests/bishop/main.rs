//! The tests of `bishop` that need no grader.

#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/printer.rs"]
mod printer;
#[path = "../students/main.rs"]
mod students;
#[path = "../support/mod.rs"]
mod support;

mod check;
mod generate;
#[cfg(target_os = "linux")]
mod limits;
mod solve;
mod unmark;
