//! Says where and how a C or C++ program crashes, which its signal does not tell.

use anyhow::Result;
use maze_app::escape::quoted;
use maze_app::puzzle::Assignment;

use crate::case_result::CaseResult;
use crate::compile::{Call, Diagnosis};
use crate::judge::read::crash::{OFF_THE_BOARD, TOO_DEEP};
use crate::run::Runner;
use crate::suite::Case;
use crate::trial::Setup;

/// A stack that overflows with fewer calls than this was filled by their variables.
const MANY_CALLS: usize = 50;

/// Runs a crashed case once more, with the sanitizer. That changes only the wording of its reason.
/// Returns whether it did.
pub fn explain(
    runner: &Runner,
    setup: &Setup,
    case: &Case,
    result: &mut CaseResult,
) -> Result<bool> {
    let Some(checked) = setup.invocation.program.with_the_sanitizer() else { return Ok(false) };
    let mut setup = Setup { ending: None, ..setup.clone() };
    setup.invocation.program = checked;
    let errors = setup.run(runner, case)?.error_text()?;
    let diagnosis = setup.invocation.program.diagnosis_in(&errors);
    let sentence = diagnosis.and_then(|it| in_words(&it, runner.exam.assignment));

    let (Some(sentence), Some(flaw), Some(death)) =
        (sentence, &mut result.verdict.flaw, &result.run.stop)
    else {
        return Ok(false);
    };
    flaw.reason = match flaw.reason.strip_suffix(&death.reason) {
        Some(earlier_fault) => format!("{earlier_fault}{sentence}"),
        // It has quoted the program's own last words, such as `stack smashing detected`.
        None => format!("{}; {sentence}", flaw.reason),
    };
    Ok(true)
}

/// `None` if we have no words for its kind, or it names no line of the student's.
fn in_words(Diagnosis { kind, calls }: &Diagnosis, assignment: Assignment) -> Option<String> {
    let in_a_maze = |what: &str| match assignment {
        Assignment::Spiral => what.into(),
        _ => format!("{what}, {OFF_THE_BOARD}"),
    };
    let mut call = calls.first()?;
    let what: String = match kind.as_str() {
        "stack-overflow" if calls.len() < MANY_CALLS => {
            "its local variables are too large for the stack".into()
        }
        "stack-overflow" => {
            // The innermost call is just the one that no longer fitted.
            call =
                calls.iter().max_by_key(|&it| calls.iter().filter(|&other| other == it).count())?;
            format!("the stack overflows, since {TOO_DEEP}")
        }
        "SEGV" => in_a_maze("it uses a bad pointer or index"),
        "FPE" => "it divides by zero".into(),
        "heap-use-after-free" => "it uses memory that it has freed".into(),
        "double-free" | "free" => {
            "it frees memory twice, or memory that it did not allocate".into()
        }
        _ if kind.contains("-buffer-") => {
            in_a_maze("an index is outside its array") + ", or the array is too small"
        }
        _ => return None,
    };
    let Call { function, file, line } = call;
    Some(format!(
        "the program crashes: at line {line} of {file}, in {}, {what}",
        quoted(function, 60)
    ))
}
