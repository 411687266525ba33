#[path = "../support/mod.rs"]
mod support;

mod class;
mod courses;
#[cfg(target_os = "linux")]
mod limits;
mod outcomes;
mod random;
mod solve;
mod usage;
mod verify;
