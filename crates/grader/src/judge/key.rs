//! The answer key.

use maze_app::output::Ruling;
use maze_app::puzzle::{End, Puzzle, Sheet};
use maze_core::{Error, Maze, Move, Outcome, Position, shortest};

/// A puzzle, and the truth about it.
pub struct Key {
    pub puzzle: Puzzle,
    /// With no path, this has entered every cell that can be reached.
    pub(super) search: Outcome,
    /// The number of cells that it entered.
    pub(super) reached: usize,
}

impl Key {
    pub fn new(puzzle: Puzzle) -> Result<Self, Error> {
        let search = shortest(&puzzle.maze)?;
        let reached = puzzle.maze.open().positions().filter(|&at| search.entered(at)).count();
        Ok(Self { puzzle, search, reached })
    }

    pub fn maze(&self) -> &Maze {
        &self.puzzle.maze
    }

    pub fn is_solvable(&self) -> bool {
        self.search.moves().is_some()
    }

    /// The length of the shortest path, if there is one.
    pub fn fewest_moves(&self) -> Option<usize> {
        self.search.moves()
    }

    /// Whether the assignment asks for a trace and a drawing, and says how they look. Only the
    /// bishop's does.
    pub(super) fn asks_for_a_trace(&self) -> bool {
        self.puzzle.kind.sheet == Sheet::Traced
    }

    /// Whether a drawing must have the walls as the board has them. The same sheet asks for that.
    pub(super) fn asks_to_keep_the_walls(&self) -> bool {
        self.asks_for_a_trace()
    }

    pub(super) fn is_open(&self, at: Position) -> bool {
        self.maze().open().get(at) == Some(&true)
    }

    pub(super) fn move_between(&self, from: Position, to: Position) -> Option<Move> {
        self.maze().moves().iter().copied().find(|&step| from + step == to)
    }

    /// The positions from which a move leads to `at`.
    pub(super) fn sources(&self, at: Position) -> impl Iterator<Item = Position> {
        self.maze().moves().iter().map(move |&step| at.before(step))
    }

    pub(super) fn is_end(&self, end: End, at: Position) -> bool {
        if end == End::Start { self.maze().is_start(at) } else { self.maze().is_goal(at) }
    }

    /// A start from which one move leads to `at`, or a goal to which one leads from there. Of
    /// several, it is an open one.
    pub(super) fn end_beside(&self, end: End, at: Position) -> Option<Position> {
        let beside = |&step: &Move| if end == End::Start { at.before(step) } else { at + step };
        let ends = self.maze().moves().iter().map(beside).filter(|&cell| self.is_end(end, cell));
        ends.max_by_key(|&cell| self.is_open(cell))
    }

    /// What a search makes of a position that it has not been to.
    pub(super) fn ruling(&self, at: Position) -> Ruling {
        match self.maze().open().get(at) {
            None => Ruling::OffBoard,
            Some(false) => Ruling::Blocked,
            Some(true) => Ruling::Entered,
        }
    }

    /// Why a position cannot be entered, as the end of a sentence.
    pub(super) fn obstacle(&self, at: Position) -> Option<String> {
        match self.maze().open().get(at) {
            None => Some("off the board".into()),
            Some(false) => Some(format!("blocked ({})", self.puzzle.kind.blocked_name)),
            Some(true) => None,
        }
    }
}
