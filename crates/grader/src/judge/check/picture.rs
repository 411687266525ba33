//! Holds one drawing against the board: which of its symbols are walls, floors and marks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maze_app::puzzle::Role;
use maze_core::{Place, Position};

use crate::judge::convention::Numbering;
use crate::judge::key::Key;
use crate::judge::read::rows::Drawing;

/// What a board that is redrawn in other symbols may have for an unmarked cell, the likeliest first.
pub const FLOORS: &str = " 0.·_-□⬜░";

/// The symbols of a drawing that does not use the board's own.
#[derive(Clone, Copy)]
pub struct Redrawn {
    wall: char,
    floor: Option<char>,
}

/// A drawing that is of the board.
pub struct Picture<'a> {
    pub key: &'a Key,
    pub drawing: &'a Drawing,
    /// How its author names a cell.
    pub numbering: Numbering,
    pub redrawn: Option<Redrawn>,
    /// How many cells are wrong whatever the path.
    pub changed_cells: usize,
    /// Each symbol that marks a cell, the commonest first.
    pub marks: Vec<char>,
    /// The start and the goal.
    ends: [Place; 2],
}

impl<'a> Picture<'a> {
    /// `None` if it is no drawing of this board: fewer than half of the walls and ends stand where
    /// the board has them, and it is not just the path that covers them.
    pub fn of(key: &'a Key, drawing: &'a Drawing, numbering: Numbering) -> Option<Self> {
        let ends = [key.maze().start(), key.maze().goal()];
        let mut picture = Self {
            key,
            drawing,
            numbering,
            redrawn: None,
            changed_cells: 0,
            marks: Vec::new(),
            ends,
        };
        if !key.asks_to_keep_the_walls() {
            picture.redrawn = picture.find_redrawn();
        }
        let end_mark = picture.mark_on_both_ends();
        let between = picture.cells().filter(|&at| !picture.is_end(at));
        picture.marks = commonest_first(between.filter_map(|at| picture.mark(at)).chain(end_mark));
        picture.changed_cells = picture.cells().filter(|&at| picture.is_changed(at)).count();

        let walls_and_ends = picture.cells().filter(|&at| !key.is_open(at) || picture.is_end(at));
        let keeps_half = 2 * picture.changed_cells <= walls_and_ends.count();
        let is_of_the_board =
            keeps_half || end_mark.is_some_and(|mark| picture.is_changed_only_by(mark));
        is_of_the_board.then_some(picture)
    }

    pub fn cells(&self) -> impl Iterator<Item = Position> + use<'a> {
        self.drawing.cells.positions()
    }

    /// A path may run through most of the walls, if they are few. A rule such as `-----` is no path.
    fn is_changed_only_by(&self, mark: char) -> bool {
        let has_other_symbols = self.cells().any(|at| self.drawing.cells[at] != mark);
        has_other_symbols
            && self.cells().all(|at| !self.is_changed(at) || self.mark(at) == Some(mark))
    }

    /// Ends with letters of their own, as `S` and `G`, share no mark.
    fn mark_on_both_ends(&self) -> Option<char> {
        let [Place::Cell(start), Place::Cell(goal)] = self.ends else { return None };
        let mark = self.mark(start)?;
        (start != goal && self.mark(goal) == Some(mark)).then_some(mark)
    }

    fn find_redrawn(&self) -> Option<Redrawn> {
        let (cells, symbols) = (&self.drawing.cells, &self.key.puzzle.kind.symbols);
        let between_the_ends = || self.cells().filter(|&at| !self.is_end(at));
        let on_walls = between_the_ends().filter(|&at| !self.key.is_open(at)).map(|at| cells[at]);
        let wall = *commonest_first(on_walls).first()?;
        // A solution matrix has 1 for the path and 0 for the rest, whatever the board has.
        if wall == '0' && between_the_ends().all(|at| matches!(cells[at], '0' | '1')) {
            return Some(Redrawn { wall, floor: Some('0') });
        }
        // A path through all of the few walls has its own mark on them, as on its start.
        let is_the_paths_mark = match self.key.maze().start() {
            Place::Cell(start) => cells[start] == wall && self.key.is_open(start),
            _ => false,
        };
        if symbols.role(wall) == Some(Role::Blocked) || wall == ' ' || is_the_paths_mark {
            return None;
        }
        let is_on_an_open_cell =
            |&floor: &char| between_the_ends().any(|at| self.key.is_open(at) && cells[at] == floor);
        let floor = symbols.open.iter().copied().chain(FLOORS.chars()).find(is_on_an_open_cell);
        Some(Redrawn { wall, floor })
    }

    /// A moor's ends are whole columns, and do not count here.
    pub fn is_end(&self, at: Position) -> bool {
        self.ends[0] == Place::Cell(at) || self.ends[1] == Place::Cell(at)
    }

    pub fn is_wall_symbol(&self, symbol: char) -> bool {
        match self.redrawn {
            Some(Redrawn { wall, .. }) => symbol == wall,
            None => self.key.puzzle.kind.symbols.role(symbol) == Some(Role::Blocked),
        }
    }

    pub fn shows_a_wall(&self, at: Position) -> bool {
        self.is_wall_symbol(self.drawing.cells[at])
    }

    /// A wall that is gone, or an end that is blank. The bishop's sheet allows no new wall either.
    pub fn is_changed(&self, at: Position) -> bool {
        if !self.key.is_open(at) {
            return !self.shows_a_wall(at);
        }
        let is_blanked = self.drawing.cells[at] == ' ' && self.key.puzzle.symbol(at) != ' ';
        (self.key.asks_to_keep_the_walls() && self.shows_a_wall(at))
            || (self.is_end(at) && is_blanked)
    }

    /// The symbol on a cell, if it is not what the unsolved board has there.
    pub fn mark(&self, at: Position) -> Option<char> {
        let (shown, symbols) = (self.drawing.cells[at], &self.key.puzzle.kind.symbols);
        let is_a_mark = match self.redrawn {
            _ if shown == ' ' => false,
            Some(Redrawn { wall, floor }) => shown != wall && Some(shown) != floor,
            // A 1 on an open cell may be the number of a step. For a bishop it is a changed wall.
            None if self.shows_a_wall(at) => {
                self.key.is_open(at) && !self.key.asks_to_keep_the_walls()
            }
            None => match symbols.role(shown) {
                Some(Role::Open) => false,
                // The letter of an end is a mark anywhere else.
                Some(_) => !self.is_end(at),
                None => true,
            },
        };
        is_a_mark.then_some(shown)
    }
}

fn commonest_first(symbols: impl Iterator<Item = char>) -> Vec<char> {
    let mut counts = BTreeMap::new();
    symbols.for_each(|symbol| *counts.entry(symbol).or_insert(0_usize) += 1);
    let mut symbols: Vec<char> = counts.keys().copied().collect();
    symbols.sort_by_key(|symbol| Reverse(counts[symbol]));
    symbols
}
