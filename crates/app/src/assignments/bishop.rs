//! The bishop goes from `s` to `e` in a text maze, one diagonal step at a time.

use maze_core::{Error, Grid, Maze, Move, Outcome, Place, Position};

use crate::puzzle::{Assignment, EndRule, Kind, Rules, Sheet, Symbols};

pub const DIAGONALS: [Move; 4] = [Move::NW, Move::SW, Move::SE, Move::NE];

pub fn bishop() -> Kind {
    Kind {
        assignment: Assignment::Bishop,
        noun: "Bishop's maze",
        open_name: "open",
        blocked_name: "wall",
        sheet: Sheet::Traced,
        rules: Rules { moves: DIAGONALS.to_vec(), start: EndRule::Letter, goal: EndRule::Letter },
        symbols: Symbols {
            open: vec![' '],
            blocked: vec!['*'],
            start: Some('s'),
            goal: Some('e'),
            any_case: true,
        },
        mark: 'A',
        explain: different_colours,
    }
}

/// A bishop's board, which always has its `s` and its `e`.
pub struct Layout {
    pub open: Grid<bool>,
    pub start: Position,
    pub end: Position,
}

impl Layout {
    pub fn into_maze(self) -> Result<Maze, Error> {
        Maze::new(self.open, &DIAGONALS, Place::Cell(self.start), Place::Cell(self.end))
    }

    /// Like `clone`, but a lack of memory is an error.
    pub fn copy(&self) -> Result<Self, Error> {
        Ok(Self { open: self.open.map(|&open| open)?, ..*self })
    }
}

/// A maze whose search enters every cell that a bishop can reach, those beyond `e` too.
pub fn without_goal(open: Grid<bool>, start: Position) -> Result<Maze, Error> {
    Maze::new(open, &DIAGONALS, Place::Cell(start), Place::Nowhere)
}

/// The open cells one move from `at`.
pub fn neighbours(open: &Grid<bool>, at: Position) -> impl Iterator<Item = Position> {
    DIAGONALS.into_iter().map(move |step| at + step).filter(|&next| open.get(next) == Some(&true))
}

fn different_colours(maze: &Maze, _: &Outcome) -> Option<String> {
    let (Place::Cell(start), Place::Cell(end)) = (maze.start(), maze.goal()) else { return None };
    colour_clash(start, end)
}

/// A diagonal move changes row + column by 0 or 2, so a bishop never changes colour.
pub fn colour_clash(start: Position, end: Position) -> Option<String> {
    ((start.row + start.col + end.row + end.col) % 2 != 0).then(|| {
        format!("start {start} and end {end} lie on squares of different colours, so no bishop can join them")
    })
}
