//! Makes the replay of a hand-in.

use anyhow::Result;

use super::check::Evidence;
use super::check::marks::strays;
use super::check::path::{Paths, Shown};
use super::check::trace::Log;
use super::read::{Line, lines, visible};
use super::verdict::Verdict;
use crate::app::escape::terminal;
use crate::app::output::{Flag, Form, HandIn, Recording, Step, json::pair};
use crate::{Error, Grid, Position};

/// The steps of the trace; or of the listed path, if that is what is wrong or all that there is.
pub fn steps(
    Evidence { key, trace, paths, .. }: Evidence,
    verdict: &Verdict,
) -> Result<Recording, Error> {
    let is_judged = trace.is_judged();
    let walk = trace.walk.filter(|_| is_judged);
    let (shown, path_is) = path_to_show(paths, verdict);

    let mut hand_in = HandIn::default();
    if let Some(marked) = &shown.marked {
        let cells = |grid: &Grid<bool>| grid.positions().filter(|&at| grid[at]).map(pair).collect();
        hand_in.marks = cells(marked);
        if path_is != PathIs::Right {
            let traced = walk.as_ref().and_then(|walk| walk.solution.as_ref());
            hand_in.strays = cells(&strays(key, marked, traced.filter(|_| key.is_traced()))?);
        }
    }
    let mut recording = Recording::of_maze(&key.puzzle);
    let is_a_list_at_fault = path_is == PathIs::TheFault && shown.marked.is_none();
    let log = match walk.filter(|_| !is_a_list_at_fault) {
        Some(walk) => {
            recording.solved = walk.has_reached_goal && walk.is_right() && !walk.has_searched_on;
            (hand_in.form, hand_in.origin) = (Form::Trace, walk.numbering.origin());
            walk.log.unwrap_or_default()
        }
        None => {
            hand_in.form = if shown.runs_backwards { Form::BackwardList } else { Form::List };
            hand_in.origin = shown.numbering.origin();
            let mut log = Log::default();
            let step = |depth: usize, at: Position| Step { at, depth, ruling: key.ruling(at) };
            for (depth, &(at, line)) in shown.cells.iter().enumerate() {
                log.push(step(depth, at), line, true);
            }
            log
        }
    };
    recording.hand_in = Some(HandIn { step_lines: log.lines().collect(), ..hand_in });
    log.record(&mut recording, verdict.flaw.as_ref());
    Ok(recording)
}

#[derive(PartialEq)]
enum PathIs {
    /// Or there is none.
    Right,
    /// The verdict tells of another fault.
    Wrong,
    TheFault,
}

/// The right path; or else the wrong one, unless that is a guess of which the verdict says nothing.
fn path_to_show(paths: Paths, verdict: &Verdict) -> (Shown, PathIs) {
    let line_at_fault = verdict.flaw.as_ref().and_then(|flaw| flaw.line);
    match (paths.right, paths.wrong) {
        (Some(right), _) => (right, PathIs::Right),
        (None, Some(wrong)) if wrong.flaw.line == line_at_fault => (wrong.shown, PathIs::TheFault),
        (None, Some(wrong)) if wrong.flaw.fails() => (wrong.shown, PathIs::Wrong),
        _ => (Shown::default(), PathIs::Right),
    }
}

/// What a page tells of a run, beyond its output and its verdict.
pub struct Notes<'a> {
    pub name: &'a str,
    /// The file in which the output is saved.
    pub file: &'a str,
    /// Its standard error.
    pub errors: &'a str,
    /// What this failure shares with the program's others.
    pub cause: Option<&'a str>,
    /// Of a longer output, the page holds this many bytes round the fault.
    pub longest: usize,
}

/// Adds to a hand-in's steps, if it has any, its name, its verdict and what it printed.
pub fn replay_of(
    steps: Option<Recording>,
    verdict: &Verdict,
    text: &str,
    notes: &Notes,
) -> Result<Recording> {
    let (name, reach) =
        (notes.name, if text.len() <= notes.longest { text.len() } else { notes.longest / 2 });
    let (mut recording, text) = (steps.unwrap_or_default(), visible(text)?);
    let title = &recording.title;
    recording.title = if title.is_empty() { name.into() } else { format!("{name}: {title}") };
    recording.verdict = terminal(&verdict.summary());
    let faulty = verdict.flaw.iter().flat_map(|flaw| flaw.line.iter().chain(&flaw.unread));
    let flag =
        Flag { lines: faulty.copied().collect(), ..recording.flag.take().unwrap_or_default() };

    let hand_in = recording.hand_in.get_or_insert_default();
    let focus = flag.lines.first().or(hand_in.step_lines.last()).copied().unwrap_or(1);
    let offset = |line: &Line| line.whole.as_ptr().addr() - text.as_ptr().addr();
    let middle = lines(&text).take(focus).last().map_or(0, |line| offset(&line));
    let start = lines(&text).map(|line| offset(&line)).find(|start| start + reach >= middle);
    let (start, end) = (start.unwrap_or(0), text.floor_char_boundary(middle + reach));
    let as_text = |line: &str| line.split('\t').map(terminal).collect::<Vec<_>>().join("\t");
    hand_in.lines = text[start..end].lines().map(as_text).collect();
    (hand_in.first_line, hand_in.line_count) =
        (text[..start].lines().count() + 1, text.lines().count());
    recording.flag = (!verdict.ok()).then_some(flag);
    Ok(recording)
}
