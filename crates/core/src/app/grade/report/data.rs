//! The report as a line of JSON, or a row of CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::Report;
use crate::app::escape;
use crate::app::grade::build::Recursion;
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
    recursion: Option<&'a str>,
    decision: Option<Decided<'a>>,
    mark_at_most: f64,
}

#[derive(Serialize)]
struct Decided<'a> {
    mark: f64,
    comment: &'a str,
    judged_mark: f64,
    judged_mark_at_most: f64,
}

#[derive(Serialize)]
struct NamedVerdict<'a> {
    name: &'a str,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

pub fn write_csv_header(out: &mut Out) -> io::Result<()> {
    let parts = Parts::NAMES.join(",");
    writeln!(
        out,
        "submission,passed,total,{parts},reason,outcome,mark,max_mark,review,mark_at_most"
    )
}

impl Report<'_> {
    pub fn json(&self, out: &mut Out) -> io::Result<()> {
        let attempts = &self.graded.attempts;
        let cases = attempts.iter().map(|it| NamedVerdict { name: &it.name, verdict: &it.verdict });
        let (mark, mark_at_most) = self.mark_range();
        let submission = Submission {
            version: json::VERSION,
            submission: self.folder(),
            seed: self.seed,
            ok: self.ok(),
            passed: self.passed(),
            total: attempts.len(),
            cases: cases.collect(),
            outcome: self.outcome(),
            mark,
            max_mark: self.marks.max_mark,
            review: self.review(),
            recursion: self.recursion().and_then(Recursion::function),
            decision: self.decision.map(|decision| Decided {
                mark: decision.mark,
                comment: &decision.comment,
                judged_mark: self.marks.mark,
                judged_mark_at_most: self.marks.mark_at_most,
            }),
            mark_at_most,
        };
        json::line(out, &submission)
    }

    pub fn csv(&self, out: &mut Out) -> io::Result<()> {
        let (attempts, review) = (&self.graded.attempts, self.review());
        let ((mark, at_most), max_mark) = (self.mark_range(), self.marks.max_mark);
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
            "{folder},{passed},{total},{parts},{reason},{outcome},{mark},{max_mark},{review},{at_most}"
        )
    }
}
