//! One case, judged alone: its run, its verdict and its board.

use anyhow::Result;
use maze_app::escape::terminal;

use crate::exam::Exam;
use crate::judge::read::{Line, crash, lines};
use crate::judge::{
    Code, Flaw, Key, Part, Request, SampleOutput, Style, Task, Verdict, judge, only_lines,
};
use crate::run::Run;
use crate::suite::{Case, Facts, group};

/// How many lines of a failed case's output the report shows.
const SHOWN_LINES: usize = 4;
/// A run that we had to stop fails anyway, so only its beginning is searched for the cause.
const JUDGED_BYTES_OF_A_STOPPED_RUN: usize = 1 << 20;

pub struct CaseResult {
    pub number: usize,
    pub name: String,
    pub group: String,
    /// The rows and columns that the program was asked for.
    pub size: (usize, usize),
    /// Whether its board is one of `--also`.
    pub is_the_teachers: bool,
    /// Whether the board that it ran on has a path; or if that is unknown, the board that was meant.
    pub has_path: Option<bool>,
    /// Of the board that it ran on.
    pub facts: Facts,
    pub run: Run,
    pub verdict: Verdict,
    /// The lines that lead up to the fault, with their numbers, and the last ones of standard error.
    pub output: Vec<(usize, String)>,
    pub errors: Vec<(usize, String)>,
}

impl CaseResult {
    /// Judges a `run` of a program that writes in this `style`.
    pub fn new(exam: &Exam, style: &Style, case: &Case, run: Run) -> Result<Self> {
        let (text, error_text) = (run.text()?, run.error_text()?);
        let request = Request {
            records: exam.keeps,
            is_one_of_many: true,
            stop: run.stop.clone(),
            errors: &error_text,
            no_path: exam.no_path.as_deref(),
            style: style.clone(),
            waived: &exam.scheme.waived(),
            indentation_flaw: None,
        };
        let (verdict, facts) = match &run.stop {
            Some(why) if !run.has_started() => {
                (Verdict::without_output(why.clone()), Facts::default())
            }
            _ => {
                let verdict = judge(part_to_judge(&text, &run), &case.task, &request)?;
                let facts = facts_of_the_board(case, &verdict)?;
                (verdict, facts)
            }
        };

        let (mut output, mut errors) = (Vec::new(), Vec::new());
        if let Some(flaw) = &verdict.flaw {
            output = last_lines(&text, flaw.line.unwrap_or(usize::MAX));
            // A compiler's first error tells the most, and a program's last.
            let last = if flaw.code == Code::NotRun { SHOWN_LINES } else { usize::MAX };
            let only_wants_more_input = flaw.code != Code::Crash
                && crash::find(&error_text).is_some_and(|crash| crash.is_a_lack_of_input());
            if !(only_wants_more_input && verdict.parts[Part::Answer].is_right()) {
                errors = last_lines(&error_text, last);
            }
        }
        // A program that forces its corners open turns some boards into others. Those no longer test
        // what their group is for, so they count as random.
        let meant = case.facts.has_path;
        let is_changed = facts.has_path.zip(meant).is_some_and(|(got, meant)| got != meant);
        Ok(Self {
            number: case.number,
            name: case.name.clone(),
            group: if is_changed { group::RANDOM.into() } else { case.group.clone() },
            size: case.size(),
            is_the_teachers: case.group == group::TEACHERS,
            has_path: facts.has_path.or(meant),
            facts,
            run,
            verdict,
            output,
            errors,
        })
    }

    /// Whether it fails, and the program died of a signal.
    pub fn has_died(&self) -> bool {
        let is_a_crash = |flaw: Option<&Flaw>| flaw.is_some_and(|flaw| flaw.code == Code::Crash);
        is_a_crash(self.run.stop.as_ref())
            && is_a_crash(self.verdict.parts[Part::Run].stated_flaw())
    }

    /// Whether `--keep` has files to write for it.
    pub fn is_worth_keeping(&self) -> bool {
        !self.verdict.ok() && (self.run.has_started() || !self.errors.is_empty())
    }

    /// Frees what the report does not need.
    pub fn forget_the_output(&mut self) {
        (self.run.output, self.run.errors, self.verdict.recording) = Default::default();
    }

    /// What the run shows of the program's words, if its board is known.
    pub fn sample_output(&self) -> Result<Option<SampleOutput>> {
        let Some(puzzle) = self.facts.puzzle.clone() else { return Ok(None) };
        let shows_right_path = self.verdict.shows_right_path;
        let mut output = self.run.text()?;
        if let Some(lines) = &self.verdict.judged_lines {
            output = only_lines(&output, lines);
        }
        Ok(Some(SampleOutput { output, puzzle, shows_right_path }))
    }
}

fn part_to_judge<'a>(text: &'a str, run: &Run) -> &'a str {
    if !run.was_killed() || text.len() <= JUDGED_BYTES_OF_A_STOPPED_RUN {
        return text;
    }
    let beginning = &text[..text.floor_char_boundary(JUDGED_BYTES_OF_A_STOPPED_RUN)];
    &text[..beginning.rfind('\n').map_or(0, |end| end + 1)]
}

fn facts_of_the_board(case: &Case, verdict: &Verdict) -> Result<Facts> {
    Ok(match (&*case.task, &verdict.own_board) {
        (Task::OwnMaze { .. }, Some(puzzle)) => Facts::of(&Key::new(puzzle.clone())?)?,
        (Task::OwnMaze { .. }, None) => Facts::default(),
        _ => case.facts.clone(),
    })
}

/// The last few lines up to line `last`, made safe to print.
fn last_lines(text: &str, last: usize) -> Vec<(usize, String)> {
    let end = lines(text).take(last).count();
    let shown = lines(text).take(end).skip(end.saturating_sub(SHOWN_LINES));
    let safe = |Line { number, indent, body, .. }| {
        let start = &body[..body.floor_char_boundary(120)];
        let more = if start.len() < body.len() { "..." } else { "" };
        (number, " ".repeat(indent.min(60)) + &terminal(start) + more)
    };
    shown.map(safe).collect()
}
