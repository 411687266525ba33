//! The `grade` subcommand: has each hand-in assessed, and writes the reports.

use std::io;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maze_app::cli::{Status, note};
use maze_app::output::Out;

use super::again::Again;
use super::course::Course;
use super::flags::{GradeFlags, ReportFormat};
use super::list::deliver;
use super::plan;
use crate::assess::{Assessment, assess};
use crate::case_result::CaseResult;
use crate::class;
use crate::keep::{Contents, Keep};
use crate::marks::Decisions;
use crate::report::{Report, Tally, write_csv_header};

impl GradeFlags {
    pub fn grade(&self, out: &mut Out, course: Course) -> Result<Status> {
        self.check()?;
        let seed = self.seed;
        let exam = plan::exam(self, &course, seed)?;
        let decisions = match &self.decisions {
            Some(file) => Decisions::read(file, exam.scheme.points)?,
            None => Decisions::default(),
        };
        let folders = self.submissions();
        let keep =
            self.keep.as_ref().map(|root| Keep::new(root, &folders, exam.only)).transpose()?;

        let is_seeded = course.is_seeded(self);
        let is_class_text = exam.is_class && self.format == ReportFormat::Text;
        let again = Again {
            flags: self,
            command_line: &course.command_line(),
            seed: is_seeded.then_some(seed),
        };
        let (bar, mut tally) = (progress_bar(folders.len())?, Tally::default());
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);

        let report_on = |index: usize, Assessment { submission, marks }: Assessment| {
            let folder = folders[index];
            let contents = match keep {
                Some(_) => Contents::of(&submission.results, marks.cause.as_deref())?,
                None => Contents::default(),
            };
            let report = Report {
                folder,
                submission: &submission,
                marks: &marks,
                decision: decisions.on(folder),
                is_of_one_case: self.case.is_some(),
                seed,
                is_seeded,
                kept: &contents.summary,
                again: &|result| Some(again.for_the_teacher(folder, result)),
            };
            if let Some(keep) = &keep {
                let again = &|result: &CaseResult| again.for_the_student(result);
                for moved in keep.save(index, &Report { again, ..report }, &contents)? {
                    bar.suspend(|| note(&moved));
                }
            }
            bar.suspend(|| deliver(self.write(out, &report, index == 0), out))?;
            bar.inc(1);
            tally.add(&report);
            Ok(())
        };
        class::for_each(folders.len(), jobs, |index| assess(&exam, folders[index]), report_on)?;

        drop(bar);
        if is_class_text {
            deliver(tally.write(out, self.case.is_none()), out)?;
        }
        Ok(Status::of(tally.passed == folders.len()))
    }

    fn write(&self, out: &mut Out, report: &Report, is_first: bool) -> io::Result<()> {
        match self.format {
            ReportFormat::Text if self.folders.len() > 1 => report.summary(out),
            ReportFormat::Text => report.text(out),
            ReportFormat::Json => report.json(out),
            ReportFormat::Csv if is_first => write_csv_header(out).and_then(|()| report.csv(out)),
            ReportFormat::Csv => report.csv(out),
            ReportFormat::Gradescope => report.gradescope(out, self.marking.visibility.as_deref()),
        }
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
