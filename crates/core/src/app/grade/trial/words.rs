//! Finds how a program says yes and no.

use anyhow::Result;

use super::FIRST_RUN;
use crate::app::grade::attempt::{JudgedRun, run_and_judge};
use crate::app::grade::habits::Habits;
use crate::app::grade::run::Runner;
use crate::app::judge::{Code, Manner, OwnSymbols, OwnWords};

/// After so many boards of its own that cannot be read, more would teach us nothing.
const MAX_UNREAD: usize = 10;

/// Goes through the easy boards until both answers are known. `first` is the run on the first.
pub fn learn(runner: &Runner, habits: &Habits, first: JudgedRun) -> Result<Manner> {
    let suite = habits.suite(&runner.exam.suites)?;
    let later = suite.practice.iter().zip(FIRST_RUN..).skip(1);
    let later = later.map(|(case, number)| run_and_judge(runner, habits, case, number));
    let mut manner = habits.manner.clone();
    let (mut open, mut sealed, mut runs, mut unread) = (None, None, 0, 0);
    for judged in [Ok(first)].into_iter().chain(later) {
        let judged = judged?;
        runs += 1;
        unread += usize::from(judged.verdict.code() == Some(Code::NoBoard));
        // A run teaches nothing if it broke off, or is known to have given the wrong answer.
        let parts = judged.verdict.parts;
        let is_sound = parts.run == Some(true) && parts.answer != Some(false);
        match judged.lesson()?.filter(|_| is_sound) {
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
