#[path = "../support/mod.rs"]
mod support;

mod check;
mod class;
mod generate;
mod grade;
#[cfg(target_os = "linux")]
mod limits;
mod marks;
mod model;
mod solve;
mod verify;
