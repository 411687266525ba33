//! Where a trace has been so far.

use maze_app::puzzle::Side;
use maze_app::try_push;
use maze_core::{Error, Grid, Move, Position};

use crate::judge::convention::Numbering;
use crate::judge::key::Key;

// What the trace has done with a cell, a bit each.
const CONSIDERED: u8 = 1;
const ON_PATH: u8 = 2;
const LEFT: u8 = 4;

pub struct Trail<'a> {
    pub key: &'a Key,
    pub numbering: Numbering,
    seen: Grid<u8>,
    /// The cells that lead to the latest position, from the start on.
    pub path: Vec<Position>,
    pub latest: Position,
    pub last_line: usize,
    /// The number of lines taken as moves, and of different open cells considered.
    pub steps: usize,
    pub open_cells: usize,
    pub deepest: usize,
    pub moves_made: Vec<Move>,
    pub has_backed_out: bool,
    /// How often a cell was entered again after backing out of it.
    pub repeats: usize,
}

impl<'a> Trail<'a> {
    pub fn new(key: &'a Key, numbering: Numbering) -> Result<Self, Error> {
        Ok(Self {
            key,
            numbering,
            seen: key.maze().open().map(|_| 0)?,
            path: Vec::new(),
            latest: Position::new(0, 0),
            last_line: 0,
            steps: 0,
            open_cells: 0,
            deepest: 0,
            moves_made: Vec::new(),
            has_backed_out: false,
            repeats: 0,
        })
    }

    /// A position as the trace prints it.
    pub fn name(&self, at: Position) -> Position {
        self.numbering.name(at)
    }

    fn has(&self, at: Position, bits: u8) -> bool {
        self.seen.get(at).is_some_and(|seen| seen & bits != 0)
    }

    pub fn was_considered(&self, at: Position) -> bool {
        self.has(at, CONSIDERED)
    }

    /// Whether a cell is open, and the trace has named it.
    pub fn was_reached(&self, at: Position) -> bool {
        self.key.is_open(at) && self.was_considered(at)
    }

    pub fn is_on_path(&self, at: Position) -> bool {
        self.has(at, ON_PATH)
    }

    /// The position from which a move at this depth is made.
    pub fn parent(&self, depth: usize) -> Position {
        self.path.get(depth - 1).copied().unwrap_or(self.latest)
    }

    pub fn may_move_on(&self) -> bool {
        self.key.is_open(self.latest) && !self.is_on_path(self.latest)
    }

    /// The sides of the board from which the trace never moves on.
    pub fn unused_sides(&self) -> Vec<Side> {
        let open = self.key.maze().open();
        let is_used = |side: Side| {
            open.positions().any(|at| side.holds(at, open) && self.has(at, ON_PATH | LEFT))
        };
        Side::ALL.into_iter().filter(|&side| !is_used(side)).collect()
    }

    /// Enters the latest position or backs out, so that `at` comes at this depth.
    pub fn go_to_depth(&mut self, depth: usize, at: Position) -> Result<(), Error> {
        self.deepest = self.deepest.max(depth);
        if depth > self.path.len() {
            self.repeats += usize::from(self.has(self.latest, LEFT));
            self.seen[self.latest] |= ON_PATH;
            return try_push(&mut self.path, self.latest);
        }
        // A line that names a cell of the path at its own depth returns to that call.
        let is_return = self.path.get(depth) == Some(&at);
        for left in self.path.drain(depth..) {
            self.seen[left] = if is_return && left == at { CONSIDERED } else { CONSIDERED | LEFT };
            self.has_backed_out = true;
        }
        Ok(())
    }

    pub fn consider(&mut self, at: Position, line: usize) {
        (self.latest, self.last_line) = (at, line);
        if self.seen.get(at).is_some() && !self.was_considered(at) {
            self.seen[at] |= CONSIDERED;
            self.open_cells += usize::from(self.key.is_open(at));
        }
    }

    pub fn note_move(&mut self, from: Position, to: Position) {
        let step = self.key.move_between(from, to);
        self.moves_made.extend(step.filter(|step| !self.moves_made.contains(step)));
    }
}
