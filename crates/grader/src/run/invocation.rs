//! How a program is started, and told its sizes.

use crate::compile::Program;
use crate::exam::Exam;
use crate::suite::Case;

/// One way to start a submission.
#[derive(Clone, Default)]
pub struct Invocation {
    pub program: Program,
    pub size_input: SizeInput,
    /// Whether it wants the number of columns before that of the rows.
    pub is_columns_first: bool,
    /// Whether our generator should report the seed that the program gives it. Only the trial asks.
    pub tells_its_seed: bool,
}

/// How a program is given its sizes, if the teacher has not said.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SizeInput {
    #[default]
    OneLine,
    LineEach,
    /// With an empty line after them, for "Press Enter".
    OneLineAndEnter,
    LineEachAndEnter,
    Arguments,
    /// Only the trial does this, to see whether arguments make any difference.
    Nothing,
}

impl SizeInput {
    pub const TYPED: [Self; 4] =
        [Self::OneLine, Self::LineEach, Self::OneLineAndEnter, Self::LineEachAndEnter];
}

impl Invocation {
    /// The sizes that the program is to be given, unless the teacher has said how it gets them.
    pub fn sizes(&self, exam: &Exam, case: &Case) -> Vec<String> {
        let is_in_the_command = ["{rows}", "{cols}", "{n}"].iter().any(|it| exam.mentions(it));
        if is_in_the_command || exam.stdin.is_some() {
            return Vec::new();
        }
        let mut sizes: Vec<String> = case.typed.iter().map(usize::to_string).collect();
        if self.is_columns_first {
            sizes.reverse();
        }
        sizes
    }

    pub fn typed(&self, exam: &Exam, case: &Case, file: &str) -> String {
        if let Some(template) = &exam.stdin {
            return template.fill(case, file);
        }
        let (between, after) = match self.size_input {
            SizeInput::OneLine => (" ", ""),
            SizeInput::LineEach => ("\n", ""),
            SizeInput::OneLineAndEnter => (" ", "\n"),
            SizeInput::LineEachAndEnter => ("\n", "\n"),
            SizeInput::Arguments | SizeInput::Nothing => return String::new(),
        };
        let sizes = self.sizes(exam, case);
        sizes.join(between) + if sizes.is_empty() { "" } else { "\n" } + after
    }
}
