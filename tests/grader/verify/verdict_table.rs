//! The table of outcomes, row by row. In these tests `/` is a line end.

use crate::support::verdicts::{OPEN, PATH, SEALED, assert_outcomes, verdict};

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
