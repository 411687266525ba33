//! Picks out the numbers that may make up the spiral.

use std::borrow::Cow;

use maze_app::try_push;
use maze_core::Error;

use super::matrix::Matrix;
use super::numbers::{Break, Item, Setting};

/// The numbers in some settings, but for those of an *echo*: the matrix, printed row by row.
pub struct Selection<'a> {
    /// Borrowed if none is left out, which halves the memory for a long spiral.
    pub numbers: Cow<'a, [Item<'a>]>,
    /// The line on which the last echo ends.
    pub end_of_echo: Option<usize>,
}

impl<'a> Selection<'a> {
    /// Takes the numbers whose setting is at least `least`. What is left out parts two lists.
    pub fn of(all: &'a [Item<'a>], least: Setting, matrix: &Matrix) -> Result<Self, Error> {
        let mut echo = Echo { matrix, matched: 0 };
        if !all.iter().any(|number| number.setting < least || echo.ends_with(number)) {
            return Ok(Self { numbers: all.into(), end_of_echo: None });
        }

        let (mut numbers, mut end_of_echo) = (Vec::new(), None);
        let (mut follows_a_gap, mut echo) = (false, Echo { matrix, matched: 0 });
        for &number in all {
            if number.setting < least {
                follows_a_gap = true;
                continue;
            }
            let gap = if follows_a_gap { Break::Words } else { number.gap };
            try_push(&mut numbers, Item { gap, ..number })?;
            follows_a_gap = false;
            if echo.ends_with(&number) {
                numbers.truncate(numbers.len() - matrix.cells());
                (end_of_echo, follows_a_gap) = (Some(number.line as usize), true);
            }
        }
        Ok(Self { numbers: numbers.into(), end_of_echo })
    }

    /// The most numbers that follow each other with no word between.
    pub fn longest_list(&self) -> &[Item<'a>] {
        lists(&self.numbers).max_by_key(|list| list.len()).unwrap_or_default()
    }
}

/// Watches the numbers go by for the matrix, printed row by row.
struct Echo<'a> {
    matrix: &'a Matrix,
    /// How many of the latest numbers are the first ones of the matrix.
    matched: usize,
}

impl Echo<'_> {
    /// Takes the next number, and says whether it completes the matrix.
    fn ends_with(&mut self, number: &Item) -> bool {
        // The echo of a single row or column is its spiral, so it has to stay.
        if self.matrix.is_a_line() {
            return false;
        }
        let value = number.value();
        if self.matched == self.matrix.cells() || value != Some(self.matrix.nth(self.matched)) {
            self.matched = 0;
        }
        if value == Some(self.matrix.nth(self.matched)) {
            self.matched += 1;
        }
        self.matched == self.matrix.cells()
    }
}

/// Cuts numbers into lists, wherever words stand between two.
pub fn lists<'a, 'b>(numbers: &'b [Item<'a>]) -> impl Iterator<Item = &'b [Item<'a>]> {
    numbers.chunk_by(|_, next| next.gap < Break::Words)
}
