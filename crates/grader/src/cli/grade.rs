//! The `grade` subcommand: has each submission assessed, and writes the reports.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maze_app::cli::{Status, deliver, note};
use maze_app::output::Out;

use super::course::Course;
use super::flags::{GradeFlags, ReportFormat};
use super::options;
use super::plan::Plan;
use crate::assess::{Assessment, assess};
use crate::case_result::CaseResult;
use crate::class;
use crate::compile::holds_several_programs;
use crate::keep::{Keep, Subject};
use crate::marks::{Decision, Decisions};
use crate::report::{CaseFiles, Doubt, Report, Tally, write_csv_header};

#[derive(Args, Clone)]
struct NoFlags {}

/// One run of `grade`.
struct Grading<'a> {
    class: Plan,
    /// That of each student with options, under their line in the decisions.
    own_plans: HashMap<usize, Plan>,
    decisions: Decisions,
    folders: Vec<Option<&'a Path>>,
    keep: Option<Keep>,
}

/// All that is left of a submission while it waits for its turn to be shown, which may be long.
struct Graded {
    printed: Vec<u8>,
    notes: Vec<String>,
    tally: Tally,
}

impl GradeFlags {
    pub fn grade(&self, out: &mut Out, course: Course) -> Result<Status> {
        self.grade_by(out, &NoFlags {}, |_| Ok(course.clone()))
    }

    /// For a program whose `own` flags shape the course. One student may have others.
    pub fn grade_by<Own: Args + Clone>(
        &self,
        out: &mut Out,
        own: &Own,
        course_of: impl Fn(&Own) -> Result<Course>,
    ) -> Result<Status> {
        let class = Plan::for_the_class(self.clone(), course_of(own)?)?;
        let folders = self.submissions();
        let (mut decisions, mut own_plans) = (Decisions::default(), HashMap::new());
        if let Some(file) = &self.decisions {
            decisions = Decisions::read(file, class.exam.assignment)?;
            // The rows for other folders may be for other assignments, with other marks and options.
            for row in folders.iter().filter_map(|&it| decisions.on(it, class.exam.assignment)) {
                let place = || format!("--decisions {}: line {}", file.display(), row.line);
                row.check_mark(class.exam.scheme.points).with_context(place)?;
                if !row.options.is_empty() {
                    let plan = options::plan_with(row, &class, own.clone(), &course_of);
                    own_plans.insert(row.line, plan.context("options").with_context(place)?);
                }
            }
        }
        let keep = self.keep.as_ref().map(|root| Keep::new(root, &folders, &class.exam));
        Grading { keep: keep.transpose()?, class, own_plans, decisions, folders }.run(out)
    }
}

impl Grading<'_> {
    fn run(&self, out: &mut Out) -> Result<Status> {
        let (flags, count) = (&self.class.flags, self.folders.len());
        let (bar, mut tally) = (progress_bar(count)?, Tally::default());
        let jobs = flags.jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
        let show = |graded: Graded| {
            bar.suspend(|| {
                graded.notes.iter().for_each(|text| note(text));
                deliver(out.write_all(&graded.printed), out)
            })?;
            bar.inc(1);
            tally.add(graded.tally);
            Ok(())
        };
        class::for_each(count, jobs, |index| self.grade(index), show)?;

        drop(bar);
        if self.class.exam.is_class && flags.format == ReportFormat::Text {
            deliver(tally.write(out, flags.case.is_none()), out)?;
        }
        Ok(Status::of(tally.passed == count))
    }

    /// Assesses the submission of this index, and keeps its feedback.
    fn grade(&self, index: usize) -> Result<Graded> {
        let folder = self.folders[index];
        let decision = self.decisions.on(folder, self.class.exam.assignment);
        let plan = decision.and_then(|it| self.own_plans.get(&it.line)).unwrap_or(&self.class);
        let subject = self.keep.as_ref().map(|keep| keep.subject(index, decision));

        let Assessment { submission, marks } = assess(&plan.exam, folder)?;
        let case_files = match self.keep {
            Some(_) => CaseFiles::of(&submission.results, marks.cause.as_ref())?,
            None => CaseFiles::default(),
        };
        let report = Report {
            folder,
            submission: &submission,
            marks: &marks,
            decision,
            doubt: decision.and_then(|it| doubt_about(it, folder, subject.as_ref())),
            own_maze: plan.course.own_maze(folder),
            is_of_one_case: plan.exam.only.is_some(),
            seed: plan.exam.seed,
            is_seeded: plan.is_seeded(),
            kept: &case_files.summary,
            again: &|result| plan.again_for_the_teacher(folder, result),
        };

        let mut notes = Vec::new();
        if let Some((keep, subject)) = self.keep.as_ref().zip(subject) {
            let again = &|result: &CaseResult| plan.again_for_the_student(result);
            notes = keep.save(index, subject, &Report { again, ..report }, &case_files)?;
        }
        let printed = Out::bytes_of(|out| self.write(out, &report, index == 0))?;
        Ok(Graded { printed, notes, tally: Tally::of(&report) })
    }

    fn write(&self, out: &mut Out, report: &Report, is_first: bool) -> io::Result<()> {
        let flags = &self.class.flags;
        match flags.format {
            ReportFormat::Text if self.class.exam.is_class => report.summary(out),
            ReportFormat::Text => report.text(out),
            ReportFormat::Json => report.json(out),
            ReportFormat::Csv if is_first => write_csv_header(out).and_then(|()| report.csv(out)),
            ReportFormat::Csv => report.csv(out),
            ReportFormat::Gradescope => report.gradescope(out, flags.marking.visibility.as_deref()),
        }
    }
}

/// `subject` is what `--keep` knows of the submission.
fn doubt_about(
    decision: &Decision,
    folder: Option<&Path>,
    subject: Option<&Subject>,
) -> Option<Doubt> {
    if decision.assignment.is_none() && holds_several_programs(folder) {
        Some(Doubt::NoAssignment)
    } else if subject.is_some_and(Subject::has_changed_since_the_decision) {
        Some(Doubt::Outdated)
    } else {
        None
    }
}

/// It shows only on a terminal, and is gone when it is dropped.
fn progress_bar(submissions: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} [{bar:30}] {pos} of {len} graded")?
        .progress_chars("# ");
    let bar = ProgressBar::new(submissions as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(100));
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
