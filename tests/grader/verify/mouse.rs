//! A mouse's board, answer and path, and the reason for each verdict.

use serde_json::{Value, json};

use crate::support::Program::Mouse;
use crate::support::replay::recording;
use crate::support::{root, with_subcommand};

const BOARD: &str = "0 0 1\n1 0 1\n0 1 0\n";
const SEALED: &str = "0 0 1\n1 1 1\n0 1 0\n";

fn verdict(flags: &str, output: &str) -> Value {
    Mouse.feed(&format!("verify - --format json {flags}"), output).json().remove(0)
}

#[test]
#[ignore = "slow"]
fn our_own_output_passes() {
    let courses = [
        "",
        "moor",
        "--moves=4 --open=1",
        "--moves=s,e --blocked=# --open=. --start=S --goal=E",
        "--moves=4 --start=0,1 --goal=edge",
    ];
    for (seed, course) in (0..60).zip(courses.iter().cycle()) {
        let size = ["1 2", "2 2", "7 2", "1 9", "4 5", "9 12", "3 3"][seed % 7];
        let shown = [
            "",
            "--trace all",
            "--trace entered --stats",
            "--directions",
            "--color always --trace all",
            "--shortest --mark 7",
        ];
        let outputs =
            shown.map(|flags| Mouse.run(&format!("{course} {size} --seed {seed} {flags}")).out);
        let board = Mouse.run(&format!("{course} {size} --seed {seed} --puzzle")).out;
        let verify = with_subcommand("verify", &course.split_whitespace().collect::<Vec<_>>());
        let own = Mouse.run_on_files(&verify, &outputs);
        assert_eq!(own.status, Some(0), "{course}\n{}{}", own.out, outputs[1]);
        let given = Mouse
            .run_on_files(&[&verify[..], &["--file"]].concat(), &[&[board][..], &outputs].concat());
        assert_eq!(given.status, Some(0), "{course}\n{}{}", given.out, outputs[1]);
    }
    assert_eq!(
        verdict("", &Mouse.run("700 700 --seed 1 --walls 0 --order w,e,s,n,nw,ne,sw,se").out)["ok"],
        true
    );
}

#[test]
fn every_phrase_in_the_manual_counts_as_an_answer() {
    let manual = std::fs::read_to_string(root().join("docs/verdicts.md")).unwrap();
    for (label, right, wrong) in [("- No: ", SEALED, BOARD), ("- Yes: ", BOARD, SEALED)] {
        let (_, rest) = manual.split_once(label).unwrap();
        let (list, _) = rest.split_once(".\n").unwrap();
        for phrase in list.split('`').skip(1).step_by(2) {
            let answer =
                |board: &str| verdict("", &format!("{board}{phrase}\n"))["parts"]["answer"].clone();
            assert_eq!([answer(right), answer(wrong)], [true, false], "{phrase}");
        }
    }
    for other in [
        "The maze to be solved:",
        "Solved maze:",
        "Is there a path?",
        "Prints -1 if no path exists",
        "Dead end reached",
    ] {
        assert_eq!(verdict("", &format!("{SEALED}{other}\n"))["code"], "no_answer", "{other}");
    }
}

#[test]
fn a_wrong_path_is_named_for_its_slip() {
    for (shown, line, cause) in [
        ("(0,0) (1,0) (2,1) (2,1) (2,2)", 4, "through <1,0>, which is blocked"),
        ("(0,0)\n(0,1)\n(2,2)", 6, "jumps from <0,1> to <2,2>"),
        ("Moves: e s s e", 4, "through <2,1>"),
        ("\n* * 1\n1 * 1\n* 1 *", 7, "`*` at <2,0>: a stray mark"),
        ("\n* 0 1\n1 0 1\n0 1 *", 5, "do not join the start to the goal"),
    ] {
        let verdict = verdict("", &format!("{BOARD}{shown}\n"));
        assert_eq!(
            (&verdict["code"], &verdict["line"]),
            (&json!("wrong_path"), &json!(line)),
            "{verdict}"
        );
        assert!(verdict["reason"].as_str().unwrap().contains(cause), "{verdict}");
    }
    assert!(
        verdict("--moves 4", "0 0 0\n0 0 0\n(0,0) (1,1) (1,2)")["reason"]
            .as_str()
            .unwrap()
            .contains("not an allowed move")
    );
}

#[test]
fn the_board_is_taken_only_where_it_is_unsolved() {
    for output in ["Path found\n", "* 0 1\n1 * 1\n0 1 *\n", "No path\n"] {
        assert_eq!(verdict("", output)["code"], "no_board", "{output}");
    }
    let path = "(0,0) (1,1) (2,2)\n";
    for board in [
        "Size? 0 0 1\n1 0 1\n0 1 0\n",
        "3 3\n001\n101\n010\n",
        "[0, 0, 1]\n\n[1, 0, 1]\n\n[0, 1, 0]\n",
        "0: 0 0 1\n1: 1 0 1\n2: 0 1 0\n",
    ] {
        assert_eq!(verdict("", &format!("{board}{path}"))["ok"], true, "{board}");
    }
    assert_eq!(verdict("", &format!("{BOARD}2 0 1\n1 2 1\n0 1 2\n"))["ok"], true);
    let moor = "**********\nLet us go\no * o\n* o *\nNo path from row 0\n(1,0) (0,1) (1,2)\n";
    assert_eq!(Mouse.feed("moor verify -", moor).status, Some(0));
}

#[test]
fn a_trace_fails_nobody_but_explains_a_failure() {
    let trace = "at 0,0\n    at 0,1\n        at 1,1\n";
    let judged = |rest: &str| verdict("", &format!("{BOARD}{trace}            {rest}\n"));
    assert_eq!(
        judged("at 2,2\nse se")["parts"],
        json!({"run": true, "answer": true, "search": true, "indentation": true, "path": true})
    );
    let remarked = judged("at 5,5\nse se");
    assert!(
        remarked["ok"] == true && remarked["remarks"][0].as_str().unwrap().contains("line 7"),
        "{remarked}"
    );
    assert_eq!(judged("at 5,5\nNo path")["code"], "illegal_move");
}

#[test]
fn a_replay_of_a_submission_with_no_board_has_just_the_reason() {
    let replay = recording(&Mouse.feed("verify - --format html", "Hello").out);
    assert!(replay["verdict"].as_str().unwrap().contains("no unsolved board"));
    assert_eq!(
        [&replay["board"], &replay["student"]["lines"], &replay["flag"]["step"]],
        [&Value::Null, &json!(["Hello"]), &json!(0)]
    );
}

#[test]
fn a_path_to_the_edge_must_end_on_it() {
    let ends_at = |list: &str| {
        verdict("--moves 4 --start 1,1 --goal edge", &format!("{}{list}", "0 0 0 0\n".repeat(4)))["ok"].clone()
    };
    assert_eq!(
        ["(1,1) (0,1)", "(1,1) (2,1) (3,1)", "(1,1) (2,1)", "(1,1) (1,2)"].map(ends_at),
        [true, true, false, false]
    );
}
