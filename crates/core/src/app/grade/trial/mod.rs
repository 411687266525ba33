//! Tries a hand-in's programs out on easy boards that earn no marks, to find the one to grade and
//! its habits. All that `grade` guesses about a program is guessed here.

mod steering;
mod way_in;
mod words;

use anyhow::Result;
use way_in::Tried;

use super::build::Built;
use super::habits::Habits;
use super::run::{Program, Runner};

/// `None` if the hand-in has no program to grade.
pub fn trial(runner: &Runner, built: &Built) -> Result<Option<Habits>> {
    let mut all = Vec::new();
    for program in &built.programs {
        all.push(try_out(runner, program)?);
    }
    let has_rival = all.iter().filter(|tried| tried.is_about_the_task).count() > 1;
    // Of equals, `max_by_key` takes the last, and we want the first.
    let Some(best) = all.into_iter().rev().max_by_key(Tried::merit) else { return Ok(None) };
    // The program that did build may be the one for another assignment.
    if built.error.is_some() && !best.is_about_the_task {
        return Ok(None);
    }
    let mut habits = Habits { has_rival, ..best.habits };
    if runner.exam.asks_for_words() {
        habits.manner = words::learn(runner, &habits, best.judged)?;
    }
    Ok(Some(habits))
}

/// Finds how to start one program, and how to steer it.
fn try_out(runner: &Runner, program: &Program) -> Result<Tried> {
    let tried = way_in::find(runner, program)?;
    let Some(own_boards) = &runner.exam.suites.own_boards else { return Ok(tried) };
    let steering = steering::find(runner, own_boards, &tried.habits)?;
    if steering.is_none() {
        return Ok(tried);
    }
    Tried::new(runner, Habits { steering, ..tried.habits })
}
