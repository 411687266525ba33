//! The one way from a submission to its mark.

use std::path::Path;

use anyhow::Result;

use crate::compile::compile;
use crate::exam::Exam;
use crate::marks::Grade;
use crate::run::Runner;
use crate::submission::{Submission, run_cases};
use crate::trial::trial;

pub struct Assessment {
    pub submission: Submission,
    pub marks: Grade,
}

/// `folder` is the submission; `None` is the current one.
pub fn assess(exam: &Exam, folder: Option<&Path>) -> Result<Assessment> {
    let built = compile(&exam.compile, folder)?;
    let runner = Runner { exam, folder: built.folder.as_deref() };
    let choice = trial(&runner, &built)?;
    let submission = run_cases(&runner, choice)?;
    if submission.results.iter().all(|result| !result.verdict.ok()) {
        exam.compile.check_that_it_runs(&built)?;
    }
    let marks = Grade::new(exam, &submission);
    Ok(Assessment { submission, marks })
}
