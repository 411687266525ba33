//! Grades several submissions at once, and hands back the results in order.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result, ensure};

use super::build::compiler;
use super::exam::{Exam, PROGRAM};
use super::run::family::{self, Orphans};
use super::submission::{self, Graded};

/// Grades the submission in each folder; `None` is the current one. `has_run` is called after
/// each run, and `report` with each result.
pub fn grade<'a>(
    exam: &Exam,
    folders: &[Option<&'a Path>],
    has_run: &(dyn Fn() + Sync),
    mut report: impl FnMut(Graded<'a>) -> Result<()>,
) -> Result<()> {
    let compilers = if exam.mentions(PROGRAM) {
        compiler::find_all(folders, &exam.supplies)?
    } else {
        Vec::new()
    };
    let is_cancelled = Arc::new(AtomicBool::new(false));
    for signal in family::interruptions() {
        signal_hook::flag::register(signal, Arc::clone(&is_cancelled))?;
    }

    let orphans = Orphans::adopt();
    let next = AtomicUsize::new(0);
    let work = |results: mpsc::Sender<(usize, Result<Graded<'a>>)>| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let mut wanted = indices
            .take_while(|&index| index < folders.len() && !is_cancelled.load(Ordering::Relaxed));
        wanted.try_for_each(|index| {
            let graded =
                submission::grade(exam, &compilers, folders[index], has_run, &is_cancelled);
            orphans.kill();
            results.send((index, graded)).ok()
        })
    };
    thread::scope(|scope| {
        let mut collect = || {
            let (sender, results) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, exam.jobs.min(folders.len())) {
                thread::Builder::new()
                    .spawn_scoped(scope, || work(sender))
                    .context("cannot start a job")?;
            }
            let (mut waiting, mut reported) = (BTreeMap::new(), 0);
            for (index, graded) in results {
                waiting.insert(index, graded?);
                while let Some(graded) = waiting.remove(&reported) {
                    report(graded)?;
                    reported += 1;
                }
            }
            ensure!(reported == folders.len(), "interrupted");
            Ok(())
        };
        let result = collect();
        is_cancelled.store(true, Ordering::Relaxed);
        result
    })
}
