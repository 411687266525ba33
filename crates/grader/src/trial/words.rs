//! Finds how a program says yes and no.

use anyhow::Result;

use super::easy_runs::{EasyRuns, MAX_UNREAD};
use crate::judge::{Code, OwnSymbols, OwnWords, Part, Style};

/// Goes through the easy boards until both answers are known. Also returns its symbols, which are
/// in doubt if most of those boards could not be read.
pub fn learn(runs: &mut EasyRuns, style: &Style) -> Result<(OwnWords, OwnSymbols)> {
    let (mut open, mut sealed, mut words) = (None, None, OwnWords::default());
    let (mut tried, mut unread) = (0, 0);
    for index in 0..runs.cases.len() {
        let result = runs.judged(index, style)?;
        tried += 1;
        unread += usize::from(result.verdict.code() == Some(Code::NoBoard));

        // A run teaches nothing if it broke off, or is known to have given the wrong answer.
        let parts = &result.verdict.parts;
        let is_sound = parts[Part::Run].is_right() && !parts[Part::Answer].is_wrong();
        if is_sound && let Some(sample) = result.sample_output()? {
            if result.facts.has_path == Some(true) {
                open = Some(sample);
            } else {
                sealed = Some(sample);
            }
        }
        if let Some(open) = &open {
            words = OwnWords::learn(open, sealed.as_ref());
        }
        if words.are_both_known() || result.run.was_killed() || unread == MAX_UNREAD {
            break;
        }
    }
    Ok((words, if 2 * unread > tried { OwnSymbols::InDoubt } else { style.symbols }))
}
