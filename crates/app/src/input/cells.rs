//! Collects a board's cells, within its limit, and remembers where its start and goal stand.

use anyhow::{Context, Result};
use maze_core::{Error, Grid, Position};

use super::alphabet::Alphabet;
use super::source::Source;
use crate::puzzle::{Board, Kind, Limit, Role, Symbols};

const END_NAMES: [&str; 2] = ["start", "goal"];

pub struct Cells<'a> {
    pub source: &'a Source,
    pub kind: &'a Kind,
    pub alphabet: &'a Alphabet<'a>,
    limit: Limit,
    pub open: Vec<bool>,
    /// Each cell's character, if `open` alone would not tell it.
    drawn: Option<Vec<char>>,
    /// Where the start and the goal stand, among the cells and in the file.
    ends: [Option<(usize, &'a str)>; 2],
    notes: Vec<String>,
}

impl<'a> Cells<'a> {
    pub fn new(source: &'a Source, kind: &'a Kind, alphabet: &'a Alphabet, limit: Limit) -> Self {
        let drawn = (kind.symbols.open.len() + kind.symbols.blocked.len() > 2).then(Vec::new);
        let (open, notes) = (Vec::new(), Vec::new());
        Self { source, kind, alphabet, limit, open, drawn, ends: [None, None], notes }
    }

    pub fn len(&self) -> usize {
        self.open.len()
    }

    /// Makes room for `extra` more cells, if the limit and the memory allow them.
    fn reserve(&mut self, extra: usize, place: &str) -> Result<()> {
        if self.len() + extra > self.limit.cells {
            return Err(self.source.fault(place, format!("the board is {}", self.limit)));
        }
        let reserved = self.drawn.as_mut().map_or(Ok(()), |drawn| drawn.try_reserve(extra));
        (reserved.and_then(|()| self.open.try_reserve(extra)).map_err(Error::from))
            .with_context(|| self.source.name.clone())
    }

    /// Adds a cell, which is one of the symbols.
    pub fn push(&mut self, symbol: char, place: &'a str) -> Result<()> {
        let role = self.kind.symbols.role(symbol);
        if let Some(end @ (Role::Start | Role::Goal)) = role {
            self.mark_end(usize::from(end == Role::Goal), symbol, place)?;
        }
        self.reserve(1, place)?;
        self.open.push(role != Some(Role::Blocked));
        self.drawn.iter_mut().for_each(|drawn| drawn.push(symbol));
        Ok(())
    }

    pub fn push_spaces(&mut self, count: usize, place: &'a str) -> Result<()> {
        (0..count).try_for_each(|_| self.push(' ', place))
    }

    /// Takes the symbols at the front of `text`, and returns the rest.
    pub fn take_run(&mut self, mut text: &'a str) -> Result<&'a str> {
        loop {
            text = self.take_plain::<1>(text, b"")?;
            let Some(symbol) = text.chars().next().filter(|&c| self.kind.symbols.has(c)) else {
                return Ok(text);
            };
            self.push(symbol, text)?;
            text = &text[symbol.len_utf8()..];
        }
    }

    /// Takes open and blocked cells of one byte, each with `gap` after it and so `WIDTH` bytes
    /// long, and returns the rest. One by one, a 4096x4096 maze takes three times as long to solve.
    pub fn take_plain<const WIDTH: usize>(&mut self, text: &'a str, gap: &[u8]) -> Result<&'a str> {
        let table = &self.alphabet.plain_cells;
        let is_plain =
            |cell: &&[u8; WIDTH]| table[cell[0] as usize].is_some() && cell[1..].iter().eq(gap);
        let cells = text.as_bytes().as_chunks::<WIDTH>().0;
        let cells = &cells[..cells.iter().take_while(is_plain).count()];
        self.reserve(cells.len(), text)?;
        self.open.extend(cells.iter().map(|cell| table[cell[0] as usize] == Some(true)));
        if let Some(drawn) = &mut self.drawn {
            drawn.extend(cells.iter().map(|cell| char::from(cell[0])));
        }
        Ok(&text[WIDTH * cells.len()..])
    }

    fn mark_end(&mut self, which: usize, found: char, place: &'a str) -> Result<()> {
        let (letter, name) = (self.kind.symbols.badges()[which], END_NAMES[which]);
        if let Some((_, first)) = self.ends[which] {
            let first = self.source.spot(first);
            let cause = format!(
                "a second `{letter}`; the first is at line {}, column {}; keep one {name}",
                first.line, first.column
            );
            return Err(self.source.fault(place, cause));
        }
        if found != letter && self.source.is_strict {
            let cause = format!("a capital `{found}`; write the {name} as `{letter}`");
            return Err(self.source.fault(place, cause));
        }
        if found != letter {
            self.note(place, &format!("read `{found}` as `{letter}`"));
        }
        self.ends[which] = Some((self.len(), place));
        Ok(())
    }

    pub fn note(&mut self, place: &str, remark: &str) {
        let spot = self.source.spot(place);
        self.notes.push(format!("{}:{}:{}: {remark}", self.source.name, spot.line, spot.column));
    }

    /// How to write a cell, for the end of an error.
    pub fn advice(&self) -> String {
        let Kind { symbols, open_name, blocked_name, .. } = self.kind;
        let [open, blocked] = [&symbols.open, &symbols.blocked].map(|list| Symbols::spell(list));
        let ends = [symbols.start, symbols.goal].into_iter().zip(END_NAMES);
        let ends: String =
            ends.filter_map(|(end, name)| Some(format!(", one {} ({name})", end?))).collect();
        format!("write each cell as {open} ({open_name}) or {blocked} ({blocked_name}){ends}")
    }

    pub fn into_board(self, width: usize) -> Result<(Board, Vec<String>)> {
        let end = |which: usize, letter: Option<char>| match (self.ends[which], letter) {
            (Some((index, _)), _) => {
                Ok(Some(Position::new((index / width) as i32, (index % width) as i32)))
            }
            (None, None) => Ok(None),
            (None, Some(letter)) => {
                let cause =
                    format!("the maze has no `{letter}`; put one on the {}", END_NAMES[which]);
                Err(self.source.fault(self.source.text(), cause))
            }
        };
        let board = Board {
            start: end(0, self.kind.symbols.start)?,
            goal: end(1, self.kind.symbols.goal)?,
            open: Grid::from_vec(width, self.open)?,
            drawn: self.drawn.map(|drawn| Grid::from_vec(width, drawn)).transpose()?,
        };
        Ok((board, self.notes))
    }
}
