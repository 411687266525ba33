use std::collections::TryReserveError;
use std::fmt;

use crate::MAX_CELLS;
use crate::search::MAX_MOVES;

/// Why a grid or a maze could not be built, or a search not finished.
///
/// A maze with no path is not an error: see [`Outcome::moves`](crate::Outcome::moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The cells do not fill one or more whole rows.
    NotRectangular,
    /// The grid would have more than [`MAX_CELLS`] cells.
    TooManyCells,
    /// The maze would have more than 24 moves.
    TooManyMoves,
    /// The start or the goal lies off the board.
    OffBoard,
    /// The system refused the memory.
    OutOfMemory,
    /// The observer stopped the search.
    Stopped,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotRectangular => write!(f, "the cells must fill one or more whole rows"),
            Self::TooManyCells => write!(f, "the limit is {MAX_CELLS} cells"),
            Self::TooManyMoves => write!(f, "the limit is {MAX_MOVES} moves"),
            Self::OffBoard => write!(f, "the start and the goal must lie on the board"),
            Self::OutOfMemory => write!(f, "out of memory; try a smaller size"),
            Self::Stopped => write!(f, "the observer stopped the search"),
        }
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
