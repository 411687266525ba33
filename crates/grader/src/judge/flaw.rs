//! What may be wrong with a submission, and the one rule for whether that fails it.

pub use maze_app::cli::Standing;
use maze_app::input::Fault;
use maze_core::Position;
use serde::Serialize;

use super::bug::Bug;
use super::read::lines;

/// A word for a kind of fault. Scripts rely on these, so none may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    NotJudged,
    NotRun,
    Timeout,
    Crash,
    /// The output is over a limit.
    #[serde(rename = "unreadable")]
    TooLong,
    Empty,
    NoBoard,
    WrongSize,
    OtherBoard,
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

/// What a flaw rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// The program plainly printed or did this.
    Stated,
    /// It holds in one reading of the output, and there may be another.
    Guessed,
}

/// One thing that is wrong with a submission, or that keeps us from telling.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub basis: Basis,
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
    pub fn stated(code: Code, reason: impl Into<String>) -> Self {
        Self {
            basis: Basis::Stated,
            code,
            line: None,
            reason: reason.into(),
            from: None,
            to: None,
            bugs: Vec::new(),
            unread: Vec::new(),
        }
    }

    pub fn guessed(code: Code, reason: impl Into<String>) -> Self {
        Self::stated(code, reason).guessed_if(true)
    }

    pub fn guessed_if(self, is_in_doubt: bool) -> Self {
        if is_in_doubt { Self { basis: Basis::Guessed, ..self } } else { self }
    }

    /// A guess never fails anybody. Every verdict that is no pass is decided here.
    pub fn standing(&self) -> Standing {
        match self.basis {
            Basis::Stated => Standing::Fail,
            Basis::Guessed => Standing::Unsure,
        }
    }

    pub fn fails(&self) -> bool {
        self.standing() == Standing::Fail
    }

    /// Places it on a line, which the verdict will quote.
    pub fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(super) fn between(self, from: Option<Position>, to: Position) -> Self {
        Self { from, to: Some(to), ..self }
    }

    /// Begins the reason with the flaw's line of `text`.
    pub(super) fn quoting(mut self, text: &str) -> Self {
        if let Some(number) = self.line {
            let line = lines(text).nth(number - 1).filter(|line| !line.body.is_empty());
            let place = line.map_or(format!("line {number}"), |line| line.quoted());
            self.reason = format!("{place}: {}", self.reason);
        }
        self
    }

    /// What is in a file is its author's doing. Any other error is not, and stays an error.
    pub fn unreadable(error: anyhow::Error) -> anyhow::Result<Self> {
        let fault: Fault = error.downcast()?;
        Ok(Self::stated(Code::TooLong, fault.in_one_line()).at(fault.spot.line))
    }
}
