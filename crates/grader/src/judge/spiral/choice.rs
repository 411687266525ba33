//! Chooses the attempt that counts. In order, that is:
//!
//! 1. a right one, with no unexplained numbers straight above it;
//! 2. the one that gets furthest, if it is plainly meant as the spiral, and so fails;
//! 3. the longest list, if it is a spiral with a wrong first item;
//! 4. the one that gets furthest, as a guess.

use super::attempt::Attempt;
use super::first_item;
use super::matrix::Matrix;
use super::numbers::{Break, Item, Setting};
use super::order::Order;
use super::selection::{Selection, lists};
use crate::judge::flaw::{Code, Flaw};

/// An attempt, and what is wrong with it, if anything is.
pub struct Choice<'a> {
    pub attempt: Attempt<'a>,
    pub flaw: Option<Flaw>,
}

impl Choice<'_> {
    fn fails(&self) -> bool {
        self.flaw.as_ref().is_some_and(Flaw::fails)
    }
}

/// `all` is every number of the output. `listed` has those in lists, and each of `wider` has more.
pub fn choose<'a>(
    all: &[Item],
    listed: &'a Selection<'a>,
    wider: &'a [Selection<'a>],
    orders: &'a [Order],
) -> Option<Choice<'a>> {
    let mut furthest: Option<Attempt> = None;
    for selection in [listed].into_iter().chain(wider) {
        for attempt in attempts(&selection.numbers, orders) {
            if attempt.is_right() && !may_begin_earlier(&attempt) {
                return Some(Choice { attempt, flaw: None });
            }
            if furthest.as_ref().is_none_or(|known| attempt.matched > known.matched) {
                furthest = Some(attempt);
            }
        }
    }
    let longest = listed.longest_list();
    let wrong = furthest
        .map(|attempt| Choice { flaw: Some(stated_or_guessed(all, &attempt, longest)), attempt });
    if wrong.as_ref().is_some_and(Choice::fails) {
        return wrong;
    }
    // The longest list may be a spiral that does not begin with the first number.
    for check in [first_item::doubt_if_reversed, first_item::shifted_or_late] {
        for order in orders {
            if let Some(flaw) = check(longest, order) {
                return Some(Choice {
                    attempt: Attempt::follow(order, longest, 0),
                    flaw: Some(flaw),
                });
            }
        }
    }
    wrong
}

/// The last first. A spiral begins after words or on a new line, and with two right numbers.
fn attempts<'a>(numbers: &'a [Item], orders: &'a [Order]) -> impl Iterator<Item = Attempt<'a>> {
    let matrix = orders[0].matrix;
    let starts = (0..numbers.len()).rev().filter(|&start| numbers[start].gap != Break::Separator);
    let all = starts.flat_map(move |start| {
        orders.iter().rev().map(move |it| Attempt::follow(it, numbers, start))
    });
    let is_all_in_one =
        move |it: &Attempt| it.first().text.len() >= matrix.cells() && it.runs_together();
    // The echo of a single row or column looks right, so there only the last list is the answer.
    let has_only_one = matrix.given.is_some() && matrix.is_a_line();
    all.filter(move |it| it.matched >= 2 || it.is_whole() || is_all_in_one(it))
        .take(if has_only_one { 1 } else { usize::MAX })
}

/// The flaw of an attempt that is not proved right.
fn stated_or_guessed(all: &[Item], attempt: &Attempt, longest_list: &[Item]) -> Flaw {
    let Some(flaw) = attempt.flaw() else {
        let why = "a right spiral begins here, but the numbers above may be meant as a part of it";
        return Flaw::guessed(Code::NoAnswer, why).at(attempt.first().line as usize);
    };
    let is_the_longest = attempt.first().setting == Setting::InAList
        && lists(attempt.numbers).next().is_some_and(|list| list.len() >= longest_list.len());
    // A menu, as in `1) Solve 2) Quit`, begins like a spiral too.
    let is_meant = attempt.is_whole() || attempt.has_turned() || is_the_longest;
    flaw.guessed_if(!is_meant || may_begin_earlier(attempt) || may_go_on(all, attempt))
}

/// Whether a line of bare numbers stands straight above it, and is no echo of the input.
fn may_begin_earlier(attempt: &Attempt) -> bool {
    let is_unexplained = |above: &Item| !is_an_echo(above, attempt.order.matrix);
    attempt.first().gap == Break::LineEnd && attempt.number_before.is_some_and(is_unexplained)
}

/// Whether a number is N or a side, as it was typed, or the last of the matrix.
fn is_an_echo(number: &Item, matrix: &Matrix) -> bool {
    let last = matrix.nth(matrix.cells() - 1);
    let typed = [matrix.rows as i32, matrix.cols as i32, matrix.rows.ilog2() as i32];
    number.value().is_some_and(|value| typed.contains(&value) || value == last)
}

/// Whether a remark, such as `(8 items)`, breaks the spiral off, and the due number comes below it.
fn may_go_on(all: &[Item], attempt: &Attempt) -> bool {
    let takes_it_up = |number: &Item| {
        let is_below = number.line as usize > attempt.last_line();
        is_below && number.gap != Break::Separator && number.value() == attempt.due()
    };
    !attempt.is_whole() && attempt.is_broken_off() && all.iter().any(takes_it_up)
}
