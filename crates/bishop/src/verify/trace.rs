//! Picks the trace out of a hand-in, and checks its start and its indentation.

use maze_core::report::{count, escape::quoted};
use maze_core::{Error, Position};

use super::line::{Line, Positions, wording};
use super::walk::Walk;
use super::{Failure, Key};

/// The most lines with a position that are remembered from above the first indented one.
const MAX_OPENING: usize = 1000;

const NO_INDENTATION: &str =
    "no indentation; indent each line after the start by two spaces a move";

pub struct Trace<'a> {
    key: &'a Key,
    /// Candidates for the start's line, with the position and the wording of each.
    opening: Vec<(Line, Position, String)>,
    /// The text before the position in the first indented line, which sets the wording.
    sample: Option<String>,
    walk: Walk<'a>,
    /// The same trace with row and column swapped, for as long as that is legal. It is
    /// needed only where the start itself does not give that slip away.
    mirror: Option<Walk<'a>>,
    failure: Option<Failure>,
    last_line: usize,
    passed_over: usize,
}

impl<'a> Trace<'a> {
    pub fn new(key: &'a Key) -> Result<Self, Error> {
        let start = key.board.start;
        Ok(Self {
            key,
            opening: Vec::new(),
            sample: None,
            walk: Walk::new(key)?,
            mirror: (start == swapped(start)).then(|| Walk::new(key)).transpose()?,
            failure: None,
            last_line: 0,
            passed_over: 0,
        })
    }

    pub fn walk(&self) -> &Walk<'a> {
        &self.walk
    }

    pub fn is_sound(&self) -> bool {
        self.failure.is_none()
    }

    /// Whether further lines could change nothing.
    pub fn is_settled(&self) -> bool {
        !self.is_sound() && self.mirror.is_none()
    }

    /// Takes any line, and says whether it holds a position.
    pub fn take(&mut self, line: &Line) -> Result<bool, Error> {
        let (at, before) = match line.positions() {
            Positions::None => return Ok(false),
            Positions::Many => {
                self.passed_over += usize::from(line.indent > 0);
                return Ok(true);
            }
            Positions::One(at, before) => (at, before),
        };
        match &self.sample {
            None if line.indent == 0 && !line.has_tab_indent() => {
                self.opening.truncate(MAX_OPENING - 1);
                self.opening.push((line.copy()?, at, wording(before).collect()));
            }
            None => {
                self.sample = Some(before.into());
                match self.check_start(&wording(before).collect::<String>(), Some((line, at))) {
                    Ok(()) => self.step(line, at)?,
                    Err(failure) => (self.failure, self.mirror) = (Some(failure), None),
                }
            }
            Some(sample) if sample == before || wording(sample).eq(wording(before)) => {
                self.step(line, at)?
            }
            Some(_) => self.passed_over += usize::from(line.indent > 0),
        }
        Ok(true)
    }

    /// What is wrong with the trace as a whole, if anything.
    pub fn finish(&mut self) -> Option<Failure> {
        if self.sample.is_none() {
            // With no indented line, a wording that comes twice is that of a flat trace.
            let wordings: Vec<&String> =
                self.opening.iter().map(|(_, _, wording)| wording).collect();
            let repeated =
                (0..wordings.len()).find(|&index| wordings[..index].contains(&wordings[index]));
            let worded = repeated.map_or(String::new(), |index| wordings[index].clone());
            self.failure = self.check_start(&worded, None).err();
        }
        let mut failure = self.failure.take().or_else(|| self.gave_up())?;
        if self.mirror.as_ref().is_some_and(|mirror| mirror.missed_move().is_none())
            && self.sample.is_some()
        {
            failure.reason += "; row and column are swapped throughout: print the row first";
        }
        Some(failure)
    }

    fn step(&mut self, line: &Line, at: Position) -> Result<(), Error> {
        if let Some(mirror) = &mut self.mirror
            && (indentation_slip(line, mirror).is_some()
                || mirror.step(line.indent / 2, swapped(at))?.is_some())
        {
            self.mirror = None;
        }
        if self.is_sound() {
            let slip = match indentation_slip(line, &self.walk) {
                None => self.walk.step(line.indent / 2, at)?,
                slip => slip,
            };
            self.failure = slip.map(|what| Failure::at(line, &what));
            self.last_line = line.number;
        }
        Ok(())
    }

    /// Looks for the start among the lines above the first `indented` one. Lines `worded`
    /// like the trace come first, but the start may have a wording of its own.
    fn check_start(
        &mut self,
        worded: &str,
        indented: Option<(&Line, Position)>,
    ) -> Result<(), Failure> {
        let start = self.key.board.start;
        let mut candidates: Vec<_> =
            self.opening.iter().filter(|(_, _, wording)| wording == worded).collect();
        let are_trace_lines = !candidates.is_empty();
        if !are_trace_lines {
            candidates = self.opening.iter().collect();
        }
        if let Some(index) = candidates.iter().position(|&&(_, at, _)| at == start) {
            self.last_line = candidates[index].0.number;
            return match candidates.get(index + 1) {
                Some((line, ..)) if are_trace_lines => Err(Failure::at(line, NO_INDENTATION)),
                _ => Ok(()),
            };
        }

        let wrong = candidates.iter().map(|(line, at, _)| (line, *at));
        let suspect = wrong
            .chain(indented)
            .find(|&(_, at)| are_trace_lines || at == start || start_slip(start, at).is_some());
        Err(match suspect.or(indented) {
            Some((line, at)) if at == start => {
                Failure::at(line, "the start is indented; indentation begins with the first move")
            }
            Some((line, at)) => {
                let slip = start_slip(start, at).map_or(String::new(), |slip| format!(": {slip}"));
                Failure::at(
                    line,
                    &format!("the trace must begin with the start, {start}, not indented{slip}"),
                )
            }
            None => Failure::overall(format!(
                "there is no trace; it begins with a line such as `Considering {start}`"
            )),
        })
    }

    fn gave_up(&self) -> Option<Failure> {
        let (from, to) = self.walk.missed_move()?;
        let (last, end) = (self.last_line, self.key.board.end);
        let mut reason = if self.key.is_solvable() {
            format!(
                "the trace gives up or is cut short at line {last}, but there is a path to the end, {end}"
            )
        } else {
            format!(
                "the trace gives up too early or is cut short at line {last}; there is no path, but it must try every reachable cell to know that"
            )
        };
        reason += &format!(": from {from} a bishop could move to {to}, which is never considered");
        if self.passed_over > 0 {
            let lines = count(self.passed_over, "indented line");
            let sample = self.sample.as_deref().map(|sample| quoted(sample, 40));
            let worded = sample.map_or(String::new(), |sample| format!(", after {sample}"));
            reason += &format!(" ({lines} passed over; a trace line holds one position{worded})");
        }
        Some(Failure::overall(reason))
    }
}

fn indentation_slip(line: &Line, walk: &Walk) -> Option<String> {
    let most = 2 * (walk.depth() + 1);
    let spaces = || count(line.indent, "space");
    Some(match line.indent {
        _ if line.has_tab_indent() => {
            "indented with a tab; the width of indentation is two spaces a move".into()
        }
        0 => NO_INDENTATION.into(),
        indent if indent % 2 == 1 || (indent > most && most == 2) => {
            format!("indented by {}; the width of indentation is two spaces a move", spaces())
        }
        indent if indent > most => {
            format!(
                "indented by {}, but one move deeper than the line before is {most}; indentation is two spaces a move",
                spaces()
            )
        }
        _ => return None,
    })
}

/// The usual slip that would print `start` as `printed`.
fn start_slip(start: Position, printed: Position) -> Option<&'static str> {
    let from_one = Position::new(start.row + 1, start.col + 1);
    let slips = [
        (from_one, "this is counting from 1; count rows and columns from 0"),
        (swapped(start), "row and column are swapped; print the row first"),
        (
            swapped(from_one),
            "row and column are swapped, and counting from 1; print the row first, and count from 0",
        ),
    ];
    slips.into_iter().find(|&(slip, _)| slip == printed).map(|(_, name)| name)
}

fn swapped(at: Position) -> Position {
    Position::new(at.col, at.row)
}
