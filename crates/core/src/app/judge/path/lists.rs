//! Finds a path among a hand-in's positions: forwards or backwards, counted from 0 or 1.

use super::{Shown, first_repeat, repeat_reason, wrong_step};
use crate::app::judge::claims::{Claim, Line};
use crate::app::judge::frame::Frame;
use crate::app::judge::{Code, Flaw, Key};
use crate::{Error, Position};

/// What stands between a position and the one before it.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    SameLine,
    NewLine,
    /// A line in other words, which may begin or end a list.
    NewWording,
}

pub struct Lists<'a> {
    key: &'a Key,
    chains: Vec<Chain>,
    wording: Option<usize>,
    best: Option<Shown>,
    is_right_if_swapped: bool,
}

/// One reading of the positions, and the legal path that it is following.
struct Chain {
    frame: Frame,
    is_backwards: bool,
    cells: Vec<(Position, usize)>,
    /// Whether the path so far could just be the rows of a board, such as `0 0` and `1 1`.
    is_doubtful: bool,
    /// Whether a goal has come by. A list may follow straight on from a trace that got there.
    has_seen_goal: bool,
}

impl<'a> Lists<'a> {
    pub fn new(key: &'a Key) -> Self {
        let chain = |frame, is_backwards| Chain {
            frame,
            is_backwards,
            cells: Vec::new(),
            is_doubtful: true,
            has_seen_goal: false,
        };
        let chains = Frame::ALL
            .into_iter()
            .flat_map(|frame| [chain(frame, false), chain(frame, true)])
            .collect();
        Self { key, chains, wording: None, best: None, is_right_if_swapped: false }
    }

    pub fn take(&mut self, line: &Line, claim: &Claim) -> Result<(), Error> {
        let wording = (!claim.positions.is_empty()).then_some(claim.meaning.wording);
        let mut gap = match std::mem::replace(&mut self.wording, wording) {
            before if before == wording => Gap::NewLine,
            _ => Gap::NewWording,
        };
        if wording.is_none() || self.is_settled() {
            return Ok(());
        }
        let is_row = line.body.bytes().all(|byte| b"01 \t,[]".contains(&byte));
        for &printed in &claim.positions {
            for index in 0..self.chains.len() {
                self.take_position(
                    index,
                    self.chains[index].frame.read(printed),
                    gap,
                    line.number,
                )?;
                self.chains[index].is_doubtful &= is_row;
            }
            gap = Gap::SameLine;
        }
        Ok(())
    }

    fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.flaw.is_none())
    }

    #[inline]
    fn take_position(
        &mut self,
        index: usize,
        at: Position,
        gap: Gap,
        line: usize,
    ) -> Result<(), Error> {
        let (key, chain) = (self.key, &mut self.chains[index]);
        let may_begin = gap == Gap::NewWording || gap == Gap::NewLine && chain.has_seen_goal;
        let begins = may_begin && chain.is_origin(key, at) && key.is_open(at);
        chain.has_seen_goal = !begins && (chain.has_seen_goal || key.maze().is_goal(at));
        if let Some(&(last, _)) = chain.cells.last() {
            let (from, to) = if chain.is_backwards { (at, last) } else { (last, at) };
            let is_finished = chain.is_far_end(key, last)
                && (gap == Gap::NewWording || gap == Gap::NewLine && at == last);
            let is_legal = key.is_open(at) && key.move_between(from, to).is_some();
            if gap == Gap::NewWording && at == last && !is_finished && !begins {
                return Ok(());
            }
            if is_legal
                && !begins
                && !is_finished
                && chain.cells.len() <= key.maze().open().cells().len()
            {
                chain.cells.try_reserve(1)?;
                chain.cells.push((at, line));
                return Ok(());
            }
            let has_ended = begins || is_finished || gap == Gap::NewWording || is_legal;
            self.close(index, (!has_ended).then_some((at, line)));
        }
        if begins {
            let chain = &mut self.chains[index];
            chain.cells.push((at, line));
            chain.is_doubtful = true;
        }
        Ok(())
    }

    /// Ends a chain, at a position that breaks it or else at its last cell.
    fn close(&mut self, index: usize, wrong: Option<(Position, usize)>) {
        let (key, chain) = (self.key, &mut self.chains[index]);
        let Some(&(last, last_line)) = chain.cells.last() else { return };
        let is_whole = wrong.is_none() && chain.is_far_end(key, last);
        if chain.frame.is_swapped {
            self.is_right_if_swapped |= is_whole && !chain.is_doubtful && chain.cells.len() > 2;
            return chain.cells.clear();
        }
        let length = chain.cells.len() + usize::from(wrong.is_some());
        let is_furthest = self.best.as_ref().is_none_or(|best| {
            let is_longer = length + usize::from(chain.frame == Frame::PLAIN) > best.cells.len();
            best.flaw.is_some() && (is_whole || is_longer)
        });
        if !is_furthest || !is_whole && (chain.is_doubtful || length < 2) {
            return chain.cells.clear();
        }
        let mut cells = std::mem::take(&mut chain.cells);
        let flaw = |line: usize, what: &str| Flaw {
            line: Some(line),
            ..Flaw::new(Code::WrongPath, format!("line {line}: {what}"))
        };
        let flaw = match (first_repeat(&cells), wrong) {
            (Some(repeat), _) => {
                cells.truncate(repeat + 1);
                Some(
                    flaw(cells[repeat].1, &repeat_reason(cells[repeat].0))
                        .between(Some(cells[repeat - 1].0), cells[repeat].0),
                )
            }
            (None, Some((at, line))) => {
                let (from, to) = if chain.is_backwards { (at, last) } else { (last, at) };
                cells.push((at, line));
                Some(
                    flaw(line, &wrong_step(key, from, to).unwrap_or_default())
                        .between(Some(last), at),
                )
            }
            (None, None) if is_whole => None,
            (None, None) => {
                let end = if chain.is_backwards { "start" } else { "goal" };
                Some(
                    flaw(
                        last_line,
                        &format!(
                            "the path stops at {last}, short of the {end}; list both ends too"
                        ),
                    )
                    .between(None, last),
                )
            }
        };
        self.best = Some(Shown { cells, flaw });
    }

    pub fn finish(mut self) -> Option<Shown> {
        (0..self.chains.len()).for_each(|index| self.close(index, None));
        if self.is_right_if_swapped && !self.is_settled() {
            let flaw = self
                .best
                .get_or_insert_default()
                .flaw
                .get_or_insert(Flaw::new(Code::WrongPath, "the list is no path"));
            flaw.reason +=
                "; it would be right with row and column swapped, so print the row first";
        }
        self.best
    }
}

impl Chain {
    #[inline]
    fn is_origin(&self, key: &Key, at: Position) -> bool {
        if self.is_backwards { key.maze().is_goal(at) } else { key.maze().is_start(at) }
    }

    #[inline]
    fn is_far_end(&self, key: &Key, at: Position) -> bool {
        if self.is_backwards { key.maze().is_start(at) } else { key.maze().is_goal(at) }
    }
}
