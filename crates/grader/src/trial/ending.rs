//! A program that answers, and then always fails in the same way, has that for its ending: a window
//! that cannot open, say, or a menu that gets no choice. It is no part of its search.

use anyhow::Result;

use crate::judge::Code;
use crate::judge::read::crash;
use crate::run::Run;

#[derive(Clone)]
pub struct Ending {
    /// The error, in the program's words or ours.
    pub error: String,
}

impl Ending {
    /// `None` unless the run has crashed, in a way that may be an ending.
    pub fn of(run: &Run) -> Result<Option<Self>> {
        let (output, errors) = (run.text()?, run.error_text()?);
        let error = match crash::find(&output).or(crash::find(&errors)) {
            _ if run.was_killed() => None,
            // The first fails nobody, and the second is the recursion's own doing.
            Some(crash) if crash.is_a_lack_of_input() || crash.is_a_stack_overflow() => None,
            Some(crash) => Some(crash.quote()),
            None => run.stop.clone().filter(|stop| stop.code == Code::Crash).map(|it| it.reason),
        };
        Ok(error.map(|error| Self { error }))
    }

    /// Whether a run ends so. The numbers in an error may differ.
    pub fn is_that_of(&self, run: &Run) -> Result<bool> {
        let words = |ending: &Self| ending.error.replace(|c: char| c.is_ascii_digit(), "");
        Ok(Self::of(run)?.is_some_and(|other| words(&other) == words(self)))
    }

    /// What came before the ending, if the run has it.
    pub fn cut_from(&self, run: Run) -> Result<Run> {
        if !self.is_that_of(&run)? {
            return Ok(run);
        }
        let whole = Run { stop: None, ..run };
        let (output, errors) = (whole.text()?, whole.error_text()?);
        Ok(Run {
            output: crash::before(&output).into(),
            errors: crash::before(&errors).into(),
            ..whole
        })
    }
}
