//! What the trial finds out about a program: how to start it, steer it, and read it.

use anyhow::Result;
use maze_core::Grid;

use super::ending::Ending;
use crate::judge::{OwnSymbols, Style};
use crate::run::{Invocation, Run, Runner};
use crate::suite::{Case, Sizes, Suite, Suites};

pub struct Habits {
    pub setup: Setup,
    pub style: Style,
    /// Whether the folder has another program that may be the one that was meant.
    pub has_rival: bool,
    /// What casts the most doubt on our reading of it, if it did not get every easy board right.
    pub miss: Option<Miss>,
    /// Whether it had to be stopped on an easy board.
    pub did_not_stop: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Miss {
    /// It gave the wrong answer, or it crashed or looped before it gave any.
    Wrong,
    /// Its answer could not be read.
    Unsure,
    CrashedAfterItsAnswer,
    /// It went on after its answer, or was idle.
    Waited,
}

/// All that it takes to run a program on a case.
#[derive(Clone)]
pub struct Setup {
    pub invocation: Invocation,
    pub board_habits: BoardHabits,
    pub ending: Option<Ending>,
}

/// How a program draws its own board. The default is for one that draws none.
#[derive(Clone, Copy, Default)]
pub struct BoardHabits {
    pub sizes: Sizes,
    pub symbols: OwnSymbols,
    pub steering: Option<Steering>,
    pub follows_our_seed: bool,
    /// Whether the student gets the same board every time.
    pub has_a_constant_seed: bool,
}

impl Setup {
    pub fn suite(&self, suites: &Suites) -> Result<Suite> {
        match &suites.own_boards {
            Some(own) => own.suite(self.board_habits.sizes, self.board_habits.steering.is_some()),
            None => Ok(suites.usual.clone()),
        }
    }

    pub fn run(&self, runner: &Runner, case: &Case) -> Result<Run> {
        let draws = match (case.steered_board(), self.board_habits.steering) {
            (Some(board), Some(steering)) => steering.draws(board),
            _ => String::new(),
        };
        let run = runner.run(&self.invocation, case, &draws)?;
        match &self.ending {
            Some(ending) => ending.cut_from(run),
            None => Ok(run),
        }
    }
}

/// How to make a program draw any board, where it draws once for each cell in turn.
#[derive(Clone, Copy)]
pub struct Steering {
    /// The draws that give a wall and an open cell.
    pub wall: char,
    pub open: char,
    /// Whether the program opens its two corners without a draw.
    pub skips_corners: bool,
}

impl Steering {
    pub fn draws(self, board: &Grid<bool>) -> String {
        let (cells, skipped) = (board.cells(), usize::from(self.skips_corners));
        let drawn = cells.iter().take(cells.len() - skipped).skip(skipped);
        drawn.map(|&is_open| if is_open { self.open } else { self.wall }).collect()
    }
}
