//! Passes each line's claims to the judges of the trace and the path, and gives the verdict.

use anyhow::Result;

use super::claims::{Answer, Answers, Crash, Line, Reader};
use super::path::{Drawings, Lists, MoveLists, Shown};
use super::record::record;
use super::trace::{Finding, Trace, Walk};
use super::weighing::Weighing;
use super::{Code, Flaw, Judged, Key, Parts, Verdict};
use crate::app::puzzle::Limit;

pub struct Hearing<'a> {
    key: &'a Key,
    records: bool,
    reader: Reader<'a>,
    trace: Trace<'a>,
    lists: Lists<'a>,
    move_lists: MoveLists<'a>,
    drawings: Drawings<'a>,
    answers: Answers,
    /// The answers above a program's own board, which count only if none follows it.
    early_answers: Option<Answers>,
    crash: Crash,
    is_empty: bool,
}

impl<'a> Hearing<'a> {
    pub fn new(key: &'a Key, records: bool) -> Self {
        let records = records && key.maze().open().cells().len() <= Limit::REPLAY.cells;
        Self {
            key,
            records,
            reader: Reader::new(&key.puzzle.kind.symbols),
            trace: Trace::new(key, records),
            lists: Lists::new(key),
            move_lists: MoveLists::new(key),
            drawings: Drawings::new(key),
            answers: Answers::default(),
            early_answers: None,
            crash: Crash::default(),
            is_empty: true,
        }
    }

    /// Stands for a row of the board that the program drew for itself.
    pub fn pass_own_board(&mut self) {
        self.is_empty = false;
        self.early_answers.get_or_insert_with(|| std::mem::take(&mut self.answers));
    }

    pub fn hear(&mut self, line: &Line) -> Result<()> {
        self.drawings.last_line = line.number;
        if line.body.is_empty() {
            return Ok(());
        }
        self.is_empty = false;
        self.reader.read(line);
        let (claim, progress) = (&self.reader.claim, self.trace.progress);
        if claim.meaning.is_crash {
            self.crash.watch(line);
            return Ok(());
        }
        self.trace.take(line, claim)?;
        // What was said before the search went on was not its answer.
        if self.trace.progress > progress && (line.indent > 0 || self.key.is_strict()) {
            self.answers = Answers::default();
        }
        if let Some(answer) = claim.meaning.answer {
            self.answers.take(answer, line);
            if answer == Answer::Yes {
                self.trace.take_success(line)?;
            }
        }
        self.drawings.take(line, claim)?;
        if !self.key.is_strict() {
            self.lists.take(line, claim)?;
            self.move_lists.take(line, claim);
        }
        Ok(())
    }

    /// `stop` says why the hand-in breaks off, if that is known.
    pub fn finish(mut self, stop: Option<Flaw>) -> Result<Judged> {
        let key = self.key;
        let has_own_board = self.early_answers.is_some();
        let answers =
            self.early_answers.filter(|_| self.answers.is_empty()).unwrap_or(self.answers);
        let listed = Shown::better(self.move_lists.finish(), self.lists.finish());
        if !key.is_strict() && key.is_solvable() && answers.no.is_none() {
            // The trace is an extra, so it need not name the goal where the path does.
            self.trace.take_success(&Line { body: "(the goal)".into(), ..Line::default() })?;
        }
        let trace = self.trace.finish();
        let trace = if is_judged(key, &trace) { trace } else { Finding::default() };
        let walk = trace.walk.as_ref();

        // A trace that backs out is no list, and so no wrong one.
        let is_in_trace = |flaw: &Flaw| walk.is_some_and(|walk| flaw.line <= Some(walk.last_line));
        let listed = listed.filter(|listed| !listed.flaw.as_ref().is_some_and(is_in_trace));
        // A board with no marks shows a path of one move, unless it may just be an echo.
        let list_ends = listed.as_ref().and_then(|listed| listed.flaw.as_ref()?.line);
        let bare_after = list_ends.or((key.is_strict() || has_own_board || answers.yes.is_some())
            .then_some(walk.map_or(0, |walk| walk.goal_line)));
        let is_sound = |walk: &&Walk| walk.flaw.is_none() && !walk.layout.is_flat;
        let solutions = walk.filter(is_sound).and_then(|walk| walk.solutions.as_ref());
        let shown = match listed {
            Some(right) if right.flaw.is_none() => Some(right),
            _ if key.is_strict() && !key.is_solvable() => self
                .drawings
                .find_false_path()?
                .map(|flaw| Shown { flaw: Some(flaw), ..Shown::default() }),
            // A flat trace can pass for a wrong list, so a drawing is the likelier claim.
            listed => self.drawings.find_path(solutions, bare_after)?.or(listed),
        };

        let stop = self.crash.flaw().or(stop).or(self.is_empty.then(Flaw::empty));
        let weighing = Weighing {
            key,
            answers: &answers,
            walk,
            shown: shown.as_ref(),
            has_stopped: stop.is_some(),
        };
        let (search, indentation) = weighing.trace(&trace);
        let (answer, path) = (weighing.answer(search.0)?, weighing.path());
        let parts = Parts {
            run: Some(stop.is_none()),
            answer: answer.0,
            search: search.0,
            indentation: indentation.0,
            path: path.0,
        };

        // The first fault is the earliest in the trace; a wrong answer or path follows from it.
        let by_line = [stop.clone(), indentation.1, search.1].into_iter().flatten();
        let mut flaw =
            by_line.min_by_key(|flaw| flaw.line.unwrap_or(usize::MAX)).or(answer.1).or(path.1);
        if let (Some(flaw), Some(stop)) = (&mut flaw, stop)
            && flaw.code != stop.code
        {
            flaw.reason += &format!("; after that, {}", stop.reason);
        }
        let praise = match (key.is_solvable(), walk.is_some(), key.is_strict()) {
            (true, _, true) => "the trace and the drawing are right",
            (true, true, false) => "the trace and the path are right",
            (true, false, false) => "the path is right",
            (false, true, _) => "the trace rightly finds no path",
            (false, false, _) => "it rightly says that there is no path",
        };

        let verdict = Verdict { flaw, praise, remarks: trace.remarks, parts };
        let recording = self.records.then(|| record(key, &verdict, trace.walk, shown));
        Ok((verdict, recording))
    }
}

/// A trace that is not asked for is judged only if it is understood, and plainly indented.
fn is_judged(key: &Key, trace: &Finding) -> bool {
    let is_understood = trace.search.as_ref().is_none_or(|flaw| flaw.code != Code::NotUnderstood);
    let is_indented = |walk: &Walk| {
        walk.layout.levels >= if walk.is_right() && !walk.frame.is_swapped { 1 } else { 2 }
    };
    key.is_strict() || is_understood && trace.walk.as_ref().is_some_and(is_indented)
}
