//! Finds how a program numbers its positions, and where its list or its spiral begins and ends.

use anyhow::Result;

use super::easy_runs::{EasyRuns, MAX_UNREAD};
use crate::judge::{Code, Convention, OwnSymbols, Part, Style};

/// The plainest convention that proves the most right on one easy board. `None` if none proves
/// anything.
pub fn find(runs: &mut EasyRuns, symbols: OwnSymbols) -> Result<Option<Convention>> {
    let Some(index) = telling_board(runs, &Style::in_symbols(symbols))? else { return Ok(None) };
    let (mut best, mut most_proved) = (None, 0);
    for convention in Convention::all() {
        let style = Style { convention: Some(convention), ..Style::in_symbols(symbols) };
        let verdict = runs.judged(index, &style)?.verdict;
        let has_right_trace = verdict.parts[Part::Search].is_right();
        let proved = usize::from(has_right_trace) + usize::from(verdict.shows_right_path);
        if proved > most_proved {
            (best, most_proved) = (Some(convention), proved);
        }
    }
    Ok(best)
}

/// The first board with a path that is not square, since only that shows which number comes first.
/// Failing that, the last with a path, or the larger spiral.
fn telling_board(runs: &mut EasyRuns, style: &Style) -> Result<Option<usize>> {
    let (mut last, mut unread) = (None, 0);
    for index in 0..runs.cases.len() {
        if runs.cases[index].facts.has_path == Some(false) {
            continue;
        }
        let judged = runs.judged(index, style)?;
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
