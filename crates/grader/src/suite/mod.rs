//! From the rules to the cases: named boards, in groups.

mod careless;
mod case;
mod cases;
mod draw;
mod easy;
pub mod given;
mod lures;
mod named;
mod own;
mod recipe;
mod sealed;
mod sketch;
pub mod spiral;
mod template;
mod traps;
mod untested;

use anyhow::Result;

pub use case::{CASE_LIMIT, Case, FILE, FIRST_EASY, Facts, group};
pub use cases::Suite;
pub use own::{OwnBoards, Sizes};
pub use recipe::{Limits, MAX_SIDE, Recipe};
pub use template::Template;

/// The suites of one assignment.
pub struct Suites {
    /// The one for a program of which nothing is known yet.
    pub usual: Suite,
    /// Where programs draw their own boards, each one's suite depends on its habits.
    pub own_boards: Option<OwnBoards>,
}

impl Suites {
    pub fn same_for_all(usual: Suite) -> Self {
        Self { usual, own_boards: None }
    }

    pub fn for_own_boards(own: OwnBoards) -> Result<Self> {
        Ok(Self { usual: own.suite(Sizes::AsAsked, false)?, own_boards: Some(own) })
    }

    /// The most cases that a submission may have.
    pub fn most_cases(&self) -> Result<usize> {
        let mut most = self.usual.cases.len();
        if let Some(own) = self.own_boards.as_ref().filter(|own| own.can_steer) {
            most = most.max(own.suite(Sizes::AsAsked, true)?.cases.len());
        }
        Ok(most)
    }
}
