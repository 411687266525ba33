//! What a student is told of a mouse is true of that student's program.

use serde_json::{Value, json};

use crate::support::Program::Mouse;
use crate::support::folder::{folder, run_in};
use crate::support::replay::recording;
use crate::support::scripts::Class;
use crate::support::sources::MOUSE;

fn verdict(output: &str) -> Value {
    Mouse.feed("verify - --format json", output).json().remove(0)
}

#[test]
fn cells_that_are_listed_as_in_c_are_no_drawing() {
    let above = "0 0 1\n0 1 0\n0 0 0\nPath:\n";
    for list in ["A[0][0]\nA[1][0]\nA[2][1]\nA[2][2]\n", "A[0][0],\nA[1][0],\nA[2][1],\nA[2][2].\n"]
    {
        let verdict = verdict(&format!("{above}{list}"));
        assert_eq!(
            [&verdict["outcome"], &verdict["remarks"]],
            [&json!("pass"), &json!([])],
            "{verdict}"
        );
    }
}

#[test]
fn moves_that_are_one_short_are_told_where_they_stop() {
    let board = "0 0 0 0\n".repeat(4);
    for (moves, outcome, reason) in [
        (
            "Moves: SE SE",
            "fail",
            "line 5, `Moves: SE SE`: the path stops at <2,2>, short of the goal",
        ),
        ("SE\nSE", "fail", "line 6, `SE`: the path stops at <2,2>, short of the goal"),
        ("Moves: SE E S", "unsure", "then the path stops at <2,2>, short of the goal"),
        ("Moves: SE SE\nand last\nSE", "unsure", "not understood"),
    ] {
        let verdict = verdict(&format!("{board}{moves}\n"));
        assert!(
            verdict["outcome"] == outcome && verdict["reason"].as_str().unwrap().contains(reason),
            "{verdict}"
        );
    }
}

#[test]
fn a_move_is_blamed_only_if_all_the_boards_agree() {
    let copy = folder(&[("ada/m.c", MOUSE)]);
    let report = run_in(&copy, "CC='cc -DBUG=SWAPS_LIMITS' mouse grade --in ada --keep fb").out;
    assert!(report.contains("but there is one\n") && !report.contains("needs"), "{report}");
    let page = recording(&run_in(&copy, "cat fb/ada/15-*.html").out);
    assert_ne!(page["student"]["missedPath"], json!([]));
    assert_eq!(page["student"]["neededMoves"], json!([]));
}

#[test]
fn a_habit_is_not_held_against_a_case_that_passes() {
    let counts_from_1 = r#"mouse --file $1 | tail -n 1 | awk -F '[<,>]' '/^No/ { print "No path"; next } { for (i = 2; i < NF; i += 3) print "(" $i + 1 "," $(i + 1) + 1 ")" }'"#;
    let class = Class::of(Mouse, &[("ada", counts_from_1)]);
    let report = class.sh("mouse grade --in ada -- sh run {}").out;
    assert!(
        report.contains("it counts from 1") && report.starts_with("Mark: 100 of 100\n"),
        "{report}"
    );
    assert!(!report.contains("passes, but"), "{report}");
}

#[test]
fn a_row_of_a_drawing_sets_no_numbering() {
    let verdict = verdict("1 1 1\n1 0 1\n1 1 0\nDone\n* 1 1\n1 * 1\n1 1 *\n");
    assert!(verdict["reason"].as_str().unwrap().contains("`*` at <0,0>"), "{verdict}");
}

#[test]
fn an_example_in_a_banner_is_no_path() {
    let script = r"printf 'For example:\nP 0 1\n1 P 1\n1 1 P\nYour maze:\n'; mouse --file $1";
    let result = Class::of(Mouse, &[("ada", script)])
        .sh("mouse grade --in ada --format json -- sh run {}")
        .json()
        .remove(0);
    let cases = result["cases"].as_array().unwrap();
    assert!(
        cases.iter().all(|case| case["ok"] == true && case["remarks"] == json!([])),
        "{result}"
    );
}
