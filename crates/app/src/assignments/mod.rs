//! The four assignments, as values. The three mazes differ only in their moves, their ends and
//! their symbols, so one search serves them all.

pub mod bishop;
mod moor;
mod mouse;
pub mod spiral;

pub use bishop::bishop;
pub use moor::moor;
pub use mouse::mouse;
