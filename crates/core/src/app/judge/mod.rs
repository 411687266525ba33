//! Judges what another program printed, in two stages: [`read`] lists what the text shows, and
//! `check` holds that against the maze. One of two `tables` then gives the verdict.
//!
//! Many readings are tried, and any of them may prove a pass. Only a flaw that the program plainly
//! stated can prove a failure; see [`Flaw::standing`].
//!
//! A *denial* is a line that says that there is no path, and a *success* says that there is one. A
//! *trace* is the positions that a search tried. A *mention* is one position as it was printed.

mod bug;
mod check;
mod convention;
mod flaw;
mod key;
mod manner;
mod needs;
mod own_puzzle;
mod own_words;
mod page;
pub mod read;
mod record;
mod request;
mod tables;
mod unread;
mod verdict;

use std::ops::Range;

use anyhow::Result;
pub use bug::{Bug, any_of};
use check::Evidence;
pub use convention::Convention;
pub use flaw::{Basis, Code, Flaw, Standing};
pub use key::Key;
pub use manner::{Manner, OwnSymbols};
pub use needs::{Need, needs};
pub use own_puzzle::Asked;
use own_puzzle::{OwnPuzzle, own_puzzle};
pub use own_words::{Lesson, OwnWords};
pub use page::{Notes, replay_of};
pub use request::Request;
pub use unread::doubt_of_a_result;
pub use verdict::{Findings, Part, Parts, Verdict};

use super::output::Recording;
use super::puzzle::{Kind, Limit};

/// A verdict, and if that was asked for, the steps for a replay of the hand-in.
pub type Judged = (Verdict, Option<Recording>);

/// Judges a hand-in for a board that we know.
pub fn judge(text: &str, key: &Key, request: &Request) -> Result<Judged> {
    judge_visible(&read::visible(text)?, key, 0..0, request)
}

/// `own_board` is the lines on which the program printed a board that it drew itself.
fn judge_visible(
    text: &str,
    key: &Key,
    own_board: Range<usize>,
    request: &Request,
) -> Result<Judged> {
    let board = key.maze().open();
    let records = request.records && board.cells().len() <= Limit::REPLAY.cells;
    let size = (board.rows(), board.cols());

    let reading = read::read(text, &key.puzzle.kind.symbols, size, own_board)?;
    let evidence = Evidence::gather(key, &reading, request, records)?;
    let findings = tables::findings(&evidence)?;

    // Where there is no path and no trace is asked for, silence may be the answer.
    let must_print = (key.is_solvable() || key.is_traced()) && !request.denies_in_errors();
    let silence = (reading.is_empty && must_print).then(|| request.empty());
    let mut verdict = Verdict::new(text, request.why_stopped(text).or(silence), findings);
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
    let why_no_board = match own_puzzle(&text, kind, asked, request.manner.symbols)? {
        Ok(OwnPuzzle { puzzle, lines, doubt }) => {
            let key = Key::new(puzzle)?;
            let judged = judge_visible(&text, &key, lines, request)?;
            match doubt {
                Some(doubt) if judged.0.standing == Standing::Fail => doubt,
                _ => return Ok((judged, Some(key))),
            }
        }
        Err(flaw) => flaw,
    };
    let findings = Findings { answer: Part::Flawed(why_no_board), ..Findings::default() };
    Ok(((Verdict::new(&text, request.stop_in(&text), findings), None), None))
}
