//! `bishop check FILE`, which holds a maze against the assignment's rules.

use std::collections::HashSet;

use serde_json::{Value, from_value, json};

use crate::oracle::Maze;
use crate::students::course::Cell;
use crate::support::{run, run_on_files};

#[test]
fn says_what_each_sample_lacks() {
    let names = ["bishop", "matrix", "moor", "other-colour", "roomy", "small", "walled-off"];
    let files = names.map(|name| format!("mazes/{name}.txt")).join(" ");
    let checked = run(&format!("check --format json {files}"));
    let failed: Value = checked.json().iter().map(|verdict| verdict["failed"].clone()).collect();
    let unsolvable = ["size", "solvable"];
    assert_eq!(
        failed,
        json!([[], ["format"], ["format"], unsolvable, ["size"], ["size", "loop"], unsolvable])
    );
    assert_eq!(checked.status, Some(1));
    assert_eq!(run("check mazes/bishop.txt").status, Some(0));
}

#[test]
fn verdicts_are_true_and_the_dead_end_and_loop_are_real() {
    let mazes = Maze::random(1500, 3..15);
    let files: Vec<String> = mazes.iter().map(Maze::text).collect();
    let verdicts = run_on_files(&["check", "--format", "json"], &files).json();
    assert_eq!(verdicts.len(), mazes.len());
    for (maze, verdict) in mazes.iter().zip(verdicts) {
        let rules = [
            ("size", maze.0.len() >= 10 && maze.0[0].len() >= 10),
            ("solvable", maze.fewest_moves().is_some()),
            ("dead_end", !maze.dead_ends().is_empty()),
            ("loop", maze.has_loop()),
        ];
        let failed: Vec<&str> = rules.iter().filter(|rule| !rule.1).map(|rule| rule.0).collect();
        assert_eq!(verdict["failed"], json!(failed), "{}", maze.text());
        assert_eq!(verdict["ok"], failed.is_empty());
        assert_eq!(verdict["reason"].is_null(), failed.is_empty());

        let dead_end: Option<Cell> = from_value(verdict["dead_end"].clone()).unwrap();
        assert_eq!(dead_end.is_some_and(|at| maze.dead_ends().contains(&at)), rules[2].1);
        let cycle: Option<Vec<Cell>> = from_value(verdict["loop"].clone()).unwrap();
        assert_eq!(cycle.is_some(), rules[3].1);
        if let Some(cycle) = cycle {
            let cells: HashSet<Cell> = cycle.iter().copied().collect();
            assert!(
                cells.len() == cycle.len()
                    && cells.len() >= 4
                    && cells.is_subset(&maze.reachable())
            );
            assert!(
                cycle
                    .iter()
                    .zip(cycle.iter().cycle().skip(1))
                    .all(|(&a, b)| maze.neighbours(a).contains(b))
            );
        }
    }
}

#[test]
fn the_format_is_strict_but_for_line_ends() {
    let maze = Maze::sample("bishop").text();
    let forgiven = [
        maze.replace('\n', "\r\n"),
        maze.replace('\n', "\r"),
        maze.trim_end().into(),
        format!("{maze}\n\n"),
    ];
    assert!(run_on_files(&["check"], &forgiven).out.ends_with("4 of 4 files passed\n"));

    let utf16 = format!("\u{feff}{maze}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (files, causes): (Vec<Vec<u8>>, Vec<&str>) = [
        (maze.replace('s', "S").into(), "line 53, column 6: a capital `S`"),
        (maze.replace('e', "E").into(), "capital `E`"),
        (maze.replacen(' ', "\u{a0}", 1).into(), "line 2, column 2: a no-break space"),
        (format!("\u{feff}{maze}").into(), "byte order mark"),
        (utf16, "UTF-16"),
        (format!("\n{maze}").into(), "empty line above"),
        (vec![], "no maze"),
    ]
    .into_iter()
    .unzip();
    let checked = run_on_files(&["check", "--format", "json"], &files);
    assert_eq!((checked.status, checked.json().len()), (Some(1), causes.len()));
    for (verdict, cause) in checked.json().iter().zip(causes) {
        assert_eq!(verdict["failed"], json!(["format"]));
        assert!(verdict["reason"].as_str().unwrap().contains(cause), "{verdict}");
    }
}

#[test]
fn a_file_that_cannot_be_opened_stops_nothing() {
    let checked = run("check no-such-file mazes mazes/bishop.txt --format json");
    let mut verdicts = checked.json();
    assert_eq!((checked.status, &verdicts[2]["ok"]), (Some(2), &json!(true)));
    assert!(verdicts[1]["reason"].take().as_str().unwrap().contains("directory"));
    let expected = json!({
        "version": 1, "file": "mazes", "ok": false, "failed": ["format"],
        "dead_end": null, "loop": null, "reason": null, "code": "not_judged",
    });
    assert_eq!(verdicts[1], expected);
}
