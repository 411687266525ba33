//! A moor is crossed on land, from any cell of its first column to any cell of its last.

use maze_core::{Maze, Move, Outcome, Position};

use crate::puzzle::{Assignment, EndRule, Kind, Rules, Sheet, Side, Symbols};

pub fn moor() -> Kind {
    Kind {
        assignment: Assignment::Moor,
        noun: "Moor",
        open_name: "land",
        blocked_name: "water",
        sheet: Sheet::Matrix,
        rules: Rules {
            moves: vec![Move::NE, Move::E, Move::SE],
            start: EndRule::Side(Side::FirstColumn),
            goal: EndRule::Side(Side::LastColumn),
        },
        symbols: Symbols {
            open: vec!['*'],
            blocked: vec!['o'],
            start: None,
            goal: None,
            any_case: true,
        },
        mark: '#',
        explain: furthest_column,
    }
}

fn furthest_column(maze: &Maze, outcome: &Outcome) -> Option<String> {
    let land = maze.open();
    let column =
        |col: usize| (0..land.rows()).map(move |row| Position::new(row as i32, col as i32));
    // No move skips a column, so the columns reached lie side by side.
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
