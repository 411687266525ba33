//! Finds how a program numbers its positions, and where its list or its spiral begins and ends.

use anyhow::Result;

use super::easy_runs::{EasyRuns, MAX_UNREAD};
use crate::case_result::CaseResult;
use crate::judge::{Code, Convention, Flaw, Part, Style};

/// How well a convention fits the easy boards. The weightier field comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The right traces and paths.
    proofs: usize,
    /// Whether every trace begins at the start, which is all that a wrong program may have to show.
    always_starts_right: bool,
}

/// The plainest convention that proves the most right on the easy boards. `None` if those leave
/// it open, so that the program cannot be held to one.
pub fn find(runs: &mut EasyRuns, known: &Style) -> Result<Option<Convention>> {
    run_until_a_board_tells(runs, known)?;
    let mut score_of = |convention: Option<Convention>| {
        let results = runs.all_judged(&Style { convention, ..known.clone() })?;
        let proofs = results.iter().map(proofs_in).sum();
        // On one small board, almost any wrong output is right in some convention.
        let is_inside_out = convention.is_some_and(|it| it.is_inside_out);
        let proofs = if is_inside_out && proofs < results.len() { 0 } else { proofs };
        anyhow::Ok(Score { proofs, always_starts_right: results.iter().all(has_a_start) })
    };
    let mut scores = Vec::new();
    for convention in Convention::all() {
        scores.push((convention, score_of(Some(convention))?));
    }
    // Of equals, `max_by_key` takes the last, and we want the first.
    let Some(&(best, most)) = scores.iter().rev().max_by_key(|score| score.1) else {
        return Ok(None);
    };
    if best != Convention::default() {
        return Ok(Some(best));
    }
    // A drawing is right in any numbering, and a diagonal path with the column first as well.
    let has_an_equal =
        scores.iter().any(|&(other, score)| other.numbering != best.numbering && score == most);
    // As where its trace counts from 0, and its path from 1.
    let mixes_numberings = score_of(None)?.proofs > most.proofs;
    Ok((!has_an_equal && !mixes_numberings).then_some(best))
}

fn proofs_in(CaseResult { verdict, .. }: &CaseResult) -> usize {
    usize::from(verdict.parts[Part::Search].is_right()) + usize::from(verdict.shows_right_path)
}

fn has_a_start(CaseResult { verdict, .. }: &CaseResult) -> bool {
    let search = &verdict.parts[Part::Search];
    let is_further_on = |flaw: &Flaw| !matches!(flaw.code, Code::WrongStart | Code::NoTrace);
    search.is_right() || search.stated_flaw().is_some_and(is_further_on)
}

/// Only a path on a board that is not square shows which number comes first.
fn run_until_a_board_tells(runs: &mut EasyRuns, style: &Style) -> Result<()> {
    let mut unread = 0;
    for index in 0..runs.cases.len() {
        let CaseResult { verdict, facts, run, .. } = runs.judged(index, style)?;
        unread += usize::from(matches!(verdict.code(), Some(Code::NoBoard | Code::WrongSize)));
        let is_oblong = facts.open().is_some_and(|board| board.rows() != board.cols());
        let tells = is_oblong && facts.has_path == Some(true) && facts.takes_a_search;
        if tells || run.stop.is_some() || unread == MAX_UNREAD {
            break;
        }
    }
    Ok(())
}
