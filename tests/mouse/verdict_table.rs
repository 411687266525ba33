//! The table of outcomes, row by row. In these tests `/` is a line end.

use serde_json::Value;

use crate::support::run_on_files;

pub const OPEN: &str = "0 0 1/1 0 0/0 1 0";
pub const SEALED: &str = "0 0 1/1 1 1/0 1 0";
const PATH: &str = "(0,0) (1,1) (2,2)";

pub fn verdict(flags: &[&str], board: &str, output: &str) -> Value {
    let args = [flags, &["verify", "--format", "json", "--file"]].concat();
    run_on_files(&args, &[board, output].map(|text| text.replace('/', "\n"))).json().remove(0)
}

/// Each row has an output, its outcome, and a part of its reason.
#[track_caller]
pub fn assert_outcomes(flags: &[&str], board: &str, rows: &[(&str, &str, &str)]) {
    for (output, outcome, reason) in rows {
        let verdict = verdict(flags, board, &output.replace("PATH", PATH));
        let is_explained = verdict["reason"].as_str().unwrap_or_default().contains(reason);
        assert!(verdict["outcome"] == *outcome && is_explained, "{output}\n{verdict}");
        assert_eq!(verdict["ok"], *outcome == "pass");
    }
}

#[test]
fn a_right_path_outranks_all_words_but_a_listed_denial() {
    assert_outcomes(
        &[],
        OPEN,
        &[
            ("PATH/No. of cells in path: 6", "pass", ""),
            ("Solved with no errors/PATH", "pass", ""),
            ("Legend: 1 = no path/PATH", "pass", ""),
            ("Row 0: no path/PATH/No other path needed", "pass", ""),
            ("debug: \0/PATH", "pass", ""),
            ("PATH/No path.", "fail", "says that there is no path"),
            ("The mouse cannot get out", "unsure", "line 1, `The mouse cannot get out`"),
            ("", "fail", "empty"),
        ],
    );
}

#[test]
fn with_no_path_a_denial_passes_unless_a_way_or_a_success_is_shown() {
    assert_outcomes(
        &[],
        SEALED,
        &[
            ("No path found, dead end", "pass", ""),
            ("No traversal", "pass", ""),
            ("No way from (0,0) to (2,2)", "pass", ""),
            ("x x 1/1 1 1/0 1 0/The mouse cannot get out", "pass", ""),
            ("Trying (0,0)/Trying (0,1)/Trying (1,1)/Trying (1,0)/No path", "pass", ""),
            ("PATH/No path", "fail", "<1,1>, which is blocked"),
            ("* 0 1/1 * 1/0 1 *", "fail", "the path cannot go there"),
            ("Traversal found", "fail", "says that there is a path"),
            ("Kein Weg", "pass", ""),
            ("Sackgasse", "unsure", "print `No path`"),
            ("", "unsure", "print `No path`"),
        ],
    );
}

#[test]
fn a_list_comes_in_many_forms() {
    assert_outcomes(
        &[],
        OPEN,
        &[
            ("(0,0) -> (0,1)/(0,1) -> (1,2)/(1,2) -> (2,2)", "pass", ""),
            ("Path from (0,0) to (2,2): PATH", "pass", ""),
            ("Path 1: PATH/Path 2: (0,0) (0,1) (1,2) (2,2)", "pass", ""),
            ("Moves: START E SE S END", "pass", ""),
            ("DRDR RDRD", "pass", ""),
            ("PATH/(0,0) (1,0) (2,1) (2,1) (2,2)", "pass", "also shows a wrong path, at line 2"),
            ("Start at (0,0)/Move to (0,1)/Goal at (2,2)", "fail", "jumps from <0,1> to <2,2>"),
            ("Start: (0,0)/Size: (3,3)/Goal: (2,2)", "unsure", ""),
            ("(0,0) (1,0) (1,1) (2,2)", "unsure", "print the row first"),
            ("(0,0) (0,1) (1,1)", "unsure", "stops at <1,1>, short of the goal"),
            ("0 1 2", "unsure", "`0 1 2`"),
            ("1 0 0 0 1 0 0 0 1", "unsure", ""),
            ("r d t d d r", "unsure", ""),
            ("Moves: up, down, left, right", "unsure", ""),
        ],
    );
    assert_outcomes(
        &[],
        &"0".repeat(35),
        &[(&"right ".repeat(34), "pass", ""), ("(0,0) (0,1) (0,2)", "fail", "short of the goal")],
    );
}

#[test]
fn one_rule_reads_every_drawing() {
    assert_outcomes(
        &[],
        OPEN,
        &[
            ("1 2 1/1 0 3/0 1 4", "pass", ""),
            ("1 0 0/0 1 0/0 0 1", "pass", ""),
            ("* . #/# * ./. # *", "pass", ""),
            ("o   #/# o/  # o", "pass", ""),
            ("> > 1/1 0 v/0 1 v", "pass", ""),
            ("* x 1/1 * x/0 1 *", "pass", ""),
            (". . #/# . ./. # .", "unsure", ""),
            ("* * 1/1 * */* 1 *", "fail", "stray mark"),
        ],
    );
    assert_outcomes(&[], "000/000/000", &[("ok", "unsure", "`ok`")]);
    let letters = |open, start, goal| {
        ["--moves", "4", "--blocked", "#", "--open", open, "--start", start, "--goal", goal]
    };
    assert_outcomes(
        &letters(" ", "S", "E"),
        "####/#SE#/####",
        &[
            ("Maze:/####/#SE#/####/Solution:/####/#SE#/####", "pass", ""),
            ("Maze:/####/#SE#/####", "unsure", ""),
        ],
    );
    assert_outcomes(&letters(".", "A", "B"), "A.B/#.#", &[("A, 1, B/0, 0, 0", "pass", "")]);
    assert_outcomes(
        &letters(".", "S", "E"),
        "E.S/#..",
        &[("E*S/#~*", "fail", "<1,2>: a stray mark")],
    );
    assert_outcomes(&letters(".", "S", "E"), "E.S./##..", &[("E*S*/##**", "fail", "a stray mark")]);
}

#[test]
fn a_crash_fails_the_run_after_right_output() {
    for crash in [
        "panic: runtime error: slice bounds/goroutine 1 [running]:",
        "Error: boom/    at Object.<anonymous> (maze.js:9:7)",
        "Caused by: java.lang.NullPointerException",
    ] {
        let verdict = verdict(&[], OPEN, &format!("{PATH}/{crash}"));
        assert!(verdict["code"] == "crash" && verdict["parts"]["path"] == true, "{verdict}");
    }
}

#[test]
fn a_teacher_may_name_the_denial() {
    let raised = "Traceback (most recent call last):/  raise Exception(text)/Exception: Kein Weg";
    assert_outcomes(
        &["--no-path", "Kein Weg"],
        SEALED,
        &[(raised, "pass", ""), ("IndexError: x", "fail", "crashes")],
    );
    assert_outcomes(
        &["--no-path", "Kein Weg"],
        OPEN,
        &[(raised, "fail", "there is one"), ("Kein Weg/PATH", "pass", "")],
    );
    assert_outcomes(
        &["--no-path", ""],
        SEALED,
        &[("", "pass", ""), ("PATH", "fail", "no solution")],
    );
}

#[cfg(target_os = "linux")]
mod in_grade {
    use crate::support::shell::sh;

    /// Grades a program that runs `found` where `mouse` finds a path, and otherwise `not_found`.
    fn outcomes(flags: &str, solver: &str, found: &str, not_found: &str) -> Vec<String> {
        let script =
            format!("if out=$(mouse --file $0 {solver}); then {found}; else {not_found}; fi");
        let graded =
            sh(&format!("mouse grade --seed 1 --format json {flags} -- sh -c '{script}' {{}}"), "");
        let cases = graded.json()[0]["cases"].as_array().unwrap().clone();
        cases.iter().map(|case| case["outcome"].as_str().unwrap().into()).collect()
    }

    const SHOW: &str = "echo \"$out\" | tail -n 1";
    const LAME: &str = "--moves se,e,s,sw,n,w,nw";

    #[test]
    fn a_programs_own_denial_is_learnt() {
        assert_eq!(outcomes("", "", SHOW, "echo Kein Weg"), ["pass"; 27]);
        let lame = outcomes("", LAME, SHOW, "echo Kein Weg");
        assert!(lame[3] == "fail" && !lame.contains(&"unsure".into()), "{lame:?}");
        assert_eq!(outcomes("--case 4", LAME, SHOW, "echo Kein Weg"), ["fail"]);
    }

    #[test]
    fn a_line_on_both_sorts_of_board_says_nothing() {
        let always = "echo Help this trapped mouse!; echo The mouse got out!";
        assert_eq!(outcomes("", "", always, always), ["unsure"; 27]);
        let silent =
            outcomes("", "", &format!("echo No cheating, $0; {SHOW}"), "echo No cheating, $0");
        assert!(
            silent.contains(&"unsure".into()) && !silent.contains(&"fail".into()),
            "{silent:?}"
        );
    }

    #[test]
    fn the_courses_denial_may_be_on_standard_error() {
        let raise = "echo Exception in thread main: stuck >&2; exit 1";
        assert_eq!(outcomes("--no-path stuck", "", SHOW, raise), ["pass"; 27]);
        assert_eq!(outcomes("--no-path ''", "", SHOW, "true"), ["pass"; 27]);
    }

    #[test]
    fn a_board_in_other_symbols_fails_nobody() {
        let moor = "mouse moor {rows} {cols} --seed {rows}{cols} --open . --blocked '*'";
        let graded = sh(&format!("mouse moor grade --seed 1 --format json -- {moor}"), "");
        assert_eq!(
            [&graded.json()[0]["outcome"], &graded.json()[0]["passed"]],
            [&serde_json::json!("unsure"), &0.into()]
        );
    }

    #[test]
    fn an_own_board_may_be_all_spaces() {
        let flags = "--blocked '#' --open ' '";
        for walls in ["--walls 0", "--seed {rows}{cols}"] {
            let mouse = format!("mouse {{rows}} {{cols}} {walls} {flags}");
            sh(&format!("mouse grade --seed 1 {flags} -- {mouse} | grep passed$"), "")
                .prints(0, "60 of 60 cases passed\n");
        }
    }
}
