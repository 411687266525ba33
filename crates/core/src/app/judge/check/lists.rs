//! Finds lists among a hand-in's positions: forwards or backwards, counted from 0 or from 1.
//!
//! A list begins where a line begins with one end of the maze, and stops at a pause after the other.

use std::collections::HashSet;

use super::frame::Frame;
use super::path::{Showings, Shown, check};
use crate::app::judge::key::Key;
use crate::app::judge::read::{Gap, Mention};
use crate::app::judge::verdict::{Code, Flaw};
use crate::{Error, Position};

pub fn add(showings: &mut Showings, key: &Key, mentions: &[Mention]) -> Result<(), Error> {
    for (frame, backwards) in
        Frame::ALL.into_iter().flat_map(|frame| [(frame, false), (frame, true)])
    {
        if frame.is_swapped && showings.right.is_some() {
            break;
        }
        let way = Way { key, frame, backwards };
        let goes_on = |last: &Mention, next: &Mention| {
            !(way.begins(next) || next.gap >= Gap::Pause && way.ends(last))
        };
        let mut unfinished = None;
        for list in mentions.chunk_by(goes_on).filter(|list| way.begins(&list[0])) {
            if !way.ends(&list[list.len() - 1]) {
                unfinished = Some(list);
                continue;
            }
            let shown =
                Shown { joins_the_ends: true, ..check(key, way.cells(list), frame, backwards)? };
            match shown.flaw {
                None if frame.is_swapped => showings.is_swapped |= list.len() > 2,
                None => showings.add(key, shown),
                Some(_) if frame.is_swapped || !is_one_list(list) => {}
                Some(_) => {
                    showings.add(key, Shown { may_be_a_trace: way.may_be_a_trace(list)?, ..shown })
                }
            }
        }
        if let Some(list) = unfinished.filter(|_| frame == Frame::PLAIN && !backwards)
            && let Some(shown) = way.stops_short(list)?
        {
            showings.add(key, shown);
        }
    }
    Ok(())
}

/// Whether positions are plainly one list, so that a wrong step in it is a witness.
fn is_one_list(list: &[Mention]) -> bool {
    let [first, second, .., last] = list else { return false };
    // A banner that names the start, the size and the goal does not begin with a move.
    let begins_with_a_move =
        first.at.row.abs_diff(second.at.row).max(first.at.col.abs_diff(second.at.col)) == 1;
    let widest_gap = if begins_with_a_move { Gap::Pause } else { Gap::NextLine };
    let is_one_line = first.line() == last.line();
    // Lines of a trace are indented by depth, and one in its middle may name the start again.
    let is_in_a_trace = !is_one_line
        && (first.gap != Gap::Text && first.wording.has_letters()
            || list[1..].iter().any(|next| next.indent() != last.indent()));
    // The rows of a board, such as `0, 1`, have only 0 and 1.
    let may_be_rows = !(is_one_line && first.is_punctuated) && is_binary(list);
    list[1..].iter().all(|mention| mention.gap <= widest_gap) && !is_in_a_trace && !may_be_rows
}

fn is_binary(list: &[Mention]) -> bool {
    list.iter().all(|mention| mention.at.row.max(mention.at.col) <= 1)
}

/// One way to read a list.
struct Way<'a> {
    key: &'a Key,
    frame: Frame,
    backwards: bool,
}

impl Way<'_> {
    fn is_end(&self, mention: &Mention, is_goal: bool) -> bool {
        let (maze, at) = (self.key.maze(), self.frame.read(mention.at));
        if is_goal { maze.is_goal(at) } else { maze.is_start(at) }
    }

    fn begins(&self, mention: &Mention) -> bool {
        mention.gap != Gap::SameLine && self.is_end(mention, self.backwards)
    }

    fn ends(&self, mention: &Mention) -> bool {
        self.is_end(mention, !self.backwards)
    }

    /// A line may begin with the cell at which the one before ended, as in `A -> B`, `B -> C`.
    fn cells(&self, list: &[Mention]) -> impl Iterator<Item = (Position, usize)> {
        let repeats = list.chunk_by(|last, next| next.gap != Gap::SameLine && next.at == last.at);
        repeats.map(|same| (self.frame.read(same[0].at), same[0].line()))
    }

    /// Whether each position is one move from an open one before it, and the list has something
    /// else of a trace about it: a rejected position, or lines with words.
    fn may_be_a_trace(&self, list: &[Mention]) -> Result<bool, Error> {
        let (mut entered, mut has_rejected) = (HashSet::new(), false);
        for (index, (at, _)) in self.cells(list).enumerate() {
            let is_reached = index == 0
                || entered.contains(&at)
                || self.key.sources(at).any(|from| entered.contains(&from));
            if !is_reached {
                return Ok(false);
            }
            has_rejected |= !self.key.is_open(at);
            entered.try_reserve(1)?;
            entered.extend(self.key.is_open(at).then_some(at));
        }
        let is_trace_line =
            |next: &Mention| next.gap != Gap::SameLine && next.wording.has_letters();
        Ok(has_rejected || list[1..].iter().any(is_trace_line))
    }

    /// A list that never gets to the goal is a wrong path only if it is plainly a list, and does
    /// not just leave out the goal itself. `[0][0][0][0]` may be four marked cells of a row.
    fn stops_short(&self, list: &[Mention]) -> Result<Option<Shown>, Error> {
        let list = list.chunk_by(|_, next| next.gap < Gap::Pause).next().unwrap_or(list);
        let Mention { at: last, is_punctuated, .. } = list[list.len() - 1];
        let maze = self.key.maze();
        let is_beside_the_goal = maze.moves().iter().any(|&step| maze.is_goal(last + step));
        if !is_one_list(list)
            || !is_punctuated
            || is_binary(list)
            || is_beside_the_goal
            || self.may_be_a_trace(list)?
        {
            return Ok(None);
        }
        let shown = check(self.key, self.cells(list), self.frame, false)?;
        let why = format!("the path stops at {last}, short of the goal");
        let stop = Flaw::at(list[list.len() - 1].line(), Code::WrongPath, why).between(None, last);
        Ok(Some(Shown { flaw: shown.flaw.or(Some(stop)), ..shown }))
    }
}
