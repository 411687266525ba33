//! The runs on the easy boards, each made when it is first wanted.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::habits::Setup;
use crate::case_result::CaseResult;
use crate::judge::Style;
use crate::run::{Run, Runner};
use crate::suite::Case;

/// After so many boards of its own that cannot be read, more would teach us nothing.
pub const MAX_UNREAD: usize = 10;

/// How many lines at each end of an output are looked at for a banner or a farewell.
const FRAME_LINES: usize = 50;

pub struct EasyRuns<'a> {
    runner: &'a Runner<'a>,
    setup: &'a Setup,
    pub cases: Vec<Case>,
    /// Under the index of their case.
    runs: HashMap<usize, Run>,
}

impl<'a> EasyRuns<'a> {
    /// `first` is the run on the first easy board.
    pub fn new(runner: &'a Runner, setup: &'a Setup, first: Run) -> Result<Self> {
        let cases = setup.suite(&runner.exam.suites)?.easy;
        Ok(Self { runner, setup, cases, runs: HashMap::from([(0, first)]) })
    }

    /// The run on the case of this index, judged as if the program had this style.
    pub fn judged(&mut self, index: usize, style: &Style) -> Result<CaseResult> {
        let case = &self.cases[index];
        if !self.runs.contains_key(&index) {
            let run = self.setup.run(self.runner, case)?;
            self.runs.insert(index, run);
        }
        CaseResult::new(self.runner.exam, style, case, self.runs[&index].clone())
    }

    /// The lines that it has printed on more than one board.
    pub fn fixed_lines(&self) -> Result<HashSet<String>> {
        let (mut seen, mut fixed) = (HashSet::new(), HashSet::new());
        for run in self.runs.values() {
            let text = run.text()?;
            let frame = text.lines().take(FRAME_LINES).chain(text.lines().rev().take(FRAME_LINES));
            let lines: HashSet<String> = frame.map(|line| line.trim().into()).collect();
            fixed.extend(lines.intersection(&seen).cloned());
            seen.extend(lines);
        }
        Ok(fixed)
    }
}
