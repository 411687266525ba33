use std::fmt;
use std::ops::ControlFlow;

use maze_core::{Event, EventKind, Observer};
use serde::Serialize;

/// Counts the work of a search.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Stats {
    pub considered: u64,
    pub entered: u64,
    /// The most moves from the start to an entered cell.
    pub deepest: usize,
}

impl Observer for Stats {
    #[inline]
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        match event.kind {
            EventKind::Rejected(_) => self.considered += 1,
            EventKind::Entered => {
                self.considered += 1;
                self.entered += 1;
                self.deepest = self.deepest.max(event.depth);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { considered, entered, deepest } = self;
        write!(f, "considered {considered}, entered {entered}, deepest {deepest}")
    }
}
