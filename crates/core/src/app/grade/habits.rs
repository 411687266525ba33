//! What the trial finds out about a program: how to start it, steer it, and read it.

use anyhow::Result;

use super::run::{Run, Way};
use super::suite::{Sizes, Suite, Suites};
use crate::Grid;
use crate::app::judge::Manner;

#[derive(Clone, Default)]
pub struct Habits {
    pub way: Way,
    /// Whether another program in the folder is about the same task.
    pub has_rival: bool,
    /// If it may be the program for another assignment: what to report unless it gets a case right.
    pub if_another_tasks: Option<Run>,
    /// For a program that draws its own board.
    pub sizes: Sizes,
    pub steering: Option<Steering>,
    pub follows_our_seed: bool,
    pub manner: Manner,
}

impl Habits {
    pub fn suite(&self, suites: &Suites) -> Result<Suite> {
        match &suites.own_boards {
            Some(own) => own.suite(self.sizes, self.steering.is_some()),
            None => Ok(suites.usual.clone()),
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
