//! Completes the replay of a submission, with its verdict and all that it printed.

use std::ops::Range;

use anyhow::Result;
use maze_app::escape::terminal;
use maze_app::output::{Flag, Recording};
use maze_core::Move;

use super::flaw::Standing;
use super::needs::Need;
use super::parts::Part;
use super::read::{Line, lines, visible};
use super::verdict::Verdict;

/// Of a long standard error, a page has so many lines from each end, and so much of each.
const ERROR_LINES: usize = 8;
const ERROR_WIDTH: usize = 300;

/// What a page tells of a run, beyond its output and its verdict.
#[derive(Default)]
pub struct Notes<'a> {
    pub name: &'a str,
    /// The file in which the output is saved, and whether parts are cut out of it.
    pub file: Option<&'a str>,
    pub is_file_cut: bool,
    /// Its standard error.
    pub errors: &'a str,
    /// What this failure shares with the program's others.
    pub cause: Option<&'a str>,
    /// The moves that the cause blames. `None` if there are no other runs to go by.
    pub missing_moves: Option<&'a [Move]>,
    /// Of a longer output, the page holds this many bytes round the fault.
    pub longest: usize,
}

pub fn replay_of(verdict: &Verdict, text: &str, notes: &Notes) -> Result<Recording> {
    let (mut recording, text) = (verdict.recording.clone().unwrap_or_default(), visible(text)?);
    let (name, title) = (notes.name, &recording.title);
    recording.title = if title.is_empty() { name.into() } else { format!("{name}: {title}") };
    recording.verdict = terminal(&verdict.summary());
    let mut flag = Flag {
        lines: faulty_lines(verdict).collect(),
        ..recording.flag.take().unwrap_or_default()
    };
    flag.parts = in_three_parts(&text, &flag);

    let student = recording.student.get_or_insert_default();
    let shown = window(verdict, &text, notes.longest);
    student.first_line = text[..shown.start].lines().count() + 1;
    student.line_count = text.lines().count();
    student.lines = text[shown].lines().map(as_text).collect();
    (student.file, student.is_file_cut) = (notes.file.map(terminal), notes.is_file_cut);
    student.is_unsure = verdict.standing == Standing::Unsure;
    student.has_stopped = verdict.parts[Part::Run].is_wrong();
    student.errors = both_ends(notes.errors);
    if verdict.standing == Standing::Fail {
        student.cause = notes.cause.map(terminal);
    }
    if let Some(missing) = notes.missing_moves {
        let is_missing = |step| missing.iter().any(|&it| Need::Move(it).step() == Some(step));
        student.needed_moves.retain(|&step| is_missing(step));
    }
    recording.flag = (!verdict.ok()).then_some(flag);
    Ok(recording)
}

fn faulty_lines(verdict: &Verdict) -> impl Iterator<Item = usize> {
    verdict.flaw.iter().flat_map(|flaw| flaw.line.iter().chain(&flaw.unread)).copied()
}

/// The bytes of `text` that its page holds: all, or the `longest` round its fault or its last step.
pub fn window(verdict: &Verdict, text: &str, longest: usize) -> Range<usize> {
    let student = verdict.recording.as_ref().and_then(|recording| recording.student.as_ref());
    let last_step = student.and_then(|student| student.step_lines.last().copied());
    let focus = faulty_lines(verdict).next().or(last_step).unwrap_or(1);
    let reach = if text.len() <= longest { text.len() } else { longest / 2 };
    let offset = |line: Line| line.whole.as_ptr().addr() - text.as_ptr().addr();
    let middle = lines(text).take(focus).last().map_or(0, offset);
    let start = lines(text).map(offset).find(|start| start + reach >= middle).unwrap_or(0);
    start..text.floor_char_boundary(middle + reach)
}

fn in_three_parts(text: &str, flag: &Flag) -> Option<[String; 3]> {
    let (line, item) = (lines(text).nth(flag.lines.first()? - 1)?.whole, flag.item.clone()?);
    Some([line.get(..item.start)?, line.get(item.clone())?, line.get(item.end..)?].map(as_text))
}

fn both_ends(errors: &str) -> Vec<String> {
    let mut all: Vec<&str> = errors.trim_end().lines().collect();
    if all.len() > 2 * ERROR_LINES {
        all.splice(ERROR_LINES..all.len() - ERROR_LINES, ["..."]);
    }
    all.into_iter().map(|line| as_text(&line[..line.floor_char_boundary(ERROR_WIDTH)])).collect()
}

/// A tab stays, since it is a part of the line's shape.
fn as_text(line: &str) -> String {
    line.split('\t').map(terminal).collect::<Vec<_>>().join("\t")
}
