//! Finds how a program says yes and no.

use anyhow::Result;

use crate::app::grade::attempt::{JudgedRun, run_and_judge};
use crate::app::grade::habits::Habits;
use crate::app::grade::run::Runner;
use crate::app::judge::{Code, Lesson, Manner, OwnSymbols, OwnWords};

/// After so many boards of its own that cannot be read, more would teach us nothing.
const MAX_UNREAD: usize = 10;

/// Goes through the easy boards until both answers are known. `first` is the run on the first.
pub fn learn(runner: &Runner, habits: &Habits, first: JudgedRun) -> Result<Manner> {
    let suite = runner.exam.suites.choose(habits.steering.is_some());
    let later = suite.practice[1..].iter().map(|case| run_and_judge(runner, habits, case));
    let mut manner = habits.manner.clone();
    let (mut open, mut sealed, mut runs, mut unread) = (None, None, 0, 0);
    for judged in [Ok(first)].into_iter().chain(later) {
        let judged = judged?;
        runs += 1;
        unread += usize::from(judged.verdict.code() == Some(Code::NoBoard));
        match lesson(&judged)? {
            Some(lesson) if judged.facts.has_path == Some(true) => open = Some(lesson),
            Some(lesson) => sealed = Some(lesson),
            None => {}
        }
        if let Some(open) = &open {
            manner.words = OwnWords::learn(open, sealed.as_ref());
        }
        if manner.words.are_both_known() || judged.run.was_stopped() || unread == MAX_UNREAD {
            break;
        }
    }
    if 2 * unread > runs {
        manner.symbols = OwnSymbols::InDoubt;
    }
    Ok(manner)
}

/// A run teaches nothing if it broke off, or is known to have given the wrong answer.
fn lesson(JudgedRun { run, verdict, facts, .. }: &JudgedRun) -> Result<Option<Lesson>> {
    let parts = verdict.parts;
    let is_sound = parts.run == Some(true) && parts.answer != Some(false);
    let Some(puzzle) = facts.puzzle.clone().filter(|_| is_sound) else { return Ok(None) };
    Ok(Some(Lesson { output: run.text()?, puzzle, shows_right_path: verdict.shows_right_path }))
}
