#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod build;
mod class;
mod courses;
#[cfg(target_os = "linux")]
mod limits;
mod outcomes;
mod random;
mod solve;
mod usage;
mod verify;
