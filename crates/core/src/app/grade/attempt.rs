//! Runs one case and judges it, alone, in the light of the program's habits.

use anyhow::Result;

use super::exam::Exam;
use super::habits::Habits;
use super::run::{Run, Runner};
use super::suite::{Case, Facts, Supply, group};
use crate::app::escape::terminal;
use crate::app::judge::read::{Line, lines};
use crate::app::judge::{Code, Lesson, Manner, Request, Verdict};
use crate::app::output::Recording;

/// How many lines of a failed case's output the report shows.
const SHOWN_LINES: usize = 4;

/// A run that we had to stop fails anyway, so only its beginning is searched for the cause.
const JUDGED_BYTES_OF_A_STOPPED_RUN: usize = 1 << 20;

/// A run, and what the judge made of it.
pub struct JudgedRun {
    pub run: Run,
    pub verdict: Verdict,
    pub recording: Option<Recording>,
    pub facts: Facts,
}

/// What the marks and the report need of one case.
pub struct Attempt {
    /// The case's number and name.
    pub number: usize,
    pub name: String,
    pub group: String,
    /// Whether its board is one of `--also`.
    pub is_the_teachers: bool,
    pub has_path: Option<bool>,
    pub verdict: Verdict,
    pub facts: Facts,
    pub typed: String,
    /// The lines that lead up to the fault, with their numbers, and the last ones of standard error.
    pub output: Vec<(usize, String)>,
    pub errors: Vec<(usize, String)>,
    /// For `--keep`, the whole of a run that did not pass, and the steps of its replay.
    pub to_keep: Option<(Run, Option<Recording>)>,
}

/// `number` is the run's, and seeds it.
pub fn run_and_judge(
    runner: &Runner,
    habits: &Habits,
    case: &Case,
    number: usize,
) -> Result<JudgedRun> {
    judge(runner.exam, &habits.manner, case, run(runner, habits, case, number)?)
}

pub fn run(runner: &Runner, habits: &Habits, case: &Case, number: usize) -> Result<Run> {
    let draws = match (&case.board, habits.steering) {
        (Supply::Steered(board), Some(steering)) => steering.draws(board),
        _ => String::new(),
    };
    runner.run(&habits.way, case, &draws, number)
}

pub fn judge(exam: &Exam, manner: &Manner, case: &Case, run: Run) -> Result<JudgedRun> {
    let request = Request {
        records: exam.keeps,
        is_one_of_many: true,
        stop: run.stop.clone(),
        errors: &run.error_text()?,
        no_path: exam.no_path.as_deref(),
        manner: manner.clone(),
        waived: &exam.waived,
    };
    let ((verdict, recording), facts) = match run.stop.clone() {
        Some(stop) if matches!(stop.code, Code::NotJudged | Code::NotRun) => {
            ((Verdict::without_output(stop), None), Facts::default())
        }
        _ => (case.judge)(&text_to_judge(&run)?, &request)?,
    };
    Ok(JudgedRun { run, verdict, recording, facts })
}

fn text_to_judge(run: &Run) -> Result<String> {
    let mut text = run.text()?;
    if run.was_stopped() && text.len() > JUDGED_BYTES_OF_A_STOPPED_RUN {
        let beginning = &text[..text.floor_char_boundary(JUDGED_BYTES_OF_A_STOPPED_RUN)];
        text.truncate(beginning.rfind('\n').map_or(0, |end| end + 1));
    }
    Ok(text)
}

impl JudgedRun {
    /// What the run shows of the program's words, if its board is known.
    pub fn lesson(&self) -> Result<Option<Lesson>> {
        let Some(puzzle) = self.facts.puzzle.clone() else { return Ok(None) };
        let shows_right_path = self.verdict.shows_right_path;
        Ok(Some(Lesson { output: self.run.text()?, puzzle, shows_right_path }))
    }
}

impl Attempt {
    pub fn new(exam: &Exam, number: usize, case: &Case, judged: JudgedRun) -> Result<Self> {
        let JudgedRun { run, verdict, recording, facts } = judged;
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        if let Some(flaw) = &verdict.flaw {
            output = last_lines(&run.text()?, flaw.line.unwrap_or(usize::MAX));
            // A compiler's first error tells the most, and a program's last.
            let last = if flaw.code == Code::NotRun { SHOWN_LINES } else { usize::MAX };
            errors = last_lines(&run.error_text()?, last);
        }
        let has_run = !matches!(verdict.code(), Some(Code::NotRun | Code::NotJudged));
        let is_kept = exam.keeps && !verdict.ok() && (has_run || !errors.is_empty());
        // A program that forces its corners open turns some boards into others. Those no longer test
        // what their group is for, so they count as random.
        let is_changed = facts.has_path.zip(case.has_path).is_some_and(|(got, meant)| got != meant);
        Ok(Self {
            number,
            name: case.name.clone(),
            group: if is_changed { group::RANDOM.into() } else { case.group.clone() },
            is_the_teachers: case.group == group::TEACHERS,
            has_path: facts.has_path.or(case.has_path),
            verdict,
            facts,
            typed: run.typed.clone(),
            output,
            errors,
            to_keep: is_kept.then_some((run, recording)),
        })
    }
}

/// The last few lines up to line `last`, made safe to print.
fn last_lines(text: &str, last: usize) -> Vec<(usize, String)> {
    let end = lines(text).take(last).count();
    let shown = lines(text).take(end).skip(end.saturating_sub(SHOWN_LINES));
    let safe = |Line { number, indent, body, .. }| {
        (number, " ".repeat(indent.min(60)) + &terminal(&body[..body.floor_char_boundary(120)]))
    };
    shown.map(safe).collect()
}
