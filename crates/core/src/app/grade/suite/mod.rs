//! The cases for a maze solver, whether it reads our boards or draws its own.

mod case;
mod draw;
mod easy;
mod given;
mod named;
mod own;
mod recipe;
mod sketch;
mod traps;

use anyhow::Result;
pub use case::{Case, Cells, FILE, Facts, Supply, group};
pub use given::given_boards;
use named::Named;
pub use own::{Leeway, OwnBoards, Sizes, own_boards};
pub use recipe::{Limits, MAX_SIDE, Recipe};

use crate::app::judge::Parts;
use crate::app::puzzle::{Kind, Sheet};

/// The suites of one assignment.
pub struct Suites {
    /// The one for a program of which nothing is known yet.
    pub usual: Suite,
    /// Where programs draw their own boards, each one's suite depends on its habits.
    pub own_boards: Option<OwnBoards>,
    /// The parts that the sheet asks for.
    pub parts: &'static [&'static str],
}

#[derive(Clone)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The easy cases for the trial, which earn no marks. There is one at least, if there is a case.
    pub practice: Vec<Case>,
}

impl Suites {
    /// The most cases that a submission may have.
    pub fn most_cases(&self) -> Result<usize> {
        let mut most = self.usual.cases.len();
        if let Some(own) = self.own_boards.as_ref().filter(|own| own.can_steer) {
            most = most.max(own.suite(Sizes::AsAsked, true)?.cases.len());
        }
        Ok(most)
    }
}

impl Suite {
    /// Our named boards, and our easy ones, as the cases that `case` makes of them.
    fn of_our_boards(recipe: &Recipe, case: impl Fn(Named) -> Result<Case>) -> Result<Self> {
        let cases: Vec<Case> =
            named::boards(recipe)?.into_iter().map(&case).collect::<Result<_>>()?;
        let mut practice = Vec::new();
        for sketch in easy::boards(recipe)? {
            practice.push(case(Named { name: String::new(), group: "", puzzle: sketch.puzzle })?);
        }
        if practice.is_empty() {
            practice.extend(cases.first().cloned());
        }
        Ok(Self { cases, practice })
    }
}

fn parts(kind: &Kind) -> &'static [&'static str] {
    if kind.sheet == Sheet::Traced { &Parts::NAMES[1..] } else { &["answer", "path"] }
}

/// The placeholders for a size, and the numbers that are typed to give it.
fn sizes(kind: &Kind, rows: usize, cols: usize) -> (Vec<(&'static str, usize)>, Vec<usize>) {
    let typed = if kind.sheet == Sheet::Matrix { vec![rows, cols] } else { Vec::new() };
    (vec![("{rows}", rows), ("{cols}", cols)], typed)
}
