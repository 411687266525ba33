//! The suite's boards under random rules and limits, held against a search of the test's own.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::support::Program::Mouse;
use crate::support::class::student_program;
use crate::support::with_subcommand;

type Cell = (i32, i32);

const MOVES: [(&str, &str, Cell); 8] = [
    ("n", "north", (-1, 0)),
    ("ne", "north-east", (-1, 1)),
    ("e", "east", (0, 1)),
    ("se", "south-east", (1, 1)),
    ("s", "south", (1, 0)),
    ("sw", "south-west", (1, -1)),
    ("w", "west", (0, -1)),
    ("nw", "north-west", (-1, -1)),
];

struct Board {
    rows: i32,
    cols: i32,
    open: HashSet<Cell>,
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    moves: Vec<Cell>,
}

impl Board {
    fn read(text: &str, ends: &str, moves: Vec<Cell>) -> Self {
        let lines: Vec<String> = text.lines().map(|line| line.replace(' ', "")).collect();
        let (rows, cols) = (lines.len() as i32, lines[0].len() as i32);
        let symbol = |(row, col): Cell| lines[row as usize].as_bytes()[col as usize];
        let cells = |test: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            (0..rows)
                .flat_map(|row| (0..cols).map(move |col| (row, col)))
                .filter(|&at| test(at))
                .collect()
        };
        let starts = cells(&|at| match ends {
            "moor" => at.1 == 0,
            _ if ends.contains("--start top") => at.0 == 0,
            _ if ends.contains("--start left") => at.1 == 0,
            _ if ends.contains("--start right") => at.1 == cols - 1,
            _ if ends.contains("--start S") => symbol(at) == b'S',
            _ => at == if ends.contains("--start 1,1") { (1, 1) } else { (0, 0) },
        });
        let goals = cells(&|at| match ends {
            "moor" => at.1 == cols - 1,
            _ if ends.contains("--goal bottom") => at.0 == rows - 1,
            _ if ends.contains("--goal left") => at.1 == 0,
            _ if ends.contains("--goal G") => symbol(at) == b'G',
            _ if ends.contains("--goal 3,2") => at == (3, 2),
            _ if ends.contains("edge") => {
                !starts.contains(&at) && (at.0 % (rows - 1) == 0 || at.1 % (cols - 1) == 0)
            }
            _ => at == (rows - 1, cols - 1),
        });
        let open = cells(&|at| !b"1o".contains(&symbol(at))).into_iter().collect();
        Self { rows, cols, open, starts, goals, moves }
    }

    /// Every way from a start that visits no cell twice.
    fn ways(&self) -> Vec<Vec<Cell>> {
        let mut ways: Vec<Vec<Cell>> =
            self.starts.iter().filter(|at| self.open.contains(at)).map(|&at| vec![at]).collect();
        let mut done = 0;
        while let Some(way) = ways.get(done).cloned() {
            let (row, col) = way[way.len() - 1];
            let next = self.moves.iter().map(|(down, right)| (row + down, col + right));
            let next = next.filter(|at| self.open.contains(at) && !way.contains(at));
            ways.extend(next.map(|at| [&way[..], &[at]].concat()));
            done += 1;
            assert!(done <= 1500, "a solver that unmarks cells would be slow");
        }
        ways
    }

    fn paths(&self) -> Vec<Vec<Cell>> {
        self.ways().into_iter().filter(|way| self.goals.contains(&way[way.len() - 1])).collect()
    }

    /// The most cells in a row that a search backs out of, if it tries the moves in this order.
    fn longest_retreat(&self, order: &[Cell]) -> usize {
        let (mut path, mut seen) = (Vec::<Cell>::new(), HashSet::new());
        let (mut retreat, mut longest) = (0, 0);
        while path.last().is_none_or(|at| !self.goals.contains(at)) {
            let choices = path.last().map_or(self.starts.clone(), |at| {
                order.iter().map(|step| (at.0 + step.0, at.1 + step.1)).collect()
            });
            match choices.into_iter().find(|at| self.open.contains(at) && seen.insert(*at)) {
                Some(next) => (retreat, _) = (0, path.push(next)),
                None => (retreat, _) = (retreat + 1, path.pop().unwrap()),
            }
            longest = longest.max(retreat);
        }
        longest
    }

    fn shortest_retreat_in_any_order(&self) -> usize {
        let mut orders = vec![Vec::new()];
        for step in &self.moves {
            let put_in = |order: &Vec<Cell>| -> Vec<Vec<Cell>> {
                (0..=order.len())
                    .map(|at| [&order[..at], &[*step], &order[at..]].concat())
                    .collect()
            };
            orders = orders.iter().flat_map(put_in).collect();
        }
        orders.iter().map(|order| self.longest_retreat(order)).min().unwrap()
    }

    fn is_on(&self, side: &str, (row, col): Cell) -> bool {
        match side {
            "first row" | "top" => row == 0,
            "last row" | "bottom" => row == self.rows - 1,
            "first column" | "left" => col == 0,
            "last column" | "right" => col == self.cols - 1,
            _ => panic!("{side}"),
        }
    }

    fn has_spare_cell(&self) -> bool {
        self.paths().concat().into_iter().collect::<HashSet<Cell>>() != self.open
    }

    fn forces(&self, name: &str) -> bool {
        let (ways, paths) = (self.ways(), self.paths());
        let every_path = |test: &dyn Fn(&[Cell]) -> bool| {
            !paths.is_empty() && paths.iter().all(|path| test(path))
        };
        let uses =
            |test: &dyn Fn(Cell) -> bool| every_path(&|path| path.iter().any(|&at| test(at)));
        let reaches =
            |test: &dyn Fn(&[Cell]) -> bool| paths.is_empty() && ways.iter().any(|way| test(way));
        let leads = |from: Cell, to: Cell| self.moves.contains(&(to.0 - from.0, to.1 - from.1));
        match name.split([' ', ',']).collect::<Vec<_>>()[..] {
            [direction] => {
                let step = MOVES.iter().find(|known| known.1 == direction).unwrap().2;
                every_path(&|path| {
                    path.windows(2).any(|two| (two[0].0 + step.0, two[0].1 + step.1) == two[1])
                })
            }
            ["the", row, col, "corner"] => uses(&|at| self.is_on(row, at) && self.is_on(col, at)),
            ["the", _, _] => uses(&|at| self.is_on(&name[4..], at)),
            ["a", "dead", "end"] => self.shortest_retreat_in_any_order() > 0,
            ["a", "start", "beside", ..] => paths.iter().any(|path| path.len() == 2),
            ["a", "start", "in", "row", row] => every_path(&|path| path[0].0.to_string() == row),
            ["a", "start", "that", "is", "walled", "in"] => paths.is_empty(),
            ["two", "false", "starts"] => {
                let open: Vec<_> = self.starts.iter().filter(|at| self.open.contains(at)).collect();
                open.len() == 3 && every_path(&|path| path[0] == *open[1])
            }
            ["a", "wide", _] => self.cols >= 2 * self.rows && uses(&|at| at.1 > self.rows),
            ["a", "tall", _] => self.rows >= 2 * self.cols && uses(&|at| at.0 > self.cols),
            ["a", "loop", ..] => {
                reaches(&|way| way.iter().rev().skip(2).any(|&at| leads(way[way.len() - 1], at)))
            }
            ["no", "path", "", "with", ..] => reaches(&|way| {
                ["top", "bottom", "left", "right"]
                    .iter()
                    .any(|side| self.is_on(side, way[way.len() - 1]))
            }),
            ["no", "path", "", "unless", "the", side, ..] => {
                reaches(&|way| self.is_on(side, way[way.len() - 1]))
            }
            ["a", "blocked", "start"] => self.starts.iter().all(|at| !self.open.contains(at)),
            ["a", "blocked", "goal"] => self.goals.iter().all(|at| !self.open.contains(at)),
            ["random", _, number] => paths.is_empty() == ["2", "4"].contains(&number),
            _ => panic!("{name}"),
        }
    }
}

/// The named boards; or none, if the options are refused. `mouse` itself passes them all.
fn suite(moves: &[&str], ends: &str, limits: &str, seed: u64) -> Option<Vec<(String, Board)>> {
    let folder = tempfile::tempdir().unwrap();
    let rules = format!("{ends} --moves {}", moves.join(","));
    let run = |rest: &[&str]| {
        let flags = format!("{rules} {limits} --seed {seed} --format json");
        let grade = with_subcommand("grade", &flags.split_whitespace().collect::<Vec<_>>());
        Mouse.run_in(folder.path(), grade.into_iter().chain(rest.iter().copied()))
    };
    // A program that prints only its file's name is unsure in each case in another way, so every board is kept.
    let kept = run(&["--keep", ".", "--", student_program(), "does", "echo", "{}"]);
    if kept.status == Some(2) {
        assert!(!limits.trim().is_empty() && kept.err.contains("board"), "{kept:?}");
        return None;
    }
    let own =
        run(&[vec!["--", Mouse.path()], rules.split_whitespace().collect(), vec!["--file", "{}"]]
            .concat());
    assert_eq!(own.status, Some(0), "{}", own.out);

    let steps: Vec<Cell> =
        moves.iter().map(|name| MOVES.iter().find(|known| known.0 == *name).unwrap().2).collect();
    let board = |(case, number): (&serde_json::Value, usize)| {
        let name = case["name"].as_str().unwrap();
        let file = format!("{number:02}-{}.txt", name.replace(',', "").replace(' ', "-"));
        let text = std::fs::read_to_string(folder.path().join(file)).unwrap();
        (name.to_string(), Board::read(&text, ends, steps.clone()))
    };
    Some(kept.json()[0]["cases"].as_array().unwrap().iter().zip(1..).map(board).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    #[ignore = "slow"]
    fn every_board_obeys_the_limits_and_forces_what_its_name_says(
        moves in subsequence(MOVES.map(|step| step.0).to_vec(), 2..=8),
        ends in select(vec!["", "moor", "--start S --goal G", "--start 1,1 --goal G", "--start 1,1 --goal 3,2", "--start S --goal edge", "--start S"]),
        sorts in subsequence(vec!["square", "walled", "open-ends"], 0..=2),
        size in prop::option::weighted(0.3, select(vec![(4, 4), (6, 6), (5, 9), (12, 12), (20, 8)])),
        most in prop::option::weighted(0.3, 3..25),
        seed in 0..1000_u64,
    ) {
        let mut limits: String = sorts.iter().map(|sort| format!(" --boards {sort}")).collect();
        limits.extend(size.map(|(rows, cols)| format!(" --size {rows}x{cols}")));
        limits.extend(most.map(|most| format!(" --max-size {most}")));
        for (name, board) in suite(&moves, ends, &limits, seed).unwrap_or_default() {
            let Board { rows, cols, open, starts, goals, .. } = &board;
            prop_assert!(size.is_none_or(|size| size == (*rows, *cols)), "{name}");
            prop_assert!(most.is_none_or(|most| *rows.max(cols) <= most), "{name}");
            for &sort in &sorts {
                prop_assert!(match sort {
                    "square" => rows == cols,
                    "walled" => open.iter().all(|at| at.0 % (rows - 1) > 0 && at.1 % (cols - 1) > 0),
                    _ => [starts, goals].iter().all(|ends| ends.iter().any(|at| open.contains(at))),
                }, "{name} is not {sort}");
            }
            prop_assert!(board.forces(&name), "{name}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_usual_boards_hide_no_bug() {
    let eight = ["se", "e", "s", "ne", "sw", "n", "w", "nw"];
    for (moves, ends, limits, total, wide, lacks_a_spare_cell) in [
        (&eight[..], "", "", 27, Some((12, 30)), &["a start beside the goal"][..]),
        (&["ne", "e", "se"], "moor", "", 24, Some((12, 30)), &[]),
        (&["s", "e", "n", "w"], "--start S --goal G", "", 25, None, &[]),
        (&["s", "e", "n", "w"], "--start S --goal G", "--max-size 20", 25, Some((8, 20)), &[]),
    ] {
        let boards = suite(moves, ends, limits, 1).unwrap();
        let named = |name: &str| &boards.iter().find(|board| board.0 == name).unwrap().1;
        assert_eq!(boards.len(), total);
        assert!(boards.iter().all(|(name, board)| board.forces(name)));
        assert!(named("a dead end").shortest_retreat_in_any_order() >= 4);
        let size = (named("a wide board").rows, named("a wide board").cols);
        assert!(wide.map_or(size.1 <= 7, |wide| wide == size), "{size:?}");
        let lacking =
            boards.iter().filter(|(_, board)| !board.paths().is_empty() && !board.has_spare_cell());
        assert_eq!(lacking.map(|board| &board.0).collect::<Vec<_>>(), lacks_a_spare_cell);
    }
}

#[test]
fn boards_between_sides_force_what_their_names_say() {
    for ends in [
        "--start S --goal bottom",
        "--start top --goal bottom",
        "--start right --goal left",
        "--start left --goal bottom",
    ] {
        let boards = suite(&["s", "e", "n", "w"], ends, "", 1).unwrap();
        for (name, board) in &boards {
            assert!(board.forces(name), "{ends}: {name}");
        }
        let has = |wanted: &str| boards.iter().any(|(name, _)| name == wanted);
        assert!(has("a blocked goal"), "{ends}");
        assert_eq!(has("two false starts"), !ends.contains("--start S"), "{ends}");
    }
}

#[test]
fn the_large_boards_catch_a_solver_that_limits_its_depth_to_the_sum_of_the_sides() {
    for (moves, ends, limits) in [
        (&["se", "e", "s", "ne", "sw", "n", "w", "nw"][..], "", ""),
        (&["nw", "sw", "se", "ne"], "--start S --goal G", "--max-size 30"),
        (&["s", "e", "n", "w"], "--start S --goal G", "--max-size 20"),
    ] {
        let boards = suite(moves, ends, limits, 1).unwrap();
        for name in ["a wide board", "a tall board"] {
            let board = &boards.iter().find(|board| board.0 == name).unwrap().1;
            let fewest_moves = board.paths().iter().map(|path| path.len() - 1).min().unwrap();
            assert!(fewest_moves as i32 > board.rows + board.cols, "{moves:?}, {name}");
        }
    }
}
