//! What serves the recursion: its state, its events, its marks, and the loop that stands in
//! for it at great depth. Breadth-first search shares the marks.

mod backtrack;
mod deep_loop;
mod event;
mod marks;
mod outcome;
mod scout;
mod shortest;
mod state;
#[cfg(test)]
mod tests;

pub use backtrack::{backtrack, backtrack_unmarking};
pub use event::{Cause, Event, EventKind, Observer};
pub(crate) use marks::MAX_MOVES;
pub use outcome::{Fate, Outcome};
pub use shortest::shortest;
pub(crate) use state::Search;

/// How many calls deep the recursion goes before it hands over to the loop.
pub const HAND_OVER_DEPTH: usize = 1000;
