use std::fmt;

use crate::escape;

/// The most characters of a line that are shown on each side of a place.
const REACH: usize = 30;

/// A place in a text, counted from 1, with what stands around it.
#[derive(Clone, Debug)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
    before: String,
    after: String,
}

impl Spot {
    /// The place of the byte at `offset`.
    pub(super) fn new(text: &str, offset: usize) -> Self {
        let (above, below) = text.split_at(offset);
        let before = above.rsplit('\n').next().unwrap_or_default();
        let after = below.split('\n').next().unwrap_or_default();
        let first = before.char_indices().nth_back(REACH - 1).map_or(0, |(index, _)| index);
        let last = after.char_indices().nth(REACH).map_or(after.len(), |(index, _)| index);
        let cut = |is_cut: bool| if is_cut { "..." } else { "" };
        Self {
            line: above.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: before.chars().count() + 1,
            before: format!("{}{}", cut(first > 0), escape::terminal(&before[first..])),
            after: format!("{}{}", escape::terminal(&after[..last]), cut(last < after.len())),
        }
    }
}

/// What is wrong at one place in a file. It is shown as a compiler would show it:
///
/// ```text
/// maze.txt:2:3: error: `#` is not a cell
///   |
/// 2 | * #*
///   |   ^
/// ```
#[derive(Debug)]
pub struct Fault {
    pub file: Box<str>,
    pub spot: Spot,
    /// The cause, and how to mend it.
    pub cause: String,
    /// Advice, such as a command that would read the file. It is printed on a line of its own.
    pub help: Option<Box<str>>,
}

impl Fault {
    /// A fault in a file as a whole.
    pub(super) fn at_the_top(file: &str, cause: String) -> Self {
        Self { file: file.into(), spot: Spot::new("", 0), cause, help: None }
    }

    /// For a list of verdicts, which names the file itself.
    pub fn in_one_line(&self) -> String {
        format!("line {}, column {}: {}", self.spot.line, self.spot.column, self.cause)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Spot { line, column, before, after } = &self.spot;
        let (file, cause) = (escape::terminal(&self.file), escape::terminal(&self.cause));
        let gutter = " ".repeat(line.to_string().len());
        writeln!(f, "{file}:{line}:{column}: error: {cause}")?;
        writeln!(f, "{gutter} |\n{line} | {before}{after}")?;
        write!(f, "{gutter} | {}^", " ".repeat(before.chars().count()))?;
        self.help
            .iter()
            .flat_map(|help| help.lines())
            .try_for_each(|line| write!(f, "\n{}", escape::terminal(line)))
    }
}

impl std::error::Error for Fault {}
