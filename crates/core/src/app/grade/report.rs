//! One submission's results, as text, JSON, CSV or Gradescope's `results.json`.

use std::io::{self, Write};

use serde::Serialize;

use super::submission::{Attempt, Graded};
use crate::app::judge::{Outcome, Parts, Verdict};
use crate::app::output::{Out, json};
use crate::app::{count, escape};

pub struct Report<'a> {
    pub graded: &'a Graded<'a>,
    pub seed: u64,
    /// Whether the seed made any difference to the cases.
    pub is_seeded: bool,
    /// The command that runs the case of this number again.
    pub again: &'a dyn Fn(usize) -> String,
}

#[derive(Serialize)]
struct Submission<'a> {
    version: u32,
    submission: Option<String>,
    seed: u64,
    ok: bool,
    passed: usize,
    total: usize,
    cases: Vec<NamedVerdict<'a>>,
    outcome: Outcome,
}

#[derive(Serialize)]
struct NamedVerdict<'a> {
    name: &'a str,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

#[derive(Serialize)]
struct Gradescope<'a> {
    output: String,
    tests: Vec<GradescopeTest<'a>>,
}

#[derive(Serialize)]
struct GradescopeTest<'a> {
    name: &'a str,
    score: f64,
    max_score: u32,
    output: String,
}

pub fn write_csv_header(out: &mut Out) -> io::Result<()> {
    writeln!(out, "submission,passed,total,{},reason,outcome", Parts::NAMES.join(","))
}

impl Report<'_> {
    fn cases(&self) -> impl Iterator<Item = (usize, &str, &Attempt)> {
        self.graded.attempts.iter().map(|attempt| (attempt.number, attempt.name.as_str(), attempt))
    }

    /// The worst outcome of any case.
    fn outcome(&self) -> Outcome {
        self.graded.attempts.iter().map(|attempt| attempt.verdict.outcome).max().unwrap_or_default()
    }

    /// The first case that fails, or else the first that is unsure.
    fn first_failure(&self) -> Option<(usize, &str, &Attempt)> {
        let worst = Some(self.outcome()).filter(|&worst| worst != Outcome::Pass)?;
        self.cases().find(|(.., attempt)| attempt.verdict.outcome == worst)
    }

    fn count(&self, outcome: Outcome) -> usize {
        self.graded.attempts.iter().filter(|attempt| attempt.verdict.outcome == outcome).count()
    }

    fn passed(&self) -> usize {
        self.count(Outcome::Pass)
    }

    pub fn ok(&self) -> bool {
        self.first_failure().is_none()
    }

    fn folder(&self) -> Option<String> {
        self.graded.folder.map(|folder| folder.to_string_lossy().into_owned())
    }

    fn score(&self) -> String {
        format!("{} of {} passed", self.passed(), count(self.graded.attempts.len(), "case"))
    }

    /// A line for each case, the first failure in full, and the score.
    pub fn text(&self, out: &mut Out) -> io::Result<()> {
        for (number, name, attempt) in self.cases() {
            writeln!(out, "{:4} {number:2}  {name}", attempt.verdict.outcome.word())?;
        }
        if let Some((number, name, attempt)) = self.first_failure() {
            let what = if self.outcome() == Outcome::Fail { "failure" } else { "unsure case" };
            writeln!(out, "\nThe first {what} is case {number}, {name}.\n{}", details(attempt))?;
            if !self.graded.has_own_boards {
                writeln!(out, "To run it again:\n  {}", escape::terminal(&(self.again)(number)))?;
            }
        }
        writeln!(out)?;
        self.observations()
            .iter()
            .try_for_each(|line| writeln!(out, "{}", escape::terminal(line)))?;
        writeln!(out, "{}", self.score())
    }

    /// One line, for a class.
    pub fn summary(&self, out: &mut Out) -> io::Result<()> {
        let first = self
            .first_failure()
            .map(|(_, name, attempt)| format!("{name}: {}", attempt.verdict.summary()));
        let own = self.graded.has_own_boards.then(|| "on its own random boards".into());
        let clauses: Vec<String> = [self.score()]
            .into_iter()
            .chain(own)
            .chain(self.shared_causes())
            .chain(first)
            .collect();
        let word = self.outcome().word();
        writeln!(
            out,
            "{}",
            escape::terminal(&format!(
                "{}: {word}: {}",
                self.folder().unwrap_or_default(),
                clauses.join("; ")
            ))
        )
    }

    fn observations(&self) -> Vec<String> {
        let attempts = &self.graded.attempts;
        let mut lines: Vec<String> =
            self.shared_causes().iter().map(|cause| format!("Shared cause: {cause}.")).collect();
        let remark = self.cases().find_map(|(number, _, attempt)| {
            Some((number, attempt.verdict.remarks.first().filter(|_| attempt.verdict.ok())?))
        });
        lines.extend(remark.map(|(number, remark)| format!("Case {number} passes, but {remark}.")));
        let [with, without] = [true, false].map(|has_path| {
            attempts.iter().filter(|attempt| attempt.facts.has_path == Some(has_path)).count()
        });
        if self.graded.has_own_boards {
            let warning = if with.min(without) == 0 && attempts.len() > 1 {
                ", so only one answer was tested"
            } else {
                ""
            };
            lines.push(format!(
                "The program could not be steered, so a bug may not have shown. It drew {} with a path and {without} without{warning}.",
                count(with, "board")
            ));
        }
        let unsure = Some(self.count(Outcome::Unsure)).filter(|&unsure| unsure > 0);
        lines.extend(unsure.map(|unsure| {
            format!("{} could not be judged, and may be right.", count(unsure, "case"))
        }));
        lines.extend(self.is_seeded.then(|| format!("The seed is {}.", self.seed)));
        lines
    }

    /// Traits whose boards all fail, the one that explains most first.
    fn shared_causes(&self) -> Vec<String> {
        let attempts = &self.graded.attempts;
        let mut unexplained: Vec<&Attempt> =
            attempts.iter().filter(|attempt| attempt.verdict.outcome == Outcome::Fail).collect();
        if unexplained.len() == attempts.len() {
            let is_alike = attempts.len() > 1
                && attempts
                    .iter()
                    .all(|attempt| attempt.verdict.code() == attempts[0].verdict.code());
            return is_alike
                .then(|| "every case fails in the same way".into())
                .into_iter()
                .collect();
        }
        let always_fails = |name: &&String| {
            attempts.iter().all(|attempt| {
                attempt.verdict.outcome == Outcome::Fail || !attempt.facts.traits.contains(name)
            })
        };
        let mut causes = Vec::new();
        loop {
            let explained = |name: &String| {
                unexplained.iter().filter(|attempt| attempt.facts.traits.contains(name)).count()
            };
            let traits =
                unexplained.iter().flat_map(|attempt| &attempt.facts.traits).filter(always_fails);
            let Some(best) =
                traits.rev().max_by_key(|name| explained(name)).filter(|name| explained(name) > 1)
            else {
                return causes;
            };
            causes.push(format!("every board that {best} fails"));
            unexplained.retain(|attempt| !attempt.facts.traits.contains(best));
        }
    }

    pub fn json(&self, out: &mut Out) -> io::Result<()> {
        let cases = self
            .cases()
            .map(|(_, name, attempt)| NamedVerdict { name, verdict: &attempt.verdict })
            .collect();
        let (passed, total) = (self.passed(), self.graded.attempts.len());
        json::line(
            out,
            &Submission {
                version: json::VERSION,
                submission: self.folder(),
                seed: self.seed,
                ok: self.ok(),
                passed,
                total,
                cases,
                outcome: self.outcome(),
            },
        )
    }

    pub fn csv(&self, out: &mut Out) -> io::Result<()> {
        let attempts = &self.graded.attempts;
        let right = |part: usize| {
            attempts
                .iter()
                .filter(|attempt| attempt.verdict.parts.all()[part] == Some(true))
                .count()
                .to_string()
        };
        let parts: Vec<String> = (0..Parts::NAMES.len()).map(right).collect();
        let reason = self.first_failure().map(|(.., attempt)| attempt.verdict.summary());
        let [folder, reason] =
            [self.folder(), reason].map(|text| escape::csv(&text.unwrap_or_default()));
        writeln!(
            out,
            "{folder},{},{},{},{reason},{}",
            self.passed(),
            attempts.len(),
            parts.join(","),
            self.outcome().name()
        )
    }

    pub fn gradescope(&self, out: &mut Out) -> io::Result<()> {
        let tests = self.cases().map(|(_, name, attempt @ Attempt { verdict, .. })| {
            let output =
                if verdict.ok() { escape::terminal(&verdict.summary()) } else { details(attempt) };
            GradescopeTest { name, score: credit(verdict), max_score: 1, output }
        });
        let lines: Vec<String> = self.observations().into_iter().chain([self.score()]).collect();
        json::line(out, &Gradescope { output: lines.join("\n"), tests: tests.collect() })
    }
}

/// The share of the parts that apply that are right. Where a case fails and no part is wrong,
/// some could not be judged, and all five count.
fn credit(verdict: &Verdict) -> f64 {
    let [right, wrong] = [true, false]
        .map(|value| verdict.parts.all().iter().filter(|&&part| part == Some(value)).count());
    let shares = if wrong == 0 && !verdict.ok() { Parts::NAMES.len() } else { right + wrong };
    right as f64 / shares.max(1) as f64
}

/// A failed case's board, the lines at fault, and the reason.
fn details(attempt: &Attempt) -> String {
    let mut text = String::new();
    if let Some(rows) = &attempt.facts.rows {
        text += "The board:\n";
        rows.lines().for_each(|row| text += &format!("  {row}\n"));
    }
    if !attempt.typed.is_empty() {
        text += &format!("Typed: {}\n", escape::quoted(&attempt.typed, 60));
    }
    let is_at_fault = attempt.verdict.outcome == Outcome::Fail
        && attempt.verdict.flaw.as_ref().is_some_and(|flaw| flaw.line.is_some());
    let heading =
        if is_at_fault { "The output, up to the line at fault:" } else { "The output ends with:" };
    for (heading, lines) in
        [(heading, &attempt.output), ("Standard error ends with:", &attempt.errors)]
    {
        text.extend(lines.first().map(|_| format!("{heading}\n")));
        lines.iter().for_each(|(number, line)| text += &format!("{number:5} | {line}\n"));
    }
    text + "The reason:\n  " + &escape::terminal(&attempt.verdict.summary())
}
