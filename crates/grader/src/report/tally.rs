//! The end of a class's text: how many passed, and whose marks are not final.

use std::io::{self, Write};

use maze_app::output::Out;
use maze_app::{count, escape};

use super::view::Report;

#[derive(Default)]
pub struct Tally {
    pub graded: usize,
    pub passed: usize,
    /// A line for each submission that needs a person.
    unsettled: Vec<String>,
}

impl Tally {
    /// That of one submission.
    pub fn of(report: &Report) -> Self {
        let mut unsettled = Vec::new();
        if !report.review().is_empty() {
            let folder = escape::terminal(&report.folder().unwrap_or_default());
            unsettled.push(format!("{folder}, mark {}", report.in_words(report.mark_range())));
        }
        Self { graded: 1, passed: usize::from(report.ok()), unsettled }
    }

    pub fn add(&mut self, other: Self) {
        self.graded += other.graded;
        self.passed += other.passed;
        self.unsettled.extend(other.unsettled);
    }

    pub fn write(&self, out: &mut Out, has_marks: bool) -> io::Result<()> {
        writeln!(out, "{} of {} passed", self.passed, count(self.graded, "submission"))?;
        if !has_marks {
            return Ok(());
        }
        writeln!(
            out,
            "Final: {} of {}",
            self.graded - self.unsettled.len(),
            count(self.graded, "mark")
        )?;
        if self.unsettled.is_empty() {
            return Ok(());
        }
        writeln!(out, "These marks need a review:")?;
        self.unsettled.iter().try_for_each(|line| writeln!(out, "  {line}"))
    }
}
