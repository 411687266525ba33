//! The kept spirals get the outcomes that they are filed under.

use crate::support::handins::{
    assert_filed_outputs, assert_filed_programs, assert_harmless_lines_fail_no_program,
    assert_kinds, assert_no_varying_mark_is_wrong_and_final,
};

#[test]
fn saved_outputs_get_their_outcome_and_no_harmless_line_fails_a_right_one() {
    assert_filed_outputs("spiral", |_, n| format!("verify {n}"));
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn saved_programs_get_the_outcome_that_they_are_filed_under() {
    assert_filed_programs("spiral", "grade");
    assert_no_varying_mark_is_wrong_and_final("spiral", "grade");
    let kinds = [
        ("right-beside-a-draft", "40 to 100", "several programs"),
        ("right-ends-with-a-menu", "0 to 100", "--stdin"),
        ("right-reads-the-console", "0 to 100", "no search was seen"),
        ("wrong-empty-at-n-1", "0 to 100", "near miss"),
        ("wrong-only-the-fill-recurses", "100", "no recursion"),
        ("wrong-prints-with-a-loop", "100", "no recursion"),
        ("wrong-repeats-the-first-corner", "0 to 100", "near miss"),
        ("wrong-shows-a-matrix-filled-by-column", "100", "also has something wrong"),
    ];
    assert_kinds("spiral", "grade", &kinds);
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn no_harmless_line_fails_a_right_program() {
    assert_harmless_lines_fail_no_program("spiral", "grade");
}
