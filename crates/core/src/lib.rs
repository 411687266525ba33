//! Recursive backtracking over a grid, at any depth.
//!
//! A puzzle is data: a [`Maze`] says which cells are open, which moves are allowed, and
//! where to start and end. [`backtrack()`] searches it recursively and tells an [`Observer`]
//! of every step. [`backtrack_unmarking()`] does so as many textbooks do, and [`shortest()`] searches
//! it breadth first. Each gives an [`Outcome`].
//!
//! ```
//! use maze_core::{Grid, Maze, Move, Place, Position, backtrack};
//!
//! let picture = ["s#.",
//!                ".#.",
//!                "..e"];
//! let open = Grid::from_vec(3, picture.concat().chars().map(|cell| cell != '#').collect())?;
//! let start = Place::Cell(Position::new(0, 0));
//! let goal = Place::Cell(Position::new(2, 2));
//! let maze = Maze::new(open, &[Move::E, Move::S], start, goal)?;
//!
//! let path = backtrack(&maze, &mut ())?.path()?;
//! let steps: Vec<String> = path.iter().map(Position::to_string).collect();
//! assert_eq!(steps, ["<0,0>", "<1,0>", "<2,0>", "<2,1>", "<2,2>"]);
//! # Ok::<(), maze_core::Error>(())
//! ```
//!
//! To learn the recursion, read `recursion/search.rs`. `recursion/spiral.rs` is a second and
//! smaller recursion, with no backtracking.

#![warn(missing_docs)]

mod error;
mod grid;
mod maze;
mod recursion;
mod search;

pub use error::Error;
pub use grid::{Grid, MAX_CELLS, Move, Position, Ring, spiral};
pub use maze::{Maze, Place};
pub use search::{
    Cause, Event, EventKind, Fate, Observer, Outcome, backtrack, backtrack_unmarking, shortest,
};

/// What a replay shows of the recursion itself. It is no part of the stable interface.
#[doc(hidden)]
pub mod source {
    pub use crate::search::HAND_OVER_DEPTH;

    pub const SEARCH: &str = include_str!("recursion/search.rs");
    pub const SPIRAL: &str = include_str!("recursion/spiral.rs");
}
