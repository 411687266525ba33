//! What is known of a run, beyond what it printed.

use super::bug::Bug;
use super::manner::Manner;
use super::read::{self, Line, crash};
use super::verdict::{Code, Flaw, Part};
use crate::app::escape::quoted;

/// What the caller wants of the judge, and knows beyond the hand-in itself.
#[derive(Default)]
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
    pub manner: Manner,
    /// The parts that weigh 0, and so are not judged.
    pub waived: &'a [&'a str],
}

impl Request<'_> {
    pub(super) fn judges(&self, part: &str) -> bool {
        !self.waived.contains(&part)
    }

    /// What was `found` of the part of this name, if that is judged.
    pub(super) fn unless_waived(&self, part: &str, found: Part) -> Part {
        if self.judges(part) { found } else { Part::Unjudged }
    }

    /// Whether a text holds the course's denial.
    pub(super) fn has_course_words(&self, text: &str) -> bool {
        self.no_path.is_some_and(|words| !words.is_empty() && text.contains(words))
    }

    pub(super) fn denies_in_errors(&self) -> bool {
        self.has_course_words(self.errors)
    }

    /// Why the program did not run to its end. `crash` is the line of its output that tells of one.
    /// A crash that holds the course's denial is the program's answer.
    pub fn why_stopped(&self, text: &str, crash: Option<Line>) -> Option<Flaw> {
        let denies = |text: &str, crash: Line| {
            let mut from_there = read::lines(text).skip(crash.number - 1);
            from_there.any(|line| self.has_course_words(line.body))
        };
        match (crash, crash::find(self.errors)) {
            (Some(line), _) if !denies(text, line) => {
                let flaw = described(line);
                let reason = format!("line {}: {}", line.number, flaw.reason);
                Some(Flaw { line: Some(line.number), reason, ..flaw })
            }
            (_, Some(line)) if !denies(self.errors, line) => Some(described(line)),
            (None, None) => self.stop.clone(),
            // Each crash holds the course's denial.
            _ => self.stop.clone().filter(|stop| stop.code != Code::Crash),
        }
    }

    /// The same, for a hand-in that must print something, and has not been read for a crash yet.
    pub fn stop_in(&self, text: &str) -> Option<Flaw> {
        let stop = self.why_stopped(text, crash::find(text));
        stop.or_else(|| text.trim().is_empty().then(|| self.empty()))
    }

    /// For a program that printed nothing, where that cannot be right.
    pub fn empty(&self) -> Flaw {
        let error = read::lines(self.errors).find(|line| !line.body.is_empty());
        Flaw::new(
            Code::Empty,
            error.map_or("the output is empty; did the program run?".into(), |error| {
                format!("the program prints only an error: {}", quoted(error.body, 160))
            }),
        )
    }
}

fn described(line: Line) -> Flaw {
    let bugs = Vec::from_iter(crash::is_a_bad_index(line).then_some(Bug::LeavesTheBoard));
    Flaw { bugs, ..Flaw::new(Code::Crash, crash::describe(line)) }
}
