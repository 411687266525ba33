//! Finds lists among a hand-in's positions, forwards or backwards.
//!
//! A list begins where a line begins with one end of the maze, and stops at a pause after the other.

use std::collections::HashSet;

use super::path::{Paths, Shown, WrongPath, check};
use crate::app::judge::convention::{Convention, Numbering};
use crate::app::judge::flaw::{Code, Flaw};
use crate::app::judge::key::Key;
use crate::app::judge::read::{Gap, Mention};
use crate::app::puzzle::End;
use crate::{Error, Position};

/// Reads the lists in the program's convention, or if that is not `known`, in each numbering.
pub fn add(
    paths: &mut Paths,
    key: &Key,
    mentions: &[Mention],
    known: Option<Convention>,
) -> Result<(), Error> {
    let each = Numbering::ALL.map(|numbering| Convention { numbering, ..Convention::default() });
    for convention in known.map_or(each.to_vec(), |known| vec![known]) {
        for [head, tail] in [[End::Start, End::Goal], [End::Goal, End::Start]] {
            let reader = Reader { key, convention, is_known: known.is_some(), head, tail };
            if known.is_some() || !convention.numbering.is_swapped {
                reader.add_lists(paths, mentions)?;
            } else if paths.right.is_none() {
                let mut swapped = Paths::default();
                reader.add_lists(&mut swapped, mentions)?;
                // Two positions may be a banner that names the ends.
                paths.is_right_if_swapped |= swapped.right.is_some_and(|path| path.length() > 2);
            }
        }
    }
    Ok(())
}

/// One way to read lists.
struct Reader<'a> {
    key: &'a Key,
    convention: Convention,
    /// Whether the trial found this convention.
    is_known: bool,
    /// The end of the maze at which a list begins, and the one at which it stops.
    head: End,
    tail: End,
}

impl Reader<'_> {
    fn add_lists(&self, paths: &mut Paths, mentions: &[Mention]) -> Result<(), Error> {
        let is_parted = |last: &Mention, next: &Mention| {
            self.begins_a_list(next) || (next.gap >= Gap::Pause && self.is_at(self.tail, last))
        };
        let runs = mentions.chunk_by(|last, next| !is_parted(last, next));
        let mut last_unfinished = None;
        for list in runs.filter(|run| self.begins_a_list(&run[0])) {
            if !self.is_at(self.tail, &list[list.len() - 1]) {
                last_unfinished = Some(list);
                continue;
            }
            match self.check(list)? {
                (shown, None) => paths.add_right(shown),
                (shown, Some(flaw)) if is_one_list(list) || is_a_bare_pair(list) => {
                    let flaw = flaw.guessed_if(!is_one_list(list) || self.may_be_a_trace(list)?);
                    paths.add_wrong(self.key, WrongPath { shown, flaw });
                }
                _ => {}
            }
        }
        if let Some(list) = last_unfinished
            && let Some(wrong) = self.stops_short(list)?
        {
            paths.add_wrong(self.key, wrong);
        }
        Ok(())
    }

    fn cell(&self, mention: &Mention) -> Position {
        self.convention.numbering.read(mention.at)
    }

    /// Whether a position is this end; or if the program leaves that out, the cell next to it.
    fn is_at(&self, end: End, mention: &Mention) -> bool {
        let at = self.cell(mention);
        if self.convention.left_out == Some(end) {
            self.key.end_beside(end, at).is_some()
        } else {
            self.key.is_end(end, at)
        }
    }

    fn begins_a_list(&self, mention: &Mention) -> bool {
        // Several cells of one list may be next to an end.
        let least =
            if self.convention.left_out == Some(self.head) { Gap::Pause } else { Gap::NextLine };
        mention.gap >= least && self.is_at(self.head, mention)
    }

    /// Follows a list, with the end that it leaves out put back.
    fn check(&self, list: &[Mention]) -> Result<(Shown, Option<Flaw>), Error> {
        let put_back = |end: End, next_to_it: &Mention| {
            let at = self.key.end_beside(end, self.cell(next_to_it))?;
            (self.convention.left_out == Some(end)).then_some((at, next_to_it.line()))
        };
        let named = list.iter().map(|mention| (self.cell(mention), mention.line()));
        let head = put_back(self.head, &list[0]).into_iter();
        let cells = head.chain(named).chain(put_back(self.tail, &list[list.len() - 1]));
        check(self.key, cells, self.convention.numbering, self.head == End::Goal)
    }

    /// Whether a list could as well be the positions that a right search tried: each is one move
    /// from an open one before it, and there is a rejected one, or there are lines with words.
    fn may_be_a_trace(&self, list: &[Mention]) -> Result<bool, Error> {
        let (mut entered, mut has_rejected) = (HashSet::new(), false);
        for (index, at) in list.iter().map(|mention| self.cell(mention)).enumerate() {
            let follows_an_entered_cell = self.key.sources(at).any(|from| entered.contains(&from));
            if index > 0 && !entered.contains(&at) && !follows_an_entered_cell {
                return Ok(false);
            }
            if self.key.is_open(at) {
                entered.try_reserve(1)?;
                entered.insert(at);
            } else {
                has_rejected = true;
            }
        }
        let is_trace_line = |next: &Mention| next.is_at_the_front() && next.wording.has_letters;
        Ok(has_rejected || list[1..].iter().any(is_trace_line))
    }

    /// What is wrong with a run of positions that never gets to the other end, if it is a list.
    fn stops_short(&self, run: &[Mention]) -> Result<Option<WrongPath>, Error> {
        let list = run.chunk_by(|_, next| next.gap < Gap::Pause).next().unwrap_or(run);
        let last = &list[list.len() - 1];
        if !(is_one_list(list) || is_a_bare_pair(list)) || !last.is_punctuated {
            return Ok(None);
        }
        let (shown, flaw) = self.check(list)?;
        if flaw.is_none() && self.is_at(self.tail, last) {
            return Ok(None);
        }
        let at = self.cell(last);
        let end = if self.tail == End::Goal { "goal" } else { "start" };
        let why = format!("the path stops at {}, short of the {end}", shown.numbering.name(at));
        let flaw =
            flaw.unwrap_or(Flaw::stated(Code::WrongPath, why).at(last.line()).between(None, at));

        // With only one end to go by, the numbering is a guess.
        let is_read_plainly =
            self.head == End::Start && (self.is_known || shown.numbering == Numbering::PLAIN);
        let may_leave_out_its_end = self.key.end_beside(self.tail, at).is_some();
        let may_go_on = list.len() < run.len();
        let is_in_doubt = !is_read_plainly
            || may_leave_out_its_end
            || may_go_on
            || !is_one_list(list)
            || has_only_zeros_and_ones(list)
            || self.may_be_a_trace(list)?;
        let shown = Shown { joins_the_ends: false, ..shown };
        Ok(Some(WrongPath { shown, flaw: flaw.guessed_if(is_in_doubt) }))
    }
}

/// Whether three or more positions are plainly one list, so that a wrong step in it is a witness.
fn is_one_list(list: &[Mention]) -> bool {
    let [first, second, .., last] = list else { return false };
    // `Start: (0,0)`, `Size: (3,3)`, `Goal: (2,2)` has pauses, and does not begin with a move.
    let begins_with_a_move =
        first.at.row.abs_diff(second.at.row).max(first.at.col.abs_diff(second.at.col)) == 1;
    let widest_gap = if begins_with_a_move { Gap::Pause } else { Gap::NextLine };
    // The row `1 1 1 0` above `The goal (3,2) is blocked` is not in the same form.
    let goes_on = |it: &Mention| it.gap <= widest_gap && it.is_punctuated == first.is_punctuated;
    let hangs_together = list[1..].iter().all(goes_on);
    if first.line() == last.line() {
        return hangs_together && (first.is_punctuated || !has_only_zeros_and_ones(list));
    }
    // A line in the middle of a trace, such as `back to (0,0)`, may name the start again.
    let is_amid_a_trace = first.gap != Gap::Text && first.wording.has_letters;
    let is_indented_by_depth = list[1..].iter().any(|next| next.indent() != last.indent());
    hangs_together && !is_amid_a_trace && !is_indented_by_depth && !has_only_zeros_and_ones(list)
}

/// As in `(0,0) -> (2,2)`, which may be a path or a banner.
fn is_a_bare_pair(list: &[Mention]) -> bool {
    matches!(list, [_, second] if second.gap == Gap::Signs && second.is_punctuated && second.at != list[0].at)
}

/// Such positions may be the rows of a board, as in `0, 1` or `[0][0][0][0]`.
fn has_only_zeros_and_ones(list: &[Mention]) -> bool {
    list.iter().all(|mention| mention.at.row.max(mention.at.col) <= 1)
}
