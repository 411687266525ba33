//! Picks out the numbers that may make up the spiral.

use maze_app::try_push;
use maze_core::Error;

use super::matrix::Matrix;
use super::numbers::{Break, Item, Setting};

/// The numbers in some settings, but for those of an *echo*: the matrix, printed row by row.
pub struct Selection<'a> {
    pub numbers: Vec<Item<'a>>,
    /// The line on which the last echo ends.
    pub end_of_echo: Option<usize>,
}

impl<'a> Selection<'a> {
    /// Takes the numbers whose setting is at least `least`. What is left out parts two lists.
    pub fn of(all: &[Item<'a>], least: Setting, matrix: &Matrix) -> Result<Self, Error> {
        let (mut numbers, mut end_of_echo) = (Vec::new(), None);
        let (mut follows_a_gap, mut echoed) = (false, 0);
        for &number in all {
            if number.setting < least {
                follows_a_gap = true;
                continue;
            }
            let gap = if follows_a_gap { Break::Words } else { number.gap };
            try_push(&mut numbers, Item { gap, ..number })?;
            follows_a_gap = false;

            if number.value() != Some(matrix.nth(echoed)) {
                echoed = 0;
            }
            if number.value() == Some(matrix.nth(echoed)) {
                echoed += 1;
            }
            if echoed == matrix.cells() {
                // The echo of a single row or column is its spiral, so it stays.
                if !matrix.is_a_line() {
                    numbers.truncate(numbers.len() - echoed);
                    (end_of_echo, follows_a_gap) = (Some(number.line as usize), true);
                }
                echoed = 0;
            }
        }
        Ok(Self { numbers, end_of_echo })
    }

    /// The most numbers that follow each other with no word between.
    pub fn longest_list(&self) -> &[Item<'a>] {
        lists(&self.numbers).max_by_key(|list| list.len()).unwrap_or_default()
    }
}

/// Cuts numbers into lists, wherever words stand between two.
pub fn lists<'a, 'b>(numbers: &'b [Item<'a>]) -> impl Iterator<Item = &'b [Item<'a>]> {
    numbers.chunk_by(|_, next| next.gap < Break::Words)
}
