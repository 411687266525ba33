//! Passes each line's claims to the judges of the trace and the path, and weighs their findings.

use anyhow::Result;

use super::claims::{Answer, Answers, Crash, Line, Reader};
use super::path::{Drawings, Lists, MoveLists, Shown};
use super::trace::{Finding, Log, Trace, Walk};
use super::{Code, Flaw, Judged, Key, Need, Parts, Side, Verdict, needs};
use crate::app::output::{Recording, Ruling, Step};
use crate::app::puzzle::Limit;
use crate::{Grid, Position};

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

/// A part of the verdict: whether it is right, if that can be told, and if not, why.
type Part = (Option<bool>, Option<Flaw>);

fn part(flaw: Option<Flaw>) -> Part {
    (Some(flaw.is_none()), flaw)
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

    pub fn board(&self) -> &Grid<bool> {
        self.key.maze().open()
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

struct Weighing<'a> {
    key: &'a Key,
    answers: &'a Answers,
    walk: Option<&'a Walk<'a>>,
    shown: Option<&'a Shown>,
    /// Whether the program stopped early. What it never got to is then not held against it.
    has_stopped: bool,
}

impl Weighing<'_> {
    fn missing(&self, flaw: Flaw) -> Part {
        if self.has_stopped { (None, None) } else { part(Some(flaw)) }
    }

    fn trace(&self, trace: &Finding) -> (Part, Part) {
        let indentation =
            if self.walk.is_some() { part(trace.indentation.clone()) } else { (None, None) };
        match trace.search.clone() {
            Some(flaw) if flaw.code == Code::NotUnderstood => ((None, Some(flaw)), (None, None)),
            Some(flaw) if matches!(flaw.code, Code::GivesUp | Code::NoTrace) => {
                (self.missing(flaw), indentation)
            }
            None if self.walk.is_none() => ((None, None), indentation),
            flaw => (part(flaw), indentation),
        }
    }

    fn answer(&self, is_search_right: Option<bool>) -> Result<Part> {
        let (key, answers) = (self.key, self.answers);
        let shown_flaw = self.shown.and_then(|shown| shown.flaw.as_ref());
        if !key.is_solvable() {
            let why = shown_flaw.map_or(String::new(), |flaw| format!("; at {}", flaw.reason));
            return Ok(match (&answers.yes, answers.denial(), shown_flaw) {
                (Some(line), ..) => part(Some(Flaw::at(
                    line,
                    Code::WrongAnswer,
                    &format!("this says that there is a path, but there is none{why}"),
                ))),
                (None, Some(_), _) => part(None),
                (None, None, Some(flaw)) if key.is_strict() => (Some(false), Some(flaw.clone())),
                // The bishop's sheet asks for no words where there is no path.
                (None, None, None) if key.is_strict() => {
                    (is_search_right.filter(|&is_right| is_right || !self.has_stopped), None)
                }
                (None, None, _) => self.missing(Flaw::new(
                    Code::NoAnswer,
                    format!(
                        "there is no path, and the output does not say so; print `No path`{why}"
                    ),
                )),
            });
        }
        let shows_right_path = self.shown.is_some() && shown_flaw.is_none();
        let is_retracted = shows_right_path || answers.yes.is_some();
        Ok(match answers.no.as_ref().or(answers.not_this_way.as_ref().filter(|_| !is_retracted)) {
            Some(line) => part(Some(self.wrong_denial(line)?)),
            None if answers.yes.is_some()
                || self.shown.is_some()
                || self.walk.is_some_and(|walk| walk.has_reached_goal) =>
            {
                part(None)
            }
            None => ((!self.has_stopped).then_some(false), None),
        })
    }

    /// For a line that says that there is no path, where there is one.
    fn wrong_denial(&self, line: &Line) -> Result<Flaw> {
        let wrong = "this says that there is no path, but there is one";
        if let Some(walk) = self.walk.filter(|walk| {
            walk.has_reached_goal && self.shown.is_none_or(|shown| shown.flaw.is_some())
        }) {
            return Ok(Flaw::at(
                line,
                Code::SearchesOn,
                &format!("{wrong}; {}", self.lost_result(walk)),
            ));
        }
        let is_small = self.key.maze().open().cells().len() <= Limit::PICTURE.cells;
        let needed =
            if is_small && self.shown.is_none() { needs(self.key.maze())? } else { Vec::new() };
        let moves: Vec<String> = needed
            .iter()
            .filter(|need| matches!(need, Need::Move(_)))
            .map(Need::to_string)
            .collect();
        let hint = if moves.is_empty() {
            String::new()
        } else {
            format!("; every path here needs: {}", moves.join(", "))
        };
        Ok(Flaw::at(line, Code::WrongAnswer, &format!("{wrong}{hint}")))
    }

    /// Why a trace may get to the goal, and the program not notice.
    fn lost_result(&self, walk: &Walk) -> String {
        let (open, goal) = (
            self.key.maze().open(),
            walk.solutions.as_ref().and_then(|solutions| solutions.first.last()),
        );
        let is_suspect = |side: &Side| goal.is_some_and(|&goal| side.holds(goal, open));
        let side = walk.unused_sides().into_iter().find(is_suspect);
        let or_else = side.map_or(String::new(), |side| {
            format!(", unless it takes {} for off the board", Need::Side(side))
        });
        format!(
            "it reached the end and searched on: return the result of the recursive call{or_else}"
        )
    }

    fn path(&self) -> Part {
        let searched_on = self.walk.filter(|walk| walk.has_searched_on);
        match (self.shown, self.key.is_solvable()) {
            (Some(shown), false) if self.key.is_strict() => part(shown.flaw.clone()),
            (_, false) => (None, None),
            (Some(Shown { flaw: None, .. }), true) => part(None),
            (shown, true) => {
                let advice = match self.key.is_strict() {
                    true => {
                        "no whole drawing follows the trace; print the maze as it stands in its file, with the path marked"
                    }
                    false => {
                        "there is a path, but the output does not show it; list its positions from the start to the goal, or its moves, or mark it on the board"
                    }
                };
                let flaw = shown
                    .and_then(|shown| shown.flaw.clone())
                    .unwrap_or(Flaw::new(Code::NoPathShown, advice));
                self.missing(match searched_on {
                    Some(walk) => Flaw {
                        code: Code::SearchesOn,
                        reason: format!("{}; {}", flaw.reason, self.lost_result(walk)),
                        ..flaw
                    },
                    None => flaw,
                })
            }
        }
    }
}

/// A replay of the trace; or of the listed path, if that is what is wrong or all that there is.
fn record(key: &Key, verdict: &Verdict, walk: Option<Walk>, shown: Option<Shown>) -> Recording {
    let listed = shown.map(|shown| shown.cells).filter(|cells| !cells.is_empty());
    let solved = verdict.ok() && key.is_solvable();
    let log = match (walk.and_then(|walk| walk.log), listed) {
        (Some(log), _) if verdict.code() != Some(Code::WrongPath) => log,
        (_, Some(cells)) => listed_steps(key, &cells),
        (log, None) => log.unwrap_or_default(),
    };
    let mut recording = Recording::of_maze(&key.puzzle);
    (recording.solved, recording.verdict) = (solved && log.len() > 0, verdict.summary());
    log.record(&mut recording, verdict.flaw.as_ref());
    recording
}

fn listed_steps(key: &Key, cells: &[(Position, usize)]) -> Log {
    let mut log = Log::default();
    for (depth, &(at, line)) in cells.iter().enumerate() {
        let ruling =
            key.maze().open().get(at).map_or(Ruling::OffBoard, |&open| {
                if open { Ruling::Entered } else { Ruling::Blocked }
            });
        log.push(Step { at, depth, ruling }, line, &at.to_string(), true);
    }
    log
}
