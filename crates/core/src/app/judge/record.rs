//! Makes the replay of a hand-in.

use super::path::Shown;
use super::trace::{Log, Walk};
use super::{Code, Key, Verdict};
use crate::Position;
use crate::app::output::{Recording, Ruling, Step};

/// A replay of the trace; or of the listed path, if that is what is wrong or all that there is.
pub fn record(key: &Key, verdict: &Verdict, walk: Option<Walk>, shown: Option<Shown>) -> Recording {
    let listed = shown.map(|shown| shown.cells).filter(|cells| !cells.is_empty());
    let solved = verdict.ok() && key.is_solvable();
    let log = match (walk.and_then(|walk| walk.log), listed) {
        (Some(log), _) if verdict.code() != Some(Code::WrongPath) => log,
        (_, Some(cells)) => listed_steps(key, &cells),
        (log, None) => log.unwrap_or_default(),
    };
    let mut recording = Recording::of_maze(&key.puzzle);
    (recording.solved, recording.verdict) = (solved && log.len() > 0, verdict.summary());
    log.record(&mut recording, verdict.flaw.as_ref());
    recording
}

fn listed_steps(key: &Key, cells: &[(Position, usize)]) -> Log {
    let mut log = Log::default();
    for (depth, &(at, line)) in cells.iter().enumerate() {
        let ruling =
            key.maze().open().get(at).map_or(Ruling::OffBoard, |&open| {
                if open { Ruling::Entered } else { Ruling::Blocked }
            });
        log.push(Step { at, depth, ruling }, line, &at.to_string(), true);
    }
    log
}
