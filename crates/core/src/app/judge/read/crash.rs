//! What programs print as they crash, in the languages that courses use.

use super::line::{Line, Wording, lines};
use crate::app::escape::quoted;

const TRACEBACK: &str = "Traceback (most recent call last)";

const SIGNS: [&str; 26] = [
    TRACEBACK,
    "Exception in thread",
    "Caused by: ",
    "Unhandled exception",
    "Node.js v",
    "(node:internal/",
    "panic: ",
    " [running]:",
    "panicked at",
    "has overflowed its stack",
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
];

/// Few lines have all the letters of a sign, so testing those first spares most of the searching.
const WORDINGS: [Wording; SIGNS.len()] = {
    let (mut wordings, mut index) = ([Wording::of(""); SIGNS.len()], 0);
    while index < SIGNS.len() {
        wordings[index] = Wording::of(SIGNS[index]);
        index += 1;
    }
    wordings
};

/// The line of `text` that says most about a crash.
pub fn find(text: &str) -> Option<Line<'_>> {
    lines(text).fold(None, |crash, line| {
        if says_more(crash, line, Wording::of(line.body)) { Some(line) } else { crash }
    })
}

/// Whether `line` tells of a crash, and better than the `earlier` one. The first line is the best,
/// but Python names the cause only at the end of its traceback.
pub fn says_more(earlier: Option<Line>, line: Line, wording: Wording) -> bool {
    let has =
        |(sign, letters): (&&str, Wording)| wording.includes(letters) && line.body.contains(sign);
    earlier.is_none_or(|earlier| earlier.body.contains(TRACEBACK))
        && (SIGNS.iter().zip(WORDINGS).any(has)
            || names_an_exception(line.body)
            || line.body == "Aborted"
            || line.body.starts_with("at ") && line.body.contains(".js:"))
}

/// Such as `java.lang.StackOverflowError` or `IndexError: list index out of range`.
fn names_an_exception(line: &str) -> bool {
    let length =
        line.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'.').count();
    let (name, rest) = line.split_at(length);
    let kind = name.strip_suffix("Error").or(name.strip_suffix("Exception"));
    kind.is_some_and(|kind| !kind.is_empty()) && (rest.is_empty() || rest.starts_with(':'))
}

/// What to tell of a stack overflow.
pub const TOO_DEEP: &str = "the recursion goes too deep; to end, it needs its base cases, and in a maze must mark a cell before moving on from it";

/// The crash in the program's own words.
pub fn describe(crash: Line) -> String {
    // A crash may follow straight on from a long line that it cut short.
    let start =
        SIGNS.iter().filter_map(|sign| crash.body.find(sign)).min().filter(|&start| start > 60);
    let quote = quoted(&crash.body[start.unwrap_or(0)..], 160);
    let overflows = ["StackOverflow", "RecursionError", "overflowed its stack", "call stack size"];
    if overflows.iter().any(|sign| crash.body.contains(sign)) {
        return format!("the program crashes: {quote}; {TOO_DEEP}");
    }
    format!("the program crashes: {quote}")
}

pub fn is_a_bad_index(crash: Line) -> bool {
    ["OutOfBounds", "IndexError", "index out of range"].iter().any(|sign| crash.body.contains(sign))
}
