//! Mazes and solvers as a student might write them. They share no code with the product.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::root;

pub type Cell = (i32, i32);

pub const DIAGONALS: [Cell; 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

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
        DIAGONALS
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

#[derive(Clone, Copy)]
pub struct Solver {
    pub order: [Cell; 4],
    pub prints_rejected: bool,
    pub unmarks: bool,
    pub mark: char,
    pub keeps_letters: bool,
    pub line: fn(Cell, usize) -> String,
    pub backing_out: Option<fn(Cell) -> String>,
}

/// Prints what `bishop` prints.
pub const PLAIN: Solver = Solver {
    order: DIAGONALS,
    prints_rejected: true,
    unmarks: false,
    mark: 'A',
    keeps_letters: false,
    line: |(row, col), depth| format!("{}Considering <{row},{col}>", "  ".repeat(depth)),
    backing_out: None,
};

impl Solver {
    pub fn output(&self, maze: &Maze) -> String {
        let (mut drawing, mut out) = (maze.clone(), String::new());
        if self.solve(&mut drawing, maze.find('s'), 0, &mut HashSet::new(), &mut out) {
            out + &drawing.text()
        } else {
            out + "No solution\n"
        }
    }

    fn solve(
        &self,
        maze: &mut Maze,
        at: Cell,
        depth: usize,
        seen: &mut HashSet<Cell>,
        out: &mut String,
    ) -> bool {
        let enters = maze.is_open(at) && seen.insert(at);
        if enters || self.prints_rejected {
            *out += &((self.line)(at, depth) + "\n");
        }
        if !enters {
            return false;
        }
        let (here, indent) = (maze.0[at.0 as usize][at.1 as usize], "  ".repeat(depth));
        if here == 'e' {
            *out += &format!("{indent}   Solved\n");
        }
        let mut next = self.order.iter().map(|(down, right)| (at.0 + down, at.1 + right));
        if here == 'e' || next.any(|next| self.solve(maze, next, depth + 1, seen, out)) {
            if here == ' ' || !self.keeps_letters {
                maze.0[at.0 as usize][at.1 as usize] = self.mark;
            }
            return true;
        }
        if let Some(line) = self.backing_out {
            *out += &format!("{indent}{}\n", line(at));
        }
        if self.unmarks {
            seen.remove(&at);
        }
        false
    }
}

/// All 24.
pub fn orders() -> impl Iterator<Item = [Cell; 4]> {
    let choices = (0..256).map(|code| [0, 2, 4, 6].map(|shift| DIAGONALS[code >> shift & 3]));
    choices.filter(|order| DIAGONALS.iter().all(|step| order.contains(step)))
}
