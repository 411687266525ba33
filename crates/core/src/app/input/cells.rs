//! Collects a board's cells, within its limit, and remembers where its start and goal stand.

use anyhow::{Result, anyhow};

use super::alphabet::Alphabet;
use super::{Source, Spot, leading};
use crate::app::puzzle::{Board, Limit, Role};
use crate::{Error, Grid, Position};

pub struct Cells<'a> {
    pub alphabet: &'a Alphabet<'a>,
    pub limit: Limit,
    open: Vec<bool>,
    /// Each cell's character, if `open` alone would not tell it.
    drawn: Option<Vec<char>>,
    /// Where the start and the goal stand, among the cells and in the file.
    ends: [Option<(usize, Spot)>; 2],
}

const END_NAMES: [&str; 2] = ["start", "goal"];

impl<'a> Cells<'a> {
    pub fn new(alphabet: &'a Alphabet<'a>, limit: Limit) -> Self {
        let symbols = &alphabet.kind.symbols;
        let drawn = (symbols.open.len() + symbols.blocked.len() > 2).then(Vec::new);
        Self { alphabet, limit, open: Vec::new(), drawn, ends: [None, None] }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.open.len()
    }

    pub fn open(&self) -> &[bool] {
        &self.open
    }

    /// Makes room for `extra` more cells, if the limit and the memory allow them.
    #[inline(always)]
    pub fn reserve(&mut self, extra: usize, source: &mut Source) -> Result<()> {
        let needed = self.len().saturating_add(extra);
        if needed > self.open.capacity().min(self.limit.cells) {
            self.grow(needed, source)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn grow(&mut self, needed: usize, source: &mut Source) -> Result<()> {
        if needed > self.limit.cells {
            return Err(source.fault(format!("the board is {}", self.limit)));
        }
        let extra = needed.next_power_of_two().min(self.limit.cells) - self.len();
        let reserved = self.drawn.as_mut().map_or(Ok(()), |drawn| drawn.try_reserve_exact(extra));
        (reserved.and_then(|()| self.open.try_reserve_exact(extra)))
            .map_err(|_| anyhow!("{}: {}", source.name(), Error::OutOfMemory))
    }

    /// Adds cells that pass [`Alphabet::is_plain`], for which there is room.
    #[inline(always)]
    pub fn extend(&mut self, symbols: impl Iterator<Item = u8> + Clone) {
        let open = self.alphabet.open;
        if let Some(drawn) = &mut self.drawn {
            drawn.extend(symbols.clone().map(char::from));
        }
        self.open.extend(symbols.map(|symbol| symbol == open));
    }

    /// Adds the cell at the cursor, which is one of the symbols.
    #[inline]
    pub fn push(&mut self, symbol: char, source: &mut Source) -> Result<()> {
        let role = self.alphabet.kind.symbols.role(symbol);
        if let Some(end @ (Role::Start | Role::Goal)) = role {
            self.mark_end(usize::from(end == Role::Goal), symbol, source)?;
        }
        self.reserve(1, source)?;
        self.open.push(role != Some(Role::Blocked));
        self.drawn.iter_mut().for_each(|drawn| drawn.push(symbol));
        Ok(())
    }

    /// Takes symbols that have nothing between them, and returns the character that ends them.
    #[inline(always)]
    pub fn take_run(&mut self, source: &mut Source, with_spaces: bool) -> Result<Option<char>> {
        let is_plain = self.alphabet.is_plain();
        let is_plain = |&byte: &u8| is_plain(byte) & (with_spaces | (byte != b' '));
        loop {
            let count = leading(source.ahead(1)?, is_plain);
            self.reserve(count, source)?;
            self.extend(source.ahead(1)?[..count].iter().copied());
            source.advance(count);
            match source.peek_char()? {
                Some('\n') => return Ok(Some('\n')),
                Some(next)
                    if self.alphabet.kind.symbols.has(next) && (with_spaces || next != ' ') =>
                {
                    self.push(next, source)?;
                    source.advance(next.len_utf8());
                }
                other => return Ok(other),
            }
        }
    }

    #[cold]
    fn mark_end(&mut self, which: usize, found: char, source: &mut Source) -> Result<()> {
        let (letter, name) = (self.alphabet.kind.symbols.badges()[which], END_NAMES[which]);
        if let Some((_, Spot { line, column, .. })) = self.ends[which] {
            return Err(source.fault(format!(
                "a second `{letter}`; the first is at line {line}, column {column}; keep one {name}"
            )));
        }
        let spot = source.spot(0);
        if found != letter {
            if source.is_strict() {
                return Err(
                    source.fault(format!("a capital `{found}`; write the {name} as `{letter}`"))
                );
            }
            source.note_at(&spot, &format!("read `{found}` as `{letter}`"));
        }
        self.ends[which] = Some((self.len(), spot));
        Ok(())
    }

    /// Adds `count` spaces at the end.
    #[inline(always)]
    pub fn push_spaces(&mut self, count: usize, source: &mut Source) -> Result<()> {
        if count > 0 {
            self.reserve(count, source)?;
            let length = self.len() + count;
            self.open.resize(length, self.alphabet.kind.symbols.open.contains(&' '));
            self.drawn.iter_mut().for_each(|drawn| drawn.resize(length, ' '));
        }
        Ok(())
    }

    /// Gives every row `width` cells, with spaces. `runs` has the rows as they are now: so many
    /// rows of such a length, from the top down.
    pub fn fill_rows(
        &mut self,
        runs: &[(usize, usize)],
        width: usize,
        source: &mut Source,
    ) -> Result<()> {
        let rows: usize = runs.iter().map(|run| run.0).sum();
        let (mut from, mut to) = (self.len(), rows.saturating_mul(width));
        self.push_spaces(to - from, source)?;
        let space_is_open = self.alphabet.kind.symbols.open.contains(&' ');
        // From the bottom up, so that no row is overwritten before it has moved.
        for length in
            runs.iter().rev().flat_map(|&(rows, length)| std::iter::repeat_n(length, rows))
        {
            if from == to {
                break;
            }
            (from, to) = (from - length, to - width);
            self.open.copy_within(from..from + length, to);
            self.open[to + length..to + width].fill(space_is_open);
            if let Some(drawn) = &mut self.drawn {
                drawn.copy_within(from..from + length, to);
                drawn[to + length..to + width].fill(' ');
            }
            let moved =
                self.ends.iter_mut().flatten().filter(|end| (from..from + length).contains(&end.0));
            moved.for_each(|end| end.0 += to - from);
        }
        Ok(())
    }

    /// A start or a goal that is missing is a fault at `top`.
    pub fn into_board(self, source: &Source, width: usize, top: Spot) -> Result<Board> {
        let symbols = &self.alphabet.kind.symbols;
        let end = |which: usize, letter: Option<char>| match (letter, &self.ends[which]) {
            (_, Some((index, _))) => {
                Ok(Some(Position::new((index / width) as i32, (index % width) as i32)))
            }
            (None, None) => Ok(None),
            (Some(letter), None) => {
                let name = END_NAMES[which];
                Err(source.fault_at(
                    top.clone(),
                    format!("the maze has no `{letter}`; put one on the {name}"),
                ))
            }
        };
        Ok(Board {
            start: end(0, symbols.start)?,
            goal: end(1, symbols.goal)?,
            open: Grid::from_vec(width, self.open)?,
            drawn: self.drawn.map(|drawn| Grid::from_vec(width, drawn)).transpose()?,
        })
    }
}
