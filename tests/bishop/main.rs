#[path = "../support/mod.rs"]
mod support;

mod check;
mod class;
#[cfg(target_os = "linux")]
mod feedback;
mod generate;
mod grade;
#[cfg(target_os = "linux")]
mod gradebook;
#[cfg(target_os = "linux")]
mod limits;
mod marks;
#[cfg(target_os = "linux")]
mod mutants;
mod oracle;
mod printer;
#[cfg(target_os = "linux")]
mod sentences;
mod solve;
mod verify;
