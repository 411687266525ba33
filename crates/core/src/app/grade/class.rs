//! Runs every case for every submission, several at once, and hands back the results in order.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result, ensure};

use super::attempt::{Attempt, attempt};
use super::{Exam, family};

/// After so many timeouts, the rest of a submission fails unrun.
const MAX_TIMEOUTS: usize = 3;

/// One submission's attempts, one for each case.
pub struct Graded<'a> {
    pub folder: Option<&'a Path>,
    pub attempts: Vec<Attempt>,
}

/// What `grade` has to tell.
pub enum News<'a> {
    /// One more run is done.
    Ran,
    Graded(Graded<'a>),
}

/// Grades the submission in each folder; `None` is the current one.
pub fn grade<'a>(
    exam: &Exam,
    folders: &[Option<&'a Path>],
    mut tell: impl FnMut(News<'a>) -> Result<()>,
) -> Result<()> {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_cancelled);
    // If this fails, Ctrl-C still ends the grading, only less tidily.
    let _ = ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed));

    let (cases, total) = (exam.cases.len(), exam.cases.len() * folders.len());
    let (next, timeouts) = (AtomicUsize::new(0), Mutex::new(vec![Vec::new(); folders.len()]));
    let run = |index: usize| {
        let (submission, case) = (index / cases, index % cases);
        let earlier = |timeouts: &[usize]| timeouts.iter().filter(|&&other| other < case).count();
        if timeouts.lock().is_ok_and(|timeouts| earlier(&timeouts[submission]) >= MAX_TIMEOUTS) {
            return Ok(Attempt::not_run());
        }
        let attempt = attempt(exam, case, folders, submission, &is_cancelled)?;
        if let (true, Ok(mut timeouts)) = (attempt.has_timed_out, timeouts.lock()) {
            timeouts[submission].push(case);
        }
        Ok(attempt)
    };

    family::sweep(|| {
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel::<(usize, Result<Attempt>)>();
            let collect = || {
                for _ in 0..exam.jobs.min(total) {
                    let (sender, run, next, is_cancelled) =
                        (sender.clone(), &run, &next, &is_cancelled);
                    let work = move || {
                        let indices =
                            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                        let wanted = indices.take_while(|&index| {
                            index < total && !is_cancelled.load(Ordering::Relaxed)
                        });
                        wanted
                            .map(|index| (index, run(index)))
                            .try_for_each(|result| sender.send(result).ok())
                    };
                    thread::Builder::new()
                        .spawn_scoped(scope, work)
                        .context("cannot start a job")?;
                }
                drop(sender);

                let (mut waiting, mut attempts, mut in_order) = (BTreeMap::new(), Vec::new(), 0);
                for (index, attempt) in finished {
                    ensure!(!is_cancelled.load(Ordering::Relaxed), "interrupted");
                    waiting.insert(index, attempt?);
                    tell(News::Ran)?;
                    while let Some(attempt) = waiting.remove(&in_order) {
                        attempts.push(unless_timed_out(attempt, &attempts));
                        in_order += 1;
                        if attempts.len() == cases {
                            let folder = folders[in_order / cases - 1];
                            tell(News::Graded(Graded {
                                folder,
                                attempts: std::mem::take(&mut attempts),
                            }))?;
                        }
                    }
                }
                ensure!(in_order == total, "interrupted");
                Ok(())
            };
            let result = collect();
            is_cancelled.store(true, Ordering::Relaxed);
            result
        })
    })
}

/// A run may have begun before an earlier one timed out. The report must not depend on that.
fn unless_timed_out(attempt: Attempt, earlier: &[Attempt]) -> Attempt {
    if earlier.iter().filter(|earlier| earlier.has_timed_out).count() < MAX_TIMEOUTS {
        return attempt;
    }
    for file in &attempt.kept {
        // A file that stays behind does no harm.
        let _ = std::fs::remove_file(file);
    }
    Attempt::not_run()
}
