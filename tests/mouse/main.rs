#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod build;
mod class;
#[cfg(target_os = "linux")]
mod crashes;
#[cfg(target_os = "linux")]
mod folders;
#[cfg(target_os = "linux")]
mod grade_options;
mod guesses;
#[cfg(target_os = "linux")]
mod habits;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod marks;
#[cfg(target_os = "linux")]
mod mutants;
mod other_mazes;
#[cfg(target_os = "linux")]
mod proofs;
mod random;
#[cfg(target_os = "linux")]
mod recursion;
#[cfg(target_os = "linux")]
mod sentences;
mod solve;
#[cfg(target_os = "linux")]
mod steering;
mod suite;
#[cfg(target_os = "linux")]
mod term;
#[cfg(target_os = "linux")]
mod trial;
mod usage;
mod verdict_table;
mod verify_reasons;
