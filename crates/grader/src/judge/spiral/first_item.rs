//! Spirals that are whole, or nearly so, and do not begin as they should.

use super::numbers::Item;
use super::order::Order;
use crate::judge::flaw::{Code, Flaw};

/// What is wrong with a `list` that does not begin with the first number, if it is plainly a spiral.
pub fn shifted_or_late(list: &[Item], order: &Order) -> Option<Flaw> {
    let (first, due) = (list.first()?, order.due(0)?);
    let shift = first.value()?.checked_sub(due).filter(|&shift| shift != 0)?;
    let is_whole = list.len() == order.matrix.cells() && list.len() > 1;
    let seen = if is_whole && follows(list.iter(), order, 0, shift) {
        format!(
            "every number is {} too {}",
            shift.unsigned_abs(),
            if shift > 0 { "high" } else { "low" }
        )
    } else if list.len() >= 3 && follows(list[..3].iter(), order, 1, 0) {
        "it starts a cell late".into()
    } else {
        return None;
    };
    let why = format!("at item 1, it has {}, but {due} is due; {seen}", first.text);
    Some(Flaw::stated(Code::WrongOrder, why).at(first.line as usize))
}

/// The sheet prescribes no direction, but one output cannot show that this one is meant.
pub fn doubt_if_reversed(list: &[Item], order: &Order) -> Option<Flaw> {
    let is_reversed = list.len() == order.matrix.cells() && follows(list.iter().rev(), order, 0, 0);
    let why = "the order is right only if it is meant to run from the inside out";
    is_reversed.then(|| Flaw::guessed(Code::NoAnswer, why).at(list[0].line as usize))
}

/// Whether the numbers are those that are due after `skipped` others, each plus `shift`.
fn follows<'a>(
    numbers: impl Iterator<Item = &'a Item<'a>>,
    order: &Order,
    skipped: usize,
    shift: i32,
) -> bool {
    numbers.zip(skipped..).all(|(number, index)| {
        let due = order.due(index).and_then(|due| due.checked_add(shift));
        due.is_some() && number.value() == due
    })
}
