//! The kept mice and moors get the outcomes that they are filed under.

use crate::support::Program::Mouse;
use crate::support::handins::{
    assert_filed_outputs, assert_filed_programs, assert_harmless_lines_fail_no_program,
    assert_kinds, assert_marked, assert_no_varying_mark_is_wrong_and_final,
};

#[test]
fn saved_outputs_get_their_outcome_and_no_harmless_line_fails_a_right_one() {
    assert_filed_outputs("mouse", |_, _| "verify".into());
    assert_filed_outputs("moor", |_, _| "moor verify".into());
}

#[test]
#[ignore = "needs Java"]
fn saved_programs_get_the_outcome_that_they_are_filed_under() {
    assert_filed_programs("mouse", "grade");
    assert_filed_programs("moor", "moor grade");
    assert_filed_programs("moor-answer", "moor grade --weights path=0");
    assert_no_varying_mark_is_wrong_and_final("mouse", "grade");
    assert_no_varying_mark_is_wrong_and_final("moor", "moor grade");
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn each_kind_of_program_gets_its_mark_and_its_review() {
    let mice = [
        ("right-asks-again-above-25", "81.67 to 100", "only their size"),
        ("right-ends-waiting-for-enter", "0 to 100", "--stdin"),
        ("right-ends-with-a-window", "100", "after every answer"),
        ("right-ends-with-pause", "100", "after every answer"),
        ("right-has-a-maze-draw", "100", ""),
        ("right-int-from-an-engine", "100", ""),
        ("right-seeds-twice", "100", ""),
        ("right-shows-each-retry", "100", ""),
        ("right-three-boards", "100", ""),
        ("wrong-carves-when-stuck", "40 to 100", "threw away or changed a board"),
        ("wrong-crashes-on-a-row", "10", ""),
        ("wrong-draws-again", "40 to 100", "threw away or changed a board"),
        ("wrong-lambda-never-marks", "0 to 100", "no search was seen"),
        ("wrong-moves-stop-short", "16.67 to 100", "could not be read"),
        ("wrong-never-marks", "28.33", ""),
        ("wrong-never-seeds", "100", "no seed"),
        ("wrong-only-its-prompt-recurses", "100", "no recursion"),
    ];
    assert_kinds("mouse", "grade", &mice);
    let moors = [
        ("right-fixed-boards", "0 to 100", "its output never changes; read the source"),
        ("wrong-fixed-size-lacks-south-east", "20", ""),
        ("wrong-swaps-its-answers", "0 to 100", "no where there is a path"),
    ];
    assert_kinds("moor-answer", "moor grade --weights path=0", &moors);
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn no_harmless_line_fails_a_right_program() {
    assert_harmless_lines_fail_no_program("mouse", "grade");
    assert_harmless_lines_fail_no_program("moor", "moor grade");
    assert_harmless_lines_fail_no_program("moor-answer", "moor grade --weights path=0");
}

#[test]
#[ignore = "needs Python"]
fn mice_of_other_courses_get_their_marks_and_reviews() {
    let ends = "{start_row} {start_col} {goal_row} {goal_col}";
    let to_the_border = "--size 10x10 --start 0,0 --goal edge --boards open-ends";
    let from_inside = "--start 1,1 --goal edge --weights path=0";
    for (name, flags, arguments, mark, review) in [
        ("right-any-border-cell-is-an-exit", from_inside, "", "100", ""),
        ("wrong-always-says-yes", to_the_border, "", "0 to 100", "no search was seen"),
        ("wrong-gives-up-after-west", "", ends, "81.67", ""),
        ("wrong-list-beside-a-right-drawing", "", ends, "100", "Path: "),
    ] {
        let folder = format!("tests/handins/kinds/other-course/{name}");
        let command = format!(
            "grade --moves 4 {flags} --format json --in {folder} -- {{program}} {{}} {arguments}"
        );
        assert_marked(&Mouse.run(&command).json()[0], mark, review);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_moor_of_a_fixed_size_fails_only_the_move_that_it_lacks() {
    let folder = "tests/handins/kinds/moor-answer/wrong-fixed-size-lacks-south-east";
    let graded = Mouse.run(&format!("moor grade --weights path=0 --format json --in {folder}"));
    let cases = graded.json()[0]["cases"].as_array().unwrap().clone();
    let failed_moves = cases[..3].iter().filter(|it| it["outcome"] != "pass");
    assert_eq!(failed_moves.map(|it| &it["name"]).collect::<Vec<_>>(), ["south-east"]);
}
