//! The tests of `mouse` that need no grader.

#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod limits;
mod other_mazes;
mod random;
mod solve;
mod unmark;
mod usage;
