//! The two puzzles, as data for the shared search.

use anyhow::{Result, ensure};
use maze_core::report::{Glyph, Kind};
use maze_core::{Grid, Maze, Move, Outcome, Place, Position};

pub const MOUSE: Kind = Kind {
    name: "mouse",
    noun: "Maze",
    moves: &[Move::SE, Move::E, Move::S, Move::NE, Move::SW, Move::N, Move::W, Move::NW],
    open: Glyph(b'0', "open"),
    blocked: Glyph(b'1', "wall"),
    mark: b'*',
    letters: None,
    matrix: true,
    chequered: false,
    explain: blocked_end,
};

pub const MOOR: Kind = Kind {
    name: "moor",
    noun: "Moor",
    moves: &[Move::NE, Move::E, Move::SE],
    open: Glyph(b'*', "land"),
    blocked: Glyph(b'o', "water"),
    mark: b'#',
    explain: furthest_column,
    ..MOUSE
};

/// Everything about the puzzle asked for but its board.
pub struct Rules {
    pub kind: &'static Kind,
    pub moves: Vec<Move>,
    pub ends: Ends,
    /// The chance of a wall in a random maze, or of land in a random moor.
    pub chance: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    /// A maze's two cells, by default its first and its last.
    Cells { start: Option<Position>, goal: Option<Position> },
    /// A moor's first and last columns.
    Sides,
}

impl Rules {
    pub fn maze(&self, open: Grid<bool>) -> Result<Maze> {
        let [start, goal] = self.places(&open)?;
        Ok(Maze::new(open, &self.moves, start, goal)?)
    }

    /// The start and the goal on a board.
    pub fn places(&self, open: &Grid<bool>) -> Result<[Place; 2]> {
        let last = Position::new(open.rows() as i32 - 1, open.cols() as i32 - 1);
        let cell = |flag: &str, at: Position| {
            ensure!(
                open.get(at).is_some(),
                "{flag} {at} is off the board, which runs from <0,0> to {last}"
            );
            Ok(Place::Cell(at))
        };
        Ok(match self.ends {
            Ends::Cells { start, goal } => [
                cell("--start", start.unwrap_or(Position::new(0, 0)))?,
                cell("--goal", goal.unwrap_or(last))?,
            ],
            Ends::Sides => [Place::Column(0), Place::Column(last.col)],
        })
    }
}

fn blocked_end(maze: &Maze, _: &Outcome) -> Option<String> {
    [("start", maze.start()), ("goal", maze.goal())].into_iter().find_map(|(name, place)| {
        match place {
            Place::Cell(at) if !maze.open()[at] => Some(format!("the {name} {at} is blocked")),
            _ => None,
        }
    })
}

fn furthest_column(maze: &Maze, outcome: &Outcome) -> Option<String> {
    let land = maze.open();
    let column =
        |col: usize| (0..land.rows()).map(move |row| Position::new(row as i32, col as i32));
    // Each move goes one column right, so the columns reached lie side by side.
    let reached = (0..land.cols()).take_while(|&col| column(col).any(|at| outcome.entered(at)));
    let last = land.cols() - 1;
    Some(match reached.last() {
        None => "the start is blocked: column 0 is all water".into(),
        Some(col) if column(last).any(|at| land[at]) => format!("no route gets past column {col}"),
        Some(col) => {
            format!(
                "the goal is blocked: column {last} is all water, and no route gets past column {col}"
            )
        }
    })
}
