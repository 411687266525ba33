//! The two tables that turn evidence into a verdict. The manual has the same two.
//!
//! A failure needs a witness. Where there is neither proof nor witness, the outcome is unsure.

use super::bug::Bug;
use super::check::path::{Showings, Shown};
use super::check::trace::{Trace, Walk};
use super::key::Key;
use super::needs::{Need, Side, needs};
use super::read::rows::may_be_a_row;
use super::read::{Line, Reading, Spans, lines};
use super::request::Request;
use super::verdict::{Code, Findings, Flaw, Part, doubt};
use crate::Error;
use crate::app::puzzle::Limit;

pub struct Evidence<'a> {
    pub key: &'a Key,
    pub reading: &'a Reading<'a>,
    pub trace: Trace<'a>,
    pub paths: Showings,
    /// The lines that are drawings of the board.
    pub drawn: Spans,
    pub request: &'a Request<'a>,
}

impl Evidence<'_> {
    /// For the sheet that asks for a trace and a drawing, and for no words.
    pub fn trace_and_drawing_table(&self) -> Result<Findings, Error> {
        let (search, is_solvable) = (self.trace.search(), self.key.is_solvable());
        let path = match (is_solvable, &self.paths.right, &self.paths.wrong) {
            (true, Some(_), _) => Part::Right,
            (true, None, Some(wrong)) => self.wrong_path(wrong.flaw.clone()),
            (true, None, None) => self.missing_drawing(),
            (false, ..) => self.false_path(true).map_or(Part::Unjudged, Part::Wrong),
        };
        let has_found_path = self.paths.right.is_some()
            || self.paths.wrong.is_some()
            || self.trace.is(|walk| walk.has_reached_goal);
        let answer = match (
            is_solvable,
            self.if_after_the_trace(self.reading.denial),
            self.if_after_the_trace(self.reading.success),
        ) {
            (true, Some(denial), _) => Part::Wrong(self.false_denial(Some(denial))?),
            (true, None, success) if has_found_path || success.is_some() => Part::Right,
            (false, _, Some(success)) => Part::Wrong(false_success(success)),
            (false, ..) if path.wrong().is_some() => path.clone(),
            (false, Some(_), None) => Part::Right,
            // With no word on it, the search is the answer.
            _ if self.request.judges("search") || matches!(search, Part::Right) => search.clone(),
            // A course that asks for no trace may have its answer in any words.
            (true, ..) => self.answer_with_a_path()?,
            (false, ..) => self.answer_without_a_path(),
        };
        let praise = if is_solvable {
            "the trace and the drawing are right"
        } else {
            "the trace rightly finds no path"
        };
        // Where only the indentation is judged, it is what a missing trace costs.
        let indentation = match self.trace.walk {
            None if !self.request.judges("search") => search.clone(),
            _ => self.trace.indentation(),
        };
        Ok(Findings {
            search: self.request.unless_waived("search", search),
            indentation: self.request.unless_waived("indentation", indentation),
            answer: self.request.unless_waived("answer", answer),
            path: self.request.unless_waived("path", path),
            praise,
            remarks: self.remarks(),
            ..Findings::default()
        })
    }

    /// For every other sheet. Those ask for the path or a denial, in any form.
    pub fn path_or_denial_table(&self) -> Result<Findings, Error> {
        let (answer, path, praise) = if self.key.is_solvable() {
            let answer = self.answer_with_a_path()?;
            let path = self.path(&answer);
            (answer, path, "the path is right")
        } else {
            (self.answer_without_a_path(), Part::Unjudged, "it rightly says that there is no path")
        };
        let answer = self.request.unless_waived("answer", answer);
        let path = self.request.unless_waived("path", path);
        let mut findings = Findings { answer, path, praise, ..Findings::default() };
        // A trace was not asked for, so it fails nobody. But it may show why a hand-in fails.
        let has_failed = findings.answer.wrong().or(findings.path.wrong()).is_some();
        let search =
            Some(&self.trace).filter(|trace| trace.is_clearly_a_trace()).map(Trace::search);
        let is_right = self.trace.is(|walk| walk.is_right());
        match search {
            Some(_) if is_right => {
                (findings.search, findings.indentation) = (Part::Right, Part::Right)
            }
            Some(Part::Wrong(flaw)) if has_failed => {
                (findings.search, findings.indentation) = (Part::Wrong(flaw), Part::Right)
            }
            Some(Part::Wrong(Flaw { line: Some(line), reason, .. })) => {
                findings.remarks.push(format!("its trace goes wrong at line {line}: {reason}"));
            }
            _ => {}
        }
        findings.remarks.extend(self.remarks());
        Ok(findings)
    }

    /// A right trace of two moves or more; or such a path, unless it is just all the open cells.
    pub fn shows_a_search(&self) -> bool {
        let open_cells = self.key.maze().open().cells().iter().filter(|&&is_open| is_open).count();
        let is_traced =
            |walk: &Walk| walk.trail.open_cells > 2 && walk.flaw.is_none() && walk.is_complete();
        self.paths.right.as_ref().is_some_and(|path| (3..open_cells).contains(&path.length()))
            || self.key.is_traced() && self.trace.is(is_traced)
    }

    fn answer_with_a_path(&self) -> Result<Part, Error> {
        let (text, words) = (self.reading.text, &self.request.manner.words);
        if let Some(listed) = self.if_after_the_trace(self.reading.denial) {
            return Ok(Part::Wrong(self.false_denial(Some(listed))?));
        }
        if self.paths.right.is_some() {
            return Ok(Part::Right);
        }
        let denial = self.course_denial().or_else(|| words.witnessed_no(text));
        if denial.is_some() || self.request.denies_in_errors() {
            return Ok(Part::Wrong(self.false_denial(denial)?));
        }
        let judges_the_path = self.request.judges("path");
        // Cells that stop short of the goal may be just those that it tried.
        let offers_a_path =
            self.wrong_showing().is_some_and(|it| it.joins_the_ends || judges_the_path);
        if offers_a_path || self.reading.success.is_some() || words.says_yes(text).is_some() {
            return Ok(Part::Right);
        }
        if judges_the_path {
            return Ok(Part::Unjudged);
        }
        let advice = "there is a path, and no line could be read as saying so; print `Path found` on a line of its own";
        Ok(Part::Unsure(doubt(Code::NoAnswer, self.unread_lines(), advice)))
    }

    /// The path, on a board that has one.
    fn path(&self, answer: &Part) -> Part {
        let is_one_move = self.key.fewest_moves() == Some(1);
        let says_yes = || self.request.manner.words.says_yes(self.reading.text).is_some();
        if self.paths.right.is_some() || is_one_move && says_yes() {
            return Part::Right;
        }
        if let Some(wrong) = self.wrong_showing() {
            return self.wrong_path(wrong.flaw.clone());
        }
        if answer.wrong().is_some() {
            return Part::Wrong(Flaw::new(Code::NoPathShown, "no path is shown"));
        }
        let advice = if self.paths.is_swapped {
            "the list is a path only with row and column swapped; print the row first"
        } else {
            "no path could be read; list its positions from the start to the goal, as (0,0) (1,1), or its moves, as s e se, or mark it on the board"
        };
        Part::Unsure(doubt(Code::NoPathShown, self.unread_lines(), advice))
    }

    fn wrong_showing(&self) -> Option<&Shown> {
        self.paths.wrong.as_ref().filter(|_| !self.paths.is_swapped)
    }

    fn answer_without_a_path(&self) -> Part {
        let (text, words, puzzle) =
            (self.reading.text, &self.request.manner.words, &self.key.puzzle);
        let denies_plainly = self.reading.denial.is_some()
            || self.request.denies_in_errors()
            || self.course_denial().is_some();
        let denies =
            denies_plainly || self.request.no_path == Some("") || words.may_deny(text, puzzle);
        let own_success = || words.witnessed_yes(text, puzzle).filter(|_| !denies_plainly);
        let success = self.if_after_the_trace(self.reading.success).or_else(own_success);
        match self.false_path(denies).or(success.map(false_success)) {
            Some(flaw) => Part::Wrong(Flaw { code: Code::WrongAnswer, ..flaw }),
            None if denies => Part::Right,
            None => {
                let advice = "there is no path, and no line could be read as saying so; print `No path` on a line of its own";
                Part::Unsure(doubt(Code::NoAnswer, self.unread_lines(), advice))
            }
        }
    }

    /// The last line in the course's words for there being no path.
    fn course_denial(&self) -> Option<usize> {
        self.request.no_path?;
        let in_its_words = |line: &Line| self.request.has_course_words(line.body);
        lines(self.reading.text).filter(in_its_words).last().map(|line| line.number)
    }

    /// What was said before an indented trace went on was not the answer.
    fn if_after_the_trace(&self, line: Option<usize>) -> Option<usize> {
        let walk =
            self.trace.walk.as_ref().filter(|walk| walk.deepest > 0 && !walk.indentation.is_flat);
        line.filter(|&line| walk.is_none_or(|walk| line > walk.trail.last_line))
    }

    /// A way from the start to the goal, where there is none. A list that goes wrong only at a
    /// blocked goal may be a trace, if the program then `denies` that it is a path.
    fn false_path(&self, denies: bool) -> Option<Flaw> {
        let ends_wrong = |flaw: &Flaw| flaw.to.is_some_and(|at| self.key.maze().is_goal(at));
        let doubtful = self.paths.may_be_a_trace.as_ref().and_then(|shown| shown.flaw.clone());
        let way = self
            .paths
            .wrong
            .as_ref()
            .filter(|shown| shown.joins_the_ends)
            .and_then(|shown| shown.flaw.clone());
        let flaw = way.or(doubtful.filter(|flaw| !denies && ends_wrong(flaw)))?;
        Some(Flaw {
            reason: format!("this shows a path, but the maze has no solution; {}", flaw.reason),
            ..flaw
        })
    }

    fn false_denial(&self, line: Option<usize>) -> Result<Flaw, Error> {
        let who = if line.is_some() { "this" } else { "standard error" };
        let what = format!("{who} says that there is no path, but there is one");
        let mut flaw = Flaw { line, ..Flaw::new(Code::WrongAnswer, what) };
        if self.paths.right.is_some() || self.key.maze().open().cells().len() > Limit::PICTURE.cells
        {
            return Ok(flaw);
        }
        if self.trace.is_clearly_a_trace() && self.trace.is(|walk| walk.has_reached_goal) {
            return Ok(self.with_lost_result(flaw));
        }
        let needed = needs(self.key.maze())?;
        let moves = needed.iter().filter(|need| matches!(need, Need::Move(_)));
        let moves = moves.map(Need::to_string).collect::<Vec<_>>().join(", ");
        if !moves.is_empty() {
            flaw.reason += &format!("; every path here needs: {moves}");
        }
        Ok(flaw)
    }

    fn wrong_path(&self, flaw: Option<Flaw>) -> Part {
        let has_searched_on = self.trace.is(|walk| walk.has_searched_on);
        flaw.map_or(Part::Right, |flaw| {
            Part::Wrong(if has_searched_on { self.with_lost_result(flaw) } else { flaw })
        })
    }

    /// Adds why a trace may get to the goal, and the program not notice.
    fn with_lost_result(&self, flaw: Flaw) -> Flaw {
        let Some(walk) = &self.trace.walk else { return flaw };
        let (maze, trail) = (self.key.maze(), &walk.trail);
        let is_suspect = |side: &Side| {
            maze.goals().any(|goal| trail.was_reached(goal) && side.holds(goal, maze.open()))
        };
        let sides = trail.unused_sides().into_iter().filter(is_suspect);
        let lacks = sides.map(|side| Bug::Lacks(Need::Side(side)));
        let bugs = [Bug::LosesAResult].into_iter().chain(lacks).collect();
        let (code, then) = if walk.has_searched_on {
            (Code::SearchesOn, " and searched on")
        } else {
            (flaw.code, "")
        };
        Flaw { code, reason: format!("{}; it reached the end{then}", flaw.reason), bugs, ..flaw }
    }

    /// The drawing is proved missing only if no line below the trace could be a row of it.
    fn missing_drawing(&self) -> Part {
        let advice = "print the maze as it stands in its file, with the path marked";
        let trace_end = self.trace.walk.as_ref().map_or(0, |walk| walk.trail.last_line);
        let symbols = &self.key.puzzle.kind.symbols;
        let may_be_drawn = |line: &Line| {
            may_be_a_row(line.body, symbols) || line.body.contains(&symbols.blocked[..])
        };
        let mut unread = self
            .unread_lines()
            .filter(|line| line.number > trace_end && !line.body.is_empty() && may_be_drawn(line))
            .peekable();
        match unread.peek() {
            Some(_) => Part::Unsure(doubt(
                Code::NoPathShown,
                unread,
                &format!("no drawing could be read; {advice}"),
            )),
            None => self.wrong_path(Some(Flaw::new(
                Code::NoPathShown,
                format!("no marked drawing follows the trace; {advice}"),
            ))),
        }
    }

    fn unread_lines(&self) -> impl Iterator<Item = Line<'_>> {
        lines(self.reading.text).filter(|line| {
            !self.drawn.overlaps(&(line.number..=line.number))
                && !self.reading.own_board.contains(&line.number)
        })
    }

    fn remarks(&self) -> Vec<String> {
        let mut remarks = if self.trace.is_judged() { self.trace.remarks() } else { Vec::new() };
        if let (Some(_), Some(Flaw { line: Some(line), reason, .. })) =
            (&self.paths.right, &self.paths.through_a_wall)
        {
            remarks.push(format!("it also shows a wrong path, at line {line}: {reason}"));
        }
        remarks
    }
}

fn false_success(line: usize) -> Flaw {
    Flaw::at(line, Code::WrongAnswer, "this says that there is a path, but there is none")
}
