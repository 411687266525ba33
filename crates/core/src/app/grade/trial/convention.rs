//! Finds how a program numbers its positions, and where its list or its spiral begins and ends.

use anyhow::Result;

use super::practice::{MAX_UNREAD, Practice};
use crate::app::judge::{Code, Convention, Manner};

/// The plainest convention that proves the most right on one easy board. `None` if that is the
/// manual's, or if none proves anything.
pub fn find(practice: &mut Practice, manner: &Manner) -> Result<Option<Convention>> {
    let Some(index) = telling_board(practice, manner)? else { return Ok(None) };
    let (mut best, mut most_proved) = (Convention::default(), 0);
    for convention in Convention::all() {
        let manner = Manner { convention: Some(convention), ..manner.clone() };
        let verdict = practice.judged(index, &manner)?.verdict;
        let has_right_trace = verdict.parts.search == Some(true);
        let proved = usize::from(has_right_trace) + usize::from(verdict.shows_right_path);
        if proved > most_proved {
            (best, most_proved) = (convention, proved);
        }
    }
    Ok((best != Convention::default()).then_some(best))
}

/// The first board with a path that is not square, since only that shows which number comes first.
/// Failing that, the last with a path, or the larger spiral.
fn telling_board(practice: &mut Practice, manner: &Manner) -> Result<Option<usize>> {
    let (mut last, mut unread) = (None, 0);
    for index in 0..practice.cases.len() {
        if practice.cases[index].has_path == Some(false) {
            continue;
        }
        let judged = practice.judged(index, manner)?;
        unread +=
            usize::from(matches!(judged.verdict.code(), Some(Code::NoBoard | Code::WrongSize)));
        if judged.run.stop.is_some() || unread == MAX_UNREAD {
            break;
        }
        match judged.facts.open() {
            Some(_) if judged.facts.has_path == Some(false) || !judged.facts.takes_a_search => {}
            Some(board) if board.rows() != board.cols() => return Ok(Some(index)),
            _ => last = Some(index),
        }
    }
    Ok(last)
}
