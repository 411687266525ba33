//! Finds how a program wants to be given its sizes.

use anyhow::Result;

use crate::app::grade::attempt::{JudgedRun, run_and_judge};
use crate::app::grade::habits::Habits;
use crate::app::grade::run::{Handing, Program, Runner, Way};
use crate::app::grade::suite::{Board, Case};
use crate::app::judge::{Code, Parts};

/// Some habits, and how the program did with them on its first easy board.
pub struct Tried {
    pub habits: Habits,
    pub judged: JudgedRun,
    /// Whether it showed a board of its own, or got some part right or wrong.
    pub is_about_the_task: bool,
}

/// What makes one try better than another, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    has_passed: bool,
    is_about_the_task: bool,
    right_parts: usize,
}

impl Tried {
    pub fn new(runner: &Runner, habits: Habits) -> Result<Self> {
        let case = &runner.exam.suites.choose(habits.steering.is_some()).practice[0];
        let judged = run_and_judge(runner, &habits, case)?;
        Ok(Self { is_about_the_task: is_about_the_task(case, &judged), habits, judged })
    }

    pub fn merit(&self) -> Merit {
        let verdict = &self.judged.verdict;
        Merit {
            has_passed: verdict.ok(),
            is_about_the_task: self.is_about_the_task,
            right_parts: verdict.parts.all().iter().filter(|&&part| part == Some(true)).count(),
        }
    }

    /// A program that has got on with the task, and has not crashed, took its input well.
    fn has_got_in(&self) -> bool {
        let verdict = &self.judged.verdict;
        verdict.ok() || self.is_about_the_task && verdict.code() != Some(Code::Crash)
    }
}

fn is_about_the_task(case: &Case, JudgedRun { verdict, facts, .. }: &JudgedRun) -> bool {
    let Parts { answer, search, indentation, path, .. } = verdict.parts;
    match case.board {
        Board::Given(_) => {
            verdict.code() == Some(Code::WrongAnswer)
                || [answer, search, indentation, path].contains(&Some(true))
        }
        Board::Own | Board::Steered(_) => facts.has_path.is_some(),
        Board::Implied => answer.is_some(),
    }
}

/// The way that does best, the earliest on a tie.
pub fn find(runner: &Runner, program: &Program) -> Result<Tried> {
    let way = |handing: Handing| Way { program: program.clone(), handing };
    let try_out = |way: Way| Tried::new(runner, Habits { way, ..Habits::default() });
    let input = |way: &Way| runner.typed(way, &runner.exam.suites.usual.practice[0], "");

    let mut best = try_out(way(Handing::default()))?;
    let mut inputs = vec![input(&best.habits.way)];
    for other in Handing::ALL.map(way) {
        if best.has_got_in() || inputs.contains(&input(&other)) {
            continue;
        }
        inputs.push(input(&other));
        let tried = try_out(other)?;
        if tried.merit() > best.merit() {
            best = tried;
        }
    }
    Ok(best)
}
