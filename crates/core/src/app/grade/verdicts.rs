//! From one submission's runs to their verdicts.

use anyhow::Result;

use super::case::{Case, Facts};
use super::exam::Exam;
use super::run::Run;
use crate::app::input::Source;
use crate::app::judge::read::visible;
use crate::app::judge::{Code, Denials, Lesson, Request, Verdict};
use crate::app::output::Recording;

pub struct Judged {
    /// What the run printed, as text.
    pub output: String,
    pub errors: String,
    pub verdict: Verdict,
    pub recording: Option<Recording>,
    pub facts: Facts,
}

/// Judges each run alone, and then once more with what all of them teach about the program's words.
pub fn judge_together(exam: &Exam, runs: &[(&Case, Run)]) -> Result<Vec<Judged>> {
    let alone = runs.iter().map(|(case, run)| judge(exam, case, run, exam.denials.as_ref()));
    let mut all: Vec<Judged> = alone.collect::<Result<_>>()?;
    let Some(mut denials) = exam.denials.clone() else { return Ok(all) };
    let lessons: Vec<Lesson> = all
        .iter()
        .filter_map(|Judged { output, verdict, facts, .. }| {
            let (has_path, parts) = (facts.has_path?, verdict.parts);
            let is_sound = parts.run == Some(true) && (has_path || parts.answer != Some(false));
            is_sound.then_some(Lesson {
                output,
                has_path,
                shows_right_path: parts.path == Some(true),
            })
        })
        .collect();
    denials.learn(&lessons);

    // Among boards in symbols of its own, the few that we can read may not mean what they seem to.
    let unread = all
        .iter()
        .find(|judged| judged.verdict.code() == Some(Code::NoBoard))
        .map(|judged| judged.verdict.clone());
    let unread = unread.filter(|_| {
        2 * all.iter().filter(|judged| judged.verdict.code() == Some(Code::NoBoard)).count()
            > all.len()
    });
    for (judged, (case, run)) in
        all.iter_mut().zip(runs).filter(|(judged, _)| judged.facts.has_path.is_some())
    {
        if let Some(unread) = unread.as_ref().filter(|_| judged.verdict.parts.run == Some(true)) {
            (judged.verdict, judged.facts) = (unread.clone(), Facts::default());
        } else if judged.verdict.parts.path != Some(true) {
            *judged = judge(exam, case, run, Some(&denials))?;
        }
    }
    Ok(all)
}

pub fn judge(exam: &Exam, case: &Case, run: &Run, denials: Option<&Denials>) -> Result<Judged> {
    // The last line of a program that was stopped may be unfinished.
    let last_line_end =
        run.output.iter().rposition(|&byte| byte == b'\n').filter(|_| run.stop.is_some());
    let text =
        |bytes: &[u8]| anyhow::Ok(visible(Source::new("the output", bytes)?.text())?.into_owned());
    let (output, errors) = (
        text(&run.output[..last_line_end.map_or(run.output.len(), |end| end + 1)])?,
        text(&run.errors)?,
    );
    let request = Request {
        records: exam.keep.is_some(),
        is_one_of_many: true,
        stop: run.stop.clone(),
        errors: &errors,
        denials,
    };
    let ((verdict, recording), facts) = match run.stop.clone() {
        Some(stop) if stop.code == Code::NotJudged => {
            ((Verdict::unsure(stop), None), Facts::default())
        }
        Some(stop) if stop.code == Code::NotRun => {
            ((Verdict::failed_run(stop), None), Facts::default())
        }
        _ => (case.judge)(&output, &request)?,
    };
    Ok(Judged { output, errors, verdict, recording, facts })
}
