//! Takes one submission from its folder to its attempts.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};

use super::attempt::{Attempt, judge, run_and_judge};
use super::build::build;
use super::build::compiler::Compiler;
use super::exam::Exam;
use super::habits::Habits;
use super::run::{Run, Runner};
use super::suite::{Case, Suite, Supply};
use super::trial::trial;
use crate::app::count;
use crate::app::judge::{Code, Flaw, Manner};

/// After so many runs that time out or flood, the rest of a submission fails unrun.
const MAX_STRIKES: usize = 3;

/// One submission's attempts, one for each case that is reported.
#[derive(Default)]
pub struct Graded<'a> {
    pub folder: Option<&'a Path>,
    /// `None` if there was no program to try out.
    pub habits: Option<Habits>,
    pub attempts: Vec<Attempt>,
    /// Whether the program drew its boards at random, and not ours.
    pub has_own_boards: bool,
    /// Whether it printed the same in each of several cases.
    pub prints_a_fixed_text: bool,
    /// Whether our build failed, where the folder has one of its own.
    pub has_an_unused_makefile: bool,
}

impl Graded<'_> {
    /// Whether the same seed gives it the same boards again.
    pub fn is_repeatable(&self) -> bool {
        !self.has_own_boards || self.habits.as_ref().is_none_or(|habits| habits.follows_our_seed)
    }
}

/// Grades the submission in `folder`; `None` is the current one. `progress` is called after each case.
pub fn grade<'a>(
    exam: &Exam,
    compilers: &[Compiler],
    folder: Option<&'a Path>,
    progress: &dyn Fn(),
    is_cancelled: &AtomicBool,
) -> Result<Graded<'a>> {
    let built = build(exam, compilers, folder, is_cancelled)?;
    let runner = Runner { exam, folder: built.folder.as_deref(), is_cancelled };
    let without_a_program = |why: Run| {
        Ok(Graded { has_an_unused_makefile: built.has_a_makefile, ..not_run(exam, folder, why)? })
    };
    let Some(habits) = trial(&runner, &built)? else {
        return without_a_program(built.error.clone().unwrap_or_default());
    };
    let suite = habits.suite(&exam.suites)?;
    if reported(exam, &suite).next().is_none() {
        return lacks_the_case(exam, folder, &suite);
    }
    let (attempts, prints_a_fixed_text) = run_cases(&runner, &habits, &suite, progress)?;
    let finds_its_way =
        |it: &Attempt| it.verdict.parts.answer == Some(true) && it.has_path != Some(false);
    if let Some(why) = &habits.if_another_tasks
        && !attempts.iter().any(finds_its_way)
    {
        return without_a_program(why.clone());
    }
    let has_own_boards = has_own_boards(&suite);
    let habits = Some(habits);
    Ok(Graded {
        folder,
        habits,
        attempts,
        has_own_boards,
        prints_a_fixed_text,
        ..Graded::default()
    })
}

/// Returns the attempts, and whether the program printed a fixed text.
fn run_cases(
    runner: &Runner,
    habits: &Habits,
    suite: &Suite,
    progress: &dyn Fn(),
) -> Result<(Vec<Attempt>, bool)> {
    let exam = runner.exam;
    let (mut attempts, mut strikes) = (Vec::new(), 0);
    let (mut first_output, mut has_varied) = (None, false);
    for (number, case) in reported(exam, suite) {
        let judged = if strikes < MAX_STRIKES {
            run_and_judge(runner, habits, case, number)?
        } else {
            let skipped = Flaw::stated(Code::NotRun, "not run, after three runs that did not stop");
            judge(exam, &habits.manner, case, Run::stopped(skipped))?
        };
        strikes += usize::from(judged.run.was_stopped());
        let output = &judged.run.output;
        has_varied |= first_output.get_or_insert_with(|| output.clone()) != output;
        attempts.push(Attempt::new(exam, number, case, judged)?);
        progress();
    }
    // Own boards of one size may rightly all be the same.
    let has_one_size = suite.cases.iter().all(|case| case.numbers == suite.cases[0].numbers);
    let should_vary = attempts.len() > 1 && !(has_own_boards(suite) && has_one_size);
    Ok((attempts, should_vary && !has_varied))
}

/// For a submission that cannot run. `why` stands at the case that is reported first, and only there.
fn not_run<'a>(exam: &Exam, folder: Option<&'a Path>, mut why: Run) -> Result<Graded<'a>> {
    let first = why.stop.clone().unwrap_or(Flaw::stated(Code::NotRun, ""));
    let (suite, mut attempts) = (&exam.suites.usual, Vec::new());
    if reported(exam, suite).next().is_none() {
        return without_a_case(exam, folder, why);
    }
    for (number, case) in reported(exam, suite) {
        let judged = judge(exam, &Manner::default(), case, why)?;
        attempts.push(Attempt::new(exam, number, case, judged)?);
        why = Run::stopped(Flaw { reason: "not run; see the first case".into(), ..first.clone() });
    }
    let has_own_boards = has_own_boards(suite);
    Ok(Graded { folder, attempts, has_own_boards, ..Graded::default() })
}

/// A steered program has fewer cases than others, so `--case` may name one that it lacks.
fn lacks_the_case<'a>(exam: &Exam, folder: Option<&'a Path>, suite: &Suite) -> Result<Graded<'a>> {
    let cases = count(suite.cases.len(), "case");
    ensure!(exam.is_class, "--case: there are only {cases}");
    let why = Flaw::guessed(Code::NotJudged, format!("this program has only {cases}"));
    without_a_case(exam, folder, Run::stopped(why))
}

/// One attempt that stands for the case of `--case`, and says `why` it was not run.
fn without_a_case<'a>(exam: &Exam, folder: Option<&'a Path>, why: Run) -> Result<Graded<'a>> {
    let number = exam.only.unwrap_or(1);
    let case = Case { name: format!("case {number}"), ..exam.suites.usual.cases[0].clone() };
    let attempt = Attempt::new(exam, number, &case, judge(exam, &Manner::default(), &case, why)?)?;
    let attempts = vec![attempt];
    Ok(Graded { folder, attempts, ..Graded::default() })
}

/// Every case with its number, or just the one of `--case`.
fn reported<'a>(exam: &Exam, suite: &'a Suite) -> impl Iterator<Item = (usize, &'a Case)> {
    (1..).zip(&suite.cases).filter(|(number, _)| exam.only.is_none_or(|only| only == *number))
}

fn has_own_boards(suite: &Suite) -> bool {
    matches!(suite.cases[0].board, Supply::Own)
}
