//! The second stage: holds what a hand-in shows against the maze.

pub mod drawings;
mod frame;
pub mod lists;
pub mod marks;
pub mod moves;
pub mod path;
mod picture;
pub mod trace;
