//! Turns a trace's indentation into depths, and notes the first line where it is wrong.

use crate::app::count;
use crate::app::judge::claims::Line;
use crate::app::judge::{Code, Flaw};

/// The assignment's width, and the indentation of the first line of its own sample.
const WIDTH: usize = 2;
const SAMPLE_START: usize = 4;

#[derive(Clone)]
pub struct Layout {
    /// Whether the assignment prescribes the width.
    is_strict: bool,
    /// The indentation of the start, and what each move adds to it.
    margin: usize,
    width: Option<usize>,
    /// Whether the indentation has stopped telling the depth.
    pub is_flat: bool,
    pub follows_the_sample: bool,
    /// How many times a line has been indented further than any before it.
    pub levels: usize,
    widest: usize,
    pub flaw: Option<Flaw>,
}

impl Layout {
    pub fn new(start: &Line, is_strict: bool) -> Self {
        let margin = start.indent;
        Self {
            is_strict,
            margin,
            width: None,
            is_flat: false,
            follows_the_sample: false,
            levels: 0,
            widest: margin,
            flaw: None,
        }
    }

    #[inline]
    pub fn count_level(&mut self, line: &Line) {
        self.levels += usize::from(line.indent > self.widest);
        self.widest = self.widest.max(line.indent);
    }

    #[inline]
    pub fn is_at_margin(&self, line: &Line) -> bool {
        line.indent <= self.margin
            && (self.width.is_some() || line.indent == self.margin || line.indent == 0)
    }

    /// The depth of a move, from 1 to `deepest`; `None` if the indentation does not tell it.
    #[inline]
    pub fn depth(&mut self, line: &Line, start: &Line, deepest: usize) -> Option<usize> {
        if self.is_flat {
            return None;
        }
        let spaces = || count(line.indent, "space");
        let width = self.width.unwrap_or_else(|| self.learn_width(line, start));
        let indent = line.indent.saturating_sub(self.margin);
        let slip = match indent.checked_div(width) {
            None | Some(0) if indent == 0 => {
                "no indentation; indent each line after the start by two spaces a move".into()
            }
            Some(depth) if depth * width == indent && depth <= deepest => return Some(depth),
            _ if indent > deepest * width => {
                format!(
                    "indented by {}, but one move deeper than the line before is {}",
                    spaces(),
                    self.margin + deepest * width
                )
            }
            _ => format!("indented by {}, but the lines above add {width} for each move", spaces()),
        };
        self.give_up(line, &slip);
        None
    }

    /// Notes a slip after which the indentation cannot be trusted.
    pub fn give_up(&mut self, line: &Line, slip: &str) {
        self.note(line, slip);
        self.is_flat = true;
    }

    fn note(&mut self, line: &Line, slip: &str) {
        self.flaw.get_or_insert_with(|| Flaw::at(line, Code::Indentation, slip));
    }

    /// The first move shows the width, and whether the start alone is indented.
    #[cold]
    fn learn_width(&mut self, line: &Line, start: &Line) -> usize {
        let is_start_alone = (1..=self.margin).contains(&line.indent);
        self.follows_the_sample = self.is_strict && is_start_alone && self.margin == SAMPLE_START;
        if self.is_strict && self.margin > 0 && !self.follows_the_sample {
            self.note(start, "the start is indented; indentation begins with the first move");
        }
        if is_start_alone {
            self.margin = 0;
        }
        let width = line.indent.saturating_sub(self.margin);
        if self.is_strict && width > 0 && (width != WIDTH || line.has_tab_indent) {
            let found = if line.has_tab_indent { "a tab".into() } else { count(width, "space") };
            self.note(
                line,
                &format!("indented by {found}; the width of indentation is two spaces a move"),
            );
        }
        *self.width.insert(width)
    }
}
