//! The report as a line of JSON, or a row of CSV.

use std::io::{self, Write};

use maze_app::escape;
use maze_app::output::{Out, json};
use serde::Serialize;

use super::view::Report;
use crate::compile::Recursion;
use crate::judge::{Part, Standing, Verdict};

#[derive(Serialize)]
struct Entry<'a> {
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
    review: Vec<String>,
    recursion: Option<&'a str>,
    decision: Option<Decided<'a>>,
    mark_at_most: f64,
}

#[derive(Serialize)]
struct Decided<'a> {
    mark: Option<f64>,
    comment: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    options: &'a str,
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
    let parts = Part::ALL.map(Part::name).join(",");
    writeln!(
        out,
        "submission,passed,total,{parts},reason,outcome,mark,max_mark,review,mark_at_most"
    )
}

impl Report<'_> {
    pub fn json(&self, out: &mut Out) -> io::Result<()> {
        let results = &self.submission.results;
        let cases = results.iter().map(|it| NamedVerdict { name: &it.name, verdict: &it.verdict });
        let (mark, mark_at_most) = self.mark_range();
        let entry = Entry {
            version: json::VERSION,
            submission: self.folder(),
            seed: self.seed,
            ok: self.ok(),
            passed: self.passed(),
            total: results.len(),
            cases: cases.collect(),
            outcome: self.outcome(),
            mark,
            max_mark: self.marks.max_mark,
            review: self.review(),
            recursion: self.recursion().and_then(Recursion::function),
            decision: self.decision.map(|decision| Decided {
                mark: decision.mark,
                comment: &decision.comment,
                options: &decision.options,
                judged_mark: self.marks.mark,
                judged_mark_at_most: self.marks.mark_at_most,
            }),
            mark_at_most,
        };
        json::line(out, &entry)
    }

    pub fn csv(&self, out: &mut Out) -> io::Result<()> {
        let (results, review) = (&self.submission.results, self.review());
        let ((mark, at_most), max_mark) = (self.mark_range(), self.marks.max_mark);
        let right = |part: Part| {
            results.iter().filter(|it| it.verdict.parts[part].is_right()).count().to_string()
        };
        let parts = Part::ALL.map(right).join(",");

        let reason = self.first_failure().map(|result| result.verdict.summary());
        let [folder, reason, review] = [self.folder(), reason, Some(review.join("; "))]
            .map(|text| escape::csv(&text.unwrap_or_default()));
        let (passed, total, outcome) = (self.passed(), results.len(), self.outcome().name());
        writeln!(
            out,
            "{folder},{passed},{total},{parts},{reason},{outcome},{mark},{max_mark},{review},{at_most}"
        )
    }
}
