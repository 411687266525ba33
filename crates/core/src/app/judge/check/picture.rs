//! Holds one drawing against the board: which of its symbols are walls, floors and marks.

use std::collections::BTreeMap;

use super::marks::{Shape, classify};
use crate::app::escape::quoted_char;
use crate::app::judge::key::Key;
use crate::app::judge::read::rows::{Drawing, LONG_CELL};
use crate::app::judge::verdict::{Code, Flaw};
use crate::app::puzzle::Role;
use crate::{Error, Grid, Place, Position};

/// What a board that is redrawn in other symbols may have for an unmarked cell, the likeliest first.
const FLOORS: &str = " 0.·_-□⬜░";

/// Marks that differ from cell to cell, and still show one path.
const STEP_NUMBERS: &str = "0123456789…";
const ARROWS: &str = "^v<>/\\|-←↑→↓↖↗↘↙NSEWUDLR";
const _: () = assert!(LONG_CELL == '…');

/// Of more symbols than this, only the commonest are tried as the path's.
const MAX_SYMBOLS: usize = 4;

const STRAY: &str = "a stray mark; mark only the path, and clear a cell or give it another mark when backing out of it";

/// What a drawing of the board shows.
pub enum Shows {
    /// These marked cells, which include the two ends.
    Path(Grid<bool>),
    /// No marks, where the start is beside the goal: that is the path, or just the board.
    OneMove,
    Nothing,
    Wrong {
        flaw: Flaw,
        marked: Grid<bool>,
        joins_the_ends: bool,
    },
    /// Marks that are no path, and may not be meant as one.
    Unclear,
}

pub struct Picture<'a> {
    key: &'a Key,
    drawing: &'a Drawing,
    /// The symbols for a wall and a floor, if they are not the board's own.
    redrawn: Option<(char, Option<char>)>,
    /// How many cells are wrong whatever the path.
    pub wrong_cells: usize,
    /// Each symbol that marks a cell, the commonest first.
    pub marks: Vec<char>,
}

impl<'a> Picture<'a> {
    /// `None` unless half of the walls and ends stand where the board has them.
    pub fn of(key: &'a Key, drawing: &'a Drawing) -> Option<Self> {
        let mut picture = Self { key, drawing, redrawn: None, wrong_cells: 0, marks: Vec::new() };
        if !key.is_traced() {
            picture.redrawn = picture.find_redrawn();
        }
        let cells = || drawing.cells.positions();
        let fixed = cells().filter(|&at| !key.is_open(at) || picture.is_end(at)).count();
        picture.wrong_cells = cells().filter(|&at| picture.is_changed(at)).count();
        let end_mark = picture.mark_on_both_ends();
        let between = cells().filter(|&at| !picture.is_end(at)).filter_map(|at| picture.mark(at));
        picture.marks = commonest_first(between.chain(end_mark));
        // A path may run through most of the walls, if they are few.
        let path_mark = end_mark.filter(|&mark| cells().any(|at| drawing.cells[at] != mark));
        let is_path = |at: Position| path_mark.is_some() && picture.mark(at) == path_mark;
        let unexplained = cells().filter(|&at| picture.is_changed(at) && !is_path(at)).count();
        (unexplained == 0 || 2 * picture.wrong_cells <= fixed).then_some(picture)
    }

    /// Ends with letters of their own, as `S` and `G`, share no mark.
    fn mark_on_both_ends(&self) -> Option<char> {
        let mut ends = self.drawing.cells.positions().filter(|&at| self.is_end(at));
        let (start, goal) = (self.mark(ends.next()?)?, self.mark(ends.next()?)?);
        (start == goal).then_some(start)
    }

    fn find_redrawn(&self) -> Option<(char, Option<char>)> {
        let (cells, symbols) = (&self.drawing.cells, &self.key.puzzle.kind.symbols);
        let shown = |is_open: bool| {
            cells
                .positions()
                .filter(move |&at| self.key.is_open(at) == is_open && !self.is_end(at))
                .map(|at| cells[at])
        };
        let wall = *commonest_first(shown(false)).first()?;
        // A solution matrix has 1 for the path and 0 for the rest, whatever the board has.
        if wall == '0' && shown(true).chain(shown(false)).all(|c| c == '0' || c == '1') {
            return Some(('0', Some('0')));
        }
        // A path through all of the few walls has its own mark on them, as on its start.
        let is_the_path = matches!(self.key.maze().start(), Place::Cell(start) if cells[start] == wall && self.key.is_open(start));
        let floor = symbols
            .open
            .iter()
            .copied()
            .chain(FLOORS.chars())
            .find(|&floor| shown(true).any(|c| c == floor));
        (symbols.role(wall) != Some(Role::Blocked) && wall != ' ' && !is_the_path)
            .then_some((wall, floor))
    }

    fn is_end(&self, at: Position) -> bool {
        [self.key.maze().start(), self.key.maze().goal()].contains(&Place::Cell(at))
    }

    fn shows_a_wall(&self, at: Position) -> bool {
        let shown = self.drawing.cells[at];
        self.redrawn
            .map_or(self.key.puzzle.kind.symbols.role(shown) == Some(Role::Blocked), |(wall, _)| {
                shown == wall
            })
    }

    /// A wall that is gone, or an end that is blank. The bishop's sheet allows no new wall either.
    fn is_changed(&self, at: Position) -> bool {
        match self.key.is_open(at) {
            false => !self.shows_a_wall(at),
            true if self.key.is_traced() && self.shows_a_wall(at) => true,
            true => {
                self.drawing.cells[at] == ' '
                    && self.is_end(at)
                    && self.key.puzzle.symbol(at) != ' '
            }
        }
    }

    /// The symbol on a cell, if it is not what the unsolved board has there.
    fn mark(&self, at: Position) -> Option<char> {
        let (shown, symbols) = (self.drawing.cells[at], &self.key.puzzle.kind.symbols);
        let is_unsolved = match self.redrawn {
            Some((wall, floor)) => shown == wall || Some(shown) == floor,
            None if self.shows_a_wall(at) => !self.key.is_open(at) || self.key.is_traced(),
            None => symbols.role(shown).is_some_and(|role| role == Role::Open || self.is_end(at)),
        };
        (shown != ' ' && !is_unsolved).then_some(shown)
    }

    /// The sets of symbols that may stand for the path.
    fn candidates(&self) -> Vec<String> {
        let symbols = &self.key.puzzle.kind.symbols;
        // Dead ends may be filled in as walls, but a path of walls could not be seen.
        let has_walls = self.key.maze().open().cells().contains(&false);
        let is_visible =
            |mark: &&char| self.redrawn.is_some() || !has_walls || !symbols.blocked.contains(mark);
        let singles = self.marks.iter().filter(is_visible).take(MAX_SYMBOLS).map(char::to_string);
        // Of the steps 0, 1 and 2, the middle one is all that is not on an end.
        let is_step_one = self.marks == ['1'] && !self.is_on_an_end("1");
        let varies = |set: &&str| {
            self.marks.iter().any(|&mark| set.contains(mark))
                && (self.marks.len() > 1 || is_step_one)
        };
        [STEP_NUMBERS, ARROWS].into_iter().filter(varies).map(String::from).chain(singles).collect()
    }

    fn bears(&self, at: Position, path_symbols: &str) -> bool {
        self.mark(at).is_some_and(|mark| path_symbols.contains(mark))
    }

    fn is_on_an_end(&self, path_symbols: &str) -> bool {
        let ends = [self.key.maze().start(), self.key.maze().goal()];
        ends.into_iter().any(|end| matches!(end, Place::Cell(at) if self.bears(at, path_symbols)))
    }

    fn marked(&self, path_symbols: &str) -> Result<Grid<bool>, Error> {
        let cells = &self.drawing.cells;
        let is_marked =
            |at: Position| self.bears(at, path_symbols) || self.is_end(at) && self.key.is_open(at);
        Grid::from_fn(cells.rows(), cells.cols(), is_marked)
    }

    fn classify(&self, path_symbols: &str) -> Result<Shape, Error> {
        classify(self.key.maze(), self.marked(path_symbols)?)
    }

    /// `traced` is the path by which the hand-in's trace reached the goal, if it did.
    pub fn shows(&self, traced: Option<&Grid<bool>>) -> Result<Shows, Error> {
        let (mut tried, cells) = (Vec::new(), || self.drawing.cells.positions());
        for path_symbols in self.candidates() {
            match self.classify(&path_symbols)? {
                Shape::Path if self.wrong_cells == 0 => {
                    return Ok(Shows::Path(self.marked(&path_symbols)?));
                }
                marks => tried.push((path_symbols, marks)),
            }
        }
        let has_lost_a_letter = self.key.puzzle.letters().any(|(at, _)| self.mark(at).is_some());
        let are_ends_marked =
            has_lost_a_letter || self.is_on_an_end(&String::from_iter(&self.marks));
        // With no mark at all, the two ends alone may be the path.
        if self.wrong_cells == 0 && !are_ends_marked && self.classify("")? == Shape::Path {
            return Ok(Shows::OneMove);
        }
        if tried.is_empty() && self.wrong_cells > 0 && traced.is_some() {
            tried.push((String::new(), self.classify("")?));
        }
        // The marks that join the ends were meant as the path, or else those that stand on an end.
        let rank = |(path_symbols, marks): &(String, Shape)| {
            (matches!(marks, Shape::Gap(_)), !self.is_on_an_end(path_symbols))
        };
        let Some((path_symbols, marks)) = tried.into_iter().min_by_key(rank) else {
            return Ok(Shows::Nothing);
        };
        let covers_the_floor = cells()
            .all(|at| self.is_end(at) || self.key.is_open(at) == self.bears(at, &path_symbols));
        // Such a symbol is no mark: the floor was just redrawn.
        if covers_the_floor
            && (self.redrawn.is_some() || FLOORS.contains(&path_symbols))
            && self.wrong_cells == 0
        {
            return Ok(Shows::Nothing);
        }
        let joins_the_ends = !matches!(marks, Shape::Gap(_));
        let witness = self
            .witness(&path_symbols, marks, traced)
            .filter(|_| joins_the_ends || self.marks.len() <= 2);
        let marked = self.marked(&path_symbols)?;
        Ok(witness.map_or(Shows::Unclear, |(at, why)| {
            let what =
                format!("the drawing has {} at {at}: {why}", quoted_char(self.drawing.cells[at]));
            let flaw = Flaw::at(self.drawing.line(at.row as usize), Code::WrongPath, what)
                .between(None, at);
            Shows::Wrong { flaw, marked, joins_the_ends }
        }))
    }

    /// The first wrong cell, and why it is wrong.
    fn witness(
        &self,
        path_symbols: &str,
        marks: Shape,
        traced: Option<&Grid<bool>>,
    ) -> Option<(Position, &'static str)> {
        let cells = || self.drawing.cells.positions();
        if let Some(at) = cells().find(|&at| self.is_changed(at) && self.bears(at, path_symbols)) {
            return Some((at, "a changed wall; the path cannot go there"));
        }
        if let Some(at) = cells().find(|&at| self.is_changed(at)) {
            let why = match (self.key.is_open(at), self.shows_a_wall(at)) {
                (false, _) => "a changed wall; the maze is blocked there",
                (true, true) => "a changed wall; the maze is open there",
                (true, false) => "a gap; the path has an end there, so mark it",
            };
            return self.key.is_traced().then_some((at, why));
        }
        let differs = |at: Position| match (traced?[at], self.bears(at, path_symbols)) {
            (true, false) if self.is_end(at) => None,
            (true, false) if self.mark(at).is_some() => {
                Some((at, "a second kind of mark; use one character for the whole path"))
            }
            (true, false) => Some((at, "a gap; the traced path runs through there, so mark it")),
            (false, true) => Some((at, STRAY)),
            _ => None,
        };
        cells().find_map(differs).or(match marks {
            Shape::Gap(at) => {
                Some((at, "the marks stop here, and do not join the start to the goal"))
            }
            Shape::Stray(at) => Some((at, STRAY)),
            Shape::Path => None,
        })
    }
}

fn commonest_first(symbols: impl Iterator<Item = char>) -> Vec<char> {
    let mut counts = BTreeMap::new();
    symbols.for_each(|symbol| *counts.entry(symbol).or_insert(0_usize) += 1);
    let mut symbols: Vec<char> = counts.keys().copied().collect();
    symbols.sort_by_key(|symbol| std::cmp::Reverse(counts[symbol]));
    symbols
}
