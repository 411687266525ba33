//! What programs print as they crash, in the languages that courses use.

use std::sync::LazyLock;

use maze_app::escape::quoted;
use regex::Regex;

use super::line::{Line, lines};

const TRACEBACK: &str = "Traceback (most recent call last)";

static SIGN: LazyLock<Regex> = LazyLock::new(|| {
    let signs = [
        // Python and Java. The first is for `IndexError: ...` and `java.lang.StackOverflowError`.
        r"^[ \t]*[0-9A-Za-z.]+(Error|Exception)(:|[ \t\r]*$)",
        r"Traceback \(most recent call last\)|Exception in thread|Caused by: ",
        // C and C++.
        r"[Ss]egmentation fault|core dumped|Bus error|Floating point exception|Abort trap",
        r"(stack smashing|buffer overflow) detected|Sanitizer:|runtime error:|double free",
        r"(free|malloc)\(\): |terminate called|Assertion (`|failed)|^[ \t]*Aborted[ \t\r]*$",
        // C#, JavaScript, Go and Rust.
        r"Unhandled exception|Node\.js v|\(node:internal/|^[ \t]*at .*\.js:",
        r"panic: | \[running\]:|panicked at|has overflowed its stack",
    ];
    Regex::new(&format!("(?m){}", signs.join("|"))).expect("the pattern is valid")
});

/// What to tell of a stack overflow.
pub const TOO_DEEP: &str = "the recursion goes too deep; to end, it needs its base cases, and in a maze must mark a cell before moving on from it";

pub struct Crash<'a> {
    /// The line that says most about it.
    pub line: Line<'a>,
    /// The text from the sign of the crash on.
    pub rest: &'a str,
}

/// The first sign of a crash. Python names the cause only at the end of its traceback, so there it
/// is the second.
pub fn find(text: &str) -> Option<Crash<'_>> {
    let mut signs = SIGN.find_iter(text);
    let mut sign = signs.next()?;
    if sign.as_str() == TRACEBACK {
        sign = signs.find(|later| later.as_str() != TRACEBACK).unwrap_or(sign);
    }
    let (before, rest) = text.split_at(sign.start());
    let line = lines(text).nth(before.matches('\n').count())?;
    Some(Crash { line, rest })
}

/// The text up to the first sign of a crash.
pub fn before(text: &str) -> &str {
    SIGN.find(text).map_or(text, |sign| &text[..sign.start()])
}

impl Crash<'_> {
    /// The crash in the program's own words.
    pub fn quote(&self) -> String {
        let from_the_sign = self.rest.lines().next().unwrap_or_default().trim();
        // A crash may follow straight on from a long line that it cut short.
        let is_far_along = self.line.body.len() > from_the_sign.len() + 60;
        quoted(if is_far_along { from_the_sign } else { self.line.body }, 160)
    }

    fn names(&self, any: &[&str]) -> bool {
        any.iter().any(|name| self.line.body.contains(name))
    }

    pub fn is_a_stack_overflow(&self) -> bool {
        self.names(&["StackOverflow", "RecursionError", "overflowed its stack", "call stack size"])
    }

    pub fn is_a_bad_index(&self) -> bool {
        self.names(&["OutOfBounds", "IndexError", "index out of range"])
    }

    /// As after `Again? (y/n)`. An empty Java list throws what a `Scanner` does, and the call on
    /// the next line tells them apart.
    pub fn is_a_lack_of_input(&self) -> bool {
        let next_line = self.rest.lines().nth(1).unwrap_or_default().trim();
        let is_from_elsewhere = next_line.starts_with("at ") && !next_line.contains("Scanner");
        self.names(&["EOFError"]) || (self.names(&["NoSuchElementException"]) && !is_from_elsewhere)
    }
}
