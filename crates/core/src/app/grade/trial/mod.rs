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
use super::run::{Run, Runner};
use super::suite::OwnBoards;
use crate::app::escape::quoted;
use crate::app::judge::{Code, Flaw, Manner, OwnSymbols};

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
    // A folder may hold a mouse and a spiral, of which the one that is wanted does not build or run.
    let mut if_another_tasks = None;
    if !all.iter().any(|tried| tried.is_about_the_task) {
        if_another_tasks = built.error.clone().or_else(|| what_each_did(&all));
    }
    // Of equals, `max_by_key` takes the last, and we want the first.
    let Some(best) = all.into_iter().rev().max_by_key(Tried::merit) else { return Ok(None) };
    let practice = Practice::new(runner, &best.habits, best.judged.run)?;
    let manner = learn_manner(runner, practice, best.habits.manner.clone())?;
    Ok(Some(Habits { has_rival, if_another_tasks, manner, ..best.habits }))
}

/// `None` unless there are several programs, and some of them run.
fn what_each_did(all: &[Tried]) -> Option<Run> {
    let has_run = |tried: &Tried| tried.judged.verdict.parts.run == Some(true);
    if all.len() < 2 || !all.iter().any(has_run) {
        return None;
    }
    let mut clauses = vec!["none of its programs was seen to do this assignment".to_string()];
    for tried in all {
        let (name, output) = (tried.habits.way.program.short_name(), &tried.judged.run.output);
        let mut clause = format!("{name} prints {}", quoted(&String::from_utf8_lossy(output), 60));
        if !has_run(tried) {
            clause += &format!(", and {}", tried.judged.verdict.summary());
        }
        clauses.push(clause);
    }
    Some(Run::stopped(Flaw::guessed(Code::NotJudged, clauses.join("; "))))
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
