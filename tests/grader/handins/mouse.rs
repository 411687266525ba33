//! The kept mice and moors get the outcomes that they are filed under.

use crate::support::handins::{
    assert_filed_outputs, assert_filed_programs, assert_harmless_lines_fail_no_program,
    assert_kinds, assert_no_varying_mark_is_wrong_and_final,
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
fn a_mark_is_final_only_with_every_proof() {
    let mice = [
        ("right-ends-waiting-for-enter", "0 to 100", "--stdin"),
        ("right-ends-with-a-window", "100", "after every answer"),
        ("right-ends-with-pause", "100", "after every answer"),
        ("right-int-from-an-engine", "100", ""),
        ("right-seeds-twice", "100", ""),
        ("right-shows-each-retry", "100", ""),
        ("right-three-boards", "100", ""),
        ("wrong-carves-when-stuck", "40 to 100", "threw away or changed a board"),
        ("wrong-crashes-on-a-row", "10 to 100", "got an easy board wrong"),
        ("wrong-draws-again", "40 to 100", "threw away or changed a board"),
        ("wrong-moves-stop-short", "16.67 to 100", "could not be read"),
        ("wrong-never-marks", "28.33 to 100", "got an easy board wrong"),
        ("wrong-only-its-prompt-recurses", "100", "no recursion"),
    ];
    assert_kinds("mouse", "grade", &mice);
    let moors = [("wrong-swaps-its-answers", "0 to 100", "no where there is a path")];
    assert_kinds("moor-answer", "moor grade --weights path=0", &moors);
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn no_harmless_line_fails_a_right_program() {
    assert_harmless_lines_fail_no_program("mouse", "grade");
    assert_harmless_lines_fail_no_program("moor", "moor grade");
    assert_harmless_lines_fail_no_program("moor-answer", "moor grade --weights path=0");
}
