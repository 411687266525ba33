//! How a student's program is run, and how it may end.

mod command;
#[cfg(target_os = "linux")]
mod copy;
mod endings;
#[cfg(target_os = "linux")]
mod input;
#[cfg(target_os = "linux")]
mod leftovers;
