//! From a file to a board, in any symbols. Every board comes through [`read_board`].
//!
//! ```text
//! source -> heading -> drawn or separated -> cells
//! ```
//!
//! A place in the file is a slice of its text, from which [`Source`] works out line and column.

mod alphabet;
mod board;
mod cells;
mod drawn;
mod fault;
pub mod guess;
mod heading;
mod separated;
mod source;
#[cfg(test)]
mod tests;
mod title;

pub use board::read_board;
pub use fault::{Fault, Spot};
pub use source::{LineRange, Source};
