//! Lists the positions of a submission, each with how it stands to the one before.

use maze_app::try_push;
use maze_core::{Error, Position};

use super::line::{Line, Wording};
use super::negations::has_negation;
use super::positions::Found;

/// One position, as it was printed.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub at: Position,
    // A long trace has millions of these, so they are kept small.
    line: u32,
    indent: u32,
    pub has_tab_indent: bool,
    pub wording: Wording,
    /// Whether punctuation or known labels make it a position.
    pub is_punctuated: bool,
    pub gap: Gap,
}

/// What stands between a position and the one before it, the least first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Gap {
    /// Signs, as in `(0,0) -> (0,1)`.
    Signs,
    /// Words on the same line, as in `from (0,0) to (0,1)`.
    Words,
    /// It starts the next line, which is worded alike.
    NextLine,
    /// A line in other words, a colon or an empty line.
    Pause,
    /// A line with no position.
    Text,
}

impl Mention {
    pub fn line(&self) -> usize {
        self.line as usize
    }

    pub fn indent(&self) -> usize {
        self.indent as usize
    }

    /// Whether it is the first on its line, or the first after a colon.
    pub fn is_at_the_front(&self) -> bool {
        self.gap >= Gap::NextLine
    }
}

/// `No way from (0,0) to (1,1)` names the two ends, and is not a path of one move.
pub fn is_about_the_ends(line: Line, found: &[Found]) -> bool {
    found.len() == 2 && line.indent == 0 && has_negation(line.body)
}

/// Adds the positions that were `found` on a line. `follows_text` says that the line before, blank
/// ones aside, had none.
pub fn add(
    mentions: &mut Vec<Mention>,
    line: Line,
    found: &[Found],
    follows_text: bool,
) -> Result<(), Error> {
    if found.is_empty() {
        return Ok(());
    }
    let wording = Wording::of(line.body);
    let goes_on = |last: &Mention| last.line() + 1 == line.number && last.wording == wording;
    for (index, position) in found.iter().enumerate() {
        let gap = if index > 0 {
            gap_within_a_line(&line.body[found[index - 1].span.end..position.span.start])
        } else if follows_text {
            Gap::Text
        } else if mentions.last().is_some_and(goes_on) {
            Gap::NextLine
        } else {
            Gap::Pause
        };
        let mention = Mention {
            at: position.at,
            line: line.number as u32,
            indent: line.indent as u32,
            has_tab_indent: line.has_tab_indent,
            wording,
            is_punctuated: position.is_punctuated,
            gap,
        };
        try_push(mentions, mention)?;
    }
    Ok(())
}

fn gap_within_a_line(between: &str) -> Gap {
    if between.contains(": ") {
        Gap::Pause
    } else if between.contains(char::is_alphabetic) {
        Gap::Words
    } else {
        Gap::Signs
    }
}
