//! Judges what another program printed, in two stages: [`read`] lists what the text shows, and
//! `check` holds that against the maze. A short table in `tables` then gives the verdict.

mod bug;
mod check;
mod key;
mod manner;
mod needs;
mod own_puzzle;
mod own_words;
pub mod read;
mod record;
mod request;
mod tables;
mod verdict;

use std::ops::Range;

use anyhow::Result;
pub use bug::{Bug, any_of};
use check::path::Showings;
use check::trace::Trace;
pub use key::Key;
pub use manner::{Manner, OwnSymbols};
pub use needs::{Need, Side, needs};
pub use own_puzzle::Asked;
use own_puzzle::own_puzzle;
pub use own_words::{Lesson, OwnWords};
pub use record::replay_of;
pub use request::Request;
use tables::Evidence;
pub use verdict::{Code, Findings, Flaw, Part, Parts, Standing, Verdict, doubt};

use super::output::Recording;
use super::puzzle::{Kind, Limit};

/// A verdict, and if that was asked for, the steps for a replay of the hand-in.
pub type Judged = (Verdict, Option<Recording>);

/// Judges a hand-in for a board that we know.
pub fn judge(text: &str, key: &Key, request: &Request) -> Result<Judged> {
    judge_visible(&read::visible(text)?, key, 0..0, request)
}

fn judge_visible(
    text: &str,
    key: &Key,
    own_board: Range<usize>,
    request: &Request,
) -> Result<Judged> {
    let board = key.maze().open();
    let records = request.records && board.cells().len() <= Limit::REPLAY.cells;
    let reading =
        read::read(text, &key.puzzle.kind.symbols, (board.rows(), board.cols()), own_board)?;

    let (mut trace, mut paths) = (Trace::follow(key, &reading, records)?, Showings::default());
    let walk = trace.walk.as_ref().filter(|_| key.is_traced());
    let drawn = check::drawings::add(&mut paths, key, &reading, walk)?;
    if !key.is_traced() {
        check::lists::add(&mut paths, key, &reading.mentions)?;
        check::moves::add(&mut paths, key, &reading.move_lists)?;
    }
    if paths.right.is_none() && paths.wrong.is_none() {
        paths.right = paths.one_move.take();
    }
    if reading.says_solved
        || paths.right.is_some()
        || paths.wrong.as_ref().is_some_and(|wrong| wrong.joins_the_ends)
    {
        trace.take_goal_as_reached();
    }

    let evidence = Evidence { key, reading: &reading, trace, paths, drawn, request };
    let findings = if key.is_traced() {
        evidence.trace_and_drawing_table()?
    } else {
        evidence.path_or_denial_table()?
    };
    // Where there is no path and no trace is asked for, silence may be the answer.
    let must_print = (key.is_solvable() || key.is_traced()) && !request.denies_in_errors();
    let stop = request
        .why_stopped(text, reading.crash)
        .or_else(|| (reading.is_empty && must_print).then(|| request.empty()));
    let (shows_right_path, shows_a_search) =
        (evidence.paths.right.is_some(), evidence.shows_a_search());
    let mut verdict =
        Verdict::new(text, stop, Findings { shows_right_path, shows_a_search, ..findings });
    // An output that ends inside its trace may just have been cut short.
    if !request.is_one_of_many && evidence.trace.is_followed_by_text() {
        verdict.name_bugs();
    }
    let recording = records.then(|| record::steps(evidence, &verdict)).transpose()?;
    Ok((verdict, recording))
}

/// Judges a hand-in that shows a board of its own, and returns that board too, if there is one.
pub fn judge_with_own_board(
    text: &str,
    kind: &Kind,
    asked: &Asked,
    request: &Request,
) -> Result<(Judged, Option<Key>)> {
    let text = read::visible(text)?;
    match own_puzzle(&text, kind, asked, request.manner.symbols)? {
        Ok((puzzle, lines)) => {
            let key = Key::new(puzzle)?;
            Ok((judge_visible(&text, &key, lines, request)?, Some(key)))
        }
        Err(flaw) => {
            let stop = request.stop_in(&text);
            let findings = Findings { answer: Part::Unsure(flaw), ..Findings::default() };
            Ok(((Verdict::new(&text, stop, findings), None), None))
        }
    }
}
