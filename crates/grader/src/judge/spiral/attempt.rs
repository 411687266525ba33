//! Follows the numbers from one place on as a spiral, and says where they leave it.

use maze_app::output::json::pair;
use maze_app::output::{Flag, Recording, Ruling, Step, StudentOutput};
use maze_core::Position;

use super::numbers::{Break, Item, Setting};
use super::order::Order;
use crate::judge::flaw::{Code, Flaw};

pub struct Attempt<'a> {
    pub order: &'a Order<'a>,
    /// All numbers from its first on.
    pub numbers: &'a [Item<'a>],
    pub number_before: Option<&'a Item<'a>>,
    /// How many of its numbers are right.
    pub matched: usize,
}

impl<'a> Attempt<'a> {
    pub fn follow(order: &'a Order, all: &'a [Item], start: usize) -> Self {
        let (earlier, numbers) = all.split_at(start);
        let is_due = |(index, number): &(usize, &Item)| {
            order.due(*index).is_some_and(|due| number.value() == Some(due))
        };
        let matched = numbers.iter().enumerate().take_while(is_due).count();
        Self { order, numbers, number_before: earlier.last(), matched }
    }

    pub fn first(&self) -> &Item<'a> {
        &self.numbers[0]
    }

    /// Whether it is the whole spiral, and no more.
    pub fn is_right(&self) -> bool {
        self.is_whole() && self.wrong_number().is_none()
    }

    pub fn is_whole(&self) -> bool {
        self.matched == self.order.matrix.cells()
    }

    /// Whether it is right as far as the cell after the first corner.
    pub fn has_turned(&self) -> bool {
        (0..self.matched.saturating_sub(1)).any(|index| self.order.is_a_corner(index))
    }

    /// The number that is due after the right ones.
    pub fn due(&self) -> Option<i32> {
        self.order.due(self.matched)
    }

    /// The first wrong number; `None` if the spiral's numbers just end.
    fn wrong_number(&self) -> Option<&Item<'a>> {
        self.numbers.get(self.matched).filter(|next| self.is_meant_as_an_item(next))
    }

    /// Whether the number after the right ones is meant to go on with the spiral.
    fn is_meant_as_an_item(&self, next: &Item) -> bool {
        let matrix = self.order.matrix;
        let is_the_first = next.value() == self.order.due(0);
        if next.gap == Break::Separator || self.matched == 0 {
            true
        } else if self.is_whole() {
            // The spiral may be printed twice, and `9 elements` is a remark.
            let comes_again = is_the_first && self.numbers.len() >= 2 * self.matched;
            next.gap < Break::Words && next.setting == Setting::InAList && !comes_again
        } else {
            // After `Ring 2:` the spiral goes on, and after `Seed:` it does not.
            let is_in_the_matrix = next.value().and_then(|value| matrix.find(value)).is_some();
            next.gap < Break::Words || (is_in_the_matrix && !is_the_first)
        }
    }

    /// Whether it is words, or the end of all numbers, that follow the last right one.
    pub fn is_broken_off(&self) -> bool {
        self.numbers.get(self.matched).is_none_or(|next| next.gap == Break::Words)
    }

    /// The line of its last right number, or else of its first.
    pub fn last_line(&self) -> usize {
        self.numbers[self.matched.saturating_sub(1)].line as usize
    }

    /// Whether the first wrong number is several due ones with nothing between, as `%3d` prints
    /// 100 and 101.
    pub fn runs_together(&self) -> bool {
        let Some(Item { text, .. }) = self.numbers.get(self.matched) else { return false };
        let mut rest = *text;
        for index in self.matched.. {
            let due = self.order.due(index).map(|due| due.to_string());
            match due.and_then(|due| rest.strip_prefix(&due)) {
                Some(after) => rest = after,
                None => break,
            }
        }
        rest.is_empty()
    }

    /// `None` if it is right.
    pub fn flaw(&self) -> Option<Flaw> {
        let item = self.matched + 1;
        let Some(wrong) = self.wrong_number() else {
            let dropped = if self.order.begins_the_centre(self.matched) {
                "; the centre is dropped"
            } else {
                ""
            };
            let why =
                format!("at item {item}, the spiral ends, but {} is due{dropped}", self.due()?);
            return Some(Flaw::stated(Code::WrongOrder, why).at(self.last_line()));
        };
        let (line, text) = (wrong.line as usize, shortened(wrong.text));
        if self.runs_together() {
            let why = format!(
                "at item {item}, numbers run together, as {text}; print a space between them"
            );
            return Some(Flaw::guessed(Code::WrongOrder, why).at(line));
        }
        let due = self.due().map_or("the spiral is complete".into(), |due| format!("{due} is due"));
        let slip = wrong.value().and_then(|value| self.slip(value)).map(|slip| format!("; {slip}"));
        let why = format!("at item {item}, it has {text}, but {due}{}", slip.unwrap_or_default());
        Some(Flaw::stated(Code::WrongOrder, why).at(line).guessed_if(self.may_be_a_remark(wrong)))
    }

    /// After a whole spiral may come `12 ms`, or a count on a line of its own. But where every number has
    /// a line of its own, the first one once more is a repeated corner.
    fn may_be_a_remark(&self, extra: &Item) -> bool {
        let has_one_to_a_line =
            self.numbers[..self.matched].iter().all(|it| it.gap != Break::Separator);
        let repeats_the_corner =
            has_one_to_a_line && self.matched > 1 && extra.value() == self.order.due(0);
        let stands_apart = extra.gap != Break::Separator && !repeats_the_corner;
        self.is_whole() && (extra.has_a_unit || stands_apart)
    }

    /// What is to be seen of a wrong number. Several bugs look alike here, so none is named.
    fn slip(&self, found: i32) -> Option<String> {
        let (order, right) = (self.order, self.matched);
        let earlier = (0..right).find(|&index| order.due(index) == Some(found));
        if let Some(index) = earlier {
            let is_a_corner = index + 1 == right && order.is_a_corner(index);
            return Some(
                if is_a_corner { "a corner comes twice" } else { "that number came before" }.into(),
            );
        }
        // In a matrix that is 6 wide, 12 stands below 6.
        let is_in_the_top_row = right > 0 && order.cell(right).is_some_and(|at| at.row == 0);
        if order.matrix.given.is_none() && is_in_the_top_row && found == 2 * right as i32 {
            return Some(format!("it turns as if the matrix were {right} wide"));
        }
        let comes_later = self.numbers[right..].iter().any(|it| it.value() == self.due());
        let is_one_ahead = right > 0 && order.due(right + 1) == Some(found);
        is_one_ahead
            .then(|| if comes_later { "that one comes later" } else { "a cell is skipped" }.into())
    }

    /// Adds a step for each right number, and one for the first wrong one. `text` is the output.
    pub fn record(&self, text: &str, recording: &mut Recording) {
        let mut cells: Vec<Position> =
            (0..self.matched).filter_map(|index| self.order.cell(index)).collect();
        let from = cells.last().copied().map(pair);
        let to = self.order.cell(self.matched).map(pair);
        cells.extend(self.wrong_number().and_then(|it| self.order.matrix.find(it.value()?)));

        let step = |(depth, &at): (usize, &Position)| Step { at, depth, ruling: Ruling::Entered };
        recording.steps = cells.iter().enumerate().map(step).collect();
        let step_lines =
            self.numbers.iter().take(self.matched + 1).map(|it| it.line as usize).collect();
        recording.student = Some(StudentOutput { step_lines, ..StudentOutput::default() });
        let item = self.wrong_number().map(|wrong| {
            let start = wrong.text.as_ptr().addr() - text.as_ptr().addr();
            let column = start - text[..start].rfind('\n').map_or(0, |end| end + 1);
            column..column + wrong.text.len()
        });
        recording.flag = Some(Flag { step: cells.len(), from, to, item, ..Flag::default() });
    }
}

fn shortened(digits: &str) -> String {
    const SHOWN: usize = 24;
    if digits.len() > SHOWN { format!("{}...", &digits[..SHOWN]) } else { digits.into() }
}
