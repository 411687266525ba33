//! What the judge says of one hand-in.

use serde::Serialize;

use super::claims::Line;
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
    Unreadable,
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

/// One thing that is wrong with a hand-in.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub code: Code,
    pub line: Option<usize>,
    pub reason: String,
    /// The wrong or missed move. With no `from`, a wrong cell.
    pub from: Option<Position>,
    pub to: Option<Position>,
}

impl Flaw {
    pub fn new(code: Code, reason: impl Into<String>) -> Self {
        Self { code, line: None, reason: reason.into(), from: None, to: None }
    }

    /// A flaw that quotes its line.
    pub fn at(line: &Line, code: Code, what: &str) -> Self {
        let reason = format!("line {}, {}: {what}", line.number, line.quoted());
        Self { line: Some(line.number), ..Self::new(code, reason) }
    }

    /// What is in a file is its author's doing. Any other error is not, and stays an error.
    pub fn unreadable(error: anyhow::Error) -> anyhow::Result<Self> {
        let Fault { spot, cause, .. } = error.downcast()?;
        let reason = format!("line {}, column {}: {cause}", spot.line, spot.column);
        Ok(Self { line: Some(spot.line), ..Self::new(Code::Unreadable, reason) })
    }

    pub fn empty() -> Self {
        Self::new(Code::Empty, "the output is empty; did the program run?")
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

#[derive(Clone, Default)]
pub struct Verdict {
    /// The first fault; none on a pass.
    pub flaw: Option<Flaw>,
    /// What a pass has got right.
    pub praise: &'static str,
    pub remarks: Vec<String>,
    pub parts: Parts,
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
}

impl Verdict {
    /// The verdict on a program that did not run to its end, and showed nothing to judge.
    pub fn failed_run(flaw: Flaw) -> Self {
        Self {
            flaw: Some(flaw),
            parts: Parts { run: Some(false), ..Parts::default() },
            ..Self::default()
        }
    }

    pub fn ok(&self) -> bool {
        self.flaw.is_none()
    }

    pub fn code(&self) -> Option<Code> {
        self.flaw.as_ref().map(|flaw| flaw.code)
    }

    /// What is wrong, or the remarks on a pass.
    pub fn reason(&self) -> Option<String> {
        let remarks = (!self.remarks.is_empty()).then(|| self.remarks.join("; "));
        self.flaw.as_ref().map(|flaw| flaw.reason.clone()).or(remarks)
    }

    /// What a line of text says after `ok` or `FAIL`.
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
        let line = self.flaw.as_ref().and_then(|flaw| flaw.line);
        let (reason, code) = (self.reason(), self.code());
        Keys { ok: self.ok(), line, reason, code, remarks: &self.remarks, parts: self.parts }
            .serialize(serializer)
    }
}
