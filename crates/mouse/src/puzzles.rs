//! The two puzzles, as data for the shared search.

use maze_app::puzzle::{Assignment, COMPASS, EndRule, Kind, Rules, Sheet, Side, Symbols};
use maze_core::{Maze, Move, Outcome, Place, Position};

pub fn mouse() -> Kind {
    Kind {
        assignment: Assignment::Mouse,
        noun: "Maze",
        open_name: "open",
        blocked_name: "wall",
        sheet: Sheet::Matrix,
        rules: Rules { moves: COMPASS.to_vec(), start: EndRule::Corner, goal: EndRule::Corner },
        symbols: Symbols {
            open: vec!['0'],
            blocked: vec!['1'],
            start: None,
            goal: None,
            any_case: false,
        },
        mark: '*',
        explain: blocked_end,
    }
}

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
