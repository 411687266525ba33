//! Turns searches into text, JSON and pictures. Nothing here knows a flag or a stream.

pub mod escape;
pub mod json;
mod out;
mod puzzle;
pub mod replay;
mod stats;
pub mod svg;
pub mod text;
pub mod trace;

pub use out::Out;
pub use puzzle::{Glyph, Kind, Puzzle};
pub use stats::Stats;

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
