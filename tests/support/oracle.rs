//! Bishops' mazes, and what `pathfinding` says of them. This shares no code with the product.

#![allow(dead_code, reason = "the bishop's tests and the grader's each use a part of this")]

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::students::course::{Cell, course};
use crate::support::root;

#[derive(Clone, Debug)]
pub struct Maze(pub Vec<Vec<char>>);

impl Maze {
    pub fn new(text: &str) -> Self {
        Self(text.lines().map(|line| line.chars().collect()).collect())
    }

    pub fn sample(name: &str) -> Self {
        Self::new(&std::fs::read_to_string(root().join(format!("mazes/{name}.txt"))).unwrap())
    }

    /// The same random mazes on every run, with no wall around them.
    pub fn random(count: usize, sides: std::ops::Range<usize>) -> Vec<Self> {
        let mazes = (sides.clone(), sides, 0.0..0.5).prop_flat_map(|(rows, cols, walls)| {
            let cell = prop::bool::weighted(walls).prop_map(|wall| if wall { '*' } else { ' ' });
            let cells = prop::collection::vec(cell, rows * cols - 2);
            let cells = cells.prop_map(|cells| [cells, vec!['s', 'e']].concat()).prop_shuffle();
            cells.prop_map(move |cells| Self(cells.chunks(cols).map(Vec::from).collect()))
        });
        let mut runner = TestRunner::deterministic();
        (0..count).map(|_| mazes.new_tree(&mut runner).unwrap().current()).collect()
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|row| String::from_iter(row) + "\n").collect()
    }

    pub fn is_open(&self, (row, col): Cell) -> bool {
        self.0.get(row as usize).and_then(|row| row.get(col as usize)).is_some_and(|&c| c != '*')
    }

    pub fn find(&self, letter: char) -> Cell {
        let (index, cols) =
            (self.0.concat().iter().position(|&c| c == letter).unwrap(), self.0[0].len());
        ((index / cols) as i32, (index % cols) as i32)
    }

    pub fn neighbours(&self, (row, col): Cell) -> Vec<Cell> {
        course("bishop")
            .moves
            .iter()
            .map(|(down, right)| (row + down, col + right))
            .filter(|&at| self.is_open(at))
            .collect()
    }

    pub fn reachable(&self) -> HashSet<Cell> {
        pathfinding::prelude::bfs_reach(self.find('s'), |&at| self.neighbours(at)).collect()
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        let end = self.find('e');
        let path =
            pathfinding::prelude::bfs(&self.find('s'), |&at| self.neighbours(at), |&at| at == end);
        path.map(|path| path.len() - 1)
    }

    pub fn dead_ends(&self) -> HashSet<Cell> {
        let ends = [self.find('s'), self.find('e')];
        self.reachable()
            .into_iter()
            .filter(|at| !ends.contains(at) && self.neighbours(*at).len() == 1)
            .collect()
    }

    /// A connected graph has a cycle exactly if it has as many edges as cells.
    pub fn has_loop(&self) -> bool {
        let cells = self.reachable();
        cells.iter().map(|&at| self.neighbours(at).len()).sum::<usize>() / 2 >= cells.len()
    }
}
