//! Finds how a program wants to be given its sizes.

use anyhow::Result;

use super::FIRST_RUN;
use crate::app::grade::attempt::{JudgedRun, run_and_judge};
use crate::app::grade::habits::Habits;
use crate::app::grade::run::{Handing, Program, Runner, Way};
use crate::app::grade::suite::{Case, Supply};
use crate::app::judge::read::rows::may_be_a_row;
use crate::app::judge::{Code, Parts};
use crate::app::puzzle::Symbols;

/// Some habits, and how the program did with them on its first easy board.
pub struct Tried {
    pub habits: Habits,
    pub judged: JudgedRun,
    /// Whether it showed a board of its own, or got some part right or wrong.
    pub is_about_the_task: bool,
    /// Whether it shows what may be a board of its own, at any size and in any symbols.
    pub shows_a_grid: bool,
}

/// What makes one try better than another, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    has_passed: bool,
    is_about_the_task: bool,
    shows_a_grid: bool,
    right_parts: usize,
}

impl Tried {
    pub fn run(runner: &Runner, habits: Habits) -> Result<Self> {
        let suites = &runner.exam.suites;
        let case = &habits.suite(suites)?.practice[0];
        let judged = run_and_judge(runner, &habits, case, FIRST_RUN)?;
        let is_about_the_task = is_about_the_task(case, &judged);
        let shows_a_grid = match &suites.own_boards {
            Some(own) => is_about_the_task || has_a_grid(&judged.run.text()?, &own.kind().symbols),
            None => false,
        };
        Ok(Self { habits, judged, is_about_the_task, shows_a_grid })
    }

    pub fn merit(&self) -> Merit {
        let verdict = &self.judged.verdict;
        Merit {
            has_passed: verdict.ok(),
            is_about_the_task: self.is_about_the_task,
            shows_a_grid: self.shows_a_grid,
            right_parts: verdict.parts.all().iter().filter(|&&part| part == Some(true)).count(),
        }
    }

    fn prints_the_same_as(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.judged.run, &other.judged.run);
        ours.output == theirs.output && ours.errors == theirs.errors
    }

    /// A program that has got on with the task, and has not crashed, took its input well.
    fn has_got_in(&self) -> bool {
        let verdict = &self.judged.verdict;
        let has_got_on = self.is_about_the_task || self.shows_a_grid;
        verdict.ok() || has_got_on && verdict.code() != Some(Code::Crash)
    }
}

fn is_about_the_task(case: &Case, JudgedRun { verdict, facts, .. }: &JudgedRun) -> bool {
    let Parts { answer, search, indentation, path, .. } = verdict.parts;
    match case.board {
        Supply::Given(_) => {
            verdict.code() == Some(Code::WrongAnswer)
                || [answer, search, indentation, path].contains(&Some(true))
        }
        Supply::Own | Supply::Steered(_) => facts.has_path.is_some(),
        Supply::Implied => answer.is_some(),
    }
}

/// Whether two lines without a word, and next to each other among those, are of one length.
fn has_a_grid(text: &str, symbols: &Symbols) -> bool {
    let rows = text.lines().filter(|line| !line.trim().is_empty() && may_be_a_row(line, symbols));
    let lengths: Vec<usize> = rows.map(|row| row.chars().count()).collect();
    lengths.windows(2).any(|two| two[0] == two[1])
}

/// The way that does best, the earliest on a tie.
pub fn find(runner: &Runner, program: &Program) -> Result<Tried> {
    let case = &runner.exam.suites.usual.practice[0];
    let way = |handing: Handing| Way { program: program.clone(), handing, is_columns_first: false };
    let try_out = |way: Way| Tried::run(runner, Habits { way, ..Habits::default() });
    let better =
        |best: Tried, other: Tried| if other.merit() > best.merit() { other } else { best };

    let mut best = try_out(way(Handing::default()))?;
    let mut inputs = vec![runner.typed(&best.habits.way, case, "")];
    for other in Handing::TYPED.map(way) {
        let input = runner.typed(&other, case, "");
        if !best.has_got_in() && !inputs.contains(&input) {
            inputs.push(input);
            best = better(best, try_out(other)?);
        }
    }
    // A program that takes arguments may well get on without them, at a size of its own.
    let has_sizes = !runner.sizes(&best.habits.way, case).is_empty();
    if has_sizes && !matches!(case.board, Supply::Given(_)) && !best.judged.verdict.ok() {
        let with = try_out(way(Handing::Arguments))?;
        // One that crashes on its size does better with none, and yet takes no arguments.
        if with.merit() > best.merit() && !with.prints_the_same_as(&try_out(way(Handing::Nothing))?)
        {
            best = with;
        }
    }
    Ok(best)
}
