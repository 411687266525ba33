//! `bishop generate`, and the promises that its mazes keep.

use std::collections::HashSet;

use crate::oracle::Maze;
use crate::support::{run, run_on_files};

/// Users keep seeds: these mazes must never change.
#[test]
fn seeds_are_pinned() {
    let rows = |args: &str| {
        run(&format!("generate {args}")).out.lines().map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(
        rows("10 10 --seed 1"),
        [
            "********s*",
            "* * * * **",
            "** * *** *",
            "* *** * **",
            "** *** * *",
            "*** * ****",
            "** ***** *",
            "*** * * **",
            "** * * * *",
            "*******e**"
        ]
    );
    assert_eq!(
        rows("10 14 --seed 42 --unsolvable"),
        [
            "**************",
            "**** * * * * *",
            "***** * *** *e",
            "**** *** *** *",
            "* * * * * * **",
            "** *** ***** *",
            "*** ***** ****",
            "s* *** * *****",
            "* * * * * ****",
            "**************"
        ]
    );
    let digest = |args: &str| {
        rows(args)
            .concat()
            .bytes()
            .fold(0_u64, |sum, byte| (sum * 31 + u64::from(byte)) % (1 << 48))
    };
    assert_eq!(digest("200 150 --seed 18446744073709551615"), 172268990504228);
    assert_eq!(digest("11 30000 --seed 7 --unsolvable"), 68408169274708);
}

#[test]
#[ignore = "slow"]
fn a_thousand_seeds_keep_every_promise() {
    for (flag, failed) in [("", &[][..]), ("--unsolvable", &["solvable"])] {
        let mut files = Vec::new();
        for seed in 0..1000 {
            let (short, long) = (10 + seed % 7, 10 + seed % 61);
            let (rows, cols) =
                [(short, short), (long, long), (short, 2 * long), (2 * long, short)][seed % 4];
            let text = run(&format!("generate {rows} {cols} --seed {seed} {flag}")).out;
            let maze = Maze::new(&text);
            assert!(
                maze.0.len() == rows
                    && maze.0.iter().all(|row| row.len() == cols && row[cols - 1] != ' ')
            );
            assert!(maze.has_loop() && !maze.dead_ends().is_empty(), "{text}");
            match maze.fewest_moves() {
                Some(moves) => assert!(flag.is_empty() && moves >= rows.max(cols), "{text}"),
                None => assert!(!flag.is_empty(), "{text}"),
            }
            let colour = |(row, col): (i32, i32)| (row + col) % 2;
            assert_eq!(colour(maze.find('s')), colour(maze.find('e')));
            files.push(text);
        }
        assert!(files.iter().collect::<HashSet<_>>().len() > 990, "mazes repeat");
        let verdicts = run_on_files(&["check", "--format", "json"], &files).json();
        assert_eq!(
            verdicts
                .iter()
                .filter(|verdict| verdict["failed"] == serde_json::json!(failed))
                .count(),
            1000
        );
    }
}

#[test]
fn very_long_and_narrow_mazes_come_out() {
    for size in ["10 100000", "100000 11"] {
        let maze = Maze::new(&run(&format!("generate {size} --seed 1")).out);
        assert!(maze.fewest_moves() >= Some(100_000));
    }
}

#[test]
fn the_seed_shown_gives_the_same_maze_again() {
    let first = run("generate 12 20");
    let seed: u32 = first.err.trim().strip_prefix("note: seed ").unwrap().parse().unwrap();
    run(&format!("generate 12 20 --seed {seed}")).prints(0, &first.out);
}

#[test]
fn sizes_are_limited() {
    run("generate 9 10").is_refused("10 rows and 10 columns");
    run("generate 10 -1").is_refused("10 rows and 10 columns");
    run("generate 20000 20000").is_refused("2^28");
}
