//! Finds lists among a submission's positions, forwards or backwards.
//!
//! A list begins where a line begins with one end of the maze, and stops at a pause after the other.

use std::collections::HashSet;

use maze_app::puzzle::End;
use maze_core::{Error, Position};

use super::path::{Paths, Shown, WrongPath, check};
use crate::judge::convention::{Convention, Numbering};
use crate::judge::flaw::Flaw;
use crate::judge::key::Key;
use crate::judge::read::{Gap, Mention};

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
            let interpretation =
                Interpretation { key, convention, is_known: known.is_some(), head, tail };
            if known.is_some() || !convention.numbering.is_swapped {
                interpretation.add_lists(paths, mentions)?;
            } else if paths.right.is_none() {
                let mut swapped = Paths::default();
                interpretation.add_lists(&mut swapped, mentions)?;
                // Two positions may be a banner that names the ends.
                paths.is_right_if_swapped |= swapped.right.is_some_and(|path| path.length() > 2);
            }
        }
    }
    Ok(())
}

/// One way to read lists.
struct Interpretation<'a> {
    key: &'a Key,
    convention: Convention,
    /// Whether the trial found this convention.
    is_known: bool,
    /// The end of the maze at which a list begins, and the one at which it stops.
    head: End,
    tail: End,
}

impl Interpretation<'_> {
    fn add_lists(&self, paths: &mut Paths, mentions: &[Mention]) -> Result<(), Error> {
        let is_parted = |last: &Mention, next: &Mention| {
            self.begins_a_list(next) || (next.gap >= Gap::Pause && self.is_at(self.tail, last))
        };
        let stretches = mentions.chunk_by(|last, next| !is_parted(last, next));
        let mut last_unfinished = None;
        for list in stretches.filter(|stretch| self.begins_a_list(&stretch[0])) {
            if !self.is_at(self.tail, &list[list.len() - 1]) {
                last_unfinished = Some(list);
                continue;
            }
            match self.follow(list)? {
                (shown, None) => paths.add_right(shown),
                (shown, Some(flaw)) if is_one_list(list) || is_a_bare_pair(list) => {
                    let flaw = flaw.guessed_if(self.doubt_of(list)?.is_some());
                    paths.add_wrong(self.key, WrongPath { shown, flaw });
                }
                // Positions that are no list are no path, right or wrong.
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
    fn follow(&self, list: &[Mention]) -> Result<(Shown, Option<Flaw>), Error> {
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

    /// What is wrong with a stretch of positions that never gets to the other end, if it is a list.
    fn stops_short(&self, stretch: &[Mention]) -> Result<Option<WrongPath>, Error> {
        let list = stretch.chunk_by(|_, next| next.gap < Gap::Pause).next().unwrap_or(stretch);
        let last = &list[list.len() - 1];
        if !(is_one_list(list) || is_a_bare_pair(list)) || !last.is_punctuated {
            return Ok(None);
        }
        let (shown, flaw) = self.follow(list)?;
        if flaw.is_none() && self.is_at(self.tail, last) {
            return Ok(None);
        }
        let flaw = flaw.unwrap_or(shown.stops_at(self.cell(last), last.line()));

        let doubt = self.doubt_of_a_short_list(list, stretch)?;
        let shown = Shown { joins_the_ends: false, ..shown };
        Ok(Some(WrongPath { shown, flaw: flaw.guessed_if(doubt.is_some()) }))
    }

    /// `None` if a wrong list is plainly meant as the path.
    fn doubt_of(&self, list: &[Mention]) -> Result<Option<Doubt>, Error> {
        if let Some(doubt) = doubt_of_its_form(list) {
            return Ok(Some(doubt));
        }
        Ok(self.may_be_a_trace(list)?.then_some(Doubt::Trace))
    }

    /// The same for a `list` that stops short, and begins a `stretch` of positions.
    fn doubt_of_a_short_list(
        &self,
        list: &[Mention],
        stretch: &[Mention],
    ) -> Result<Option<Doubt>, Error> {
        let is_numbering_sure = self.is_known || self.convention.numbering == Numbering::PLAIN;
        if self.head == End::Goal || !is_numbering_sure {
            return Ok(Some(Doubt::GuessedReading));
        }
        if self.key.end_beside(self.tail, self.cell(&list[list.len() - 1])).is_some() {
            return Ok(Some(Doubt::EndLeftOut));
        }
        if list.len() < stretch.len() {
            return Ok(Some(Doubt::GoesOn));
        }
        if has_only_zeros_and_ones(list) {
            return Ok(Some(Doubt::RowsOfABoard));
        }
        self.doubt_of(list)
    }
}

/// Why a wrong list may not be meant as the path, and so fails nobody.
enum Doubt {
    /// Two positions may be a banner that names the ends.
    TooShort,
    /// As in `Start: (0,0)`, `Size: (3,3)`, `Goal: (2,2)`.
    SeveralStatements,
    /// As in `0, 1` or `[0][0][0][0]`.
    RowsOfABoard,
    /// It may be the positions that a search tried.
    Trace,
    /// With only one end to go by, its direction or its numbering is a guess.
    GuessedReading,
    /// It stops beside the end, which it may just not name.
    EndLeftOut,
    /// More positions follow, after a pause.
    GoesOn,
}

/// Whether positions are plainly one list, so that a wrong step in it is a witness.
fn is_one_list(list: &[Mention]) -> bool {
    doubt_of_its_form(list).is_none()
}

fn doubt_of_its_form(list: &[Mention]) -> Option<Doubt> {
    let [first, second, .., last] = list else { return Some(Doubt::TooShort) };
    let begins_with_a_move =
        first.at.row.abs_diff(second.at.row).max(first.at.col.abs_diff(second.at.col)) == 1;
    let widest_gap = if begins_with_a_move { Gap::Pause } else { Gap::NextLine };
    // The row `1 1 1 0` above `The goal (3,2) is blocked` is not in the same form.
    let goes_on = |it: &Mention| it.gap <= widest_gap && it.is_punctuated == first.is_punctuated;
    if !list[1..].iter().all(goes_on) {
        return Some(Doubt::SeveralStatements);
    }
    let is_one_line = first.line() == last.line();
    if has_only_zeros_and_ones(list) && !(is_one_line && first.is_punctuated) {
        return Some(Doubt::RowsOfABoard);
    }
    // A line in the middle of a trace, such as `back to (0,0)`, may name the start again.
    let is_amid_a_trace = first.gap != Gap::Text && first.wording.has_letters;
    let is_indented_by_depth = list[1..].iter().any(|next| next.indent() != last.indent());
    (!is_one_line && (is_amid_a_trace || is_indented_by_depth)).then_some(Doubt::Trace)
}

/// As in `(0,0) -> (2,2)`, which may be a path or a banner.
fn is_a_bare_pair(list: &[Mention]) -> bool {
    matches!(list, [_, second] if second.gap == Gap::Signs && second.is_punctuated && second.at != list[0].at)
}

fn has_only_zeros_and_ones(list: &[Mention]) -> bool {
    list.iter().all(|mention| mention.at.row.max(mention.at.col) <= 1)
}
