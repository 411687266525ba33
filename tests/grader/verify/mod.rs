//! `verify`: from a saved output to its verdict.

mod bishop;
mod guesses;
mod mouse;
mod spiral;
mod verdict_table;
