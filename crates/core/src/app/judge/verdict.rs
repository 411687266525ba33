//! What the judge says of one hand-in.

use serde::Serialize;

use super::bug::any_of;
use super::flaw::{Code, Flaw, Standing};

/// For partial credit. A part is `None` if it does not apply, or cannot be judged.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Parts {
    pub run: Option<bool>,
    pub answer: Option<bool>,
    pub search: Option<bool>,
    pub indentation: Option<bool>,
    pub path: Option<bool>,
}

impl Parts {
    pub const NAMES: [&str; 5] = ["run", "answer", "search", "indentation", "path"];

    pub fn all(self) -> [Option<bool>; 5] {
        [self.run, self.answer, self.search, self.indentation, self.path]
    }
}

/// What the judge found of one part.
#[derive(Clone, Default)]
pub enum Part {
    Right,
    Flawed(Flaw),
    /// It weighs 0.
    Waived,
    /// It does not apply, or there is nothing to judge it by.
    #[default]
    Unjudged,
}

impl Part {
    fn flaw(&self) -> Option<&Flaw> {
        if let Self::Flawed(flaw) = self { Some(flaw) } else { None }
    }

    /// Its flaw, if that fails it.
    pub fn fault(&self) -> Option<&Flaw> {
        self.flaw().filter(|flaw| flaw.fails())
    }

    /// `None` unless it is proved right or wrong.
    fn is_right(&self) -> Option<bool> {
        match self {
            Self::Right => Some(true),
            _ => self.fault().map(|_| false),
        }
    }
}

/// What the judge found of every part but the run.
#[derive(Default)]
pub struct Findings {
    pub search: Part,
    pub indentation: Part,
    pub answer: Part,
    pub path: Part,
    pub praise: &'static str,
    pub remarks: Vec<String>,
    pub shows_right_path: bool,
    pub shows_a_search: bool,
}

impl Findings {
    fn flaws(&self) -> impl Iterator<Item = &Flaw> {
        let all = [&self.indentation, &self.search, &self.answer, &self.path];
        all.into_iter().filter_map(Part::flaw)
    }

    fn doubted(&self) -> Vec<&'static str> {
        let all = [&self.answer, &self.search, &self.indentation, &self.path];
        let named = Parts::NAMES[1..].iter().zip(all);
        named
            .filter(|(_, part)| part.flaw().is_some_and(|it| !it.fails()))
            .map(|it| *it.0)
            .collect()
    }

    /// Nothing passes by default: it takes an answer, and no flaw.
    fn prove_a_pass(&self) -> bool {
        matches!(self.answer, Part::Right | Part::Waived) && self.flaws().next().is_none()
    }

    /// What a program never got to is not held against it.
    fn excuse_what_is_missing(&mut self) {
        for part in [&mut self.indentation, &mut self.search, &mut self.answer, &mut self.path] {
            let code = part.fault().map(|flaw| flaw.code);
            if matches!(code, Some(Code::GivesUp | Code::NoTrace | Code::NoPathShown)) {
                *part = Part::Unjudged;
            }
        }
    }

    /// The flaw to tell of: a crash or a wrong line of the trace, whichever came first; then a
    /// wrong answer; then a wrong path; and only then a doubt.
    fn first_flaw(&self, text: &str, stop: Option<Flaw>) -> Flaw {
        let line = |flaw: &Flaw| flaw.line.unwrap_or(usize::MAX);
        // A wrong answer or path follows from a fault in the trace.
        let in_trace = [&self.indentation, &self.search].into_iter().filter_map(Part::fault);
        let in_trace = in_trace.min_by_key(|flaw| line(flaw));
        if let Some(stop) = stop.clone().filter(Flaw::fails) {
            let Some(first) = in_trace.filter(|first| line(first) < line(&stop)) else {
                return stop;
            };
            let first = first.clone().quoting(text);
            return Flaw {
                reason: format!("{}; after that, {}", first.reason, stop.reason),
                ..first
            };
        }
        if let Some(fault) = in_trace.or(self.flaws().find(|flaw| flaw.fails())) {
            return fault.clone().quoting(text);
        }
        let doubt = self.flaws().next().map(|doubt| doubt.clone().quoting(text));
        // A program that has given its answer was hardly held up by a lack of input.
        let has_answered = matches!(self.answer, Part::Right);
        let likeliest = if has_answered { doubt.or(stop) } else { stop.or(doubt) };
        likeliest.unwrap_or(Flaw::guessed(Code::NoAnswer, "no answer could be read"))
    }
}

#[derive(Clone)]
pub struct Verdict {
    pub standing: Standing,
    /// The first fault, or what could not be read; none on a pass.
    pub flaw: Option<Flaw>,
    /// What a pass has got right.
    pub praise: &'static str,
    pub remarks: Vec<String>,
    pub parts: Parts,
    /// The names of the parts of which there is only a guess.
    pub doubted: Vec<&'static str>,
    /// Whether it has a right path or spiral, even if that part is not judged.
    pub shows_right_path: bool,
    /// Whether it has a right path or trace that took some finding.
    pub shows_a_search: bool,
}

/// A verdict's keys in JSON.
#[derive(Serialize)]
struct Keys<'a> {
    ok: bool,
    line: Option<usize>,
    reason: Option<String>,
    code: Option<Code>,
    remarks: &'a [String],
    parts: Parts,
    outcome: Standing,
}

impl Verdict {
    /// `stop` says why the program did not run to its end, if it did not. One that only asked for
    /// more input may have printed all that is wanted.
    pub fn new(text: &str, stop: Option<Flaw>, mut findings: Findings) -> Self {
        let has_run = !stop.as_ref().is_some_and(Flaw::fails);
        let passes = has_run && findings.prove_a_pass();
        if stop.is_some() {
            findings.excuse_what_is_missing();
        }
        let flaw = (!passes).then(|| findings.first_flaw(text, stop));
        Self {
            standing: flaw.as_ref().map_or(Standing::Pass, Flaw::standing),
            flaw,
            parts: Parts {
                run: Some(has_run),
                answer: findings.answer.is_right(),
                search: findings.search.is_right(),
                indentation: findings.indentation.is_right(),
                path: findings.path.is_right(),
            },
            doubted: findings.doubted(),
            praise: findings.praise,
            remarks: findings.remarks,
            shows_right_path: findings.shows_right_path,
            shows_a_search: findings.shows_a_search,
        }
    }

    /// The verdict where there is no output to judge, and `why` not.
    pub fn without_output(why: Flaw) -> Self {
        let run = why.fails().then_some(false);
        Self {
            parts: Parts { run, ..Parts::default() },
            ..Self::new("", Some(why), Findings::default())
        }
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

impl Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { standing: outcome, ref flaw, ref remarks, parts, .. } = *self;
        let reason = flaw.as_ref().map(|flaw| flaw.reason.clone());
        let reason = reason.or((!remarks.is_empty()).then(|| remarks.join("; ")));
        let line = flaw.as_ref().and_then(|flaw| flaw.line);
        Keys { ok: self.ok(), line, reason, code: self.code(), remarks, parts, outcome }
            .serialize(serializer)
    }
}
