//! The usual bugs of a search. One output can only fit a bug; `grade` holds it against the others.

use std::fmt;

use super::needs::Need;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    Lacks(Need),
    NeverBacksOut,
    LosesAResult,
    LeavesTheBoard,
}

/// Completes "a search that ...".
impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lacks(need @ Need::Move(_)) => write!(f, "never moves {need}"),
            Self::Lacks(side) => write!(f, "takes {side} for off the board"),
            Self::NeverBacksOut => f.write_str("never backs out of a dead end to try another move"),
            Self::LosesAResult => f.write_str("does not return the result of its recursive call"),
            Self::LeavesTheBoard => f.write_str("does not turn back from a position off the board"),
        }
    }
}

/// Such as "a search that never moves east, or that never backs out".
pub fn any_of(bugs: &[Bug]) -> String {
    let bugs: Vec<String> = bugs.iter().map(Bug::to_string).collect();
    format!("a search that {}", bugs.join(", or that "))
}
