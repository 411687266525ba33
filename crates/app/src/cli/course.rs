//! The flags that turn the mouse or the moor into another course's puzzle.

use anyhow::Result;
use clap::Args;
use maze_core::{Move, Position};

use super::load::{place_flags, symbol_flags};
use super::plan::parse_moves;
use crate::escape::is_hidden;
use crate::input::{Source, guess};
use crate::puzzle::{COMPASS, EndRule, Kind, Side, Symbols, move_names};

const HEADING: &str = "Another course's rules";

#[derive(Args, Clone)]
pub struct CourseFlags {
    /// The moves and their order: 4 (s,e,n,w), 8, or compass points such as s,e
    #[arg(long, value_name = "4|8|LIST", value_parser = moves, help_heading = HEADING)]
    moves: Option<Moves>,

    /// The characters for a blocked cell
    #[arg(long, value_name = "CHARS", value_parser = symbols, allow_hyphen_values = true, help_heading = HEADING)]
    blocked: Option<String>,

    /// The characters for an open cell. Given one of the two, the other is what the file has left
    #[arg(long, value_name = "CHARS", value_parser = symbols, allow_hyphen_values = true, help_heading = HEADING)]
    open: Option<String>,
}

#[derive(Args, Clone, Default)]
pub struct EndFlags {
    /// The start: a position, the character that marks it, or top, bottom, left or right [default: 0,0]
    #[arg(long, value_name = "R,C|CHAR|SIDE", value_parser = start, allow_hyphen_values = true, help_heading = HEADING)]
    start: Option<Given>,

    /// The goal, likewise, or any cell of the edge [default: the last row and column]
    #[arg(long, value_name = "R,C|CHAR|SIDE|edge", value_parser = goal, allow_hyphen_values = true, help_heading = HEADING)]
    goal: Option<Given>,
}

#[derive(Clone)]
struct Moves(Vec<Move>);

#[derive(Clone, Copy)]
enum Given {
    Place(EndRule),
    Symbol(char),
}

impl CourseFlags {
    pub fn names_symbols(&self) -> bool {
        self.open.is_some() || self.blocked.is_some()
    }

    /// `kind` under these flags. A symbol that was not given is the one that the board's
    /// `file` has left over.
    pub fn apply(&self, mut kind: Kind, ends: &EndFlags, file: Option<&Source>) -> Result<Kind> {
        let (rules, symbols) = (&mut kind.rules, &mut kind.symbols);
        if let Some(Moves(moves)) = &self.moves {
            rules.moves.clone_from(moves);
        }
        for (given, end, symbol) in [
            (ends.start, &mut rules.start, &mut symbols.start),
            (ends.goal, &mut rules.goal, &mut symbols.goal),
        ] {
            match given {
                Some(Given::Place(place)) => *end = place,
                Some(Given::Symbol(letter)) => (*symbol, symbols.any_case) = (Some(letter), false),
                None => {}
            }
        }
        if self.names_symbols() {
            let list =
                |given: &Option<String>| given.iter().flat_map(|text| text.chars()).collect();
            let mut own = Symbols {
                open: list(&self.open),
                blocked: list(&self.blocked),
                any_case: false,
                ..*symbols
            };
            if own.open.is_empty() {
                own.open.push(left_over(&own, [symbols.open[0], symbols.blocked[0]], file)?);
            } else if own.blocked.is_empty() {
                own.blocked.push(left_over(&own, [symbols.blocked[0], symbols.open[0]], file)?);
            }
            *symbols = own;
        }
        symbols.check()?;
        Ok(kind)
    }
}

impl EndFlags {
    pub fn are_given(&self) -> bool {
        self.start.or(self.goal).is_some()
    }

    /// For each flag, whether it names a place and not a symbol.
    pub fn places(&self) -> [(&'static str, bool); 2] {
        [("--start", self.start), ("--goal", self.goal)]
            .map(|(flag, given)| (flag, matches!(given, Some(Given::Place(_)))))
    }
}

/// The flags that turn the `usual` puzzle into `kind`.
pub fn flags_for(kind: &Kind, usual: &Kind) -> Vec<String> {
    let mut flags = Vec::new();
    flags.extend(
        (kind.rules.moves != usual.rules.moves)
            .then(|| format!("--moves {}", move_names(&kind.rules.moves, ","))),
    );
    flags.extend((kind.symbols != usual.symbols).then(|| symbol_flags(&kind.symbols)));
    flags.extend(place_flags(kind));
    flags
}

/// The symbol that the file has left over; if it has none, the first free one of the `usual`.
fn left_over(given: &Symbols, usual: [char; 2], file: Option<&Source>) -> Result<char> {
    let free =
        usual.into_iter().chain('!'..).find(|&symbol| !given.has(symbol)).unwrap_or(usual[0]);
    let found = file.map(|file| guess::symbol_left_over(file, given)).transpose()?;
    Ok(found.flatten().unwrap_or(free))
}

fn moves(text: &str) -> Result<Moves, String> {
    let moves = match text {
        "4" => Ok(vec![Move::S, Move::E, Move::N, Move::W]),
        "8" => Ok(COMPASS.to_vec()),
        list => parse_moves(&COMPASS, list),
    };
    moves.map(Moves).map_err(|why| format!("{why}; give 4, 8, or some of n,ne,e,se,s,sw,w,nw"))
}

fn symbols(text: &str) -> Result<String, &'static str> {
    if text.is_empty() || text.chars().any(|c| is_hidden(c) || c.is_whitespace() && c != ' ') {
        return Err("give one or more visible characters, or a space in quotes");
    }
    Ok(text
        .char_indices()
        .filter(|&(index, c)| !text[..index].contains(c))
        .map(|(_, c)| c)
        .collect())
}

fn start(text: &str) -> Result<Given, &'static str> {
    if let Some(symbol) = text.parse().ok().filter(|&c: &char| !c.is_whitespace() && !is_hidden(c))
    {
        return Ok(Given::Symbol(symbol));
    }
    if let Some(side) = Side::ALL.into_iter().find(|side| text.eq_ignore_ascii_case(side.name())) {
        return Ok(Given::Place(EndRule::Side(side)));
    }
    let index = |text: &str| text.trim().parse().ok().filter(|&index| index >= 0);
    let position =
        text.split_once(',').and_then(|(row, col)| Some(Position::new(index(row)?, index(col)?)));
    position.map(|at| Given::Place(EndRule::At(at))).ok_or(
        "give ROW,COL, counted from 0, such as 1,1, or the one character that marks the cell, or top, bottom, left or right",
    )
}

fn goal(text: &str) -> Result<Given, &'static str> {
    if text.eq_ignore_ascii_case("edge") { Ok(Given::Place(EndRule::Edge)) } else { start(text) }
}
