#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod limits;
mod random;
mod solve;
mod usage;
