use std::fmt;

use crate::app::escape;

/// The most characters of a line that are shown on each side of a place.
const REACH: usize = 30;

/// The bytes that so many characters can take, and one more character to show there is more.
pub(super) const CONTEXT: usize = 4 * (REACH + 1);

/// A place in a text, counted from 1, with what stands around it.
#[derive(Clone, Debug)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
    before: String,
    after: String,
}

impl Spot {
    /// `before` and `after` are the parts of the line on either side of the place.
    pub fn new(line: usize, column: usize, before: &str, after: &str) -> Self {
        let hidden = before.chars().count().saturating_sub(REACH);
        let before: String = before.chars().skip(hidden).collect();
        let shown: String = after.chars().take(REACH).collect();
        let cut = |is_cut: bool| if is_cut { "..." } else { "" };
        Self {
            line,
            column,
            before: format!(
                "{}{}",
                cut(column > before.chars().count() + 1),
                escape::terminal(&before)
            ),
            after: format!("{}{}", escape::terminal(&shown), cut(shown.len() < after.len())),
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
    /// Another way to go on, for a line of its own.
    pub help: Option<Box<str>>,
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
