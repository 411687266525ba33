//! The runs on the easy boards. A program that cannot be steered may need more than the first few.

use std::collections::HashSet;

use anyhow::Result;

use super::ending::Ending;
use super::habits::Setup;
use crate::case_result::CaseResult;
use crate::judge::Style;
use crate::run::{Run, Runner};
use crate::suite::Case;

/// After so many boards of its own that cannot be read, more would teach us nothing.
pub const MAX_UNREAD: usize = 10;
/// There are at most so many of our own easy boards, and each program gets them all.
const ALWAYS_RUN: usize = 3;
/// How many lines at each end of an output are looked at for a banner or a farewell.
const FRAME_LINES: usize = 50;

pub struct EasyRuns<'a> {
    runner: &'a Runner<'a>,
    pub setup: Setup,
    pub cases: Vec<Case>,
    /// One for each of the first cases.
    runs: Vec<Run>,
}

impl<'a> EasyRuns<'a> {
    /// `first` is the run on the first easy board.
    pub fn new(runner: &'a Runner, setup: Setup, first: Run) -> Result<Self> {
        let cases = setup.suite(&runner.exam.suites)?.easy;
        let mut runs = vec![first];
        for case in cases.iter().take(ALWAYS_RUN).skip(1) {
            // Each run that does not stop costs a whole time-out.
            if !runs.iter().any(Run::was_killed) {
                runs.push(setup.run(runner, case)?);
            }
        }
        Ok(Self { runner, setup, cases, runs })
    }

    /// The run on the case of this index, judged as if the program had this style.
    pub fn judged(&mut self, index: usize, style: &Style) -> Result<CaseResult> {
        while self.runs.len() <= index {
            self.runs.push(self.setup.run(self.runner, &self.cases[self.runs.len()])?);
        }
        CaseResult::new(self.runner.exam, style, &self.cases[index], self.runs[index].clone())
    }

    /// The same for every run so far.
    pub fn all_judged(&mut self, style: &Style) -> Result<Vec<CaseResult>> {
        (0..self.runs.len()).map(|index| self.judged(index, style)).collect()
    }

    /// If all runs end in the same crash, what came before that.
    pub fn before_their_ending(&self) -> Result<Option<Self>> {
        let Some(ending) = Ending::of(&self.runs[0])? else { return Ok(None) };
        let mut runs = Vec::new();
        for run in &self.runs {
            if !ending.is_that_of(run)? {
                return Ok(None);
            }
            runs.push(ending.cut_from(run.clone())?);
        }
        let setup = Setup { ending: Some(ending), ..self.setup.clone() };
        Ok(Some(Self { runner: self.runner, setup, cases: self.cases.clone(), runs }))
    }

    /// The lines that it has printed on every board, in the order of the first. An empty one stands
    /// for each of the others.
    pub fn fixed_lines(&self) -> Result<Vec<String>> {
        let frame = |run: &Run| {
            let text = run.text()?;
            let count = text.lines().count();
            let is_in_it = |index: usize| index < FRAME_LINES || index + FRAME_LINES >= count;
            let lines = text.lines().enumerate().filter(|(index, _)| is_in_it(*index));
            anyhow::Ok(lines.map(|(_, line)| line.trim().to_string()).collect::<Vec<_>>())
        };
        let mut fixed = if self.runs.len() > 1 { frame(&self.runs[0])? } else { Vec::new() };
        for run in &self.runs[1..] {
            let lines: HashSet<String> = frame(run)?.into_iter().collect();
            fixed.iter_mut().filter(|line| !lines.contains(*line)).for_each(String::clear);
        }
        Ok(fixed)
    }
}
