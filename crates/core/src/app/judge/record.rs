//! Makes the replay of a hand-in.

use super::check::trace::Log;
use super::read::lines;
use super::tables::Evidence;
use super::verdict::{Code, Verdict};
use crate::app::escape::terminal;
use crate::app::output::{Recording, Step};

/// A replay of the trace; or of the listed path, if that is what is wrong or all that there is.
pub fn record(
    Evidence { key, reading, trace, paths, .. }: Evidence,
    verdict: &Verdict,
) -> Recording {
    let listed =
        paths.right.or(paths.wrong).map(|shown| shown.cells).filter(|cells| !cells.is_empty());
    let is_judged = key.is_traced() || trace.is_clearly_a_trace();
    let traced = trace.walk.and_then(|walk| walk.log).filter(|_| is_judged);
    let mut recording = Recording::of_maze(&key.puzzle);
    let (log, words): (Log, Vec<String>) = match (traced, listed) {
        (traced, Some(cells)) if traced.is_none() || verdict.code() == Some(Code::WrongPath) => {
            let mut log = Log::default();
            for (depth, &(at, line)) in cells.iter().enumerate() {
                log.push(Step { at, depth, ruling: key.ruling(at) }, line, true);
            }
            (log, cells.iter().map(|(at, _)| at.to_string()).collect())
        }
        (traced, _) => {
            let (log, mut lines) = (traced.unwrap_or_default(), lines(reading.text));
            let bodies = log
                .lines()
                .filter_map(|number| Some(lines.find(|line| line.number == number)?.body));
            let words =
                bodies.map(|body| terminal(&body[..body.floor_char_boundary(120)])).collect();
            (log, words)
        }
    };
    recording.solved = verdict.ok() && key.is_solvable() && !words.is_empty();
    (recording.verdict, recording.lines) = (verdict.summary(), Some(words));
    log.record(&mut recording, verdict.flaw.as_ref());
    recording
}
