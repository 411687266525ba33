#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod build;
mod class;
#[cfg(target_os = "linux")]
mod conventions;
mod courses;
#[cfg(target_os = "linux")]
mod folders;
mod guesses;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod marks;
mod outcomes;
mod random;
#[cfg(target_os = "linux")]
mod recursion;
mod solve;
#[cfg(target_os = "linux")]
mod steering;
mod suite;
#[cfg(target_os = "linux")]
mod trial;
mod usage;
mod verify;
