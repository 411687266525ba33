//! What `--keep` saves, and that it loses nothing.

mod contents;
mod owners;
mod random_terms;
mod regrade;
mod term;
