#[path = "../support/mod.rs"]
mod support;

mod check;
mod generate;
#[cfg(target_os = "linux")]
mod limits;
mod model;
mod solve;
mod verify;
