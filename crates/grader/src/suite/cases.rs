//! One program's cases.

use anyhow::Result;

use super::case::{Case, FIRST_EASY};
use super::easy;
use super::named::{self, Named};
use super::recipe::Recipe;
use super::untested;

#[derive(Clone)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The cases for the trial, which earn no marks. There is one at least, if there is a case.
    pub easy: Vec<Case>,
    /// What our boards should test and cannot, such as `a dead end`.
    pub untested: Vec<String>,
}

impl Suite {
    /// Numbers the cases.
    pub(super) fn new(mut cases: Vec<Case>, mut easy: Vec<Case>) -> Self {
        for (index, case) in cases.iter_mut().enumerate() {
            case.number = 1 + index;
        }
        for (index, case) in easy.iter_mut().enumerate() {
            case.number = FIRST_EASY + index;
        }
        Self { cases, easy, untested: Vec::new() }
    }

    /// Our named boards, and our easy ones, as the cases that `case` makes of them.
    pub(super) fn of_our_boards(
        recipe: &Recipe,
        case: impl Fn(Named) -> Result<Case>,
    ) -> Result<Self> {
        let boards = named::boards(recipe)?;
        let untested = untested::in_words(recipe, &boards)?;
        let cases: Vec<Case> = boards.into_iter().map(&case).collect::<Result<_>>()?;
        let mut easy = Vec::new();
        for sketch in easy::boards(recipe)? {
            easy.push(case(Named { name: String::new(), group: "", puzzle: sketch.puzzle })?);
        }
        if easy.is_empty() {
            easy.extend(cases.first().cloned());
        }
        Ok(Self { untested, ..Self::new(cases, easy) })
    }

    /// Whether the program draws its boards at random, and not ours.
    pub fn is_unsteered(&self) -> bool {
        self.cases[0].is_left_to_chance()
    }
}
