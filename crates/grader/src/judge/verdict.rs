//! What the judge says of one submission.

use std::ops::Range;

use maze_app::output::Recording;
use maze_app::puzzle::Puzzle;
use serde::Serialize;

use super::bug::any_of;
use super::flaw::{Code, Flaw, Standing};
use super::parts::{Finding, Part, Parts};

/// The parts that the output shows, in the order in which one fault leads to the next.
const SHOWN: [Part; 4] = [Part::Indentation, Part::Search, Part::Answer, Part::Path];

pub struct Verdict {
    pub standing: Standing,
    /// The first fault, or what could not be read; none on a pass.
    pub flaw: Option<Flaw>,
    pub parts: Parts,
    /// What a pass has got right.
    pub praise: &'static str,
    pub remarks: Vec<String>,
    /// Whether it has a right path or spiral, even if that part is not judged.
    pub shows_right_path: bool,
    /// Whether it has a right path or trace that took some finding.
    pub shows_a_search: bool,
    /// The line that was taken for its no, if that has no negation.
    pub odd_denial: Option<String>,
    /// A wrong path or matrix that it shows beside the right one, in words that quote it.
    pub contradiction: Option<String>,
    /// If it shows other boards too, the lines that are about the one that was judged.
    pub judged_lines: Option<Range<usize>>,
    /// The board that the program drew for itself, if one was read.
    pub own_board: Option<Puzzle>,
    /// The steps for a replay, if they were asked for.
    pub recording: Option<Recording>,
}

impl Verdict {
    /// `stop` says why the program did not run to its end, if it did not. One that only asked for
    /// more input may have printed all that is wanted.
    pub fn new(text: &str, stop: Option<Flaw>, mut parts: Parts) -> Self {
        match stop.clone() {
            // We cut it short, so what it has shown so far proves nothing.
            Some(idle) if idle.code == Code::Timeout && !idle.fails() => {
                parts = Parts::only(Part::Run, Finding::Flawed(idle))
            }
            Some(stop) if stop.fails() => parts[Part::Run] = Finding::Flawed(stop),
            _ => parts[Part::Run] = Finding::Right,
        }
        let passes = is_a_pass(&parts);
        if stop.is_some() {
            excuse_what_is_missing(&mut parts);
        }
        let flaw = (!passes).then(|| first_flaw(&parts, text, stop));
        Self {
            standing: flaw.as_ref().map_or(Standing::Pass, Flaw::standing),
            flaw,
            parts,
            praise: "",
            remarks: Vec::new(),
            shows_right_path: false,
            shows_a_search: false,
            odd_denial: None,
            contradiction: None,
            judged_lines: None,
            own_board: None,
            recording: None,
        }
    }

    /// The verdict where there is no output to judge, and `why` not.
    pub fn without_output(why: Flaw) -> Self {
        let parts = Parts::only(Part::Run, Finding::Flawed(why.clone()));
        Self { parts, ..Self::new("", Some(why), Parts::default()) }
    }

    /// Adds the flaw's bugs to its reason.
    pub(super) fn name_bugs(&mut self) {
        if let Some(flaw) = self.flaw.as_mut().filter(|flaw| !flaw.bugs.is_empty()) {
            flaw.reason += &format!("; that fits {}", any_of(&flaw.bugs));
        }
    }

    pub fn ok(&self) -> bool {
        self.standing == Standing::Pass
    }

    pub fn code(&self) -> Option<Code> {
        self.flaw.as_ref().map(|flaw| flaw.code)
    }

    /// What a line of text says after the outcome.
    pub fn summary(&self) -> String {
        match (&self.flaw, self.remarks.join("; ")) {
            (None, remarks) if remarks.is_empty() => self.praise.into(),
            (None, remarks) => format!("{}, but {remarks}", self.praise),
            (Some(flaw), _) => flaw.reason.clone(),
        }
    }
}

fn flaws(parts: &Parts) -> impl Iterator<Item = &Flaw> {
    SHOWN.into_iter().filter_map(|part| parts[part].flaw())
}

/// Nothing passes by default: it takes a whole run, an answer, and no flaw.
fn is_a_pass(parts: &Parts) -> bool {
    let has_answered = matches!(parts[Part::Answer], Finding::Right | Finding::Waived);
    parts[Part::Run].is_right() && has_answered && flaws(parts).next().is_none()
}

/// What a program never got to is not held against it.
fn excuse_what_is_missing(parts: &mut Parts) {
    for part in SHOWN {
        let code = parts[part].stated_flaw().map(|flaw| flaw.code);
        if matches!(code, Some(Code::GivesUp | Code::NoTrace | Code::NoPathShown)) {
            parts[part] = Finding::Unjudged;
        }
    }
}

/// The flaw to tell of: a crash or a wrong line of the trace, whichever came first; then a
/// wrong answer; then a wrong path; and only then a doubt.
fn first_flaw(parts: &Parts, text: &str, stop: Option<Flaw>) -> Flaw {
    let line = |flaw: &Flaw| flaw.line.unwrap_or(usize::MAX);
    // A wrong answer or path follows from a fault in the trace.
    let in_trace =
        [Part::Indentation, Part::Search].into_iter().filter_map(|it| parts[it].stated_flaw());
    let in_trace = in_trace.min_by_key(|flaw| line(flaw));
    if let Some(stop) = parts[Part::Run].stated_flaw() {
        let Some(first) = in_trace.filter(|first| line(first) < line(stop)) else {
            return stop.clone();
        };
        let first = first.clone().quoting(text);
        return Flaw { reason: format!("{}; after that, {}", first.reason, stop.reason), ..first };
    }
    if let Some(fault) = in_trace.or(flaws(parts).find(|flaw| flaw.fails())) {
        return fault.clone().quoting(text);
    }
    let doubt = flaws(parts).next().map(|doubt| doubt.clone().quoting(text));
    // A program that has given its answer was hardly held up by a lack of input.
    let likeliest = if parts[Part::Answer].is_right() { doubt.or(stop) } else { stop.or(doubt) };
    likeliest.unwrap_or(Flaw::guessed(Code::NoAnswer, "no answer could be read"))
}

/// A verdict's keys in JSON.
#[derive(Serialize)]
struct Keys<'a> {
    ok: bool,
    line: Option<usize>,
    reason: Option<String>,
    code: Option<Code>,
    remarks: &'a [String],
    parts: &'a Parts,
    outcome: Standing,
}

impl Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { standing: outcome, ref flaw, ref remarks, ref parts, .. } = *self;
        let reason = flaw.as_ref().map(|flaw| flaw.reason.clone());
        let reason = reason.or((!remarks.is_empty()).then(|| remarks.join("; ")));
        let line = flaw.as_ref().and_then(|flaw| flaw.line);
        Keys { ok: self.ok(), line, reason, code: self.code(), remarks, parts, outcome }
            .serialize(serializer)
    }
}
