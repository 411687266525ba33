//! Finds how a program numbers its positions, and where its list or its spiral begins and ends.

use anyhow::Result;

use super::easy_runs::{EasyRuns, MAX_UNREAD};
use crate::case_result::CaseResult;
use crate::judge::{Code, Convention, Flaw, Part, Style};

/// How well a convention fits the easy boards. The weightier field comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The right traces and paths.
    right_results: usize,
    /// Whether every trace begins at the start, which is all that a wrong program may have to show.
    always_starts_right: bool,
}

impl Score {
    fn of(results: &[CaseResult], is_inside_out: bool) -> Self {
        let mut right_results = results.iter().map(right_results_in).sum();
        // On one small board, almost any wrong spiral is right if it is read backwards.
        if is_inside_out && right_results < results.len() {
            right_results = 0;
        }
        Self { right_results, always_starts_right: results.iter().all(has_a_start) }
    }
}

/// The simplest convention under which most traces and paths on the easy boards are right. `None` if
/// those boards leave it open, so that the program cannot be held to one.
pub fn find(runs: &mut EasyRuns, known: &Style) -> Result<Option<Convention>> {
    run_until_a_board_tells(runs, known)?;
    let mut judged_in = |convention| runs.all_judged(&Style { convention, ..known.clone() });
    let (mut scores, mut has_shown_every_path) = (Vec::new(), false);
    for convention in Convention::all() {
        // Only a path that has not been read yet can need more than another numbering.
        let is_only_a_numbering = convention.left_out.is_none() && !convention.is_inside_out;
        if has_shown_every_path && !is_only_a_numbering {
            break;
        }
        let results = judged_in(Some(convention))?;
        has_shown_every_path |=
            results.iter().all(|it| it.verdict.shows_right_path || it.has_path == Some(false));
        scores.push((convention, Score::of(&results, convention.is_inside_out)));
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
    if has_an_equal {
        return Ok(None);
    }
    // As where its trace counts from 0, and its path from 1.
    let mixes_numberings = Score::of(&judged_in(None)?, false).right_results > most.right_results;
    Ok((!mixes_numberings).then_some(best))
}

fn right_results_in(CaseResult { verdict, .. }: &CaseResult) -> usize {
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
