//! What a solver must be able to do to find any path at all through a maze.

use std::fmt;

use maze_app::output::json::pair;
use maze_app::puzzle::{Side, direction};
use maze_core::{Error, Grid, Maze, Move, Position, shortest};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Move(Move),
    Side(Side),
}

impl Need {
    /// A move, as its steps down and right.
    pub fn step(self) -> Option<[i32; 2]> {
        let Self::Move(step) = self else { return None };
        Some(pair(Position::new(0, 0) + step))
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(step) => f.write_str(&direction(step)),
            Self::Side(Side::FirstRow) => f.write_str("the first row"),
            Self::Side(Side::LastRow) => f.write_str("the last row"),
            Self::Side(Side::FirstColumn) => f.write_str("the first column"),
            Self::Side(Side::LastColumn) => f.write_str("the last column"),
        }
    }
}

/// The moves and the sides that every path through a solvable maze uses.
pub fn needs(maze: &Maze) -> Result<Vec<Need>, Error> {
    let (open, mut needed) = (maze.open(), Vec::new());
    for need in maze.moves().iter().copied().map(Need::Move).chain(Side::ALL.map(Need::Side)) {
        let moves: Vec<Move> =
            maze.moves().iter().copied().filter(|&step| Need::Move(step) != need).collect();
        let is_taken_away = |at: Position| matches!(need, Need::Side(side) if side.holds(at, open));
        let rest = Grid::from_fn(open.rows(), open.cols(), |at| open[at] && !is_taken_away(at))?;
        if shortest(&Maze::new(rest, &moves, maze.start(), maze.goal())?)?.moves().is_none() {
            needed.push(need);
        }
    }
    Ok(needed)
}
