//! Finds where a hand-in's trace begins, walks it, and says what is wrong with it.

mod diagnosis;
mod indentation;
mod log;
mod trail;
mod walk;

pub use log::Log;
pub use walk::Walk;

use super::frame::Frame;
use crate::app::count;
use crate::app::judge::key::Key;
use crate::app::judge::read::{Mention, Reading, Wording, lines};
use crate::app::judge::verdict::{Code, Flaw, Part};
use crate::{Error, Place, Position};

pub struct Trace<'a> {
    key: &'a Key,
    reading: &'a Reading<'a>,
    pub walk: Option<Walk<'a>>,
    /// How its positions are numbered, if it is right only in another way than ours.
    misnumbered: Option<Flaw>,
}

/// The positions of each line that may be a move.
fn move_lines(mentions: &[Mention]) -> impl Iterator<Item = &[Mention]> + Clone {
    let lines = mentions.chunk_by(|last, next| last.line() == next.line());
    lines.filter(|line| line.len() == 1 || line.len() == 2 && line[0].is_punctuated)
}

impl<'a> Trace<'a> {
    /// The trace is read as it stands. Another numbering counts only if it makes the trace right.
    pub fn follow(key: &'a Key, reading: &'a Reading, records: bool) -> Result<Self, Error> {
        let walk = |frame: Frame, known: Option<Wording>| {
            walk_from_start(key, &reading.mentions, frame, known, records)
        };
        let mut trace = Self { key, reading, walk: walk(Frame::PLAIN, None)?, misnumbered: None };
        // If the very first move in some words is wrong, they were taken for a remark.
        if let Some(line) = trace.passed_over_move() {
            trace.walk = walk(Frame::PLAIN, Some(line.wording))?;
        }
        let is_sound = |walk: &Walk| {
            walk.is_right() || walk.is_beside_the_goal() && walk.indentation.flaw.is_none()
        };
        for frame in Frame::ALL.into_iter().skip(1) {
            if trace.is(|walk| is_sound(walk) && walk.trail.steps > 0) {
                break;
            }
            let is_evident = |other: &Walk| other.trail.steps > 0 || trace.walk.is_none();
            if let Some(other) = walk(frame, None)?.filter(is_sound).filter(is_evident) {
                let why = format!(
                    "the trace is right only if {}; print the row first, and count from 0",
                    frame.difference()
                );
                trace.misnumbered =
                    Some(Flaw::at(other.indentation.start.line(), Code::WrongStart, why));
                trace.walk = Some(other);
            }
        }
        Ok(trace)
    }

    /// A line that names a cell which the unfinished trace should have gone on to, other than the goal.
    fn passed_over_move(&self) -> Option<&'a Mention> {
        let walk = self.walk.as_ref().filter(|walk| {
            walk.flaw.is_none() && !walk.is_complete() && !walk.is_beside_the_goal()
        })?;
        let is_missed = |at: Position| {
            self.key.is_open(at)
                && !walk.trail.was_considered(at)
                && walk.may_follow(at)
                && !self.key.maze().is_goal(at)
        };
        let mut later = move_lines(&self.reading.mentions)
            .flatten()
            .filter(|mention| mention.line() > walk.indentation.start.line());
        later.find(|mention| is_missed(mention.at))
    }

    /// A trace need not name the goal, if it gets beside it and the hand-in says or shows the rest.
    pub fn take_goal_as_reached(&mut self) {
        self.walk.iter_mut().for_each(|walk| walk.has_reached_goal |= walk.is_beside_the_goal());
    }

    pub fn search(&self) -> Part {
        let Some(walk) = &self.walk else { return self.without_a_start() };
        if let Some(flaw) = &walk.flaw {
            return Part::Wrong(flaw.clone());
        }
        if let Some(flaw) = &self.misnumbered {
            return Part::Unsure(flaw.clone());
        }
        let giving_up = (!walk.is_complete())
            .then(|| diagnosis::giving_up(&walk.trail, walk.indentation.is_flat));
        match (giving_up.flatten(), self.unread_line()) {
            (None, _) => Part::Right,
            (Some(_), Some(line)) => not_understood(line),
            (Some(flaw), None) => Part::Wrong(flaw),
        }
    }

    pub fn indentation(&self) -> Part {
        self.walk.as_ref().map_or(Part::Unjudged, |walk| {
            walk.indentation.flaw.clone().map_or(Part::Right, Part::Wrong)
        })
    }

    /// An indented line that may be a move in a form that we do not know.
    fn unread_line(&self) -> Option<usize> {
        let crowded = self.reading.mentions.chunk_by(|last, next| last.line() == next.line());
        let most = if self.walk.is_some() { 2 } else { 1 };
        let mut crowded = crowded
            .filter(|line| line.len() > most && line[0].indent() > 0 && line[0].is_punctuated);
        self.reading
            .stray_number
            .map(|line| line.number)
            .or(crowded.next().map(|line| line[0].line()))
    }

    fn without_a_start(&self) -> Part {
        if let Some(line) = self.unread_line() {
            return not_understood(line);
        }
        let start = self.key.maze().starts().next().unwrap_or(Position::new(0, 0));
        let mut mentions = move_lines(&self.reading.mentions).flatten();
        let indented =
            mentions.clone().find(|mention| mention.indent() > 0 && mention.is_punctuated);
        if let Some(first) =
            indented.and_then(|indented| mentions.find(|first| first.wording == indented.wording))
        {
            let why = format!("the trace must begin with the start, {start}, not indented");
            return Part::Wrong(Flaw::at(first.line(), Code::WrongStart, why));
        }
        // The trace may rightly be one line, so it may be any line with a number.
        let mut numbered = lines(self.reading.text)
            .filter(|line| line.body.contains(|c: char| c.is_ascii_digit()));
        let is_short = self.key.fewest_moves().map_or(self.key.reached == 1, |moves| moves == 1);
        match numbered.find(|line| is_short || line.indent > 0) {
            Some(line) => not_understood(line.number),
            None => Part::Wrong(Flaw::new(
                Code::NoTrace,
                format!("there is no trace; it begins with a line such as `Considering {start}`"),
            )),
        }
    }

    /// Whether there is a trace, and it passes `test`.
    pub fn is(&self, test: impl FnOnce(&Walk) -> bool) -> bool {
        self.walk.as_ref().is_some_and(test)
    }

    pub fn is_judged(&self) -> bool {
        self.key.is_traced() || self.is_clearly_a_trace()
    }

    /// Whether a trace that was not asked for is plainly one, so that it is worth judging.
    pub fn is_clearly_a_trace(&self) -> bool {
        self.is(|walk| match walk.is_right() {
            true => walk.deepest >= 1,
            false => walk.deepest >= 2 && walk.indentation.flaw.is_none() && !walk.has_remarks,
        })
    }

    /// Whether there is a trace, and the output goes on below it.
    pub fn is_followed_by_text(&self) -> bool {
        self.is(|walk| {
            lines(self.reading.text).skip(walk.trail.last_line).any(|line| !line.body.is_empty())
        })
    }

    pub fn remarks(&self) -> Vec<String> {
        let Some(walk) = &self.walk else { return Vec::new() };
        // The textbook's moor keeps no marks, and need not.
        let is_wasteful =
            walk.trail.repeats > 0 && matches!(self.key.maze().start(), Place::Cell(_));
        let waste = is_wasteful.then(|| format!(
            "it enters a cell again after backing out of it ({}); leaving cells marked would save that wasted work",
            count(walk.trail.repeats, "time")
        ));
        let sample = walk.indentation.follows_the_sample.then(|| "its first line is indented, as in the sheet's sample; the start needs no indentation".into());
        let going_on =
            walk.has_searched_on.then(|| "it searches on after it has reached the end".into());
        [waste, sample, going_on].into_iter().flatten().collect()
    }
}

/// `known` is a wording that is known to be that of moves.
fn walk_from_start<'a>(
    key: &'a Key,
    mentions: &[Mention],
    frame: Frame,
    known: Option<Wording>,
    records: bool,
) -> Result<Option<Walk<'a>>, Error> {
    let Some(start) = beginning(key, mentions, frame) else { return Ok(None) };
    let mut walk = Walk::new(key, frame, start, records)?;
    walk.move_wordings.extend(known);
    for line in move_lines(mentions).skip_while(|line| line[0].line() <= start.line()) {
        if !walk.take(line)? {
            break;
        }
    }
    Ok(Some(walk))
}

/// The start's own line. One with an indented line below it comes first, since any other may be
/// a banner. It is the first line in its words, so that it is not a later move back to the start.
fn beginning(key: &Key, mentions: &[Mention], frame: Frame) -> Option<Mention> {
    let is_start = |mention: &Mention| key.maze().is_start(frame.read(mention.at));
    let starts = || {
        move_lines(mentions)
            .filter(|line| line.len() == 1 && is_start(&line[0]))
            .map(|line| &line[0])
    };
    let first_like = |start: &Mention| {
        mentions.iter().find(|first| first.wording == start.wording).filter(|first| is_start(first))
    };
    let is_above_a_move = |start: &&Mention| {
        let next = mentions.partition_point(|mention| mention.line() <= start.line());
        start.indent() == 0 && mentions.get(next).is_some_and(|next| next.indent() > 0)
    };
    match starts().find(is_above_a_move) {
        Some(start) => first_like(start).or(Some(start)).copied(),
        None => first_like(starts().next()?).copied(),
    }
}

fn not_understood(line: usize) -> Part {
    let advice =
        "the trace could not be read from here; give each line one position, such as (1,0)";
    Part::Unsure(Flaw::at(line, Code::NotUnderstood, advice))
}
