//! Follows a trace over the board with a stack, and checks each move.
//!
//! A line that fits as the next move is one, whatever its words. A line that does not fit is a
//! fault if it is worded like the start, or like a move to a new cell. Any other is a remark, such
//! as `back to (1,1)`, and is passed over.

use std::collections::HashSet;

use maze_app::output::{Ruling, Step};
use maze_core::{Error, Grid, Position};

use super::diagnosis;
use super::indentation::Indentation;
use super::log::Log;
use super::trail::Trail;
use crate::judge::convention::Numbering;
use crate::judge::flaw::Flaw;
use crate::judge::key::Key;
use crate::judge::read::{Mention, Wording};

pub struct Walk<'a> {
    /// The line that names the start.
    pub start: Mention,
    pub trail: Trail<'a>,
    pub indentation: Indentation,
    /// The wordings that are known to be those of moves.
    pub move_wordings: HashSet<Wording>,
    /// How many lines were passed over as remarks.
    pub remarks: usize,
    phase: Phase,
    pub log: Option<Log>,
}

enum Phase {
    Searching,
    /// It has reached the goal. No later line is a fault.
    Arrived(Arrival),
    /// It has made a wrong move, and is followed no further.
    Wrong(Flaw),
}

#[derive(Default)]
struct Arrival {
    /// The cells by which it first reached the goal, unless the trace is flat.
    solution: Option<Grid<bool>>,
    /// Whether it has since moved off those cells.
    has_searched_on: bool,
    /// Whether a later line is worded like a move, and did not fit.
    has_skipped_a_move: bool,
}

impl<'a> Walk<'a> {
    pub fn new(
        key: &'a Key,
        numbering: Numbering,
        start: Mention,
        records: bool,
    ) -> Result<Self, Error> {
        let mut walk = Self {
            start,
            trail: Trail::new(key, numbering)?,
            indentation: Indentation::new(start, key.asks_for_a_trace()),
            move_wordings: HashSet::from([start.wording]),
            remarks: 0,
            phase: Phase::Searching,
            log: records.then(Log::default),
        };
        walk.consider(&start, numbering.read(start.at))?;
        Ok(walk)
    }

    pub fn flaw(&self) -> Option<&Flaw> {
        if let Phase::Wrong(flaw) = &self.phase { Some(flaw) } else { None }
    }

    fn arrival(&self) -> Option<&Arrival> {
        if let Phase::Arrived(arrival) = &self.phase { Some(arrival) } else { None }
    }

    pub fn has_reached_goal(&self) -> bool {
        self.arrival().is_some()
    }

    pub fn solution(&self) -> Option<&Grid<bool>> {
        self.arrival()?.solution.as_ref()
    }

    pub fn has_searched_on(&self) -> bool {
        self.arrival().is_some_and(|arrival| arrival.has_searched_on)
    }

    pub fn has_skipped_a_move(&self) -> bool {
        self.arrival().is_some_and(|arrival| arrival.has_skipped_a_move)
    }

    /// Takes the last move as made, if the walk has got beside the goal.
    pub fn finish_the_last_move(&mut self) {
        if !self.has_reached_goal() && self.is_beside_the_goal() {
            self.phase = Phase::Arrived(Arrival::default());
        }
    }

    /// Whether the search has reached the goal, or all that can be reached.
    pub fn is_complete(&self) -> bool {
        let key = self.trail.key;
        self.has_reached_goal() || !key.is_solvable() && self.trail.open_cells == key.reached
    }

    /// Whether it has got to within one move of the goal, with no wrong move.
    pub fn is_beside_the_goal(&self) -> bool {
        let key = self.trail.key;
        self.flaw().is_none()
            && key.maze().goals().any(|goal| key.is_open(goal) && self.may_follow(goal))
    }

    pub fn is_right(&self) -> bool {
        self.flaw().is_none() && self.indentation.flaw.is_none() && self.is_complete()
    }

    /// Whether it is right, given that the submission says or shows the last move.
    pub fn may_be_right(&self) -> bool {
        self.is_right() || (self.is_beside_the_goal() && self.indentation.flaw.is_none())
    }

    /// Whether a trace that was not asked for is plainly one, so that it is worth judging. A wrong one
    /// must be two moves deep, and have nothing else amiss.
    pub fn is_clearly_a_trace(&self) -> bool {
        if self.is_right() {
            return self.trail.deepest >= 1;
        }
        self.trail.deepest >= 2 && self.indentation.flaw.is_none() && self.remarks == 0
    }

    /// Takes the positions of one line, and says whether the trace may go on.
    pub fn take(&mut self, positions: &[Mention]) -> Result<bool, Error> {
        let (line, key) = (&positions[0], self.trail.key);
        let depth = if self.indentation.is_flat {
            None
        } else {
            self.indentation.depth(line, self.trail.path.len() + 1)
        };
        let at = self.destination(positions, depth);
        if self.indentation.is_at_margin(line) {
            let is_start = positions.len() == 1 && key.maze().is_start(at);
            // Below a finished trace, a line at the margin begins something else, such as a list.
            let has_tried_all = self.is_complete() && self.trail.steps > 0;
            if self.has_reached_goal() || (has_tried_all && !is_start) {
                return Ok(false);
            }
            if is_start {
                return self.restart(line, at).map(|()| true);
            }
        }
        let is_worded_as_a_move = self.move_wordings.contains(&line.wording);
        if self.fits(at, depth) {
            self.step(line, at, depth)?;
        } else if let Phase::Arrived(arrival) = &mut self.phase {
            arrival.has_skipped_a_move |= is_worded_as_a_move;
        } else if is_worded_as_a_move {
            self.misstep(line, at, depth)?;
        } else {
            self.remarks += 1;
        }
        Ok(self.flaw().is_none())
    }

    /// Whether the search could come to `at` next, at this depth.
    fn fits(&self, at: Position, depth: Option<usize>) -> bool {
        let Some(depth) = depth else { return self.indentation.is_flat && self.may_follow(at) };
        let enters_the_latest = depth > self.trail.path.len();
        let is_a_move = self.trail.key.move_between(self.trail.parent(depth), at).is_some();
        is_a_move && (!enters_the_latest || self.trail.may_move_on())
    }

    /// Of two positions, one says where the move comes from: `A -> B`, or `B from A`.
    fn destination(&self, positions: &[Mention], depth: Option<usize>) -> Position {
        let [first, last] =
            [0, positions.len() - 1].map(|index| self.trail.numbering.read(positions[index].at));
        let comes_from_last = match depth {
            Some(depth) => self.trail.parent(depth) == last,
            None => self.trail.was_reached(last) && !self.trail.was_reached(first),
        };
        if comes_from_last { first } else { last }
    }

    /// With no depth to go by, a position need only be one move from some cell reached before.
    pub fn may_follow(&self, at: Position) -> bool {
        self.trail.key.sources(at).any(|from| self.trail.was_reached(from))
    }

    /// Takes a start once more: below a banner that named it, on the way back, or in another row.
    fn restart(&mut self, line: &Mention, at: Position) -> Result<(), Error> {
        if self.trail.steps == 0 && at == self.trail.latest {
            self.start = *line;
            self.indentation.start_again(*line);
            self.move_wordings.try_reserve(1)?;
            self.move_wordings.insert(line.wording);
            return Ok(());
        }
        self.trail.go_to_depth(0, at)?;
        self.consider(line, at)
    }

    fn step(&mut self, line: &Mention, at: Position, depth: Option<usize>) -> Result<(), Error> {
        let key = self.trail.key;
        if let Some(depth) = depth {
            self.indentation.learn(line);
            self.trail.note_move(self.trail.parent(depth), at);
            self.trail.go_to_depth(depth, at)?;
        } else {
            for from in key.sources(at) {
                if self.trail.was_reached(from) {
                    self.trail.note_move(from, at);
                }
            }
        }
        if key.ruling(at) != Ruling::OffBoard && !self.trail.was_considered(at) {
            self.move_wordings.try_reserve(1)?;
            self.move_wordings.insert(line.wording);
        }
        if let Phase::Arrived(Arrival { solution: Some(solution), has_searched_on, .. }) =
            &mut self.phase
        {
            *has_searched_on |= solution.get(at) != Some(&true);
        }

        self.trail.steps += 1;
        self.consider(line, at)
    }

    /// Finds out whether the move is wrong, or only its indentation.
    fn misstep(&mut self, line: &Mention, at: Position, depth: Option<usize>) -> Result<(), Error> {
        let deepest = self.trail.path.len() + 1;
        let wrong_move = match depth {
            Some(depth) if self.indentation.is_trusted => {
                diagnosis::wrong_move(&self.trail, line.line(), self.trail.parent(depth), at)
            }
            _ => None,
        };
        if wrong_move.is_none() {
            let slip = match depth {
                Some(depth) => diagnosis::wrong_depth(&self.trail, depth),
                None => self.indentation.slip(line, deepest),
            };
            self.indentation.give_up(line, slip);
            if self.may_follow(at) {
                return self.step(line, at, None);
            }
        }
        self.phase = Phase::Wrong(
            wrong_move.unwrap_or_else(|| diagnosis::jump(&self.trail, line.line(), at)),
        );
        self.write_down(line, at, depth.unwrap_or(deepest));
        Ok(())
    }

    fn consider(&mut self, line: &Mention, at: Position) -> Result<(), Error> {
        self.write_down(line, at, self.trail.path.len());
        self.trail.consider(at, line.line());
        let arrives = self.trail.key.maze().is_goal(at) && self.trail.may_move_on();
        if arrives && !self.has_reached_goal() {
            let mut arrival = Arrival::default();
            if !self.indentation.is_flat {
                let open = self.trail.key.maze().open();
                let is_on_it = |cell: Position| cell == at || self.trail.is_on_path(cell);
                arrival.solution = Some(Grid::from_fn(open.rows(), open.cols(), is_on_it)?);
            }
            self.phase = Phase::Arrived(arrival);
        }
        Ok(())
    }

    fn write_down(&mut self, line: &Mention, at: Position, depth: usize) {
        let (Some(log), key) = (&mut self.log, self.trail.key) else { return };
        let ruling =
            if self.trail.was_reached(at) { Ruling::EnteredBefore } else { key.ruling(at) };
        let depth = match self.indentation.is_flat {
            true => log.depth_after(|from| key.move_between(from, at).is_some()),
            false => depth,
        };
        let has_flaw =
            self.indentation.flaw.as_ref().is_some_and(|flaw| flaw.line < Some(line.line()));
        log.push(Step { at, depth, ruling }, line.line(), has_flaw);
    }
}
