//! Starts other programs, stops them, and gives them private folders.

#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(windows, path = "family_windows.rs")]
pub mod family;
mod running;

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

pub use running::{
    Ending, Finished, MAX_OUTPUT, cancel, cancel_on_signals, is_cancelled, start, while_none_starts,
};

/// For what we build and run, so that a class named `Dirección` works on a machine with no locale.
pub const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

pub fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("maze-").tempdir()
}

/// Removes whatever has this name in a private copy. It may be read-only, a link or a folder.
pub fn remove_if_present(path: &Path) {
    // If there is something and it stays, the write that follows says so.
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}
