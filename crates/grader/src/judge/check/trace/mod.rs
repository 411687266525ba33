//! Says what is wrong with a submission's trace. `start` finds it, and `walk` follows it line by line.

mod diagnosis;
mod indentation;
mod log;
mod order;
mod start;
mod trail;
mod walk;

use maze_app::count;
use maze_core::{Error, Place, Position};

use crate::judge::convention::Numbering;
use crate::judge::flaw::{Code, Flaw};
use crate::judge::key::Key;
use crate::judge::parts::Finding;
use crate::judge::read::{Mention, Reading, lines};
pub use log::Log;
use start::move_lines;
pub use walk::Walk;

pub struct Trace<'a> {
    key: &'a Key,
    reading: &'a Reading<'a>,
    /// The walk that counts.
    pub walk: Option<Walk<'a>>,
    /// The numbering that is due: the program's own if that is known, and otherwise the plain one.
    due: Numbering,
    /// A walk in another numbering that may do better, until [`Self::conclude`] has chosen. A trace
    /// that counts from 1 has `(2,1)` for a start at `(1,0)`, so only this walk finds its start.
    alternative: Option<Walk<'a>>,
}

impl<'a> Trace<'a> {
    /// Unless the program's numbering is `known`, a trace that is wrong as it stands is also tried
    /// in the others.
    pub fn follow(
        key: &'a Key,
        reading: &'a Reading,
        known: Option<Numbering>,
        records: bool,
    ) -> Result<Self, Error> {
        let walk_in =
            |numbering: Numbering| start::walk(key, &reading.mentions, numbering, records);
        let due = known.unwrap_or(Numbering::PLAIN);
        let mut trace = Self { key, reading, walk: walk_in(due)?, due, alternative: None };
        let is_backwards = trace.walk.is_none() && trace.printed_on_return().is_some();
        if known.is_some()
            || is_backwards
            || trace.is(|walk| walk.may_be_right() && walk.trail.steps > 0)
        {
            return Ok(trace);
        }
        let mut others = Vec::new();
        for numbering in Numbering::ALL.into_iter().filter(|&numbering| numbering != due) {
            others.extend(walk_in(numbering)?.filter(|other| trace.is_better_read_as(other)));
        }
        let rank = |walk: &Walk| (walk.may_be_right(), walk.trail.steps);
        trace.alternative = others.into_iter().rev().max_by_key(rank);
        Ok(trace)
    }

    fn printed_on_return(&self) -> Option<Mention> {
        start::printed_on_return(self.key, &self.reading.mentions, self.due)
    }

    fn is_better_read_as(&self, other: &Walk) -> bool {
        let has_moved = other.trail.steps > 0;
        let may_be_right = other.may_be_right() && !other.has_skipped_a_move();
        match &self.walk {
            // The due numbering finds a start as early, so the other has to make all of it right.
            Some(walk) if walk.start.line() <= other.start.line() => may_be_right && has_moved,
            // Only the other numbering finds the start, so it also tells better what is wrong.
            Some(walk) => has_moved && (may_be_right || other.trail.steps > walk.trail.steps),
            None => may_be_right || has_moved,
        }
    }

    pub fn likeliest_walk(&self) -> Option<&Walk<'a>> {
        self.alternative.as_ref().or(self.walk.as_ref())
    }

    /// The numbering in which to speak to this program's author.
    pub fn numbering(&self) -> Numbering {
        // A row such as `1 1` reads as a start that counts from 1.
        let is_a_trace = |walk: &&Walk| self.key.asks_for_a_trace() || walk.is_clearly_a_trace();
        self.likeliest_walk().filter(is_a_trace).map_or(self.due, |walk| walk.trail.numbering)
    }

    /// Settles which walk counts. A trace need not name the goal, if it gets beside it and the
    /// submission `claims_the_goal` by saying or showing the rest.
    pub fn conclude(&mut self, claims_the_goal: bool) {
        if claims_the_goal {
            self.walk.iter_mut().chain(&mut self.alternative).for_each(Walk::finish_the_last_move);
        }
        let Some(alternative) = self.alternative.take() else { return };
        let starts_earlier =
            self.walk.as_ref().is_none_or(|due| alternative.start.line() < due.start.line());
        // With the start on the diagonal, a search that lacks a move may get to the goal in a mirror.
        let has_failed_to_notice = self.key.is_solvable()
            && !claims_the_goal
            && (alternative.has_searched_on() || self.reading.denial.is_some());
        let is_a_mirage = has_failed_to_notice && self.is(|due| due.flaw().is_none());
        if starts_earlier || (alternative.is_complete() && !is_a_mirage) {
            self.walk = Some(alternative);
        }
    }

    pub fn search(&self) -> Finding {
        let Some(walk) = &self.walk else { return Finding::Flawed(self.without_a_start()) };
        if walk.is_complete() && walk.flaw().is_none() && walk.trail.numbering == self.due {
            return Finding::Right;
        }
        Finding::Flawed(match (walk.flaw(), self.unread_line()) {
            (Some(flaw), _) => flaw.clone(),
            (None, _) if walk.is_complete() => misnumbered(walk),
            (None, Some(line)) => not_understood(line),
            (None, None) => diagnosis::giving_up(&walk.trail, walk.indentation.is_flat),
        })
    }

    pub fn indentation(&self) -> Finding {
        let Some(walk) = &self.walk else { return Finding::Unjudged };
        walk.indentation.flaw.clone().map_or(Finding::Right, Finding::Flawed)
    }

    /// An indented line that may be a move in a form that we do not know.
    fn unread_line(&self) -> Option<usize> {
        // A move may have two positions, as in `(0,0) -> (1,1)`. If no start was found, those were
        // not understood either.
        let positions_understood = if self.walk.is_some() { 2 } else { 1 };
        let mut lines = self.reading.mentions.chunk_by(|last, next| last.line() == next.line());
        let crowded = lines.find(|line| {
            line.len() > positions_understood && line[0].indent() > 0 && line[0].is_punctuated
        });
        self.reading.stray_number.map(|line| line.number).or(crowded.map(|line| line[0].line()))
    }

    fn without_a_start(&self) -> Flaw {
        if let Some(line) = self.unread_line() {
            return not_understood(line);
        }
        if let Some(first) = self.printed_on_return() {
            let why = "the trace runs backwards, and ends with the start; print each position when its call begins, and not when it returns";
            return Flaw::stated(Code::WrongStart, why).at(first.line());
        }
        let start = self.due.name(self.key.maze().starts().next().unwrap_or(Position::new(0, 0)));
        let mut mentions = move_lines(&self.reading.mentions).flatten();
        if let Some(indented) = mentions.clone().find(|it| it.indent() > 0 && it.is_punctuated) {
            let first =
                mentions.find(|first| first.wording == indented.wording).unwrap_or(indented);
            let why = format!("the trace must begin with the start, {start}, not indented");
            return Flaw::stated(Code::WrongStart, why).at(first.line());
        }
        let may_be_the_start = |mention: &Mention| {
            Numbering::ALL.iter().any(|it| self.key.maze().is_start(it.read(mention.at)))
        };
        if let Some(mention) = self.reading.mentions.iter().find(|it| may_be_the_start(it)) {
            return not_understood(mention.line());
        }
        // Where the trace may rightly be one line, it may be any line with a number.
        let may_be_one_line =
            self.key.fewest_moves().map_or(self.key.reached == 1, |moves| moves == 1);
        let mut numbered = lines(self.reading.text)
            .filter(|line| line.body.contains(|c: char| c.is_ascii_digit()));
        if let Some(line) = numbered.find(|line| may_be_one_line || line.indent > 0) {
            return not_understood(line.number);
        }
        let why = format!("there is no trace; it begins with a line such as `Considering {start}`");
        Flaw::stated(Code::NoTrace, why)
    }

    /// Whether there is a trace, and it passes `test`.
    pub fn is(&self, test: impl FnOnce(&Walk) -> bool) -> bool {
        self.walk.as_ref().is_some_and(test)
    }

    pub fn is_judged(&self) -> bool {
        self.key.asks_for_a_trace() || self.is_clearly_a_trace()
    }

    pub fn is_clearly_a_trace(&self) -> bool {
        self.is(|walk| walk.is_clearly_a_trace())
    }

    /// Whether there is a trace, and the output goes on below it.
    pub fn is_followed_by_text(&self) -> bool {
        self.is(|walk| {
            lines(self.reading.text).skip(walk.trail.last_line).any(|line| !line.body.is_empty())
        })
    }

    pub fn remarks(&self) -> Vec<String> {
        let Some(walk) = &self.walk else { return Vec::new() };
        let mut remarks = Vec::new();
        // The textbook's moor keeps no marks, and need not.
        if walk.trail.repeats > 0 && matches!(self.key.maze().start(), Place::Cell(_)) {
            remarks.push(format!(
                "it enters a cell again after backing out of it ({}); leaving cells marked would save that wasted work",
                count(walk.trail.repeats, "time")
            ));
        }
        if walk.indentation.follows_the_sample {
            remarks.push(
                "its first line is indented, as in the sheet's sample; the start needs no indentation".into(),
            );
        }
        if walk.has_searched_on() {
            remarks.push("it searches on after it has reached the end".into());
        }
        remarks
    }
}

fn misnumbered(walk: &Walk) -> Flaw {
    let difference = walk.trail.numbering.difference();
    let why =
        format!("the trace is right only if {difference}; print the row first, and count from 0");
    Flaw::guessed(Code::WrongStart, why).at(walk.start.line())
}

fn not_understood(line: usize) -> Flaw {
    let advice =
        "the trace could not be read from here; give each line one position, such as (1,0)";
    Flaw::guessed(Code::NotUnderstood, advice).at(line)
}
