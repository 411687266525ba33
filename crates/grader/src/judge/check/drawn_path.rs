//! Finds the path in a picture, by one rule: the cells that bear one symbol, with the two ends, are
//! exactly a path.

use maze_app::escape::quoted_char;
use maze_core::{Error, Grid, Position};

use super::marked_cells::{Shape, classify};
use super::picture::{FLOORS, Picture};
use crate::judge::flaw::{Code, Flaw};

/// Marks that differ from cell to cell, and still count as one symbol. `…` is a number of several digits.
const STEP_NUMBERS: &str = "0123456789…";
const ARROWS: &str = "^v<>/\\|-←↑→↓↖↗↘↙NSEWUDLR";

const STRAY: &str = "a stray mark; mark only the path, and clear a cell or give it another mark when backing out of it";

/// What a picture shows.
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

/// Some symbols taken as the path's, and what their cells are.
struct Candidate {
    symbols: String,
    shape: Shape,
}

impl Candidate {
    fn joins_the_ends(&self) -> bool {
        !matches!(self.shape, Shape::Broken(_))
    }
}

impl Picture<'_> {
    /// `traced` is the path by which the submission's trace reached the goal, if it did.
    pub fn shows(&self, traced: Option<&Grid<bool>>) -> Result<Shows, Error> {
        let mut candidates = Vec::new();
        for symbols in self.path_symbols() {
            let candidate = self.candidate(symbols)?;
            if candidate.shape == Shape::Path && self.changed_cells == 0 {
                return Ok(Shows::Path(self.marked(&candidate.symbols)?));
            }
            candidates.push(candidate);
        }
        if let Some(floor) = self.path_of_floor()? {
            return Ok(Shows::Path(floor));
        }
        let no_marks = self.candidate(String::new())?;
        if no_marks.shape == Shape::Path && self.changed_cells == 0 && !self.has_a_marked_end() {
            // Where the start is beside the goal, a mark on either of them draws the whole path.
            let covers_a_letter = self.key.puzzle.letters().any(|(at, _)| self.mark(at).is_some());
            return Ok(if covers_a_letter {
                Shows::Path(self.marked("")?)
            } else {
                Shows::OneMove
            });
        }
        // The path may be drawn in the symbol of the walls.
        if candidates.is_empty() && self.changed_cells > 0 && traced.is_some() {
            candidates.push(no_marks);
        }
        // The marks that join the ends were meant as the path, or else those that stand on an end.
        let likelihood = |it: &Candidate| (it.joins_the_ends(), self.is_on_an_end(&it.symbols));
        match candidates.into_iter().rev().max_by_key(likelihood) {
            Some(meant) if !self.is_just_the_floor(&meant.symbols) => self.wrong(&meant, traced),
            _ => Ok(Shows::Nothing),
        }
    }

    /// The sets of symbols that may stand for the path, the likeliest first.
    fn path_symbols(&self) -> Vec<String> {
        // A path numbered `0 1 2` has one mark: its 0 looks like floor, and its 2 is on the goal.
        let is_step_one = self.marks == ['1'] && !self.is_on_an_end("1");
        let mut all = Vec::new();
        for set in [STEP_NUMBERS, ARROWS] {
            let is_used = self.marks.iter().any(|&mark| set.contains(mark));
            if is_used && (self.marks.len() > 1 || is_step_one) {
                all.push(set.to_string());
            }
        }
        // Dead ends may be filled in as walls, but a path of walls could not be seen.
        let has_walls = self.key.maze().open().cells().contains(&false);
        let visible = self.marks.iter().filter(|&&mark| !(has_walls && self.is_wall_symbol(mark)));
        // A right path's symbol stands next to the start. A wrong one's is most likely the commonest.
        let at_the_start = self.marks_at_the_start();
        for (index, mark) in visible.enumerate() {
            if index == 0 || at_the_start.contains(mark) {
                all.push(mark.to_string());
            }
        }
        all
    }

    /// The marks on a start, or one move from it.
    fn marks_at_the_start(&self) -> Vec<char> {
        let maze = self.key.maze();
        let is_near =
            |&at: &Position| maze.is_start(at) || self.key.sources(at).any(|it| maze.is_start(it));
        let marked = self.cells().filter(|&at| self.mark(at).is_some());
        marked.filter(is_near).map(|at| self.drawing.cells[at]).collect()
    }

    fn bears(&self, at: Position, symbols: &str) -> bool {
        self.mark(at).is_some_and(|mark| symbols.contains(mark))
    }

    fn is_on_an_end(&self, symbols: &str) -> bool {
        self.cells().any(|at| self.is_end(at) && self.bears(at, symbols))
    }

    /// Whether an end bears a mark that stands elsewhere too.
    fn has_a_marked_end(&self) -> bool {
        self.is_on_an_end(&String::from_iter(&self.marks))
    }

    fn grid(&self, holds: impl FnMut(Position) -> bool) -> Result<Grid<bool>, Error> {
        Grid::from_fn(self.drawing.cells.rows(), self.drawing.cells.cols(), holds)
    }

    fn marked(&self, symbols: &str) -> Result<Grid<bool>, Error> {
        self.grid(|at| self.bears(at, symbols) || (self.is_end(at) && self.key.is_open(at)))
    }

    fn candidate(&self, symbols: String) -> Result<Candidate, Error> {
        Ok(Candidate { shape: classify(self.key.maze(), self.marked(&symbols)?)?, symbols })
    }

    /// Whether open cells are drawn as walls, and nothing else is marked.
    fn has_only_new_walls(&self) -> bool {
        self.marks.iter().all(|&mark| self.is_wall_symbol(mark))
            && self.cells().any(|at| self.key.is_open(at) && self.shows_a_wall(at))
    }

    /// The path of a matrix that has 0 for the path and 1 for the rest.
    fn path_of_floor(&self) -> Result<Option<Grid<bool>>, Error> {
        if self.changed_cells > 0 || !self.has_only_new_walls() {
            return Ok(None);
        }
        let floor = self.grid(|at| !self.shows_a_wall(at))?;
        let is_path = classify(self.key.maze(), floor.map(|&it| it)?)? == Shape::Path;
        Ok(is_path.then_some(floor))
    }

    /// A symbol on every open cell is no mark: the floor was just redrawn.
    fn is_just_the_floor(&self, symbols: &str) -> bool {
        let may_be_a_floor = self.redrawn.is_some() || FLOORS.contains(symbols);
        let covers_it =
            |at: Position| self.is_end(at) || self.key.is_open(at) == self.bears(at, symbols);
        may_be_a_floor && self.changed_cells == 0 && self.cells().all(covers_it)
    }

    /// What to make of marks that were `meant` as the path, and are not proved to be one.
    fn wrong(&self, meant: &Candidate, traced: Option<&Grid<bool>>) -> Result<Shows, Error> {
        let (marked, joins_the_ends) = (self.marked(&meant.symbols)?, meant.joins_the_ends());
        // With more symbols than one for the path and one for dead ends, we may have the wrong one.
        let is_unclear = !joins_the_ends && self.marks.len() > 2;
        if is_unclear || (self.has_only_new_walls() && !self.key.asks_to_keep_the_walls()) {
            return Ok(Shows::Unclear);
        }
        let flaw = if let Some((at, why)) = self.wrong_cell(meant, traced) {
            let symbol = quoted_char(self.drawing.cells[at]);
            let what = format!("the drawing has {symbol} at {}: {why}", self.numbering.name(at));
            Flaw::stated(Code::WrongPath, what)
                .at(self.drawing.line(at.row as usize))
                .between(None, at)
        } else if meant.shape == Shape::Undecided && self.changed_cells == 0 {
            let why = "these marks touch in too many places to tell whether they are one path";
            Flaw::guessed(Code::WrongPath, why).at(self.drawing.line(0))
        } else {
            return Ok(Shows::Unclear);
        };
        Ok(Shows::Wrong { flaw, marked, joins_the_ends })
    }

    /// The first cell that is plainly wrong, and why it is.
    fn wrong_cell(
        &self,
        meant: &Candidate,
        traced: Option<&Grid<bool>>,
    ) -> Option<(Position, &'static str)> {
        let is_marked = |at: Position| self.bears(at, &meant.symbols);
        if let Some(at) = self.cells().find(|&at| self.is_changed(at) && is_marked(at)) {
            return Some((at, "that cell is blocked, so the path cannot go there"));
        }
        if let Some(at) = self.cells().find(|&at| self.is_changed(at)) {
            let why = match (self.key.is_open(at), self.shows_a_wall(at)) {
                (false, _) => "a changed wall; the maze is blocked there",
                (true, true) => "a changed wall; the maze is open there",
                (true, false) => "a gap; the path has an end there, so mark it",
            };
            // Only the bishop's sheet asks for the walls to stay as they are.
            return self.key.asks_to_keep_the_walls().then_some((at, why));
        }
        let by_its_shape = match meant.shape {
            Shape::Broken(at) => (
                at,
                "from the start, the marks lead only this far, and do not join the start to the goal",
            ),
            Shape::Stray(at) => (at, STRAY),
            Shape::Path | Shape::Undecided => return None,
        };
        // A trace tells better where the marks go wrong.
        let differs_from_the_trace = |at: Position| match (traced?[at], is_marked(at)) {
            (true, false) if self.is_end(at) => None,
            (true, false) if self.mark(at).is_some() => {
                Some((at, "a second kind of mark; use one character for the whole path"))
            }
            (true, false) => Some((at, "a gap; the traced path runs through there, so mark it")),
            (false, true) => Some((at, STRAY)),
            _ => None,
        };
        self.cells().find_map(differs_from_the_trace).or(Some(by_its_shape))
    }
}
