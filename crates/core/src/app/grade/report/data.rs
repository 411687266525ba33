//! The report as a line of JSON, or a row of CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::Report;
use crate::app::escape;
use crate::app::grade::marks::Assessment;
use crate::app::judge::{Parts, Standing, Verdict};
use crate::app::output::{Out, json};

#[derive(Serialize)]
struct Submission<'a> {
    version: u32,
    submission: Option<String>,
    seed: u64,
    ok: bool,
    passed: usize,
    total: usize,
    cases: Vec<NamedVerdict<'a>>,
    outcome: Standing,
    mark: f64,
    max_mark: f64,
    review: &'a [String],
}

#[derive(Serialize)]
struct NamedVerdict<'a> {
    name: &'a str,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

pub fn write_csv_header(out: &mut Out) -> io::Result<()> {
    let parts = Parts::NAMES.join(",");
    writeln!(out, "submission,passed,total,{parts},reason,outcome,mark,max_mark,review")
}

impl Report<'_> {
    pub fn json(&self, out: &mut Out) -> io::Result<()> {
        let attempts = &self.graded.attempts;
        let cases = attempts.iter().map(|it| NamedVerdict { name: &it.name, verdict: &it.verdict });
        let submission = Submission {
            version: json::VERSION,
            submission: self.folder(),
            seed: self.seed,
            ok: self.ok(),
            passed: self.passed(),
            total: attempts.len(),
            cases: cases.collect(),
            outcome: self.outcome(),
            mark: self.marks.mark,
            max_mark: self.marks.max_mark,
            review: &self.marks.review,
        };
        json::line(out, &submission)
    }

    pub fn csv(&self, out: &mut Out) -> io::Result<()> {
        let (attempts, Assessment { mark, max_mark, review, .. }) =
            (&self.graded.attempts, &self.marks);
        let right = |part: usize| {
            let all = attempts.iter().map(|attempt| attempt.verdict.parts.all()[part]);
            all.filter(|&is_right| is_right == Some(true)).count().to_string()
        };
        let parts = (0..Parts::NAMES.len()).map(right).collect::<Vec<_>>().join(",");
        let reason = self.first_failure().map(|attempt| attempt.verdict.summary());
        let [folder, reason, review] = [self.folder(), reason, Some(review.join("; "))]
            .map(|text| escape::csv(&text.unwrap_or_default()));
        let (passed, total, outcome) = (self.passed(), attempts.len(), self.outcome().name());
        writeln!(
            out,
            "{folder},{passed},{total},{parts},{reason},{outcome},{mark},{max_mark},{review}"
        )
    }
}
