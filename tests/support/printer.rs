//! Prints a model student's search as `bishop` does, or with one thing changed.

#![allow(dead_code, reason = "the bishop's tests and the grader's each use a part of this")]

use super::oracle::Maze;
use super::students::course::{Cell, course};
use super::students::maze::{Event, Student};

/// How many orders four moves have.
pub const ORDERS: usize = 24;

#[derive(Clone, Copy)]
pub struct Printer {
    pub order: usize,
    pub prints_rejected: bool,
    pub unmarks: bool,
    pub mark: char,
    pub keeps_letters: bool,
    pub line: fn(Cell, usize) -> String,
    pub backing_out: Option<fn(Cell) -> String>,
}

pub const PLAIN: Printer = Printer {
    order: 0,
    prints_rejected: true,
    unmarks: false,
    mark: 'A',
    keeps_letters: false,
    line: |(row, col), depth| format!("{}Considering <{row},{col}>", "  ".repeat(depth)),
    backing_out: None,
};

impl Printer {
    pub fn student(&self) -> Student<'static> {
        let style = if self.unmarks { "unmarks" } else { "plain" };
        Student { course: course("bishop"), style, bug: "", number: self.order }
    }

    pub fn output(&self, maze: &Maze) -> String {
        let work = self.student().solve(&maze.0, false);
        let mut out = String::new();
        for &(event, at, depth) in &work.events {
            match (event, self.backing_out) {
                (Event::Rejected, _) if !self.prints_rejected => {}
                (Event::Rejected | Event::Entered, _) => out += &((self.line)(at, depth) + "\n"),
                (Event::Left, Some(line)) => {
                    out += &format!("{}{}\n", "  ".repeat(depth), line(at))
                }
                (Event::Left, None) => {}
            }
        }
        if !work.found {
            return out + "No solution\n";
        }
        let mut drawing = maze.clone();
        for &(row, col) in &work.path {
            let cell = &mut drawing.0[row as usize][col as usize];
            if *cell == ' ' || !self.keeps_letters {
                *cell = self.mark;
            }
        }
        format!("{out}{}   Solved\n{}", "  ".repeat(work.path.len() - 1), drawing.text())
    }
}
