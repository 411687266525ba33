//! The moves, the start and the goal.

use anyhow::{Result, ensure};
use maze_core::{Grid, Move, Place, Position};

use super::board::Board;

/// All eight moves, in the order that heads for the bottom right corner first.
pub const COMPASS: [Move; 8] =
    [Move::SE, Move::E, Move::S, Move::NE, Move::SW, Move::N, Move::W, Move::NW];

#[derive(Clone, PartialEq)]
pub struct Rules {
    /// In the order in which they are tried.
    pub moves: Vec<Move>,
    pub start: EndRule,
    pub goal: EndRule,
}

/// One of the two ends of a path.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Start,
    Goal,
}

/// Where a path starts or ends. A letter on the board outranks any other rule.
#[derive(Clone, Copy, PartialEq)]
pub enum EndRule {
    /// The top left corner for a start, and the bottom right one for a goal.
    Corner,
    At(Position),
    Side(Side),
    Edge,
    /// Every board marks it with a letter.
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::FirstRow, Self::LastRow, Self::FirstColumn, Self::LastColumn];

    /// As `--start` and `--goal` take it.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstRow => "top",
            Self::LastRow => "bottom",
            Self::FirstColumn => "left",
            Self::LastColumn => "right",
        }
    }

    pub fn holds(self, at: Position, board: &Grid<bool>) -> bool {
        match self {
            Self::FirstRow => at.row == 0,
            Self::LastRow => at.row == board.rows() as i32 - 1,
            Self::FirstColumn => at.col == 0,
            Self::LastColumn => at.col == board.cols() as i32 - 1,
        }
    }
}

impl Rules {
    /// The start and the goal on a board.
    pub fn places(&self, board: &Board) -> Result<[Place; 2]> {
        let last = Position::new(board.open.rows() as i32 - 1, board.open.cols() as i32 - 1);
        let place = |flag: &str, marked: Option<Position>, end: EndRule, corner: Position| {
            Ok(match marked.map_or(end, EndRule::At) {
                EndRule::Corner => Place::Cell(corner),
                EndRule::Side(Side::FirstRow) => Place::Row(0),
                EndRule::Side(Side::LastRow) => Place::Row(last.row),
                EndRule::Side(Side::FirstColumn) => Place::Column(0),
                EndRule::Side(Side::LastColumn) => Place::Column(last.col),
                EndRule::Edge => Place::Edge,
                EndRule::Letter => anyhow::bail!("the board has no letter for {flag}"),
                EndRule::At(at) => {
                    let is_on_board = board.open.get(at).is_some();
                    ensure!(
                        is_on_board,
                        "{flag} {at} is off the board, which runs from <0,0> to {last}"
                    );
                    Place::Cell(at)
                }
            })
        };
        Ok([
            place("--start", board.start, self.start, Position::new(0, 0))?,
            place("--goal", board.goal, self.goal, last)?,
        ])
    }
}

/// Such as `s,e,n,w`.
pub fn move_names(moves: &[Move], separator: &str) -> String {
    moves.iter().map(|step| step.name().to_lowercase()).collect::<Vec<_>>().join(separator)
}

/// A compass move in words, such as `north-east`.
pub fn direction(step: Move) -> String {
    let word = |letter: char| match letter {
        'N' => "north",
        'S' => "south",
        'E' => "east",
        _ => "west",
    };
    step.name().chars().map(word).collect::<Vec<_>>().join("-")
}
