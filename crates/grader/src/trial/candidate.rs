//! A program that may be the one to grade, and how it did on the first easy board.

use anyhow::Result;
use maze_app::puzzle::Symbols;

use super::habits::Setup;
use crate::case_result::CaseResult;
use crate::judge::read::rows::may_be_a_row;
use crate::judge::{Code, Part, Style, Task};
use crate::run::Runner;
use crate::suite::Case;

pub struct Candidate {
    pub setup: Setup,
    pub first: CaseResult,
    /// Whether it showed a board of its own, or got some part right or wrong.
    pub is_about_the_task: bool,
    /// Whether it shows what may be a board of its own, at any size and in any symbols.
    pub shows_a_grid: bool,
}

/// What makes one try better than another, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    has_passed: bool,
    is_about_the_task: bool,
    shows_a_grid: bool,
    right_parts: usize,
}

impl Candidate {
    pub fn try_out(runner: &Runner, setup: Setup) -> Result<Self> {
        let suites = &runner.exam.suites;
        let case = &setup.suite(suites)?.easy[0];
        let style = Style::in_symbols(setup.board_habits.symbols);
        let first = CaseResult::new(runner.exam, &style, case, setup.run(runner, case)?)?;
        let is_about_the_task = is_about_the_task(case, &first);
        let shows_a_grid = match &suites.own_boards {
            Some(own) => is_about_the_task || has_a_grid(&first.run.text()?, &own.kind().symbols),
            None => false,
        };
        Ok(Self { setup, first, is_about_the_task, shows_a_grid })
    }

    pub fn rank(&self) -> Rank {
        Rank {
            has_passed: self.first.verdict.ok(),
            is_about_the_task: self.is_about_the_task,
            shows_a_grid: self.shows_a_grid,
            right_parts: self.first.verdict.parts.count_right(),
        }
    }

    /// Whether it may be the program that the student meant us to grade.
    pub fn may_be_meant(&self) -> bool {
        let run = &self.first.run;
        let is_silent = run.output.is_empty() && run.errors.is_empty() && run.stop.is_none();
        let is_only_a_module = self.setup.invocation.program.is_imported && is_silent;
        let has_failed_to_run = !self.first.verdict.parts[Part::Run].is_right();
        self.is_about_the_task || (has_failed_to_run && !is_only_a_module)
    }

    pub fn prints_the_same_as(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.first.run, &other.first.run);
        ours.output == theirs.output && ours.errors == theirs.errors
    }

    /// A program that has got on with the task, and has not crashed, took its input well.
    pub fn took_its_input(&self) -> bool {
        let verdict = &self.first.verdict;
        let has_got_on = self.is_about_the_task || self.shows_a_grid;
        verdict.ok() || (has_got_on && verdict.code() != Some(Code::Crash))
    }
}

fn is_about_the_task(case: &Case, CaseResult { verdict, facts, .. }: &CaseResult) -> bool {
    if let Task::OwnMaze { .. } = *case.task {
        // Its board could be read.
        return facts.puzzle.is_some();
    }
    // A spiral that fills its own matrix.
    if case.input.is_none() {
        return verdict.parts[Part::Answer].as_bool().is_some();
    }
    let shown = [Part::Answer, Part::Search, Part::Indentation, Part::Path];
    verdict.code() == Some(Code::WrongAnswer)
        || shown.iter().any(|&it| verdict.parts[it].is_right())
}

/// Whether two lines without a word, and next to each other among those, are of one length.
fn has_a_grid(text: &str, symbols: &Symbols) -> bool {
    let rows = text.lines().filter(|line| !line.trim().is_empty() && may_be_a_row(line, symbols));
    let lengths: Vec<usize> = rows.map(|row| row.chars().count()).collect();
    lengths.windows(2).any(|two| two[0] == two[1])
}
