//! Turns a trace's indentation into depths, and notes the first line where it is wrong.

use maze_app::count;

use crate::judge::flaw::{Code, Flaw};
use crate::judge::read::Mention;

/// The assignment's width, and the indentation of the first line of its own sample.
const WIDTH: usize = 2;
const SAMPLE_START: usize = 4;

pub struct Indentation {
    /// Whether the assignment prescribes the width.
    is_prescribed: bool,
    start: Mention,
    /// The indentation of depth 0, and what each move adds to it. The first move shows both.
    scale: Option<(usize, usize)>,
    /// If not, a line that does not fit its depth is taken as wrongly indented, and not as a wrong move.
    pub is_trusted: bool,
    /// Whether the indentation has stopped telling the depth.
    pub is_flat: bool,
    pub follows_the_sample: bool,
    pub flaw: Option<Flaw>,
}

impl Indentation {
    pub fn new(start: Mention, is_prescribed: bool) -> Self {
        Self {
            is_prescribed,
            start,
            scale: None,
            is_trusted: true,
            is_flat: false,
            follows_the_sample: false,
            flaw: None,
        }
    }

    /// For a trace whose first line turns out to have been a banner.
    pub fn start_again(&mut self, start: Mention) {
        *self = Self { is_trusted: self.is_trusted, ..Self::new(start, self.is_prescribed) };
    }

    /// The scale, as it would be if this line were the first move. The start alone may be indented.
    fn scale(&self, line: &Mention) -> (usize, usize) {
        let margin = if line.indent() > self.start.indent() { self.start.indent() } else { 0 };
        self.scale.unwrap_or((margin, line.indent() - margin))
    }

    pub fn is_at_margin(&self, line: &Mention) -> bool {
        match self.scale {
            Some((margin, _)) => line.indent() <= margin,
            None => line.indent() == 0 || line.indent() == self.start.indent(),
        }
    }

    /// The depth of a move, if its indentation gives one from 1 to `deepest`.
    pub fn depth(&self, line: &Mention, deepest: usize) -> Option<usize> {
        let (margin, width) = self.scale(line);
        let indent = line.indent().checked_sub(margin)?;
        indent
            .checked_div(width)
            .filter(|&depth| depth * width == indent && (1..=deepest).contains(&depth))
    }

    /// Why a move's indentation gives no depth.
    pub fn slip(&self, line: &Mention, deepest: usize) -> String {
        let ((margin, width), spaces) = (self.scale(line), count(line.indent(), "space"));
        match margin + deepest * width {
            _ if line.indent() <= margin => {
                "no indentation; indent each line after the start by two spaces a move".into()
            }
            most if line.indent() > most => {
                format!("indented by {spaces}, but one move deeper than the line before is {most}")
            }
            _ => format!("indented by {spaces}, but the lines above add {width} for each move"),
        }
    }

    /// Notes a slip after which the indentation cannot be trusted.
    pub fn give_up(&mut self, line: &Mention, slip: String) {
        self.note(line.line(), slip);
        self.is_flat = true;
    }

    fn note(&mut self, line: usize, slip: String) {
        self.flaw.get_or_insert(Flaw::stated(Code::Indentation, slip).at(line));
    }

    /// Takes the scale from the first move.
    pub fn learn(&mut self, line: &Mention) {
        let (margin, width) = self.scale(line);
        if self.scale.replace((margin, width)).is_some() || !self.is_prescribed {
            return;
        }
        self.follows_the_sample = margin == 0 && self.start.indent() == SAMPLE_START;
        if self.start.indent() > 0 && !self.follows_the_sample {
            self.note(
                self.start.line(),
                "the start is indented; indentation begins with the first move".into(),
            );
        }
        if width != WIDTH || line.has_tab_indent {
            let found = if line.has_tab_indent { "a tab".into() } else { count(width, "space") };
            self.note(
                line.line(),
                format!("indented by {found}; the width of indentation is two spaces a move"),
            );
        }
    }
}
