//! From a folder to its programs and their recursion.

#[cfg(target_os = "linux")]
mod folders;
mod recursion;
#[cfg(target_os = "linux")]
mod sources;
#[cfg(target_os = "linux")]
mod tools;
