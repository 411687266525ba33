//! The search against three oracles: a naive recursion, the textbook method for moors, and
//! the pathfinding crate. These are unit tests because they set the depth of the hand-over.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::backtrack::backtrack_with_hand_over;
use crate::EventKind::{Entered, Left, Rejected, Solved};
use crate::*;

const BISHOP: &[(i32, i32)] = &[(-1, -1), (1, -1), (1, 1), (-1, 1)];
const MOUSE: &[(i32, i32)] =
    &[(1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)];
const MOOR: &[(i32, i32)] = &[(-1, 1), (0, 1), (1, 1)];
/// More moves than the marks look ahead for, and odd ones: jumps, standing still, the ends of the range.
const LEAPER: &[(i32, i32)] = &[
    (1, 2),
    (2, 1),
    (-1, 2),
    (-2, 1),
    (1, -2),
    (2, -1),
    (-1, -2),
    (-2, -1),
    (0, 3),
    (3, 0),
    (0, 0),
    (127, -128),
];

const HAND_OVERS: [usize; 5] = [0, 1, 2, 3, usize::MAX];

type Cell = (i32, i32);
type Log = Vec<(EventKind, Cell, usize)>;

/// A puzzle that shares no code with `Maze`.
#[derive(Clone, Debug)]
struct Puzzle {
    open: Vec<Vec<bool>>,
    moves: Vec<Cell>,
    /// Start and goal; a moor has none.
    ends: Option<(Cell, Cell)>,
}

impl Puzzle {
    fn maze(&self) -> Maze {
        let cols = self.open[0].len();
        let place = |(row, col)| Place::Cell(Position::new(row, col));
        let (start, goal) = match self.ends {
            Some((start, goal)) => (place(start), place(goal)),
            None => (Place::Column(0), Place::Column(cols as i32 - 1)),
        };
        let moves: Vec<_> =
            self.moves.iter().map(|&(dr, dc)| Move::new("", dr as i8, dc as i8)).collect();
        Maze::new(Grid::from_vec(cols, self.open.concat()).unwrap(), &moves, start, goal).unwrap()
    }

    fn cell(&self, (row, col): Cell) -> Option<bool> {
        self.open.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn starts(&self) -> Vec<Cell> {
        match self.ends {
            Some((start, _)) => vec![start],
            None => (0..self.open.len() as i32).map(|row| (row, 0)).collect(),
        }
    }

    fn is_goal(&self, at: Cell) -> bool {
        self.ends.map_or(at.1 as usize + 1 == self.open[0].len(), |(_, goal)| at == goal)
    }

    fn neighbours(&self, (row, col): Cell) -> Vec<Cell> {
        self.moves.iter().map(|&(dr, dc)| (row + dr, col + dc)).collect()
    }

    fn naive(
        &self,
        at: Cell,
        path: &mut Vec<Cell>,
        seen: &mut HashSet<Cell>,
        unmarks: bool,
        log: &mut Log,
    ) -> bool {
        let depth = path.len();
        let kind = match self.cell(at) {
            None => Rejected(Cause::OffBoard),
            Some(false) => Rejected(Cause::Blocked),
            Some(true) if seen.insert(at) => Entered,
            Some(true) => Rejected(Cause::EnteredBefore),
        };
        log.push((kind, at, depth));
        if kind != Entered {
            return false;
        }
        path.push(at);
        if self.is_goal(at) {
            log.push((Solved, at, depth));
            return true;
        }
        if self.neighbours(at).into_iter().any(|next| self.naive(next, path, seen, unmarks, log)) {
            return true;
        }
        path.pop();
        if unmarks {
            seen.remove(&at);
        }
        log.push((Left, at, depth));
        false
    }

    /// Keeps no marks, so it ends only because every move of a moor goes right.
    fn textbook(&self, at: Cell, calls: &mut Vec<Cell>) -> Option<Vec<Cell>> {
        calls.push(at);
        if self.cell(at) != Some(true) {
            return None;
        }
        if self.is_goal(at) {
            return Some(vec![at]);
        }
        let rest = self.neighbours(at).into_iter().find_map(|next| self.textbook(next, calls))?;
        Some([vec![at], rest].concat())
    }

    fn fewest_moves(&self) -> Option<usize> {
        // `None` stands before all the starts.
        let next = |from: &Option<Cell>| {
            let cells = from.map_or(self.starts(), |at| self.neighbours(at));
            cells.into_iter().filter(|&at| self.cell(at) == Some(true)).map(Some)
        };
        let path =
            pathfinding::prelude::bfs(&None, next, |at| at.is_some_and(|at| self.is_goal(at)));
        path.map(|path| path.len() - 2)
    }
}

fn puzzles_with(moves: &'static [Cell], longest_side: i32) -> impl Strategy<Value = Puzzle> {
    (1..=longest_side, 1..=longest_side, 0.4..1.0).prop_flat_map(move |(rows, cols, chance)| {
        let row = prop::collection::vec(prop::bool::weighted(chance), cols as usize);
        let open = prop::collection::vec(row, rows as usize);
        let ends = ((0..rows, 0..cols), (0..rows, 0..cols));
        (open, Just(moves.to_vec()).prop_shuffle(), ends).prop_map(move |(open, order, ends)| {
            Puzzle { open, moves: order, ends: (moves != MOOR).then_some(ends) }
        })
    })
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    prop::sample::select(vec![BISHOP, MOUSE, MOOR, LEAPER]).prop_flat_map(|it| puzzles_with(it, 9))
}

/// So small that a search which unmarks its cells soon ends.
fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    prop::sample::select(vec![(BISHOP, 6), (MOUSE, 3), (MOOR, 6), (LEAPER, 3)])
        .prop_flat_map(|(moves, side)| puzzles_with(moves, side))
}

fn cells(outcome: &Outcome) -> Vec<Cell> {
    outcome.path().unwrap().iter().map(|at| (at.row, at.col)).collect()
}

struct Recorder {
    log: Log,
    rejections: bool,
}

impl Observer for Recorder {
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        self.log.push((event.kind, (event.at.row, event.at.col), event.depth));
        Continue(())
    }

    fn wants_rejections(&self) -> bool {
        self.rejections
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn events_equal_those_of_naive_recursion(puzzle in puzzles(), rejections: bool) {
        let (mut path, mut seen, mut expected) = Default::default();
        puzzle.starts().into_iter().any(|at| puzzle.naive(at, &mut path, &mut seen, false, &mut expected));
        let wanted = |event: &(EventKind, Cell, usize)| rejections || !matches!(event.0, Rejected(_));
        expected.retain(wanted);

        // One maze serves every run, so a search must leave it as it was.
        let maze = puzzle.maze();
        for depth in HAND_OVERS {
            let mut recorder = Recorder { log: Vec::new(), rejections };
            let outcome = backtrack_with_hand_over(&maze, &mut recorder, false, depth).unwrap();
            recorder.log.retain(wanted);
            prop_assert_eq!(&recorder.log, &expected);
            prop_assert_eq!(&cells(&outcome), &path);
            for at in maze.open().positions() {
                let entry = expected.iter().position(|event| (event.0, event.1) == (Entered, (at.row, at.col)));
                let parent = entry.and_then(|entry| {
                    expected[..entry].iter().rfind(|event| event.0 == Entered && event.2 + 1 == expected[entry].2)
                });
                prop_assert_eq!(outcome.came_from(at).map(|at| (at.row, at.col)), parent.map(|event| event.1));
                prop_assert_eq!(outcome.entered(at), seen.contains(&(at.row, at.col)));
                prop_assert_eq!(outcome.fate(at) == Fate::OnPath, path.contains(&(at.row, at.col)));
            }
        }
    }

    #[test]
    fn both_searches_agree_with_pathfinding(puzzle in puzzles()) {
        let fewest = puzzle.fewest_moves();
        prop_assert_eq!(backtrack(&puzzle.maze(), &mut ()).unwrap().moves().is_some(), fewest.is_some());

        let outcome = shortest(&puzzle.maze()).unwrap();
        prop_assert_eq!(outcome.moves(), fewest);
        let path = cells(&outcome);
        prop_assert_eq!(path.len().checked_sub(1), fewest);
        prop_assert!(path.first().is_none_or(|at| puzzle.starts().contains(at)));
        prop_assert!(path.last().is_none_or(|&at| puzzle.is_goal(at)));
        prop_assert!(path.iter().all(|&at| puzzle.cell(at) == Some(true)));
        prop_assert!(path.windows(2).all(|step| puzzle.neighbours(step[0]).contains(&step[1])));
    }

    #[test]
    fn over_a_moor_the_path_is_the_textbooks_and_with_unmarking_so_is_each_call(moor in puzzles_with(MOOR, 7)) {
        let mut calls = Vec::new();
        let expected = moor.starts().into_iter().find_map(|start| moor.textbook(start, &mut calls));
        prop_assert_eq!(cells(&backtrack(&moor.maze(), &mut ()).unwrap()), expected.unwrap_or_default());

        let mut recorder = Recorder { log: Vec::new(), rejections: true };
        backtrack_unmarking(&moor.maze(), &mut recorder).unwrap();
        recorder.log.retain(|event| matches!(event.0, Entered | Rejected(_)));
        prop_assert_eq!(recorder.log.iter().map(|event| event.1).collect::<Vec<_>>(), calls);
    }

    #[test]
    fn unmarking_has_the_events_of_naive_recursion_and_the_usual_outcome(puzzle in small_puzzles(), rejections: bool) {
        let (mut path, mut seen, mut expected) = Default::default();
        puzzle.starts().into_iter().any(|at| puzzle.naive(at, &mut path, &mut seen, true, &mut expected));
        let maze = puzzle.maze();
        let usual = backtrack(&maze, &mut ()).unwrap();
        for depth in HAND_OVERS {
            let mut recorder = Recorder { log: Vec::new(), rejections };
            let outcome = backtrack_with_hand_over(&maze, &mut recorder, true, depth).unwrap();
            prop_assert!(recorder.log == expected);
            prop_assert_eq!(cells(&outcome), cells(&usual));
            for at in maze.open().positions() {
                prop_assert_eq!(outcome.fate(at), usual.fate(at));
            }
        }
    }

    #[test]
    fn an_observer_can_stop_at_any_event(puzzle in puzzles(), last in 1..60_usize) {
        let (mut path, mut seen, mut expected) = Default::default();
        puzzle.starts().into_iter().any(|at| puzzle.naive(at, &mut path, &mut seen, false, &mut expected));
        expected.truncate(last);
        for depth in HAND_OVERS {
            let mut log = Log::new();
            let mut observer = |event: Event| {
                log.push((event.kind, (event.at.row, event.at.col), event.depth));
                if log.len() == last { Break(()) } else { Continue(()) }
            };
            let result = backtrack_with_hand_over(&puzzle.maze(), &mut observer, false, depth);
            let wanted = if expected.len() == last { Err(Error::Stopped) } else { Ok(path.clone()) };
            prop_assert_eq!(result.map(|outcome| cells(&outcome)), wanted);
            prop_assert_eq!(&log, &expected);
        }
    }
}
