//! Tries a hand-in's programs out on easy boards that earn no marks, to find the one to grade and
//! its habits. All that `grade` guesses about a program is guessed here.

mod convention;
mod draws;
mod land;
mod practice;
mod sizes;
mod way_in;
mod words;

use anyhow::Result;
use practice::Practice;
use way_in::Tried;

use super::build::Built;
use super::habits::Habits;
use super::run::Runner;
use super::suite::OwnBoards;
use crate::app::judge::{Manner, OwnSymbols};

/// The trial's runs are numbered from here on, clear of the cases, since a run's number seeds it.
const FIRST_RUN: usize = 1 << 20;

/// `None` if the hand-in has no program to grade.
pub fn trial(runner: &Runner, built: &Built) -> Result<Option<Habits>> {
    let mut all = Vec::new();
    for program in &built.programs {
        let tried = way_in::find(runner, program)?;
        all.push(match &runner.exam.suites.own_boards {
            Some(own) if tried.shows_a_grid => {
                Tried::run(runner, learn_own_board(runner, own, tried)?)?
            }
            _ => tried,
        });
    }
    let has_rival = all.iter().filter(|tried| tried.is_about_the_task).count() > 1;
    // Of equals, `max_by_key` takes the last, and we want the first.
    let Some(best) = all.into_iter().rev().max_by_key(Tried::merit) else { return Ok(None) };
    // The program that did build may be the one for another assignment.
    if built.error.is_some() && !best.is_about_the_task {
        return Ok(None);
    }
    let practice = Practice::new(runner, &best.habits, best.judged.run)?;
    let manner = learn_manner(runner, practice, best.habits.manner.clone())?;
    Ok(Some(Habits { has_rival, manner, ..best.habits }))
}

/// Adds to a `manner` how the program writes its results.
fn learn_manner(runner: &Runner, mut practice: Practice, mut manner: Manner) -> Result<Manner> {
    manner.convention = convention::find(&mut practice, &manner)?;
    if runner.exam.asks_for_words() {
        manner = words::learn(&mut practice, &manner)?;
    }
    manner.fixed_lines = practice.fixed_lines()?;
    Ok(manner)
}

/// Finds how a program draws its own board: at what size, in which symbols, and from which draws.
fn learn_own_board(runner: &Runner, own: &OwnBoards, tried: Tried) -> Result<Habits> {
    let Tried { mut habits, judged, .. } = tried;
    let uniform = draws::uniform_boards(runner, own, &habits.way)?;
    let symbol_runs = uniform.as_ref().filter(|_| own.leeway.chooses_its_symbols);

    // To count its rows and columns, it does not matter which symbol is land.
    let either_way = symbol_runs.map_or(OwnSymbols::Ours, |[first, second]| first.as_land(second));
    (habits.sizes, habits.way.is_columns_first) =
        sizes::find(runner, own, &habits.way, &either_way, &judged.run)?;
    if let Some(uniform) = symbol_runs {
        habits.manner.symbols = land::find(runner, own, &habits, uniform)?;
    }
    if let Some(uniform) = &uniform {
        habits.steering = draws::steering(runner, own, &habits, uniform)?;
    }
    habits.follows_our_seed =
        habits.steering.is_some() || draws::follows_our_seed(runner, own, &habits.way)?;
    Ok(habits)
}
