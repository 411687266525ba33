//! Runs a submission's cases, once the trial has chosen its program.

use anyhow::{Result, ensure};
use maze_app::count;

use crate::case_result::CaseResult;
use crate::compile::NoProgram;
use crate::crash_site::CrashSites;
use crate::declined;
use crate::exam::Exam;
use crate::judge::{Code, Flaw, Part, Standing, Style};
use crate::run::{Run, Runner};
use crate::suite::{Case, Suite};
use crate::trial::{Choice, Habits};

/// After so many runs that time out or flood, the rest are not run.
const MAX_STRIKES: usize = 3;

pub struct Submission {
    /// The habits of the program that was run, or why there is none.
    pub program: Result<Habits, NoProgram>,
    /// One for each case that is reported.
    pub results: Vec<CaseResult>,
    /// Whether we could not steer the program, so that it ran on boards of its own.
    pub is_unsteered: bool,
    /// Whether it printed the same in each of several cases.
    pub prints_a_fixed_text: bool,
    /// The index of the first result whose crash the sanitizer has explained.
    pub explained_crash: Option<usize>,
    /// The indices of the results whose sizes the program seems to decline.
    pub declined: Vec<usize>,
    /// What no case could test, such as `a dead end`.
    pub untested: Vec<String>,
}

impl Submission {
    pub fn habits(&self) -> Option<&Habits> {
        self.program.as_ref().ok()
    }

    /// Whether the same seed gives it the same boards again.
    pub fn is_repeatable(&self) -> bool {
        !self.is_unsteered || self.habits().is_none_or(|it| it.setup.board_habits.follows_our_seed)
    }

    /// Whether it is right about some path or spiral.
    fn has_found_its_way(&self) -> bool {
        self.results
            .iter()
            .any(|it| it.verdict.parts[Part::Answer].is_right() && it.has_path != Some(false))
    }
}

pub fn run_cases(runner: &Runner, choice: Choice) -> Result<Submission> {
    match choice {
        Choice::Program(habits) => run_program(runner, habits),
        Choice::Doubtful(habits, why) => {
            let submission = run_program(runner, habits)?;
            if submission.has_found_its_way() { Ok(submission) } else { not_run(runner.exam, why) }
        }
        Choice::None(why) => not_run(runner.exam, why),
    }
}

fn run_program(runner: &Runner, habits: Habits) -> Result<Submission> {
    let exam = runner.exam;
    let suite = habits.setup.suite(&exam.suites)?;
    if reported(exam, &suite).is_empty() {
        // A steered program has fewer cases than others, so `--case` may name one that it lacks.
        let cases = count(suite.cases.len(), "case");
        ensure!(exam.is_class, "--case: there are only {cases}");
        return without_the_case(
            exam,
            NoProgram::NotASubmission(format!("this program has only {cases}")),
        );
    }

    let (mut results, mut strikes): (Vec<CaseResult>, usize) = (Vec::new(), 0);
    let (mut first_output, mut has_varied) = (None, false);
    let mut crashes = CrashSites::default();
    for case in reported(exam, &suite) {
        let run = match strikes {
            ..MAX_STRIKES => habits.setup.run(runner, case)?,
            _ => skipped(&results),
        };

        has_varied |= *first_output.get_or_insert_with(|| run.output.clone()) != run.output;
        let mut result = CaseResult::new(exam, &habits.style, case, run)?;
        // A program that asks again for a size never gets one, and says nothing of the other sizes.
        if result.run.was_killed() && !declined::is_declined(&result, &results) {
            strikes += 1;
        }
        if result.has_died() {
            crashes.explain(runner, &habits.setup, case, &mut result)?;
        }
        if !(exam.keeps && result.is_worth_keeping()) {
            result.forget_the_output();
        }
        results.push(result);
    }

    // Own boards of one size may rightly all be the same.
    let is_unsteered = suite.is_unsteered();
    let has_one_size = suite.cases.iter().all(|case| case.numbers == suite.cases[0].numbers);
    let should_vary = results.len() > 1 && !(is_unsteered && has_one_size);
    Ok(Submission {
        program: Ok(habits),
        declined: declined::excuse(&mut results),
        explained_crash: results.iter().position(|it| crashes.has_explained(it.number)),
        untested: suite.untested,
        results,
        is_unsteered,
        prints_a_fixed_text: should_vary && !has_varied,
    })
}

/// It fails only if some run before it did.
fn skipped(earlier: &[CaseResult]) -> Run {
    let has_failed = earlier.iter().any(|it| it.verdict.standing == Standing::Fail);
    let why = Flaw::stated(Code::NotRun, "not run, after three runs that did not stop");
    Run::never_started(why.guessed_if(!has_failed))
}

fn not_run(exam: &Exam, why: NoProgram) -> Result<Submission> {
    let suite = &exam.suites.usual;
    match reported(exam, suite)[..] {
        [] => without_the_case(exam, why),
        ref cases => without_a_program(exam, cases, why, suite.is_unsteered()),
    }
}

/// With one result that stands for the case of `--case`.
fn without_the_case(exam: &Exam, why: NoProgram) -> Result<Submission> {
    let number = exam.only.unwrap_or(1);
    let case =
        Case { number, name: format!("case {number}"), ..exam.suites.usual.cases[0].clone() };
    without_a_program(exam, &[&case], why, false)
}

/// The reason stands at the first of the `cases`, and only there.
fn without_a_program(
    exam: &Exam,
    cases: &[&Case],
    why: NoProgram,
    is_unsteered: bool,
) -> Result<Submission> {
    let mut run = Run::never_started(why.flaw());
    if let NoProgram::DoesNotBuild { errors, .. } = &why {
        run.errors = errors.clone().into();
    }
    let mut results = Vec::new();
    for case in cases {
        results.push(CaseResult::new(exam, &Style::default(), case, run)?);
        run =
            Run::never_started(Flaw { reason: "not run; see the first case".into(), ..why.flaw() });
    }
    Ok(Submission {
        program: Err(why),
        results,
        is_unsteered,
        prints_a_fixed_text: false,
        explained_crash: None,
        declined: Vec::new(),
        untested: Vec::new(),
    })
}

/// Every case, or just the one of `--case`.
fn reported<'a>(exam: &Exam, suite: &'a Suite) -> Vec<&'a Case> {
    suite.cases.iter().filter(|case| exam.only.is_none_or(|only| only == case.number)).collect()
}
