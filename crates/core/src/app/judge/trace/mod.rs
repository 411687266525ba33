//! Picks the trace out of a hand-in.
//!
//! Nothing says which lines are steps of the search, and which are banners or remarks on
//! backing out. So at each new wording a reading splits in two: one takes such lines as steps,
//! and one passes over them. Wrong readings soon break a rule, and the best one is reported.

mod diagnosis;
mod layout;
mod log;
mod ranking;
mod solutions;
mod walk;

pub(super) use log::Log;
pub(super) use solutions::Solutions;
pub(super) use walk::Walk;

use super::claims::{Claim, Line, MAX_WORDINGS};
use super::frame::Frame;
use super::{Code, Flaw, Key};
use crate::app::count;
use crate::{Error, Place, Position};

const MAX_READINGS: usize = 16;

/// Each new reading copies the board, so only so many lines are tried as the first of the trace.
const MAX_BEGINNINGS: usize = 64;

/// A walk, and the wordings that it takes as steps and those that it passes over, a bit each.
struct Reading<'a> {
    walk: Walk<'a>,
    taken: u128,
    passed_over: u128,
    /// Whether lines worded like its first came before it.
    began_late: bool,
}

pub(super) struct Trace<'a> {
    key: &'a Key,
    records: bool,
    beginnings: usize,
    readings: Vec<Reading<'a>>,
    /// The first line of each wording.
    first_lines: Vec<Option<Line>>,
    /// The wording of the first indented position.
    indented_wording: Option<usize>,
    /// Indented lines that have numbers but no position: how many, and the first.
    not_understood: Option<(usize, Line)>,
    /// The most open cells that any reading has seen.
    pub progress: usize,
}

/// What the best reading found.
#[derive(Default)]
pub(super) struct Finding<'a> {
    pub walk: Option<Walk<'a>>,
    /// A broken rule of the search, or of its indentation.
    pub search: Option<Flaw>,
    pub indentation: Option<Flaw>,
    pub remarks: Vec<String>,
}

impl<'a> Trace<'a> {
    pub fn new(key: &'a Key, records: bool) -> Self {
        let first_lines = vec![None; 2 * MAX_WORDINGS];
        Self {
            key,
            records,
            beginnings: 0,
            readings: Vec::new(),
            first_lines,
            indented_wording: None,
            not_understood: None,
            progress: 0,
        }
    }

    pub fn take(&mut self, line: &Line, claim: &Claim) -> Result<(), Error> {
        match claim.positions[..] {
            [at] => self.take_position(line, at, claim.meaning.wording),
            // Either may be the step: `from <0,2> to <1,1>`, or `<1,1> from <0,2>`.
            [first, second] if claim.is_firm => {
                self.take_position(line, first, claim.meaning.wording)?;
                self.take_position(line, second, claim.meaning.wording + MAX_WORDINGS)
            }
            _ => {
                let is_searching =
                    self.readings.iter().all(|reading| !reading.walk.has_reached_goal);
                let least = if self.readings.is_empty() { 1 } else { 2 };
                if line.indent > 0
                    && claim.numbers >= least
                    && is_searching
                    && (claim.meaning.is_prose || claim.is_firm)
                {
                    self.not_understood.get_or_insert_with(|| (0, line.excerpt())).0 += 1;
                }
                Ok(())
            }
        }
    }

    fn take_position(
        &mut self,
        line: &Line,
        printed: Position,
        wording: usize,
    ) -> Result<(), Error> {
        let (bit, is_new) = (1 << wording, self.first_lines[wording].is_none());
        if is_new {
            self.first_lines[wording] = Some(line.excerpt());
        }
        if line.indent > 0 {
            self.indented_wording.get_or_insert(wording);
        }
        for index in 0..self.readings.len() {
            let reading = &mut self.readings[index];
            if reading.walk.is_over() {
                continue;
            }
            if (reading.taken | reading.passed_over) & bit == 0 {
                let mut twin = Reading {
                    walk: reading.walk.copy()?,
                    passed_over: reading.passed_over | bit,
                    ..*reading
                };
                twin.walk.pass_over(line, printed);
                reading.taken |= bit;
                self.readings.push(twin);
            }
            let Reading { walk, taken, .. } = &mut self.readings[index];
            if *taken & bit == 0 {
                walk.pass_over(line, printed)
            } else {
                walk.step(line, printed)?
            }
            self.progress = self.progress.max(walk.progress);
        }
        if is_new || line.indent == 0 && !matches!(self.key.maze().start(), Place::Column(_)) {
            self.begin_readings(line, printed, bit, !is_new)?;
        }
        if self.readings.len() > MAX_READINGS {
            self.readings.sort_by_key(|reading| reading.walk.promise());
            self.readings.truncate(MAX_READINGS);
        }
        Ok(())
    }

    /// Takes a line that may be the start's as the first of a trace, unless one is under way.
    fn begin_readings(
        &mut self,
        line: &Line,
        printed: Position,
        bit: u128,
        began_late: bool,
    ) -> Result<(), Error> {
        for frame in
            Frame::ALL.into_iter().filter(|frame| self.key.maze().is_start(frame.read(printed)))
        {
            let is_under_way =
                |reading: &Reading| reading.taken & bit != 0 && reading.walk.layout.levels > 0;
            if self.beginnings < MAX_BEGINNINGS
                && !(began_late
                    && (frame != Frame::PLAIN || self.readings.iter().any(is_under_way)))
            {
                self.beginnings += 1;
                let walk = Walk::new(self.key, frame, line, printed, self.records)?;
                self.progress = self.progress.max(walk.progress);
                self.readings.push(Reading { walk, taken: bit, passed_over: 0, began_late });
            }
        }
        Ok(())
    }

    /// The program says that it is at the goal, perhaps in place of the goal's own line.
    pub fn take_success(&mut self, line: &Line) -> Result<(), Error> {
        self.readings.iter_mut().try_for_each(|reading| reading.walk.step_to_goal(line))
    }

    pub fn finish(mut self) -> Finding<'a> {
        let Some(best) = ranking::best(&self.readings) else {
            return Finding { search: Some(self.missing_start()), ..Finding::default() };
        };
        let walk = self.readings.swap_remove(best).walk;

        let mut search = walk.flaw.clone().or_else(|| diagnosis::giving_up(&walk));
        let remarks = walk.remarks();
        let is_in_doubt = search.as_ref().is_some_and(|flaw| {
            flaw.code == Code::GivesUp || flaw.code == Code::IllegalMove && walk.layout.is_flat
        });
        let passed_over = walk.passed_over.as_ref().filter(|_| {
            search.as_ref().and_then(|flaw| flaw.to).is_some_and(|to| walk.was_mentioned(to))
        });
        if let Some(lines) = self.not_understood.as_ref().or(passed_over).filter(|_| is_in_doubt) {
            return Finding {
                search: Some(not_understood(lines)),
                walk: Some(walk),
                ..Finding::default()
            };
        }
        if let (Some(flaw), Some(lines)) = (&mut search, &walk.passed_over) {
            flaw.reason += &format!(" ({})", passed_over_lines(lines));
        }
        if let Some(difference) = walk.frame.difference().filter(|_| !walk.is_in_an_allowed_frame())
        {
            search = Some(self.wrong_frame(&walk, difference));
        }
        Finding { search, indentation: walk.layout.flaw.clone(), remarks, walk: Some(walk) }
    }

    fn wrong_frame(&self, walk: &Walk, difference: &str) -> Flaw {
        // Where the start reads the same both ways, the slip shows only further down.
        let is_plain_twin = |other: &&Walk| {
            other.frame == Frame::PLAIN && other.first_line.number == walk.first_line.number
        };
        let twins = self.readings.iter().map(|reading| &reading.walk).filter(is_plain_twin);
        let advice = "print the row first, and count from 0";
        match twins.filter_map(|twin| twin.layout.flaw.as_ref().or(twin.flaw.as_ref())?.line).max()
        {
            Some(line) => Flaw {
                line: Some(line),
                ..Flaw::new(Code::WrongStart, format!("line {line}: {difference}; {advice}"))
            },
            None => {
                Flaw::at(&walk.first_line, Code::WrongStart, &format!("{difference}; {advice}"))
            }
        }
    }

    fn missing_start(&self) -> Flaw {
        let start = match self.key.maze().start() {
            Place::Cell(at) => at,
            _ => Position::new(0, 0),
        };
        match (
            self.indented_wording.and_then(|wording| self.first_lines[wording].as_ref()),
            &self.not_understood,
        ) {
            (_, Some(lines)) => not_understood(lines),
            (Some(line), _) => Flaw::at(
                line,
                Code::WrongStart,
                &format!("the trace must begin with the start, {start}, not indented"),
            ),
            _ => Flaw::new(
                Code::NoTrace,
                format!("there is no trace; it begins with a line such as `Considering {start}`"),
            ),
        }
    }
}

fn not_understood(lines: &(usize, Line)) -> Flaw {
    let reason = format!(
        "the trace was not understood, so the search is not judged: {}; a trace line holds one position, such as (1,0)",
        passed_over_lines(lines)
    );
    Flaw { line: Some(lines.1.number), ..Flaw::new(Code::NotUnderstood, reason) }
}

fn passed_over_lines((lines, first): &(usize, Line)) -> String {
    format!(
        "{} passed over, from line {}, {}",
        count(*lines, "indented line"),
        first.number,
        first.quoted()
    )
}
