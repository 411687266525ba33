//! The mouse goes from the top left to the bottom right of a 0/1 matrix, in eight directions.

use maze_core::{Maze, Outcome, Place};

use crate::puzzle::{Assignment, COMPASS, EndRule, Kind, Rules, Sheet, Symbols};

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

fn blocked_end(maze: &Maze, _: &Outcome) -> Option<String> {
    [("start", maze.start()), ("goal", maze.goal())].into_iter().find_map(|(name, place)| {
        match place {
            Place::Cell(at) if !maze.open()[at] => Some(format!("the {name} {at} is blocked")),
            _ => None,
        }
    })
}
