//! The report in words: in full, or as one line of a class's.

use std::collections::BTreeSet;
use std::io::{self, Write};

use maze_app::output::Out;
use maze_app::{count, escape};

use super::trial;
use super::view::{Doubt, KeptFiles, Report};
use crate::case_result::CaseResult;
use crate::compile::{NoProgram, Recursion};
use crate::judge::{Code, Standing};
use crate::marks::{Credit, SearchShown, Share, rounded};

/// A row of the table names at most so many cases.
const LISTED: usize = 6;

/// How many lines of a compiler's message are shown, and how many bytes of each.
const BUILD_LINES: usize = 12;
const BUILD_WIDTH: usize = 200;

impl Report<'_> {
    /// What matters comes first: the mark, the shared cause or the first failure, and then each case.
    pub fn text(&self, out: &mut Out) -> io::Result<()> {
        out.put(&self.headlines())?;
        if let Err(why) = &self.submission.program {
            return self.no_program(out, why);
        }
        self.failure(out)?;
        self.kept_files(out)?;

        writeln!(out)?;
        for CaseResult { number, name, verdict, .. } in &self.submission.results {
            writeln!(out, "{:4} {number:2}  {}", verdict.standing.word(), escape::terminal(name))?;
        }
        if !self.is_of_one_case && self.marks.search != SearchShown::NotSeen {
            self.losses(out)?;
        }
        let observations = self.observations();
        if !observations.is_empty() {
            write!(out, "\n{observations}")?;
        }
        Ok(())
    }

    /// No case has run, so none is listed.
    fn no_program(&self, out: &mut Out, why: &NoProgram) -> io::Result<()> {
        match why {
            NoProgram::DoesNotBuild { reason, errors, .. } => {
                writeln!(out, "\nNo case was run, since {}", escape::terminal(reason))?;
                if !errors.trim().is_empty() {
                    writeln!(out, "The build says:")?;
                }
                for line in errors.lines().take(BUILD_LINES) {
                    writeln!(
                        out,
                        "  {}",
                        escape::terminal(&line[..line.floor_char_boundary(BUILD_WIDTH)])
                    )?;
                }
            }
            NoProgram::NotASubmission(reason) => {
                writeln!(out, "\nNo case was run: {}", escape::terminal(reason))?;
            }
        }
        self.kept_files(out)?;
        out.put(&self.observations())
    }

    /// The first case that did not pass, in full.
    fn failure(&self, out: &mut Out) -> io::Result<()> {
        let Some((first, result)) = self.first_failure().zip(self.clearest_failure()) else {
            return Ok(());
        };
        let what = match self.outcome() {
            Standing::Fail if result.number > first.number => "failure that shows a result",
            Standing::Fail => "failure",
            _ => "unsure case",
        };
        writeln!(out, "\nThe first {what} is {}", details(result))?;
        if self.submission.is_repeatable()
            && let Some(again) = (self.again)(result)
        {
            writeln!(out, "To run it again:\n  {}", escape::terminal(&again))?;
        }
        Ok(())
    }

    fn kept_files(&self, out: &mut Out) -> io::Result<()> {
        let KeptFiles { replays, are_examples, has_a_cut_output, left_out } = self.kept;
        if !replays.is_empty() {
            writeln!(out, "Replays to open in a browser:\n  {}", replays.join("\n  "))?;
        }
        if *are_examples {
            writeln!(out, "The other cases have the same kind of problem, and are not kept.")?;
        }
        if *has_a_cut_output {
            writeln!(out, "To fit in a mail, parts of each long output are cut out.")?;
        }
        if *left_out > 0 {
            writeln!(
                out,
                "To fit in a mail, the files of {} are left out.",
                count(*left_out, "case")
            )?;
        }
        Ok(())
    }

    /// The mark, the teacher's comment, and the automatic mark if a decision replaces it.
    fn mark_lines(&self) -> String {
        let mut judged = self.in_words(self.judged_range());
        if self.marks.search == SearchShown::NotSeen && self.submission.program.is_ok() {
            judged += ", since no case shows a search";
        }
        let comment = self.decision.map_or("", |decision| &decision.comment);
        let indented = |line: &str| format!("  {}\n", escape::terminal(line));
        let comment: String = comment.lines().map(indented).collect();
        if self.decided_mark().is_none() {
            let heading = if comment.is_empty() { "" } else { "Your teacher says:\n" };
            return format!("Mark: {judged}\n{heading}{comment}");
        }
        let decided = match self.doubt {
            None => "Your teacher has decided this mark.",
            Some(Doubt::Outdated) => {
                "Your teacher decided this mark before the submission changed."
            }
            Some(Doubt::NoAssignment) => {
                "Your teacher has decided this mark, but may have meant another assignment."
            }
        };
        let mark = self.in_words(self.mark_range());
        format!("Mark: {mark}\n{comment}{decided} The automatic mark was {judged}.\n")
    }

    /// A table with a row for each group in which points were lost.
    fn losses(&self, out: &mut Out) -> io::Result<()> {
        let mut lost: Vec<&Share> =
            self.marks.shares.iter().filter(|share| !share.is_earned()).collect();
        if !lost.is_empty() {
            writeln!(out, "\n  lost  {:17}  {:22}  in", "group", "parts")?;
        }
        let results = &self.submission.results;
        lost.sort_by_key(|share| {
            (results.iter().position(|it| it.group == share.group), &share.group)
        });
        for rows in lost.chunk_by(|last, next| last.group == next.group) {
            let points = rounded(rows.iter().map(|share| share.worth).sum());
            let parts = rows.iter().map(|share| share.part.name()).collect::<Vec<_>>().join(", ");
            let cases = self.cases(rows.iter().flat_map(|share| &share.misses));
            let doubt = if rows.iter().all(|share| share.credit == Credit::Unsure) {
                "; may be right"
            } else {
                ""
            };
            writeln!(out, "{points:6.2}  {:17}  {parts:22}  {cases}{doubt}", rows[0].group)?;
        }
        Ok(())
    }

    /// One line, for a class.
    pub fn summary(&self, out: &mut Out) -> io::Result<()> {
        let mut clauses = vec![self.score()];
        if !self.is_of_one_case {
            let by = if self.decided_mark().is_some() { ", as decided" } else { "" };
            clauses.push(format!("mark {}{by}", self.in_words(self.mark_range())));
        }
        clauses.extend(self.review_in_words().map(|reason| format!("REVIEW: {reason}")));
        let first =
            self.clearest_failure().map(|it| format!("{}: {}", it.name, it.verdict.summary()));
        clauses.extend(self.marks.cause.as_ref().map(|cause| cause.text.clone()).or(first));
        let (folder, word) = (self.folder().unwrap_or_default(), self.outcome().word());
        writeln!(out, "{}", escape::terminal(&format!("{folder}: {word}: {}", clauses.join("; "))))
    }

    fn score(&self) -> String {
        format!("{} of {} passed", self.passed(), count(self.submission.results.len(), "case"))
    }

    /// The mark, any reviews, and what the failures share, a sentence to a line.
    pub(super) fn headlines(&self) -> String {
        let mut lines = Vec::new();
        if self.submission.program.is_ok() {
            lines.push(self.score());
        }
        let reviews: Vec<String> = self.review_in_words().collect();
        lines.extend(reviews.iter().map(|reason| format!("Review: {reason}.")));
        if !reviews.is_empty() {
            lines.push("A review is for the teacher, and the mark is not final without it.".into());
        }
        lines.extend(self.marks.cause.iter().map(|cause| format!("Shared cause: {}.", cause.text)));
        let crash = self.submission.explained_crash.map(|index| &self.submission.results[index]);
        if let Some(CaseResult { number, verdict, .. }) = crash
            && self.clearest_failure().is_some_and(|shown| shown.number != *number)
        {
            lines.push(format!("In case {number}, {}.", verdict.summary()));
        }
        let mark = if self.is_of_one_case { String::new() } else { self.mark_lines() };
        mark + &as_lines(&lines)
    }

    /// What else holds for the submission as a whole, a sentence to a line.
    pub(super) fn observations(&self) -> String {
        let (results, mut lines) = (&self.submission.results, Vec::new());
        // The trial's line has these, and they are no faults.
        let habits = self.submission.habits().map_or(Vec::new(), |it| it.style.remarks());
        let mut passes = results.iter().filter(|result| result.verdict.ok());
        lines.extend(passes.find_map(|CaseResult { number, verdict, .. }| {
            let remark = verdict.remarks.iter().find(|remark| !habits.contains(remark))?;
            Some(format!("Case {number} passes, but {remark}."))
        }));
        let options = self.decision.map(|it| &it.options).filter(|options| !options.is_empty());
        lines.extend(options.map(|options| format!("Options for this submission: {options}")));
        lines.extend(trial::line(self.submission));
        if let Some(Recursion::Found { function, file, line }) = self.recursion() {
            lines.push(format!("Recursion: `{function}`, at line {line} of {}.", file.display()));
        }
        if !self.is_of_one_case
            && let Some(check) = self.own_maze
        {
            lines.push(format!("Own maze, which does not count towards the mark: {check}."));
        }
        let seed_repeats_it =
            self.is_seeded && self.submission.program.is_ok() && self.submission.is_repeatable();
        lines.extend(seed_repeats_it.then(|| format!("The seed is {}.", self.seed)));
        as_lines(&lines)
    }

    /// Names the results that have these indices.
    pub(super) fn cases<'a>(&self, indices: impl IntoIterator<Item = &'a usize>) -> String {
        let numbers: BTreeSet<usize> =
            indices.into_iter().map(|&index| self.submission.results[index].number).collect();
        let list = numbers.iter().take(LISTED).map(usize::to_string).collect::<Vec<_>>().join(", ");
        match numbers.len() {
            0 => "no case, since no such board came up".into(),
            1 => format!("case {list}"),
            2..=LISTED => format!("cases {list}"),
            all => format!("cases {list} and {} more", all - LISTED),
        }
    }
}

fn as_lines(lines: &[String]) -> String {
    lines.iter().map(|line| escape::terminal(line) + "\n").collect()
}

/// A failed case's name and board, the lines at fault, and the reason.
pub(super) fn details(result: &CaseResult) -> String {
    let mut text = format!("case {}, {}.\n", result.number, escape::terminal(&result.name));
    if let Some(rows) = &result.facts.rows {
        text += "The board:\n";
        rows.lines().for_each(|row| text += &format!("  {row}\n"));
    }
    if !result.run.typed.is_empty() {
        text += &format!("Typed: {}\n", escape::quoted(&result.run.typed, 60));
    }
    let heading = match &result.verdict.flaw {
        Some(flaw) if flaw.line.is_some() && flaw.fails() => "The output, up to the line at fault:",
        Some(flaw) if flaw.line.is_some() => "The output, up to the line in doubt:",
        _ => "The output ends with:",
    };
    let is_unbuilt = result.verdict.code() == Some(Code::NotRun);
    let error_heading = if is_unbuilt { "The build says:" } else { "Standard error ends with:" };
    for (heading, lines) in [(heading, &result.output), (error_heading, &result.errors)] {
        text.extend(lines.first().map(|_| format!("{heading}\n")));
        lines.iter().for_each(|(number, line)| text += &format!("{number:5} | {line}\n"));
    }
    text + "The reason:\n  " + &escape::terminal(&result.verdict.summary())
}
