//! Tries a hand-in's programs out on easy boards that earn no marks, to find the one to grade and
//! its habits. All that `grade` guesses about a program is guessed here. The steps, in order:
//!
//! 1. `size_input`: how each program wants its sizes.
//! 2. `own_board`, for one that makes its own board: what it makes of our random numbers, the
//!    `draws`; its `sizes`; for a moor, which symbol is `land`; and from those, how to steer it.
//! 3. The best `Candidate` is chosen.
//! 4. Its `easy_runs` show its `convention` for positions, and its `words` for yes and no.

mod candidate;
mod convention;
mod draws;
mod easy_runs;
mod habits;

mod land;
mod own_board;
mod size_input;
mod sizes;
mod words;

use anyhow::Result;
use maze_app::escape::quoted;

use crate::compile::{Built, NoProgram, Program};
use crate::judge::{Convention, Part, Style};
use crate::run::Runner;
use candidate::Candidate;
use easy_runs::EasyRuns;
pub use habits::{BoardHabits, Habits};

pub enum Choice {
    Program(Habits),
    /// It may be the program for another assignment. Unless it gets a case right, there is none.
    Doubtful(Habits, NoProgram),
    None(NoProgram),
}

pub fn trial(runner: &Runner, built: &Built) -> Result<Choice> {
    let all: Vec<Candidate> =
        built.programs.iter().map(|it| candidate(runner, it)).collect::<Result<_>>()?;
    let about_the_task = all.iter().filter(|candidate| candidate.is_about_the_task).count();
    // Of equals, `max_by_key` takes the last, and we want the first.
    let Some(best) = all.iter().rev().max_by_key(|candidate| candidate.merit()) else {
        let why =
            built.failure.clone().unwrap_or(NoProgram::NotAHandIn("it has no program".into()));
        return Ok(Choice::None(why));
    };
    let style = learn_style(runner, best)?;
    let habits = Habits { setup: best.setup.clone(), style, has_rival: about_the_task > 1 };

    // A folder may hold a mouse and a spiral, of which the one that is wanted does not build or run.
    Ok(match built.failure.clone().or_else(|| what_each_did(&all)) {
        Some(why) if about_the_task == 0 => Choice::Doubtful(habits, why),
        _ => Choice::Program(habits),
    })
}

/// Finds how to run one program.
fn candidate(runner: &Runner, program: &Program) -> Result<Candidate> {
    let candidate = size_input::find(runner, program)?;
    match &runner.exam.suites.own_boards {
        Some(own) if candidate.shows_a_grid => {
            Candidate::try_out(runner, own_board::find(runner, own, &candidate)?)
        }
        _ => Ok(candidate),
    }
}

/// Finds how the chosen program writes its results.
fn learn_style(runner: &Runner, chosen: &Candidate) -> Result<Style> {
    let mut runs = EasyRuns::new(runner, &chosen.setup, chosen.first.run.clone())?;
    let symbols = chosen.setup.board_habits.symbols;
    // A program that keeps to the manual is read in every numbering, as an unknown one is.
    let convention =
        convention::find(&mut runs, symbols)?.filter(|&it| it != Convention::default());
    let (words, symbols) = match runner.exam.asks_for_words() {
        true => words::learn(&mut runs, symbols, convention)?,
        false => (Default::default(), symbols),
    };
    Ok(Style { symbols, words, convention, fixed_lines: runs.fixed_lines()? })
}

/// `None` unless there are several programs, and some of them run.
fn what_each_did(all: &[Candidate]) -> Option<NoProgram> {
    let has_run = |candidate: &Candidate| candidate.first.verdict.parts[Part::Run].is_right();
    if all.len() < 2 || !all.iter().any(has_run) {
        return None;
    }
    let mut clauses = vec!["none of its programs was seen to do this assignment".to_string()];
    for candidate in all {
        let name = candidate.setup.invocation.program.short_name();
        let output = String::from_utf8_lossy(&candidate.first.run.output);
        let mut clause = format!("{name} prints {}", quoted(&output, 60));
        if !has_run(candidate) {
            clause += &format!(", and {}", candidate.first.verdict.summary());
        }
        clauses.push(clause);
    }
    Some(NoProgram::NotAHandIn(clauses.join("; ")))
}
