//! Finds how a program says yes and no.

use anyhow::Result;

use super::practice::{MAX_UNREAD, Practice};
use crate::app::judge::{Code, Manner, OwnSymbols, OwnWords};

/// Goes through the easy boards until both answers are known, and adds them to what is `known`.
pub fn learn(practice: &mut Practice, known: &Manner) -> Result<Manner> {
    let mut manner = known.clone();
    let (mut open, mut sealed, mut runs, mut unread) = (None, None, 0, 0);
    for index in 0..practice.cases.len() {
        let judged = practice.judged(index, known)?;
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
