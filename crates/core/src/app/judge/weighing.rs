//! Turns what was found in a hand-in into the parts of its verdict.

use anyhow::Result;

use super::claims::{Answers, Line};
use super::path::Shown;
use super::trace::{Finding, Walk};
use super::{Code, Flaw, Key, Need, Side, needs};
use crate::app::puzzle::Limit;

/// A part of the verdict: whether it is right, if that can be told, and if not, why.
type Part = (Option<bool>, Option<Flaw>);

fn part(flaw: Option<Flaw>) -> Part {
    (Some(flaw.is_none()), flaw)
}

pub struct Weighing<'a> {
    pub key: &'a Key,
    pub answers: &'a Answers,
    pub walk: Option<&'a Walk<'a>>,
    pub shown: Option<&'a Shown>,
    /// Whether the program stopped early. What it never got to is then not held against it.
    pub has_stopped: bool,
}

impl Weighing<'_> {
    fn missing(&self, flaw: Flaw) -> Part {
        if self.has_stopped { (None, None) } else { part(Some(flaw)) }
    }

    pub fn trace(&self, trace: &Finding) -> (Part, Part) {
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

    pub fn answer(&self, is_search_right: Option<bool>) -> Result<Part> {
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
                (None, None, Some(flaw)) => {
                    let reason = format!("the output shows a path, but there is none{why}");
                    self.missing(Flaw { code: Code::WrongAnswer, reason, ..flaw.clone() })
                }
                // The bishop's sheet asks for no words where there is no path.
                (None, None, None) if key.is_strict() => {
                    (is_search_right.filter(|&is_right| is_right || !self.has_stopped), None)
                }
                (None, None, None) => self.missing(Flaw::new(
                    Code::NoAnswer,
                    "there is no path, and the output does not say so; print `No path`",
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
            let code = if walk.has_searched_on { Code::SearchesOn } else { Code::WrongAnswer };
            return Ok(Flaw::at(line, code, &format!("{wrong}; {}", self.lost_result(walk))));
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
            "it reached the end{}: return the result of the recursive call{or_else}",
            if walk.has_searched_on { " and searched on" } else { "" }
        )
    }

    pub fn path(&self) -> Part {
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
