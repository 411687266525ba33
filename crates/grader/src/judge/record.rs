//! Records what the judge made of a submission for a maze: its steps, its marks, and what it missed.

use std::ops::Range;

use maze_app::output::json::pair;
use maze_app::output::{Form, Recording, Ruling, Step, StudentOutput};
use maze_core::{Error, Fate, Grid, Position, backtrack};

use super::check::Evidence;
use super::check::marked_cells::strays;
use super::check::path::{Paths, Shown};
use super::check::trace::Log;
use super::convention::Numbering;
use super::flaw::{Code, Flaw, Standing};
use super::key::Key;
use super::needs::{Need, needs};
use super::parts::Part;
use super::read::{lines, positions};
use super::verdict::Verdict;

/// The most lines of the trace in an example.
const MAX_EXAMPLE: usize = 200;

/// The steps of the trace; or of the listed path, if that is what is wrong or all that there is.
pub fn steps(
    Evidence { key, reading, trace, paths, .. }: Evidence,
    verdict: &Verdict,
) -> Result<Recording, Error> {
    let (is_judged, of_the_trace) = (trace.is_judged(), trace.numbering());
    let walk = if is_judged { trace.walk } else { None };
    let (shown, path_is) = path_to_show(paths, verdict);

    let mut student = StudentOutput::default();
    let has_denied =
        verdict.parts[Part::Answer].is_wrong() && verdict.code() == Some(Code::WrongAnswer);
    if has_denied && key.is_solvable() && !verdict.shows_right_path {
        student.missed_path = key.search.path()?.into_iter().map(pair).collect();
        student.needed_moves = needs(key.maze())?.into_iter().filter_map(Need::step).collect();
    }
    if let Some(marked) = &shown.marked {
        let cells = |grid: &Grid<bool>| grid.positions().filter(|&at| grid[at]).map(pair).collect();
        student.marks = cells(marked);
        if path_is != PathIs::Right {
            let traced = match &walk {
                Some(walk) if key.asks_for_a_trace() => walk.solution(),
                _ => None,
            };
            student.strays = cells(&strays(key, marked, traced)?);
        }
    }
    let mut recording = Recording::of_maze(&key.puzzle);
    let is_a_list_at_fault = path_is == PathIs::TheFault && shown.marked.is_none();
    let walk = if is_a_list_at_fault { None } else { walk };
    let shows_a_list = walk.is_none() && !shown.cells.is_empty();
    let numbering = if shows_a_list { shown.numbering } else { of_the_trace };
    (student.origin, student.is_swapped) = (numbering.origin(), numbering.is_swapped);
    if verdict.standing == Standing::Unsure {
        let is_its_numbering_in_doubt = verdict.code() == Some(Code::WrongStart);
        student.example =
            example(key, if is_its_numbering_in_doubt { Numbering::PLAIN } else { numbering })?;
    }
    let log = match walk {
        Some(walk) => {
            recording.solved =
                walk.has_reached_goal() && walk.is_right() && !walk.has_searched_on();
            student.form = Form::Trace;
            walk.log.unwrap_or_default()
        }
        None => {
            student.form = if shown.runs_backwards { Form::BackwardList } else { Form::List };
            let mut log = Log::default();
            let step = |depth: usize, at: Position| Step { at, depth, ruling: key.ruling(at) };
            for (depth, &(at, line)) in shown.cells.iter().enumerate() {
                log.push(step(depth, at), line, true);
            }
            log
        }
    };
    recording.student = Some(StudentOutput { step_lines: log.lines().collect(), ..student });
    log.record(&mut recording, verdict.flaw.as_ref());
    if is_a_list_at_fault && let (Some(flag), Some(flaw)) = (&mut recording.flag, &verdict.flaw) {
        flag.item = wrong_item(reading.text, flaw, shown.numbering);
    }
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

/// Where a list's wrong position stands in its line. It follows the one that the move is from.
fn wrong_item(text: &str, flaw: &Flaw, numbering: Numbering) -> Option<Range<usize>> {
    let line = lines(text).nth(flaw.line? - 1)?;
    let found = positions::find(line.body).ok()?;
    let cell = |index: usize| Some(numbering.read(found[index].at));
    let mut named = (0..found.len()).filter(|&index| cell(index) == flaw.to);
    let after_its_source = named.clone().find(|&index| index > 0 && cell(index - 1) == flaw.from);
    let span = &found[after_its_source.or(named.next())?].span;
    let indent = line.whole.len() - line.whole.trim_ascii_start().len();
    Some(indent + span.start..indent + span.end)
}

/// The lines of an output that is right for this board.
fn example(key: &Key, numbering: Numbering) -> Result<Vec<String>, Error> {
    let name = |at: &Position| {
        let Position { row, col } = numbering.name(*at);
        format!("({row},{col})")
    };
    if !key.asks_for_a_trace() {
        let path: Vec<String> = key.search.path()?.iter().map(name).collect();
        return Ok(vec![if path.is_empty() { "No path".into() } else { path.join(" ") }]);
    }
    let mut search = Recording::default();
    let outcome = backtrack(key.maze(), &mut search)?;
    let entered = search.steps.iter().filter(|step| step.ruling == Ruling::Entered);
    let line = |step: &Step| "  ".repeat(step.depth) + &name(&step.at);
    let mut lines: Vec<String> = entered.take(MAX_EXAMPLE + 1).map(line).collect();
    let open = key.maze().open();
    if lines.len() > MAX_EXAMPLE {
        lines[MAX_EXAMPLE] = "...".into();
    }
    if key.is_solvable() {
        let symbol =
            |at| if outcome.fate(at) == Fate::OnPath { 'o' } else { key.puzzle.symbol(at) };
        let drawing = Grid::from_fn(open.rows(), open.cols(), symbol)?;
        lines.extend((0..open.rows()).map(|row| drawing[row].iter().collect()));
    }
    Ok(lines)
}
