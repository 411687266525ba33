//! The report in words: in full, or as one line of a class's.

use std::collections::BTreeSet;
use std::io::{self, Write};

use maze_app::output::Out;
use maze_app::{count, escape};

use super::trial;
use super::view::{Doubt, KeptFiles, Report};
use crate::case_result::CaseResult;
use crate::compile::Recursion;
use crate::judge::{Code, Standing};
use crate::marks::{Credit, Search, Share, rounded};

/// A row of the table names at most so many cases.
const LISTED: usize = 6;

impl Report<'_> {
    /// A line for each case, the first failure in full, and the mark.
    pub fn text(&self, out: &mut Out) -> io::Result<()> {
        if self.decided_mark().is_some() {
            writeln!(out, "{}\n", self.mark_lines())?;
        }
        let results = &self.submission.results;
        for CaseResult { number, name, verdict, .. } in results {
            writeln!(out, "{:4} {number:2}  {}", verdict.standing.word(), escape::terminal(name))?;
        }
        if let Some((first, result)) = self.first_failure().zip(self.clearest_failure()) {
            let what = match self.outcome() {
                Standing::Fail if result.number > first.number => "failure that shows a result",
                Standing::Fail => "failure",
                _ => "unsure case",
            };
            writeln!(out, "\nThe first {what} is {}", details(result))?;
            if let Some(again) = (self.again)(result).filter(|_| self.submission.is_repeatable()) {
                writeln!(out, "To run it again:\n  {}", escape::terminal(&again))?;
            }
        }
        self.kept_files(out)?;
        writeln!(out, "\n{}", self.observations())?;
        if self.is_of_one_case {
            return Ok(());
        }
        if self.marks.search != Search::NotSeen {
            self.losses(out)?;
        }
        if self.decided_mark().is_some() {
            return Ok(());
        }
        writeln!(out, "{}", self.mark_lines())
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

    /// The mark; and above a teacher's own, their comment and the mark that it replaces.
    pub(super) fn mark_lines(&self) -> String {
        let mut judged = self.in_words(self.judged_range());
        if self.marks.search == Search::NotSeen {
            judged += ", since no case shows a search";
        }
        let comment = self.decision.map_or("", |decision| &decision.comment);
        let indented = |line: &str| format!("  {}\n", escape::terminal(line));
        let comment: String = comment.lines().map(indented).collect();
        if self.decided_mark().is_none() {
            let heading = if comment.is_empty() { "" } else { "Your teacher says:\n" };
            return format!("{heading}{comment}Mark: {judged}");
        }
        let decided = match self.doubt {
            None => "Your teacher has decided this mark.",
            Some(Doubt::Outdated) => "Your teacher decided this mark before the hand-in changed.",
            Some(Doubt::NoAssignment) => {
                "Your teacher has decided this mark, but may have meant another assignment."
            }
        };
        let mark = self.in_words(self.mark_range());
        format!("Mark: {mark}\n{comment}{decided} The automatic mark was {judged}.")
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
                "; not proved wrong"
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

    /// What holds for the submission as a whole, a sentence to a line.
    pub(super) fn observations(&self) -> String {
        let (results, cause, review) =
            (&self.submission.results, &self.marks.cause, self.review_in_words());
        let mut lines =
            Vec::from_iter(cause.iter().map(|cause| format!("Shared cause: {}.", cause.text)));
        let crash = self.submission.explained_crash.map(|index| &results[index]);
        if let Some(CaseResult { number, verdict, .. }) = crash
            && self.clearest_failure().is_some_and(|shown| shown.number != *number)
        {
            lines.push(format!("In case {number}, {}.", verdict.summary()));
        }
        // The trial's line has these, and they are no faults.
        let habits = self.submission.habits().map_or(Vec::new(), |it| it.style.remarks());
        let mut passes = results.iter().filter(|result| result.verdict.ok());
        lines.extend(passes.find_map(|CaseResult { number, verdict, .. }| {
            let remark = verdict.remarks.iter().find(|remark| !habits.contains(remark))?;
            Some(format!("Case {number} passes, but {remark}."))
        }));
        let options = self.decision.map(|it| &it.options).filter(|options| !options.is_empty());
        lines.extend(options.map(|options| format!("Options for this hand-in: {options}")));
        lines.extend(trial::line(self.submission));
        if let Some(Recursion::Found { function, file, line }) = self.recursion() {
            lines.push(format!("Recursion: `{function}`, at line {line} of {}.", file.display()));
        }
        let own_maze = self.own_maze.filter(|_| !self.is_of_one_case);
        lines.extend(
            own_maze.map(|check| format!("Own maze, which is no part of the mark: {check}.")),
        );
        let reviews: Vec<String> = review.map(|reason| format!("Review: {reason}.")).collect();
        let what_that_means = "A review is for the teacher, and the mark is not final without it.";
        let explanation = reviews.first().map(|_| what_that_means.to_string());
        lines.extend(reviews.into_iter().chain(explanation));
        let seed_repeats_it = self.is_seeded && self.submission.is_repeatable();
        lines.extend(seed_repeats_it.then(|| format!("The seed is {}.", self.seed)));
        lines.iter().map(|line| escape::terminal(line) + "\n").collect::<String>() + &self.score()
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
