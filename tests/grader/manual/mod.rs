//! The manual and the help say what the programs do.

#[cfg(target_os = "linux")]
mod console;
mod examples;
mod help;
