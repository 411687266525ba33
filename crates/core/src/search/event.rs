use std::ops::ControlFlow;

use crate::Position;

/// One thing that [`backtrack`](crate::backtrack()) did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Where it happened.
    pub at: Position,
    /// The number of moves from the start to there.
    pub depth: usize,
}

/// Each position considered is either `Rejected` or `Entered`. Each one entered is later
/// `Left`, unless the search is `Solved` first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The position cannot be entered.
    Rejected(Cause),
    /// The cell joins the path.
    Entered,
    /// Every move from the cell has failed, so the search backs out of it.
    Left,
    /// The cell just entered is a goal. No event follows.
    Solved,
}

/// Why a position cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It lies outside the grid.
    OffBoard,
    /// The cell is not open.
    Blocked,
    /// The cell is marked, because the search has been there already.
    EnteredBefore,
}

/// Watches a search. A closure is an observer, and `()` is one that ignores everything.
pub trait Observer {
    /// Takes one event. `Break` ends the search with [`Error::Stopped`](crate::Error::Stopped).
    fn observe(&mut self, event: Event) -> ControlFlow<()>;

    /// Whether [`EventKind::Rejected`] matters to this observer. If not, the search is faster
    /// and reports only some rejections. Its other events and its outcome stay the same.
    fn wants_rejections(&self) -> bool {
        true
    }
}

impl<F: FnMut(Event) -> ControlFlow<()>> Observer for F {
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        self(event)
    }
}

impl Observer for () {
    #[inline]
    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    #[inline]
    fn wants_rejections(&self) -> bool {
        false
    }
}
