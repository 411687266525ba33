//! A guess fails nobody, nothing passes by default, and a near miss is told as one.

use crate::support::verdicts::{OPEN, SEALED, assert_outcomes, verdict};

const MOOR: &str = "o * o o/* o o */o * * o";

#[test]
fn a_legend_of_moves_is_no_path() {
    for banner in ["Allowed moves: NE, E, SE", "NE E SE", "Moves: north-east, east, south-east"] {
        let right = format!("{banner}/(1,0) (2,1) (2,2) (1,3)");
        assert_outcomes(&["moor"], MOOR, &[(&right, "pass", ""), (banner, "unsure", "")]);
        let denial = format!("{banner}/No path");
        assert_outcomes(&["moor"], "* o o */* o o */* o o *", &[(&denial, "pass", "")]);
    }
}

#[test]
fn a_moors_path_may_be_a_row_number_for_each_column() {
    assert_outcomes(
        &["moor"],
        MOOR,
        &[
            ("Rows: 1 2 2 1", "pass", ""),
            ("[2, 3, 3, 2]", "pass", ""),
            ("1 -> 2 -> 2 -> 1", "pass", ""),
            ("Rows: 1 1 2 1", "unsure", "<1,1>, which is"),
        ],
    );
}

#[test]
fn a_log_is_not_held_against_a_program() {
    assert_outcomes(
        &[],
        OPEN,
        &[
            ("Dead end, backing up/A1 B2 C3", "unsure", "`A1 B2 C3`"),
            ("start 0,0/go 0,1/go 1,1/go 2,2/end 2,2", "pass", ""),
            ("(0,0) (0,0) (1,1) (2,2) (2,2)", "pass", ""),
            ("(0,0) (0,1) (0,0) (1,1) (2,2)", "unsure", "comes back to <0,0>"),
            ("at 0 0/at 1 1/at 2 0/at 1 1/at 2 2", "unsure", ""),
            ("at 0,0/at 1,1/at 2,0/at 1,1/at 2,2", "unsure", "comes back to <1,1>"),
        ],
    );
}

#[test]
fn a_row_of_the_board_does_not_begin_a_list() {
    for last_row in ["1 1 1 1", "1 1 1 0"] {
        let board = format!("1 1 1 1/1 0 1 1/1 0 1 1/{last_row}");
        let output = format!("{board}//No path: the goal <3,2> is blocked");
        assert_outcomes(&["--start", "1,1", "--goal", "3,2"], &board, &[(&output, "pass", "")]);
    }
}

#[test]
fn the_unit_of_a_timing_spoils_no_list_of_moves() {
    assert_outcomes(&[], "0 0/0 0", &[("path in 1 moves: SE/time: 0.000025 s", "pass", "")]);
    assert_outcomes(&[], OPEN, &[("SE SE/time: 0 s", "pass", "")]);
}

#[test]
fn a_matrix_may_have_0_for_the_path() {
    let rows = [("0 1 1/1 0 1/1 1 0", "pass", ""), ("0 1 1/1 1 1/1 1 0", "unsure", "")];
    assert_outcomes(&[], OPEN, &rows);
}

#[test]
fn to_ask_again_after_a_whole_answer_is_no_crash() {
    for end_of_input in [
        "Again? Traceback (most recent call last):/  File \"m.py\"/EOFError: EOF when reading a line",
        "Exception in thread \"main\" java.util.NoSuchElementException/\tat java.util.Scanner.next",
    ] {
        let [path, denial] = ["PATH", "No path"].map(|answer| format!("{answer}/{end_of_input}"));
        assert_outcomes(&[], OPEN, &[(&path, "pass", ""), (end_of_input, "unsure", "its input")]);
        assert_outcomes(&[], SEALED, &[(&denial, "pass", "")]);
    }
    let of_a_list = "PATH/java.util.NoSuchElementException/\tat java.util.LinkedList.getFirst";
    assert_outcomes(&[], OPEN, &[(of_a_list, "fail", "crashes")]);
}

#[test]
fn a_board_that_is_all_marks_does_not_pass_by_default() {
    for side in [4, 6, 8] {
        let filled = |cell: &str| vec![cell.repeat(side); side].join("/");
        let verdict = verdict(&["--moves", "4"], &filled("0 "), &filled("* "));
        assert_eq!(verdict["ok"], false, "{verdict}");
    }
}

#[test]
fn a_list_that_stops_short_or_skips_a_cell_is_told_where() {
    let board = ["00000"; 5].join("/");
    assert_outcomes(
        &[],
        &board,
        &[
            ("(0,0) (1,1) (2,2)", "fail", "the path stops at <2,2>, short of the goal"),
            ("(0,0) (1,1) (2,2) (3,3)", "unsure", "the path stops at <3,3>, short of the goal"),
        ],
    );
    let skipping = verdict(&[], &board, "(0,0) (1,1) (3,3) (4,4)");
    assert!(skipping["reason"].as_str().unwrap().ends_with("jumps from <1,1> to <3,3>"));
}

#[test]
fn what_is_quoted_as_unread_has_numbers_and_is_no_farewell() {
    let verdict = verdict(&[], OPEN, "A1 B2 C3/Thank you/for playing/Goodbye");
    assert!(verdict["reason"].as_str().unwrap().ends_with("understood: line 1, `A1 B2 C3`"));
}
