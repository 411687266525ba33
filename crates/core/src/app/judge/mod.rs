//! Judges what another program printed. It knows a maze and its symbols, and no assignment.
//!
//! `claims` says what each line claims. `trace` and `path` hold those claims against the maze,
//! in every fair reading at once, and `weighing` turns their findings into a verdict.

pub mod claims;
mod frame;
mod hearing;
mod key;
mod needs;
mod path;
mod record;
mod trace;
mod verdict;
mod weighing;

use anyhow::Result;
use claims::{Line, Lines, own_board};
use hearing::Hearing;
pub use key::Key;
pub use needs::{Need, Side, needs};
pub use verdict::{Code, Flaw, Parts, Verdict};

use super::output::Recording;
use super::puzzle::Kind;

/// A verdict, and if that was asked for, a replay of the hand-in.
pub type Judged = (Verdict, Option<Recording>);

/// What the caller wants of the judge, and knows beyond the hand-in itself.
#[derive(Default)]
pub struct Request {
    /// Whether to record a replay.
    pub records: bool,
    /// Why the program did not run to its end, if it did not.
    pub stop: Option<Flaw>,
}

/// Judges a hand-in for a board that we know.
pub fn judge(text: &str, key: &Key, Request { records, stop }: Request) -> Result<Judged> {
    let mut hearing = Hearing::new(key, records);
    let unreadable = hear_all(&mut Lines::new(text), &mut hearing)?;
    hearing.finish(stop.or(unreadable))
}

/// Judges a hand-in that shows a board of its own, and returns that board too, if there is one.
/// `size` is the size that the program was asked for, where that is known.
pub fn judge_with_own_board(
    text: &str,
    kind: &Kind,
    size: Option<(usize, usize)>,
    Request { records, stop }: Request,
) -> Result<(Judged, Option<Key>)> {
    let mut lines = Lines::new(text);
    let mut head = Vec::new();
    let unreadable = as_flaw(own_board::read_head(&mut lines, &kind.symbols, &mut head))?;
    let (puzzle, rows) = match own_board::find(&head, kind, size)? {
        Ok(found) => found,
        Err(flaw) => {
            let verdict = own_board::verdict_without(&head, &mut lines, unreadable, stop, flaw)?;
            return Ok(((verdict, None), None));
        }
    };
    let key = Key::new(puzzle)?;
    let mut hearing = Hearing::new(&key, records);
    for (index, line) in head.into_iter().enumerate() {
        if rows.contains(&index) { hearing.pass_own_board() } else { hearing.hear(&line)? }
    }
    let unreadable = match unreadable {
        None => hear_all(&mut lines, &mut hearing)?,
        flaw => flaw,
    };
    Ok((hearing.finish(stop.or(unreadable))?, Some(key)))
}

fn hear_all(lines: &mut Lines, hearing: &mut Hearing) -> Result<Option<Flaw>> {
    let mut line = Line::default();
    as_flaw((|| {
        while lines.read(&mut line)? {
            hearing.hear(&line)?;
        }
        Ok(())
    })())
}

/// What is in a hand-in is the student's doing. Any other error is not, and stays an error.
pub fn as_flaw(reading: Result<()>) -> Result<Option<Flaw>> {
    reading.err().map(Flaw::unreadable).transpose()
}
