//! What `--keep` saves, and that it loses nothing.

mod contents;
mod owners;
mod regrade;
mod term;
