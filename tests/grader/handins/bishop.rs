//! The kept bishops get the outcomes that they are filed under.

use crate::support::handins::{
    assert_filed_outputs, assert_filed_programs, assert_harmless_lines_fail_no_program,
    assert_kinds, assert_no_varying_mark_is_wrong_and_final,
};

#[test]
fn saved_outputs_get_their_outcome_and_no_harmless_line_fails_a_right_one() {
    assert_filed_outputs("bishop", |output, maze| match maze {
        "bug" => format!("verify {}", output.with_extension("txt").display()),
        sample => format!("verify mazes/{sample}.txt"),
    });
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn saved_programs_get_the_outcome_that_they_are_filed_under() {
    assert_filed_programs("bishop", "grade");
    assert_no_varying_mark_is_wrong_and_final("bishop", "grade");
    let kinds = [
        ("right-indents-by-putchar", "100", ""),
        ("wrong-counts-from-1", "29.17", ""),
        ("wrong-depth-grows-with-each-move", "75", ""),
        ("wrong-indents-with-dots", "75", ""),
        ("wrong-lacks-north-east", "29.17", ""),
        ("wrong-traces-on-return", "50", ""),
    ];
    assert_kinds("bishop", "grade", &kinds);
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn no_harmless_line_fails_a_right_program() {
    assert_harmless_lines_fail_no_program("bishop", "grade");
}
