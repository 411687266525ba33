//! What is known of a run, beyond what it printed.

use maze_app::escape::quoted;

use super::bug::Bug;
use super::flaw::{Code, Flaw};
use super::parts::{Finding, Part, Parts};
use super::read::crash::{self, Crash};
use super::read::lines;
use super::style::Style;

/// What the caller wants of the judge, and knows beyond the submission itself.
#[derive(Clone, Default)]
pub struct Request<'a> {
    /// Whether to record a replay.
    pub records: bool,
    /// Whether there are other runs, against which a cause must be held before it is named.
    pub is_one_of_many: bool,
    /// Why the program did not run to its end, if it did not.
    pub stop: Option<Flaw>,
    /// Its standard error.
    pub errors: &'a str,
    /// The course's words for there being no path. If they are empty, showing none is enough.
    pub no_path: Option<&'a str>,
    pub style: Style,
    /// The parts that weigh 0, and so are not judged.
    pub waived: &'a [Part],
    /// What was wrong with the indentation, if the judge has had to turn it into spaces.
    pub indentation_flaw: Option<Flaw>,
}

impl Request<'_> {
    pub(super) fn judges(&self, part: Part) -> bool {
        !self.waived.contains(&part)
    }

    /// Forgets what was found of the parts that are not judged.
    pub(super) fn waive(&self, parts: &mut Parts) {
        for &part in self.waived {
            parts[part] = Finding::Waived;
        }
    }

    /// Whether a text holds the course's denial.
    pub(super) fn has_course_words(&self, text: &str) -> bool {
        self.no_path.is_some_and(|words| !words.is_empty() && text.contains(words))
    }

    pub(super) fn denies_in_errors(&self) -> bool {
        self.has_course_words(self.errors)
    }

    /// Why the program that printed `text` did not run to its end, if it did not.
    pub fn why_stopped(&self, text: &str) -> Option<Flaw> {
        let (in_output, in_errors) = (crash::find(text), crash::find(self.errors));
        let has_crashed = in_output.is_some() || in_errors.is_some();
        // A crash that holds the course's denial is the program's answer.
        let is_no_answer = |crash: &Crash| !self.has_course_words(crash.rest);
        if let Some(crash) = in_output.filter(is_no_answer) {
            let (flaw, line) = (described(&crash), crash.line.number);
            return Some(Flaw { reason: format!("line {line}: {}", flaw.reason), ..flaw }.at(line));
        }
        if let Some(crash) = in_errors.filter(is_no_answer) {
            return Some(described(&crash));
        }
        // Any crash that is left was its answer, and so is the signal that it then died of.
        self.stop.clone().filter(|stop| !(has_crashed && stop.code == Code::Crash))
    }

    /// The same, for a submission that must print something.
    pub fn stop_in(&self, text: &str) -> Option<Flaw> {
        self.why_stopped(text).or_else(|| text.trim().is_empty().then(|| self.empty()))
    }

    /// For a program that printed nothing, where that cannot be right.
    pub fn empty(&self) -> Flaw {
        let error = lines(self.errors).find(|line| !line.body.is_empty());
        Flaw::stated(
            Code::Empty,
            error.map_or("the output is empty; did the program run?".into(), |error| {
                format!("the program prints only an error: {}", quoted(error.body, 160))
            }),
        )
    }
}

fn described(crash: &Crash) -> Flaw {
    if crash.is_a_lack_of_input() {
        let why = format!("the program reads past the end of its input: {}", crash.quote());
        return Flaw::guessed(Code::Crash, why);
    }
    let mut flaw = Flaw::stated(Code::Crash, format!("the program crashes: {}", crash.quote()));
    if crash.is_a_stack_overflow() {
        flaw.reason += &format!("; {}", crash::TOO_DEEP);
    }
    if crash.is_a_bad_index() {
        flaw.bugs.push(Bug::LeavesTheBoard);
    }
    flaw
}
