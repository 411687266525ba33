//! Tries a submission's programs out on easy boards that earn no marks, to find the one to grade and
//! its habits. All that `grade` guesses about a program is guessed here. The steps, in order:
//!
//! 1. `size_input`: how each program wants its sizes.
//! 2. `own_board`, for one that makes its own board: what it makes of our random numbers, the
//!    `draws`; any `letters` on its ends; its `sizes`; for a moor, which symbol is `land`; and from
//!    those, how to steer it.
//! 3. The best `Candidate` is chosen.
//! 4. Its `easy_runs` show its `ending`, its `convention` for positions, and its `words` for yes and no.

mod candidate;
mod convention;
mod draws;
mod easy_runs;
mod ending;
mod habits;
mod land;
mod letters;
mod own_board;
mod seed;
mod size_input;
mod sizes;
mod words;

use anyhow::Result;
use maze_app::escape::quoted;

use crate::case_result::CaseResult;
use crate::compile::{Built, NoProgram, Program};
use crate::judge::{Part, Style, Task, holds_a_board};
use crate::run::Runner;
use candidate::Candidate;
use easy_runs::EasyRuns;
pub use habits::{BoardHabits, Habits, Miss, Setup};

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
    let Some(best) = all.iter().rev().max_by_key(|candidate| candidate.rank()) else {
        let why =
            built.failure.clone().unwrap_or(NoProgram::NotASubmission("it has no program".into()));
        return Ok(Choice::None(why));
    };
    let has_rival = all.iter().filter(|candidate| candidate.may_be_meant()).count() > 1
        || built.failure.is_some()
        || best.setup.invocation.program.has_a_twin;
    let habits = Habits { has_rival, ..habits_of(runner, best)? };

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

fn habits_of(runner: &Runner, chosen: &Candidate) -> Result<Habits> {
    let runs = EasyRuns::new(runner, chosen.setup.clone(), chosen.first.run.clone())?;
    // A crash is only its ending if a right answer has always come before.
    if let Some(shortened) = runs.before_their_ending()? {
        let habits = habits_in(runner, shortened)?;
        if habits.miss.is_none() {
            return Ok(habits);
        }
    }
    habits_in(runner, runs)
}

fn habits_in(runner: &Runner, mut runs: EasyRuns) -> Result<Habits> {
    let style = learn_style(runner, &mut runs)?;
    let results = runs.all_judged(&style)?;
    let miss = results.iter().filter_map(miss_in).max();
    let did_not_stop = results.iter().any(|result| result.run.was_killed());
    Ok(Habits { setup: runs.setup, style, has_rival: false, miss, did_not_stop })
}

/// Finds how the chosen program writes its results. Each step reads in the light of those before.
fn learn_style(runner: &Runner, runs: &mut EasyRuns) -> Result<Style> {
    let style = Style::in_symbols(runs.setup.board_habits.symbols);
    let fixed_lines = runs.fixed_lines()?;
    let shows_other_boards = shows_other_boards(runs, &style, &fixed_lines)?;
    let fixed_lines = fixed_lines.into_iter().filter(|line| !line.is_empty()).collect();
    let style = Style { fixed_lines, shows_other_boards, ..style };
    let style = Style { convention: convention::find(runs, &style)?, ..style };
    if !runner.exam.asks_for_words() {
        return Ok(style);
    }
    let (words, symbols) = words::learn(runs, &style)?;
    Ok(Style { words, symbols, ..style })
}

fn shows_other_boards(runs: &mut EasyRuns, style: &Style, fixed_lines: &[String]) -> Result<bool> {
    if let Task::Maze(key) = &*runs.cases[0].task {
        return holds_a_board(&fixed_lines.join("\n"), &key.puzzle.kind.symbols);
    }
    Ok(runs.all_judged(style)?.iter().any(|result| result.verdict.judged_lines.is_some()))
}

/// `None` if it ran to its end, and gave the right answer.
fn miss_in(CaseResult { run, verdict, .. }: &CaseResult) -> Option<Miss> {
    let (has_run, answer) = (&verdict.parts[Part::Run], &verdict.parts[Part::Answer]);
    let has_answered = answer.is_right() || verdict.shows_right_path;
    if run.was_killed() && (has_answered || !has_run.is_wrong()) {
        Some(Miss::Waited)
    } else if has_run.is_wrong() && has_answered {
        Some(Miss::CrashedAfterItsAnswer)
    } else if has_run.is_wrong() || answer.is_wrong() {
        Some(Miss::Wrong)
    } else if answer.is_right() || verdict.ok() {
        None
    } else {
        Some(Miss::Unsure)
    }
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
    Some(NoProgram::NotASubmission(clauses.join("; ")))
}
