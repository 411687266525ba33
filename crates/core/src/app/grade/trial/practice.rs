//! The runs on the easy boards, each made when it is first wanted.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::FIRST_RUN;
use crate::app::grade::attempt::{JudgedRun, judge, run};
use crate::app::grade::habits::Habits;
use crate::app::grade::run::{Run, Runner};
use crate::app::grade::suite::Case;
use crate::app::judge::Manner;

/// After so many boards of its own that cannot be read, more would teach us nothing.
pub const MAX_UNREAD: usize = 10;

/// How many lines at each end of an output are looked at for a banner or a farewell.
const FRAME_LINES: usize = 50;

pub struct Practice<'a> {
    runner: &'a Runner<'a>,
    habits: &'a Habits,
    pub cases: Vec<Case>,
    /// Under the index of their case.
    runs: HashMap<usize, Run>,
}

impl<'a> Practice<'a> {
    /// `first` is the run on the first easy board.
    pub fn new(runner: &'a Runner, habits: &'a Habits, first: Run) -> Result<Self> {
        let cases = habits.suite(&runner.exam.suites)?.practice;
        Ok(Self { runner, habits, cases, runs: HashMap::from([(0, first)]) })
    }

    /// The run on the case of this index, judged as if the program had this manner.
    pub fn judged(&mut self, index: usize, manner: &Manner) -> Result<JudgedRun> {
        let case = &self.cases[index];
        if !self.runs.contains_key(&index) {
            let run = run(self.runner, self.habits, case, FIRST_RUN + index)?;
            self.runs.insert(index, run);
        }
        judge(self.runner.exam, manner, case, self.runs[&index].clone())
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
