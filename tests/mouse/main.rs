#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod build;
mod class;
#[cfg(target_os = "linux")]
mod conventions;
mod courses;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod marks;
mod outcomes;
mod random;
mod solve;
mod suite;
mod usage;
mod verify;
