//! Says where and how a C or C++ program crashes, which its signal does not tell.

use anyhow::Result;
use maze_app::escape::quoted;

use crate::case_result::CaseResult;
use crate::compile::{Call, Diagnosis};
use crate::judge::read::crash::TOO_DEEP;
use crate::run::Runner;
use crate::suite::Case;
use crate::trial::Setup;

/// A stack that overflows with fewer calls than this was filled by their variables.
const MANY_CALLS: usize = 50;

/// The crashes of one submission that have been put to the sanitizer.
#[derive(Default)]
pub struct CrashSites(Vec<Tried>);

struct Tried {
    /// How the program died, such as `the program dies of a segmentation fault`.
    death: String,
    /// The number of the case, if the sanitizer explained it.
    explained_in: Option<usize>,
}

impl CrashSites {
    /// Explains the first crash of each kind. A later one points to that case.
    pub fn explain(
        &mut self,
        runner: &Runner,
        setup: &Setup,
        case: &Case,
        result: &mut CaseResult,
    ) -> Result<()> {
        let Some(death) = result.run.stop.as_ref().map(|stop| stop.reason.clone()) else {
            return Ok(());
        };
        let Some(earlier) = self.0.iter().find(|tried| tried.death == death) else {
            let is_explained = run_with_the_sanitizer(runner, setup, case, result)?;
            self.0.push(Tried { death, explained_in: is_explained.then_some(case.number) });
            return Ok(());
        };
        if let (Some(number), Some(flaw)) = (earlier.explained_in, &mut result.verdict.flaw) {
            flaw.reason += &format!("; case {number} ends in the same way, and names the line");
        }
        Ok(())
    }

    pub fn has_explained(&self, case_number: usize) -> bool {
        self.0.iter().any(|tried| tried.explained_in == Some(case_number))
    }
}

/// Runs a crashed case once more, with the sanitizer. That changes only the wording of its reason.
/// Returns whether it did.
fn run_with_the_sanitizer(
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
    let sentence = diagnosis.and_then(|it| in_words(&it));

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
fn in_words(Diagnosis { kind, calls, depth }: &Diagnosis) -> Option<String> {
    let mut call = calls.first()?;
    let what: String = match kind.as_str() {
        "stack-overflow" if *depth < MANY_CALLS => {
            "its local variables are too large for the stack".into()
        }
        "stack-overflow" => {
            // The innermost call is just the one that no longer fitted.
            call =
                calls.iter().max_by_key(|&it| calls.iter().filter(|&other| other == it).count())?;
            format!("the stack overflows, since {TOO_DEEP}")
        }
        "SEGV" => "it uses a bad pointer or index".into(),
        "FPE" => "it divides by zero".into(),
        "heap-use-after-free" => "it uses memory that it has freed".into(),
        "double-free" | "free" => {
            "it frees memory twice, or memory that it did not allocate".into()
        }
        _ if kind.contains("-buffer-") => {
            "an index is outside its array, or the array is too small".into()
        }
        _ => return None,
    };
    let Call { function, file, line } = call;
    let function = function.as_ref().map_or("a lambda".into(), |name| quoted(name, 60));
    Some(format!("the program crashes: at line {line} of {file}, in {function}, {what}"))
}
