//! From one submission's runs to their verdicts.

use anyhow::Result;

use super::case::{Case, Facts};
use super::exam::Exam;
use super::run::Run;
use crate::app::input::Source;
use crate::app::judge::read::visible;
use crate::app::judge::{Code, Denials, Flaw, Lesson, Request, Verdict};
use crate::app::output::Recording;

pub struct JudgedRun {
    /// What the run printed, as text.
    pub output: String,
    pub errors: String,
    pub verdict: Verdict,
    pub recording: Option<Recording>,
    pub facts: Facts,
}

/// Judges each run alone, and then once more with what all of them teach about the program's words.
pub fn judge_together(exam: &Exam, runs: &[(&Case, Run)]) -> Result<Vec<JudgedRun>> {
    let alone = runs.iter().map(|(case, run)| judge(exam, case, run, exam.denials.as_ref()));
    let mut all: Vec<JudgedRun> = alone.collect::<Result<_>>()?;
    let Some(mut denials) = exam.denials.clone() else { return Ok(all) };
    let lessons: Vec<Lesson> = all
        .iter()
        .filter_map(|JudgedRun { output, verdict, facts, .. }| {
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

    // If most of a program's boards cannot be read, its symbols are not ours. Then a board that can
    // be read may mean something else.
    let unread = all.iter().filter(|judged| judged.verdict.code() == Some(Code::NoBoard)).count();
    let is_distrusted = 2 * unread > all.len();
    for (judged, (case, run)) in
        all.iter_mut().zip(runs).filter(|(judged, _)| judged.facts.has_path.is_some())
    {
        if is_distrusted && judged.verdict.parts.run == Some(true) {
            let why =
                "most of this program's boards could not be read, so its symbols are in doubt";
            judged.verdict = Verdict::unsure(Flaw::new(Code::NoBoard, why));
            (judged.facts, judged.recording) = Default::default();
        } else if judged.verdict.parts.path != Some(true) {
            *judged = judge(exam, case, run, Some(&denials))?;
        }
    }
    Ok(all)
}

pub fn judge(exam: &Exam, case: &Case, run: &Run, denials: Option<&Denials>) -> Result<JudgedRun> {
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
    Ok(JudgedRun { output, errors, verdict, recording, facts })
}
