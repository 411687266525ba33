//! What Java, Python, C and Rust programs print as they crash.

use super::Line;
use crate::app::escape::quoted;
use crate::app::judge::{Code, Flaw};

const TRACEBACK: &str = "Traceback (most recent call last)";

const SIGNS: [&str; 20] = [
    "Exception in thread",
    TRACEBACK,
    "Segmentation fault",
    "segmentation fault",
    "core dumped",
    "Bus error",
    "Floating point exception",
    "Abort trap",
    "stack smashing detected",
    "buffer overflow detected",
    "Sanitizer:",
    "runtime error:",
    "double free",
    "free(): ",
    "malloc(): ",
    "terminate called",
    "Assertion `",
    "Assertion failed",
    "panicked at",
    "has overflowed its stack",
];

pub fn is_crash(line: &Line) -> bool {
    // A crash may follow straight on from a long line that it cut short.
    let end = &line.body[line.body.ceil_char_boundary(line.body.len().saturating_sub(300))..];
    let has_sign = |text: &str| {
        text.len() >= 8 && text.contains(' ') && SIGNS.iter().any(|sign| text.contains(sign))
    };
    has_sign(line.start(300))
        || line.body.len() > 300 && has_sign(end)
        || names_an_exception(line)
        || line.body == "Aborted"
}

/// Such as `java.lang.StackOverflowError` or `IndexError: list index out of range`.
fn names_an_exception(line: &Line) -> bool {
    let name = line.start(100).split(':').next().unwrap_or_default();
    let kind = name.strip_suffix("Error").or(name.strip_suffix("Exception"));
    kind.is_some_and(|kind| {
        !kind.is_empty() && kind.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
    })
}

/// The line that says most about a crash.
#[derive(Default)]
pub struct Crash(Option<Line>);

impl Crash {
    /// Takes any line.
    pub fn watch(&mut self, line: &Line) {
        if self.is_open() && is_crash(line) {
            self.0 = Some(line.excerpt());
        }
    }

    /// Python names the cause only at the end of its traceback.
    fn is_open(&self) -> bool {
        self.0.as_ref().is_none_or(|line| line.body.contains(TRACEBACK))
    }

    /// The crash, in quotes.
    pub fn quoted(&self) -> Option<String> {
        self.0.as_ref().map(|line| {
            let start = SIGNS
                .iter()
                .filter_map(|sign| line.body.find(sign))
                .min()
                .filter(|&start| start > 60);
            quoted(&line.body[start.unwrap_or(0)..], 160)
        })
    }

    pub fn flaw(&self) -> Option<Flaw> {
        let (line, quote) = (self.0.as_ref()?.number, self.quoted()?);
        let reason = format!("line {line}: the program crashes: {quote}{}", hint(&quote));
        Some(Flaw { line: Some(line), ..Flaw::new(Code::Crash, reason) })
    }

    /// The same, for a crash that is not in the output that was judged.
    pub fn flaw_elsewhere(&self) -> Option<Flaw> {
        self.quoted().map(|quote| {
            Flaw::new(Code::Crash, format!("the program crashes: {quote}{}", hint(&quote)))
        })
    }
}

fn hint(crash: &str) -> &'static str {
    let says = |signs: &[&str]| signs.iter().any(|sign| crash.contains(sign));
    if says(&["StackOverflow", "RecursionError", "overflowed its stack"]) {
        "; the recursion never ends: check its base cases, and mark a cell before moving on from it"
    } else if says(&["OutOfBounds", "IndexError"]) {
        "; check that a position is on the board before looking at its cell"
    } else {
        ""
    }
}
