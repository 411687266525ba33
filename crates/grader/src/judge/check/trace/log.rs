//! The steps of a student's search, kept for a replay.

use maze_app::output::json::pair;
use maze_app::output::{Flag, Recording, Ruling, Step};
use maze_core::Position;

use crate::judge::flaw::Flaw;

/// The most steps that a replay of a submission holds.
const MAX_STEPS: usize = 100_000;

#[derive(Default)]
pub struct Log {
    /// Each step, with the number of its line.
    steps: Vec<(Step, usize)>,
    left_out_before: usize,
    is_cut: bool,
}

impl Log {
    /// Adds a step. Once `has_flaw`, the steps so far matter more than any to come.
    pub fn push(&mut self, mut step: Step, line: usize, has_flaw: bool) {
        if self.steps.len() == MAX_STEPS && !has_flaw {
            self.keep_only_open_calls();
        }
        if self.steps.len() == MAX_STEPS || self.is_cut {
            self.is_cut = true;
            return;
        }
        match self.steps.last_mut() {
            Some((last, ..)) if step.depth > last.depth => {
                step.depth = last.depth + 1;
                if last.ruling == Ruling::EnteredBefore {
                    last.ruling = Ruling::Entered;
                }
            }
            Some(_) => {}
            None => step.depth = 0,
        }
        self.steps.push((step, line));
    }

    /// One deeper than the latest open call from which a move `leads_there`.
    pub fn depth_after(&self, leads_there: impl Fn(Position) -> bool) -> usize {
        let mut depth = usize::MAX;
        // Looking only so far back keeps the time linear.
        let open_calls = self.steps.iter().rev().take(2000).filter(|(step, ..)| {
            let is_open = step.depth < depth;
            depth = depth.min(step.depth);
            is_open
        });
        let mut parents =
            open_calls.filter(|(step, ..)| step.ruling == Ruling::Entered && leads_there(step.at));
        parents.next().map_or(0, |(step, ..)| step.depth + 1)
    }

    fn keep_only_open_calls(&mut self) {
        let mut open_calls = Vec::new();
        for entry in self.steps.drain(..) {
            open_calls.truncate(entry.0.depth);
            open_calls.push(entry);
        }
        self.left_out_before += MAX_STEPS - open_calls.len();
        self.steps = open_calls;
    }

    /// The line of each step.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().map(|entry| entry.1)
    }

    /// Puts the steps into `recording`, and flags the one at which `flaw` shows.
    pub fn record(self, recording: &mut Recording, flaw: Option<&Flaw>) {
        recording.flag = flaw.map(|flaw| Flag {
            step: self.step_of(flaw),
            from: flaw.from.map(pair),
            to: flaw.to.map(pair),
            ..Flag::default()
        });
        let is_cut = self.is_cut
            || flaw.is_some_and(|flaw| {
                flaw.line.is_some() && flaw.line == self.steps.last().map(|last| last.1)
            });
        let before = (self.left_out_before > 0)
            .then(|| format!("{} earlier steps are left out.", self.left_out_before));
        let after = is_cut.then(|| "The steps end at the fault.".to_string());
        recording.note = Some(before.into_iter().chain(after).collect::<Vec<_>>().join(" "))
            .filter(|note| !note.is_empty());
        recording.steps = self.steps.iter().map(|entry| entry.0).collect();
    }

    /// The step on the flaw's line, or else the last.
    fn step_of(&self, flaw: &Flaw) -> usize {
        let on_its_line = self.steps.iter().rposition(|&(_, line)| Some(line) == flaw.line);
        on_its_line.map_or(self.steps.len(), |index| index + 1)
    }
}
