//! Which cases a program meets, the teacher's own among them.

use std::fs;

use serde_json::json;

use crate::support::Program::{Bishop, Spiral};
use crate::support::class::{bishop_cases, grade, grade_in};
#[cfg(target_os = "linux")]
use crate::support::folder::{folder, run_in};
#[cfg(target_os = "linux")]
use crate::support::one_case::assert_passes;

#[test]
fn the_dead_end_is_met_in_every_order() {
    for order in 0..24 {
        let case = &bishop_cases("--case 13", &format!("bishop plain never-backs-out {order}"))[0];
        assert_eq!((&case["name"], &case["code"]), (&json!("a dead end"), &json!("gives_up")));
    }
}

#[test]
fn only_the_random_boards_depend_on_the_seed() {
    let boards = |seed: &str| {
        let kept = tempfile::tempdir().unwrap();
        grade_in(Bishop, kept.path(), &["grade", "--seed", seed, "--keep", "kept"], "does abort");
        let flags = ["grade", "--seed", seed, "--keep", "kept", "--case", "21"];
        grade_in(Bishop, kept.path(), &flags, "does abort");
        let read = |name: &str| fs::read_to_string(kept.path().join("kept").join(name)).unwrap();
        assert!(read("01-north-west.html").contains("the program dies"));
        [read("01-north-west.txt"), read("case-21/21-random-board-1.txt")]
    };
    let [first, again, other] = ["1", "1", "2"].map(boards);
    assert!(first == again && first[0] == other[0] && first[1] != other[1]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_long_thin_size_has_a_suite() {
    for size in ["100x2", "2x100"] {
        assert_passes(&[], &format!("GRADE --size {size} -- mouse --file {{}}"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_teachers_boards_come_last_and_may_be_larger_than_a_pipe() {
    let large = format!("{}\n", "0 ".repeat(250)).repeat(250);
    let files = folder(&[("a.txt", "0 1\n1 1\n"), ("b.txt", &large), ("c.txt", "0 7\n")]);
    let graded = run_in(&files, "mouse grade --also a.txt b.txt --stdin {grid} -- mouse --file -");
    assert!(
        graded.status == Some(0) && graded.out.contains("ok   28  a.txt\nok   29  b.txt\n"),
        "{graded:?}"
    );
    let deaf = run_in(
        &files,
        "mouse grade --also b.txt --stdin {grid} --timeout 0.2 --case 28 -- sleep 9",
    );
    assert_eq!(deaf.status, Some(1));
    run_in(&files, "mouse grade --also c.txt -- mouse --file {}").is_refused("c.txt:1:3");
    run_in(&files, "mouse grade --also b.txt --max-size 9 -- mouse --file {}")
        .is_refused("b.txt is not a board that");
    run_in(&files, "mouse grade --also a.txt -- mouse").is_refused("reads its board");
}

#[test]
fn a_spiral_that_reads_its_matrix_meets_every_shape() {
    let graded = |flags: &str, student: &str| {
        let flags = format!(r"grade --format json --stdin {{rows}}\t{{cols}}\n{{grid}}\n {flags}");
        grade(Spiral, &flags, &format!("spiral {student} reads")).json().remove(0)
    };
    let failed = |student: &str| -> Vec<String> {
        let cases = graded("", student)["cases"].as_array().unwrap().clone();
        let failed = cases.iter().filter(|case| case["outcome"] != "pass");
        failed
            .map(|case| format!("{} {}", case["name"], case["outcome"]).replace('"', ""))
            .collect()
    };
    for style in ["plain", "echo", "one-a-line", "anticlockwise"] {
        assert_eq!(failed(&format!("{style} -")), [""; 0], "{style}");
    }
    for style in ["plain", "echo"] {
        let expected = ["1x4 fail", "4x1 fail", "3x6 fail", "6x3 fail"];
        assert_eq!(failed(&format!("{style} centre-twice")), expected, "{style}");
    }
    for (flags, total) in
        [("", 12), ("--boards square", 5), ("--max-size 3", 3), ("--size 9x20", 1)]
    {
        assert_eq!(graded(flags, "plain -")["passed"], total, "{flags}");
    }
    // It ignores the matrix, and prints the spiral of the numbers from 1 up.
    let counting = Spiral.feed_words(
        ["grade", "--format", "json", "--stdin", "{grid}", "--", Spiral.path(), "{rows}x{cols}"],
        "",
    );
    assert_eq!(counting.json()[0]["passed"], 0, "{counting:?}");
}

#[test]
fn a_teachers_matrix_is_a_case() {
    let graded = |matrix: &str| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("m"), matrix).unwrap();
        let flags = ["grade", "--also", "m", "--case", "13", "--stdin", "{rows} {cols} {grid}"];
        grade_in(Spiral, folder.path(), &flags, "spiral plain - reads")
    };
    assert!(graded("7, 0, 3\n2, 50, 1\n").out.contains("\nok   13  m\n"));
    graded("1 2\n3\n").is_refused("line 2 is not as long");
    graded("1 2\n3 1\n").is_refused("line 2: `1` is no whole number, or comes twice");
}
