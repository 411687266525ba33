//! Works on several submissions at once, and hands back the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::process::family::Orphans;
use crate::process::{cancel, cancel_on_signals, is_cancelled};

/// Calls `work` for each index below `count`, on so many `jobs`, and `report` with each result in turn.
pub fn for_each<T: Send>(
    count: usize,
    jobs: usize,
    work: impl Fn(usize) -> Result<T> + Sync,
    mut report: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    cancel_on_signals()?;
    let (orphans, next) = (Orphans::adopt(), AtomicUsize::new(0));
    let job = |results: mpsc::Sender<(usize, Result<T>)>| loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        if index >= count || is_cancelled() {
            return;
        }
        let result = work(index);
        orphans.kill();
        if results.send((index, result)).is_err() {
            return;
        }
    };

    thread::scope(|scope| {
        let mut collect = || {
            let (sender, results) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, jobs.min(count)) {
                thread::Builder::new()
                    .spawn_scoped(scope, || job(sender))
                    .context("cannot start a job")?;
            }
            let (mut waiting, mut reported) = (BTreeMap::new(), 0);
            for (index, result) in results {
                waiting.insert(index, result?);
                while let Some(result) = waiting.remove(&reported) {
                    report(result)?;
                    reported += 1;
                }
            }
            ensure!(reported == count, "interrupted");
            Ok(())
        };
        // After an error, the other jobs have to stop before the scope can end.
        collect().inspect_err(|_| cancel())
    })
}
