//! The first stage: lists what a submission shows. It knows the board's size and symbols, but neither
//! its walls nor the answer. What fits no form here is just text.

pub mod crash;
mod line;
mod mentions;
pub mod moves;
pub mod negations;
pub mod own_board;
pub mod phrases;
pub mod positions;
pub mod rows;
#[cfg(test)]
mod tests;
pub mod words;

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use maze_app::puzzle::Symbols;
use maze_app::try_push;
use maze_core::Error;

pub use line::{Line, Spans, Wording, lines, visible};
pub use mentions::{Gap, Mention};
use moves::MoveList;
use phrases::Answer;
use positions::Found;
use rows::Rows;

pub struct Reading<'a> {
    pub text: &'a str,
    /// Every position, in order. Traces and lists are made of these.
    pub mentions: Vec<Mention>,
    pub move_lists: Vec<MoveList>,
    /// The lines that drawings may be made of.
    pub rows: Rows<'a>,
    /// The last line that is a standard "no", such as `No path`, and the last that is a standard "yes".
    pub denial: Option<usize>,
    pub success: Option<usize>,
    /// Whether it has a listed success at any indentation, as the last line of a trace may.
    pub says_solved: bool,
    /// The first indented line that has a number, but no position and no wall.
    pub stray_number: Option<Line<'a>>,
    pub is_empty: bool,
    /// The lines of the board that the program drew for itself.
    pub own_board_lines: Range<usize>,
    /// The numbers of the lines that it prints on every board.
    pub fixed_lines: BTreeSet<usize>,
}

/// Reads all of `text` but the `own_board_lines`. One of the `fixed_lines`, which the program prints on
/// every board, is never read as its path, since it must be a legend or an example.
pub fn read<'a>(
    text: &'a str,
    symbols: &'a Symbols,
    size: (usize, usize),
    own_board_lines: Range<usize>,
    fixed_lines: &HashSet<String>,
) -> Result<Reading<'a>, Error> {
    let mut reading = Reading {
        text,
        mentions: Vec::new(),
        move_lists: Vec::new(),
        rows: Rows::new(symbols, size),
        denial: None,
        success: None,
        says_solved: false,
        stray_number: None,
        is_empty: own_board_lines.is_empty(),
        own_board_lines: own_board_lines.clone(),
        fixed_lines: BTreeSet::new(),
    };
    let mut follows_text = true;
    for line in lines(text).filter(|line| !own_board_lines.contains(&line.number)) {
        if line.body.is_empty() {
            reading.rows.push(line)?;
            continue;
        }
        reading.is_empty = false;
        let is_fixed = fixed_lines.contains(line.body);
        reading.fixed_lines.extend(is_fixed.then_some(line.number));
        let mut found = reading.positions_in(line)?;
        // One or two positions may be a line of the trace.
        if is_fixed && found.len() > 2 {
            found.clear();
        }
        mentions::add(&mut reading.mentions, line, &found, follows_text)?;
        follows_text = found.is_empty();

        // Bare numbers, as in `0 1`, may be a position or a row.
        let has_bracketed_position = !found.is_empty() && line.body.contains(['(', '<']);
        if !has_bracketed_position && rows::may_be_a_row(line.body, symbols) {
            reading.rows.push(line)?;
        }
        if found.is_empty() {
            reading.take_stray_number(line, symbols);
            reading.take_phrase(line);
            reading.take_moves(line, symbols, is_fixed)?;
        }
    }
    reading.rows.finish(text)?;
    Ok(reading)
}

impl<'a> Reading<'a> {
    fn positions_in(&self, line: Line) -> Result<Vec<Found>, Error> {
        if self.rows.is_a_wide_row(line.body) {
            return Ok(Vec::new());
        }
        let found = positions::find(line.body)?;
        Ok(if mentions::is_about_the_ends(line, &found) { Vec::new() } else { found })
    }

    fn take_stray_number(&mut self, line: Line<'a>, symbols: &Symbols) {
        let has_number = line.body.contains(|c: char| c.is_ascii_digit());
        if has_number && line.indent > 0 && !line.body.contains(&symbols.blocked[..]) {
            self.stray_number.get_or_insert(line);
        }
    }

    fn take_phrase(&mut self, line: Line) {
        // `Path found:` is a heading, which says nothing itself unless nothing follows it.
        let is_last = line.body.ends_with(':') && self.text.trim_end().ends_with(line.body);
        let answer = phrases::listed(&line.body[..line.body.len() - usize::from(is_last)]);
        self.says_solved |= answer == Some(Answer::Success);
        if line.indent > 0 {
            return;
        }
        match answer {
            Some(Answer::Denial) => self.denial = Some(line.number),
            Some(Answer::Success) => self.success = Some(line.number),
            None => {}
        }
    }

    fn take_moves(&mut self, line: Line, symbols: &Symbols, is_fixed: bool) -> Result<(), Error> {
        // The `S` and the `E` in a row of the board are not moves.
        let is_row = line.whole.chars().all(|c| symbols.has(c))
            && line.whole.contains(|c: char| !c.is_alphabetic());
        if is_row {
            return Ok(());
        }
        let Some(letters) = moves::letters(line.body)? else { return Ok(()) };
        if is_fixed && letters.len() > "se".len() {
            return Ok(());
        }
        match self.move_lists.last_mut().filter(|list| list.lines.end == line.number) {
            Some(list) => list.extend(&letters),
            None => try_push(
                &mut self.move_lists,
                MoveList { lines: line.number..line.number + 1, letters },
            ),
        }
    }
}
