//! Small random boards under any rules, from which the suite picks its cases.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::app::judge::Side;
use crate::app::puzzle::{Board, Dice, End, Kind, Origin, Puzzle};
use crate::{Grid, Move, Position};

/// A solver that unmarks cells tries every path from the start. No board has more than these.
const MAX_PATHS: usize = 1500;

/// How many steps a random corridor may try before it gives up.
const MAX_TRIES: usize = 200;

/// A board, and the corridor through it if it was made as one.
pub struct Sketch {
    pub puzzle: Puzzle,
    pub corridor: Vec<Position>,
}

/// The least rows and columns that hold a start and a goal at fixed positions.
pub fn least_size(kind: &Kind) -> (usize, usize) {
    let reach = |end: End| {
        if let End::At(at) = end { (at.row as usize + 1, at.col as usize + 1) } else { (2, 2) }
    };
    let (start, goal) = (reach(kind.rules.start), reach(kind.rules.goal));
    (start.0.max(goal.0).max(2), start.1.max(goal.1).max(2))
}

/// A random size, up to `spread` rows and columns more than the least.
fn size(kind: &Kind, spread: usize, dice: &mut Dice) -> (usize, usize) {
    let (rows, cols) = least_size(kind);
    let extra = dice.below(spread + 1);
    (rows + extra, cols + if dice.chance(0.5) { extra } else { dice.below(spread + 1) })
}

/// `open` as a puzzle. `ends` are where its letters go, if it has any; those cells are opened.
fn puzzle(kind: &Kind, mut open: Grid<bool>, ends: [Position; 2]) -> Result<Puzzle> {
    let (start, goal) = (kind.symbols.start.map(|_| ends[0]), kind.symbols.goal.map(|_| ends[1]));
    start.into_iter().chain(goal).for_each(|at| open[at] = true);
    Puzzle::new(kind.clone(), Board { open, start, goal, drawn: None }, Origin::default())
}

fn anywhere((rows, cols): (usize, usize), dice: &mut Dice) -> Position {
    Position::new(dice.below(rows) as i32, dice.below(cols) as i32)
}

impl Sketch {
    /// Walls at random, with the start and the goal open and apart.
    pub fn scattered(kind: &Kind, spread: usize, dice: &mut Dice) -> Result<Option<Self>> {
        let (size, walls) = (size(kind, spread, dice), 0.2 + 0.1 * dice.below(4) as f64);
        let ends = [anywhere(size, dice), anywhere(size, dice)];
        let puzzle = puzzle(kind, Grid::from_fn(size.0, size.1, |_| !dice.chance(walls))?, ends)?;
        let maze = &puzzle.maze;
        let is_usable = maze.starts().any(|at| maze.open()[at])
            && maze.goals().any(|at| maze.open()[at])
            && !maze.starts().any(|at| maze.is_goal(at));
        Ok(is_usable.then_some(Self { puzzle, corridor: Vec::new() }))
    }

    /// One corridor with no short cuts, so that every solver has to make all of its moves.
    pub fn corridor(kind: &Kind, dice: &mut Dice) -> Result<Option<Self>> {
        let size = size(kind, 5, dice);
        let first = anywhere(size, dice);
        let room = puzzle(kind, Grid::from_fn(size.0, size.1, |_| true)?, [first; 2])?.maze;
        let starts: Vec<Position> = room.starts().collect();
        let mut corridor = vec![starts[dice.below(starts.len())]];
        // A goal with a letter goes wherever the corridor stops.
        let length = kind.symbols.goal.map(|_| 2 + dice.below(7));
        let mut dead_ends = Vec::new();
        for _ in 0..MAX_TRIES {
            let Some((&last, earlier)) = corridor.split_last() else { break };
            if !earlier.is_empty()
                && length.map_or(room.is_goal(last), |length| corridor.len() == length)
            {
                let open = Grid::from_fn(size.0, size.1, |at| corridor.contains(&at))?;
                return Ok(Some(Self {
                    puzzle: puzzle(kind, open, [corridor[0], last])?,
                    corridor,
                }));
            }
            let is_free = |at: &Position| {
                let is_short_cut =
                    earlier.iter().any(|&from| room.moves().iter().any(|&step| from + step == *at));
                room.open().get(*at).is_some()
                    && !room.is_start(*at)
                    && !corridor.contains(at)
                    && !dead_ends.contains(at)
                    && !is_short_cut
            };
            let free: Vec<Position> =
                room.moves().iter().map(|&step| last + step).filter(is_free).collect();
            match free.get(dice.below(free.len())) {
                Some(&next) => corridor.push(next),
                None => dead_ends.extend(corridor.pop()),
            }
        }
        Ok(None)
    }

    /// The same board with these cells open, or blocked.
    pub fn with(&self, cells: &[Position], are_open: bool) -> Result<Self> {
        let (kind, maze) = (&self.puzzle.kind, &self.puzzle.maze);
        let mut open = maze.open().clone();
        cells.iter().for_each(|&at| open[at] = are_open);
        let ends = [maze.starts().next(), maze.goals().next()]
            .map(|end| end.unwrap_or(Position::new(0, 0)));
        Ok(Self { puzzle: puzzle(kind, open, ends)?, corridor: self.corridor.clone() })
    }

    pub fn board(&self) -> &Grid<bool> {
        self.puzzle.maze.open()
    }

    /// The move out of each cell of the corridor but the last.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.puzzle.maze.moves();
        self.corridor
            .windows(2)
            .filter_map(move |pair| moves.iter().copied().find(|&step| pair[0] + step == pair[1]))
    }

    /// The open cells one move from `at`.
    pub fn onward(&self, at: Position) -> impl Iterator<Item = Position> {
        self.puzzle
            .maze
            .moves()
            .iter()
            .map(move |&step| at + step)
            .filter(|&to| self.board().get(to) == Some(&true))
    }

    /// The cells that can be reached, if a step off the side `wraps` comes back in opposite.
    pub fn reachable(&self, wraps: Option<Side>) -> BTreeSet<Position> {
        let (maze, board) = (&self.puzzle.maze, self.board());
        let wrapped = |at: Position| match wraps {
            Some(Side::FirstRow) if at.row < 0 => Position::new(board.rows() as i32 - 1, at.col),
            Some(Side::FirstColumn) if at.col < 0 => Position::new(at.row, board.cols() as i32 - 1),
            _ => at,
        };
        let (mut reached, mut to_try) = (BTreeSet::new(), maze.starts().collect::<Vec<_>>());
        while let Some(at) = to_try.pop() {
            if board.get(at) == Some(&true) && reached.insert(at) {
                to_try.extend(maze.moves().iter().map(|&step| wrapped(at + step)));
            }
        }
        reached
    }

    pub fn has_path(&self, wraps: Option<Side>) -> bool {
        self.reachable(wraps).into_iter().any(|at| self.puzzle.maze.is_goal(at))
    }

    /// Whether even a solver that tries every path ends at once.
    pub fn is_quick(&self) -> bool {
        let (mut path, mut paths) = (Vec::new(), 0);
        let mut to_try: Vec<(Position, usize)> =
            self.puzzle.maze.starts().filter(|&at| self.board()[at]).map(|at| (at, 0)).collect();
        while let Some((at, depth)) = to_try.pop().filter(|_| paths <= MAX_PATHS) {
            path.truncate(depth);
            path.push(at);
            paths += 1;
            to_try.extend(
                self.onward(at).filter(|next| !path.contains(next)).map(|next| (next, depth + 1)),
            );
        }
        paths <= MAX_PATHS
    }

    /// How many sides of the board these cells touch.
    pub fn sides_touched<'a>(&self, cells: impl Iterator<Item = &'a Position> + Clone) -> usize {
        Side::ALL
            .iter()
            .filter(|side| cells.clone().any(|&at| side.holds(at, self.board())))
            .count()
    }
}
