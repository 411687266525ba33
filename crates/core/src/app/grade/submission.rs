//! Takes one submission from its folder to its attempts: builds it, runs its cases in turn, and
//! judges them together.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};

use super::build::build;
use super::case::{Board, Case, Facts, group};
use super::exam::{Exam, PROGRAM};
use super::keep::Kept;
use super::recursion::{Recursion, Sources};
use super::run::{Program, Run, Way};
use super::verdicts::{JudgedRun, judge_together};
use super::way_in::{self, Steering, TYPINGS};
use crate::app::count;
use crate::app::escape::terminal;
use crate::app::judge::read::{Line, lines};
use crate::app::judge::{Code, Flaw, Verdict};

/// After so many runs that time out or flood, the rest of a submission fails unrun.
const MAX_STRIKES: usize = 3;

/// How many lines of a failed case's output the report shows.
const SHOWN_LINES: usize = 4;

/// One submission's attempts, one for each case that is reported.
pub struct Graded<'a> {
    pub folder: Option<&'a Path>,
    pub attempts: Vec<Attempt>,
    /// Whether the program drew its boards at random, so that another run would get others.
    pub has_own_boards: bool,
    /// Whether it printed the same in each of several cases.
    pub prints_a_fixed_text: bool,
    pub choice: Choice,
    /// Where its failed cases were saved.
    pub kept: Option<Kept>,
}

/// What is known of the program that was graded.
#[derive(Default)]
pub struct Choice {
    pub recursion: Recursion,
    /// Its name, if another in the folder might as well have been chosen.
    pub contested: Option<String>,
}

pub struct Attempt {
    /// The case's number and name.
    pub number: usize,
    pub name: String,
    pub group: String,
    pub has_path: Option<bool>,
    pub verdict: Verdict,
    pub facts: Facts,
    pub typed: String,
    /// The lines that lead up to the fault, with their numbers, and the last ones of standard error.
    pub output: Vec<(usize, String)>,
    pub errors: Vec<(usize, String)>,
    /// The name of its replay's file, if one was kept.
    pub replay: Option<String>,
}

/// The cases of one submission, each with its run.
type Runs<'a> = Vec<(&'a Case, Run)>;

/// `progress` is called after each run.
pub fn grade<'a>(
    exam: &Exam,
    folders: &[Option<&'a Path>],
    submission: usize,
    progress: &dyn Fn(),
    is_cancelled: &AtomicBool,
) -> Result<Graded<'a>> {
    let folder = folders[submission];
    let way = Way { exam, folder, program: &Program::default(), typing: TYPINGS[0], is_cancelled };
    let (runs, mut choice) = build_and_run(exam, way, progress)?;
    // With no folder named and nothing built, the current one may hold anything.
    if !exam.mentions(PROGRAM) && (folder.is_some() || exam.build.is_some()) {
        choice.recursion = Sources::all_in(folder.unwrap_or(".".as_ref())).recursion(None);
    }
    // For `--case`, either just that one was run, or all were. A steered program has fewer.
    let first = if runs.len() == 1 { exam.only.unwrap_or(0) } else { 0 };
    ensure!(
        exam.only.is_none_or(|only| only < first + runs.len()),
        "--case: there are only {}",
        count(runs.len(), "case")
    );

    let kept = exam.keep.as_ref().map(|keep| Kept::new(keep, folders, submission)).transpose()?;
    let mut attempts = Vec::new();
    for (((case, run), mut judged), index) in
        runs.iter().zip(judge_together(exam, &runs)?).zip(first..)
    {
        if exam.only.is_some_and(|only| only != index) {
            continue;
        }
        let (number, name) = (index + 1, case.name.clone());
        let has_run = !matches!(judged.verdict.code(), Some(Code::NotRun | Code::NotJudged))
            || !judged.errors.is_empty();
        let keep = kept.as_ref().filter(|_| !judged.verdict.ok() && has_run);
        let replay = keep.map(|kept| kept.save((number, &name), run, &mut judged)).transpose()?;
        let JudgedRun { output, errors, verdict, facts, .. } = judged;
        let (output, errors) = verdict.flaw.as_ref().map_or_else(Default::default, |flaw| {
            (last_lines(&output, flaw.line.unwrap_or(usize::MAX)), last_lines(&errors, usize::MAX))
        });
        let is_changed = facts.has_path.zip(case.has_path).is_some_and(|(got, meant)| got != meant);
        attempts.push(Attempt {
            number,
            name,
            // A program that forces its corners open turns some boards into others.
            group: if is_changed { group::RANDOM.into() } else { case.group.clone() },
            has_path: facts.has_path.or(case.has_path),
            verdict,
            facts,
            typed: run.typed.clone(),
            output,
            errors,
            replay,
        });
    }
    let has_own_boards = matches!(runs[0].0.board, Board::Own);
    // Own boards of one size may all be the same, since `srand(time(0))` holds for a second.
    let should_differ =
        |(case, _): &(&Case, Run)| !has_own_boards || case.numbers != runs[0].0.numbers;
    let prints_a_fixed_text = runs[1..].iter().any(should_differ)
        && runs.iter().all(|(_, run)| run.output == runs[0].1.output);
    Ok(Graded { folder, attempts, has_own_boards, prints_a_fixed_text, choice, kept })
}

fn build_and_run<'a>(exam: &'a Exam, way: Way, progress: &dyn Fn()) -> Result<(Runs<'a>, Choice)> {
    let hand_in = way.folder.unwrap_or(".".as_ref());
    let not_judged = |why: String| Ok(not_run(exam, Run::stopped(Flaw::new(Code::NotJudged, why))));
    if !hand_in.is_dir() {
        return not_judged("this is a file, and not a folder; if it is a zip, unpack it".into());
    }
    let mut built = None;
    if exam.build.is_some() || exam.board_name.is_some() || exam.mentions(PROGRAM) {
        match build(exam, hand_in, way.is_cancelled)? {
            Ok(done) => built = Some(done),
            Err(why) => return not_judged(why),
        }
    }
    let programs =
        built.as_ref().map_or(std::slice::from_ref(way.program), |built| &built.programs);
    let way =
        Way { folder: built.as_ref().map(|built| built.folder.as_path()).or(way.folder), ..way };

    let first_case = &exam.suite.cases[0];
    let error = built.as_ref().and_then(|built| built.error.clone());
    // The program that did build may be the one for another assignment.
    let trial = way_in::best(way, programs, first_case)?
        .filter(|trial| error.is_none() || trial.is_about_the_task(first_case));
    let Some(trial) = trial else { return Ok(not_run(exam, error.unwrap_or_default())) };
    let steered = exam.suite.steered.as_ref().filter(|_| trial.way.program.has_our_rand);
    let steering =
        steered.map(|steered| Steering::find(trial.way, &steered.probe)).transpose()?.flatten();
    let cases =
        steered.filter(|_| steering.is_some()).map_or(&exam.suite.cases, |steered| &steered.cases);

    let mut runs = Runs::new();
    for case in to_run(exam, cases) {
        let stops = runs.iter().filter_map(|(_, run)| run.stop.as_ref());
        let strikes =
            stops.filter(|stop| matches!(stop.code, Code::Timeout | Code::Unreadable)).count();
        let skipped = "not run, after three runs that did not stop";
        let run = match (&case.board, steering) {
            _ if std::ptr::eq(case, first_case) => trial.run.clone(),
            _ if strikes >= MAX_STRIKES => Run::stopped(Flaw::new(Code::NotRun, skipped)),
            (Board::Steered(board), Some(steering)) => {
                trial.way.run(case, &steering.draws(board))?
            }
            _ => trial.way.run(case, "")?,
        };
        runs.push((case, run));
        progress();
    }
    let Program { name, recursion, .. } = trial.way.program;
    Ok((
        runs,
        Choice { recursion: recursion.clone(), contested: trial.has_rival.then(|| name.clone()) },
    ))
}

/// Where a program's words are learnt, one case's verdict needs all the others.
fn to_run<'a>(exam: &Exam, cases: &'a [Case]) -> &'a [Case] {
    exam.only.filter(|_| exam.denials.is_none()).map_or(cases, |only| &cases[only..=only])
}

/// For a submission that cannot run. `why` stands at the case that is reported first, and only there.
fn not_run(exam: &Exam, why: Run) -> (Runs<'_>, Choice) {
    let code = why.stop.as_ref().map_or(Code::NotRun, |stop| stop.code);
    let reported = &exam.suite.cases[exam.only.unwrap_or(0)];
    let run = |case: &Case| match std::ptr::eq(case, reported) {
        true => why.clone(),
        false => Run::stopped(Flaw::new(code, "not run; see the first case")),
    };
    let runs = to_run(exam, &exam.suite.cases).iter().map(|case| (case, run(case)));
    (runs.collect(), Choice::default())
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
