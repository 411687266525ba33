//! What the judge says of one hand-in.

use std::collections::VecDeque;

use serde::Serialize;

use super::bug::{Bug, any_of};
use super::read::{Line, lines};
use crate::Position;
use crate::app::input::Fault;

/// A word for a kind of fault. Scripts rely on these, so none may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    NotJudged,
    NotRun,
    Timeout,
    Crash,
    #[serde(rename = "unreadable")]
    TooLong,
    Empty,
    NoBoard,
    WrongSize,
    NoTrace,
    NotUnderstood,
    WrongStart,
    Indentation,
    IllegalMove,
    ThroughWall,
    OffBoard,
    Loop,
    BreadthFirst,
    GivesUp,
    SearchesOn,
    WrongAnswer,
    NoAnswer,
    NoPathShown,
    WrongPath,
    WrongOrder,
}

/// One thing that is wrong with a hand-in, or that keeps us from telling.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub code: Code,
    pub line: Option<usize>,
    pub reason: String,
    /// The wrong or missed move. With no `from`, a wrong cell.
    pub from: Option<Position>,
    pub to: Option<Position>,
    /// The bugs that would explain it. The `reason` says only what was seen.
    pub bugs: Vec<Bug>,
    /// The numbers of the lines that it quotes as not understood.
    pub unread: Vec<usize>,
}

impl Flaw {
    pub fn new(code: Code, reason: impl Into<String>) -> Self {
        let (bugs, unread) = Default::default();
        Self { code, line: None, reason: reason.into(), from: None, to: None, bugs, unread }
    }

    /// A flaw of one line, which the verdict will quote.
    pub fn at(line: usize, code: Code, what: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(code, what) }
    }

    fn quoting(mut self, text: &str) -> Self {
        if let Some(number) = self.line {
            let line = lines(text).nth(number - 1).filter(|line| !line.body.is_empty());
            let place = line.map_or(format!("line {number}"), |line| line.quoted());
            self.reason = format!("{place}: {}", self.reason);
        }
        self
    }

    /// What is in a file is its author's doing. Any other error is not, and stays an error.
    pub fn unreadable(error: anyhow::Error) -> anyhow::Result<Self> {
        let Fault { spot, cause, .. } = error.downcast()?;
        let reason = format!("line {}, column {}: {cause}", spot.line, spot.column);
        Ok(Self { line: Some(spot.line), ..Self::new(Code::TooLong, reason) })
    }

    pub(super) fn between(self, from: Option<Position>, to: Position) -> Self {
        Self { from, to: Some(to), ..self }
    }
}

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
    Wrong(Flaw),
    Unsure(Flaw),
    /// It does not apply, or there is nothing to judge it by.
    #[default]
    Unjudged,
}

impl Part {
    pub fn wrong(&self) -> Option<&Flaw> {
        if let Self::Wrong(flaw) = self { Some(flaw) } else { None }
    }

    fn is_right(&self) -> Option<bool> {
        matches!(self, Self::Right | Self::Wrong(_)).then(|| self.wrong().is_none())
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    #[default]
    Pass,
    /// There is neither proof that the hand-in is right, nor a witness that it is wrong.
    Unsure,
    Fail,
}

impl Standing {
    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        ["pass", "unsure", "fail"][self as usize]
    }

    /// Its name in text.
    pub fn word(self) -> &'static str {
        ["ok", "UNSURE", "FAIL"][self as usize]
    }
}

#[derive(Clone, Default)]
pub struct Verdict {
    pub outcome: Standing,
    /// The first fault, or what could not be read; none on a pass.
    pub flaw: Option<Flaw>,
    /// What a pass has got right.
    pub praise: &'static str,
    pub remarks: Vec<String>,
    pub parts: Parts,
    /// Whether it has a right path, even if that part is not judged.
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
    /// `stop` says why the program did not run to its end, if it did not.
    pub fn new(text: &str, stop: Option<Flaw>, findings: Findings) -> Self {
        let Findings { search, indentation, answer, path, praise, remarks, .. } = findings;
        let Findings { shows_right_path, shows_a_search, .. } = findings;
        // What a program never got to is not held against it.
        let is_missing =
            |flaw: &Flaw| matches!(flaw.code, Code::GivesUp | Code::NoTrace | Code::NoPathShown);
        let all = [indentation, search, answer, path].map(|part| match part {
            Part::Wrong(flaw) if stop.is_some() && is_missing(&flaw) => Part::Unjudged,
            part => part,
        });
        let [indentation, search, answer, path] = all.each_ref().map(Part::is_right);
        let parts = Parts { run: Some(stop.is_none()), answer, search, indentation, path };

        // The first fault is the earliest in the trace; a wrong answer or path follows from it.
        let line = |flaw: &Flaw| flaw.line.unwrap_or(usize::MAX);
        let in_trace = all[..2].iter().filter_map(Part::wrong).min_by_key(|flaw| line(flaw));
        let wrong = match (in_trace, stop) {
            (Some(first), Some(stop)) if line(first) < line(&stop) => {
                let first = first.clone().quoting(text);
                Some(Flaw {
                    reason: format!("{}; after that, {}", first.reason, stop.reason),
                    ..first
                })
            }
            (_, Some(stop)) => Some(stop),
            (first, None) => {
                first.or(all.iter().find_map(Part::wrong)).map(|flaw| flaw.clone().quoting(text))
            }
        };
        let doubt = all
            .into_iter()
            .find_map(|part| if let Part::Unsure(flaw) = part { Some(flaw) } else { None });
        let (outcome, flaw) = match (wrong, doubt) {
            (Some(flaw), _) => (Standing::Fail, Some(flaw)),
            (None, Some(doubt)) => (Standing::Unsure, Some(doubt.quoting(text))),
            (None, None) => (Standing::Pass, None),
        };
        Self { outcome, flaw, praise, remarks, parts, shows_right_path, shows_a_search }
    }

    /// Adds the flaw's bugs to its reason.
    pub(super) fn name_bugs(&mut self) {
        if let Some(flaw) = self.flaw.as_mut().filter(|flaw| !flaw.bugs.is_empty()) {
            flaw.reason += &format!("; that fits {}", any_of(&flaw.bugs));
        }
    }

    /// The verdict on a program that did not run to its end, and showed nothing to judge.
    pub fn failed_run(flaw: Flaw) -> Self {
        Self::new("", Some(flaw), Findings::default())
    }

    /// The verdict where no part can be judged.
    pub fn unsure(flaw: Flaw) -> Self {
        Self { outcome: Standing::Unsure, flaw: Some(flaw), ..Self::default() }
    }

    pub fn ok(&self) -> bool {
        self.outcome == Standing::Pass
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
        let Self { outcome, ref flaw, ref remarks, parts, .. } = *self;
        let reason = flaw.as_ref().map(|flaw| flaw.reason.clone());
        let reason = reason.or((!remarks.is_empty()).then(|| remarks.join("; ")));
        let line = flaw.as_ref().and_then(|flaw| flaw.line);
        Keys { ok: self.ok(), line, reason, code: self.code(), remarks, parts, outcome }
            .serialize(serializer)
    }
}

/// For an unsure verdict: the last few of the lines that could not be read, and `advice`.
pub fn doubt<'a>(code: Code, unread: impl Iterator<Item = Line<'a>>, advice: &str) -> Flaw {
    const QUOTED: usize = 3;
    let mut last = VecDeque::new();
    for line in unread.filter(|line| !line.body.is_empty()) {
        last.drain(..last.len().saturating_sub(QUOTED - 1));
        last.push_back(line);
    }
    let quotes: Vec<String> = last.iter().map(Line::quoted).collect();
    let mut flaw = Flaw::new(code, advice);
    if !quotes.is_empty() {
        flaw.reason += &format!("; not understood: {}", quotes.join("; "));
    }
    Flaw { unread: last.iter().map(|line| line.number).collect(), ..flaw }
}
