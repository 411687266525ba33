//! Follows one reading of a trace over the board, and checks each move.

use std::cmp::Reverse;

use super::diagnosis;
use super::layout::Layout;
use super::log::Log;
use super::solutions::{Solutions, fingerprint};
use crate::app::count;
use crate::app::judge::claims::Line;
use crate::app::judge::frame::Frame;
use crate::app::judge::{Flaw, Key, Side};
use crate::app::output::{Ruling, Step};
use crate::{Error, Grid, Move, Place, Position};

// What the trace has done with a cell, a bit each.
const CONSIDERED: u8 = 1;
const ON_PATH: u8 = 2;
const LEFT: u8 = 4;
const ON_SOLUTION: u8 = 8;
/// Named by a line that this reading passes over.
const MENTIONED: u8 = 16;

/// Looking for the goal beside the whole path is slow, so a trace gets only so many tries.
const MAX_CLAIMS_OF_SUCCESS: usize = 100;

#[derive(Clone)]
pub struct Walk<'a> {
    pub key: &'a Key,
    pub frame: Frame,
    pub first_line: Line,
    pub last_line: usize,
    pub layout: Layout,
    seen: Grid<u8>,
    /// The cells that lead to the latest position, from the start on.
    path: Vec<Position>,
    /// The sum of their [`fingerprint`]s.
    path_fingerprint: u64,
    latest: Position,
    /// The number of lines taken as moves, and of different open cells among them.
    pub steps: usize,
    pub progress: usize,
    pub moves_made: Vec<Move>,
    pub has_backed_out: bool,
    pub has_reached_goal: bool,
    /// The line at which it first did.
    pub goal_line: usize,
    pub has_searched_on: bool,
    pub solutions: Option<Solutions>,
    /// How often a cell was entered again after backing out of it.
    repeats: usize,
    claims_of_success: usize,
    /// The indented lines passed over: how many, and the first.
    pub passed_over: Option<(usize, Line)>,
    has_ended: bool,
    pub flaw: Option<Flaw>,
    pub log: Option<Log>,
}

impl<'a> Walk<'a> {
    pub fn new(
        key: &'a Key,
        frame: Frame,
        line: &Line,
        printed: Position,
        records: bool,
    ) -> Result<Self, Error> {
        let start = frame.read(printed);
        let mut walk = Self {
            key,
            frame,
            first_line: line.excerpt(),
            last_line: line.number,
            layout: Layout::new(line, key.is_strict()),
            seen: key.maze().open().map(|_| 0)?,
            path: Vec::new(),
            path_fingerprint: 0,
            latest: start,
            steps: 0,
            progress: 0,
            moves_made: Vec::new(),
            has_backed_out: false,
            has_reached_goal: false,
            goal_line: 0,
            has_searched_on: false,
            solutions: None,
            repeats: 0,
            claims_of_success: 0,
            passed_over: None,
            has_ended: false,
            flaw: None,
            log: records.then(Log::default),
        };
        walk.consider(line, start)?;
        Ok(walk)
    }

    /// Like `clone`, but a lack of memory for the board is an error.
    pub fn copy(&mut self) -> Result<Self, Error> {
        let seen = std::mem::replace(&mut self.seen, Grid::from_vec(1, vec![0])?);
        let twin = seen.map(|&bits| bits).map(|seen| Self { seen, ..self.clone() });
        self.seen = seen;
        twin
    }

    /// Whether further lines could change nothing.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.has_ended || self.flaw.is_some()
    }

    /// Whether the search has reached the goal, or all that can be reached.
    pub fn is_complete(&self) -> bool {
        self.has_reached_goal || !self.key.is_solvable() && self.progress == self.key.reached
    }

    /// Counting from 1 is allowed only where no trace is prescribed, and the row always comes first.
    pub fn is_in_an_allowed_frame(&self) -> bool {
        self.frame == Frame::PLAIN || !self.frame.is_swapped && !self.key.is_strict()
    }

    pub fn is_right(&self) -> bool {
        self.flaw.is_none() && self.layout.flaw.is_none() && self.is_complete()
    }

    /// The less, the further this reading has got.
    pub fn promise(&self) -> impl Ord + use<> {
        let is_odd = self.frame != Frame::PLAIN;
        // A reading that breaks a rule says more than one that passes over the same line.
        let is_silent = self.flaw.is_none() && self.passed_over.is_some() && !self.is_complete();
        let is_idle = self.steps == 0 && self.flaw.is_none();
        (
            Reverse(self.progress),
            is_odd,
            is_idle,
            self.layout.flaw.is_some(),
            is_silent,
            self.flaw.is_some(),
        )
    }

    pub fn was_considered(&self, at: Position) -> bool {
        self.has(at, CONSIDERED)
    }

    pub fn was_mentioned(&self, at: Position) -> bool {
        self.has(at, MENTIONED)
    }

    pub fn is_on_path(&self, at: Position) -> bool {
        self.has(at, ON_PATH)
    }

    /// The sides of the board from which the trace never moves on.
    pub fn unused_sides(&self) -> Vec<Side> {
        let open = self.key.maze().open();
        let is_used = |side: Side| {
            open.positions().any(|at| side.holds(at, open) && self.has(at, ON_PATH | LEFT))
        };
        Side::ALL.into_iter().filter(|&side| !self.layout.is_flat && !is_used(side)).collect()
    }

    #[inline]
    fn has(&self, at: Position, bits: u8) -> bool {
        self.seen.get(at).is_some_and(|seen| seen & bits != 0)
    }

    pub fn pass_over(&mut self, line: &Line, printed: Position) {
        let at = self.frame.read(printed);
        if line.indent > 0 && !self.has(at, CONSIDERED) && !self.has_reached_goal {
            self.passed_over.get_or_insert_with(|| (0, line.excerpt())).0 += 1;
            if self.key.is_open(at) {
                self.seen[at] |= MENTIONED;
            }
        }
    }

    /// Takes a line as the next step.
    pub fn step(&mut self, line: &Line, printed: Position) -> Result<(), Error> {
        let at = self.frame.read(printed);
        let (is_at_margin, is_start) =
            (self.layout.is_at_margin(line), self.key.maze().is_start(at));
        if self.steps == 0 && at == self.latest {
            (self.layout, self.first_line) =
                (Layout::new(line, self.key.is_strict()), line.excerpt());
            return Ok(());
        }
        // Below a finished trace, a line at the margin begins something else, such as a list.
        if is_at_margin
            && self.is_complete()
            && (self.has_reached_goal || !is_start)
            && (self.steps > 0 || self.has_reached_goal)
        {
            self.has_ended = true;
            return Ok(());
        }
        self.layout.count_level(line);
        if is_at_margin && is_start {
            self.back_out_to(0);
            self.steps += 1;
            return self.consider(line, at);
        }
        if self.has(at, ON_SOLUTION) && !self.is_a_move(line, at) {
            return Ok(());
        }
        match self.layout.depth(line, &self.first_line, self.path.len() + 1) {
            Some(depth) => self.step_at_depth(line, at, depth),
            None => self.step_from_anywhere(line, at),
        }
    }

    /// Whether `step_at_depth` would find nothing wrong. It changes nothing.
    fn is_a_move(&self, line: &Line, at: Position) -> bool {
        let depth = self.layout.clone().depth(line, &self.first_line, self.path.len() + 1);
        depth.is_some_and(|depth| {
            let parent = self.parent(depth);
            self.key.move_between(parent, at).is_some()
                && (depth <= self.path.len() || self.may_move_on())
        })
    }

    fn parent(&self, depth: usize) -> Position {
        self.path.get(depth - 1).copied().unwrap_or(self.latest)
    }

    fn may_move_on(&self) -> bool {
        self.key.is_open(self.latest) && !self.is_on_path(self.latest)
    }

    fn step_at_depth(&mut self, line: &Line, at: Position, depth: usize) -> Result<(), Error> {
        let (parent, is_deeper) = (self.parent(depth), depth > self.path.len());
        let Some(step) = self.key.move_between(parent, at) else {
            return match diagnosis::wrong_move(self, line, parent, at) {
                Some(flaw) => self.fail(flaw, line, at, depth),
                None => {
                    let slip = format!(
                        "by its indentation this is a move from {parent}, which does not lead here; indent each line by the depth of its call"
                    );
                    self.layout.give_up(line, &slip);
                    self.step_from_anywhere(line, at)
                }
            };
        };
        if is_deeper {
            if !self.may_move_on() {
                return self.fail(
                    diagnosis::wrong_parent(self.key, line, parent, at),
                    line,
                    at,
                    depth,
                );
            }
            self.enter_latest()?;
        }
        // A line that names a cell of the path at its own depth returns to that call.
        let is_return = self.path.get(depth) == Some(&at);
        self.back_out_to(depth);
        if is_return {
            self.seen[at] &= !LEFT;
        }
        if !self.moves_made.contains(&step) {
            self.moves_made.push(step);
        }
        self.has_searched_on |= self.has_reached_goal && !self.has(at, ON_SOLUTION);
        self.steps += 1;
        self.consider(line, at)
    }

    /// With no depth to go by, a position need only be one move from some cell seen before.
    fn step_from_anywhere(&mut self, line: &Line, at: Position) -> Result<(), Error> {
        let key = self.key;
        let from = key.sources(at).find(|&from| key.is_open(from) && self.was_considered(from));
        if from.is_none() && !key.maze().is_start(at) {
            let depth = self.log.as_ref().map_or(0, |log| log.depth_after(|_| true));
            return self.fail(diagnosis::jump(self, line, self.latest, at), line, at, depth);
        }
        if self.moves_made.len() < key.maze().moves().len() {
            let sources = key.sources(at).filter(|&from| self.was_considered(from));
            let possible: Vec<Move> = sources
                .filter_map(|from| key.move_between(from, at))
                .filter(|step| !self.moves_made.contains(step))
                .collect();
            self.moves_made.extend(possible);
        }
        self.steps += 1;
        self.consider(line, at)
    }

    /// Takes a claim of success as a step to the goal, if a cell of the path is beside it.
    pub fn step_to_goal(&mut self, line: &Line) -> Result<(), Error> {
        self.claims_of_success += 1;
        if self.has_reached_goal
            || self.flaw.is_some()
            || self.claims_of_success > MAX_CLAIMS_OF_SUCCESS
        {
            return Ok(());
        }
        let (key, maze) = (self.key, self.key.maze());
        if self.layout.is_flat {
            let is_beside = |&goal: &Position| {
                key.is_open(goal)
                    && key.sources(goal).any(|from| key.is_open(from) && self.was_considered(from))
            };
            return maze.goals().find(is_beside).map_or(Ok(()), |goal| self.consider(line, goal));
        }
        let goal_beside = |from: Position| {
            maze.moves()
                .iter()
                .map(|&step| from + step)
                .find(|&to| maze.is_goal(to) && key.is_open(to))
        };
        let deepest = self.path.len() + usize::from(self.may_move_on());
        match (1..=deepest).rev().find_map(|depth| Some((goal_beside(self.parent(depth))?, depth)))
        {
            Some((goal, depth)) => {
                // This is no line of the trace's own, so it does not count as a step.
                let steps = self.steps;
                self.step_at_depth(line, goal, depth).map(|()| self.steps = steps)
            }
            None => Ok(()),
        }
    }

    fn enter_latest(&mut self) -> Result<(), Error> {
        self.repeats += usize::from(self.has(self.latest, LEFT));
        self.seen[self.latest] |= ON_PATH;
        self.path_fingerprint = self.path_fingerprint.wrapping_add(fingerprint(self.latest));
        self.path.try_reserve(1)?;
        self.path.push(self.latest);
        Ok(())
    }

    #[inline]
    fn back_out_to(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(left) = self.path.pop()
        {
            self.seen[left] = self.seen[left] & !ON_PATH | LEFT;
            self.path_fingerprint = self.path_fingerprint.wrapping_sub(fingerprint(left));
            self.has_backed_out = true;
        }
    }

    #[inline]
    fn consider(&mut self, line: &Line, at: Position) -> Result<(), Error> {
        self.write_down(line, at, None);
        (self.latest, self.last_line) = (at, line.number);
        if self.seen.get(at).is_some_and(|seen| seen & CONSIDERED == 0) {
            self.seen[at] |= CONSIDERED;
            self.progress += usize::from(self.key.is_open(at));
        }
        if self.key.maze().is_goal(at) && self.may_move_on() {
            if !std::mem::replace(&mut self.has_reached_goal, true) {
                self.goal_line = line.number;
            }
            self.keep_solution()?;
        }
        Ok(())
    }

    fn keep_solution(&mut self) -> Result<(), Error> {
        if self.solutions.is_none() && !self.layout.is_flat {
            let mut first = Vec::new();
            first.try_reserve_exact(self.path.len() + 1)?;
            first.extend(self.path.iter().chain([&self.latest]));
            first.iter().for_each(|&at: &Position| self.seen[at] |= ON_SOLUTION);
            self.solutions = Some(Solutions::new(first));
        }
        if let Some(solutions) = &mut self.solutions {
            solutions.add(self.path_fingerprint.wrapping_add(fingerprint(self.latest)));
        }
        Ok(())
    }

    fn fail(&mut self, flaw: Flaw, line: &Line, at: Position, depth: usize) -> Result<(), Error> {
        self.write_down(line, at, Some(depth));
        self.flaw = Some(flaw);
        Ok(())
    }

    #[inline]
    fn write_down(&mut self, line: &Line, at: Position, depth: Option<usize>) {
        let Some(log) = &mut self.log else { return };
        let ruling = match self.seen.get(at) {
            None => Ruling::OffBoard,
            Some(_) if !self.key.is_open(at) => Ruling::Blocked,
            Some(seen) if seen & CONSIDERED != 0 => Ruling::EnteredBefore,
            Some(_) => Ruling::Entered,
        };
        let guessed = || log.depth_after(|from| self.key.move_between(from, at).is_some());
        let depth =
            depth.unwrap_or_else(|| if self.layout.is_flat { guessed() } else { self.path.len() });
        let has_flaw = self.layout.flaw.as_ref().is_some_and(|flaw| flaw.line < Some(line.number));
        log.push_line(Step { at, depth, ruling }, line, has_flaw);
    }

    pub fn remarks(&self) -> Vec<String> {
        // The textbook's moor keeps no marks, and need not.
        let is_wasteful = self.repeats > 0 && matches!(self.key.maze().start(), Place::Cell(_));
        let waste = is_wasteful.then(|| format!(
            "it enters a cell again after backing out of it ({}); leaving cells marked would save that wasted work",
            count(self.repeats, "time")
        ));
        let sample = self.layout.follows_the_sample.then(|| "its first line is indented, as in the sheet's sample; the start needs no indentation".into());
        let going_on =
            self.has_searched_on.then(|| "it searches on after it has reached the end".into());
        [waste, sample, going_on].into_iter().flatten().collect()
    }
}
