use crate::support::class::{
    assert_bugs_are_caught, assert_filed_outcomes, assert_filed_programs,
    assert_right_students_pass, assert_right_work_passes, course,
};

#[test]
fn verify_is_fair_to_a_class() {
    assert_right_work_passes(course("bishop"), &["verify", "--"], false);
}

#[test]
fn grade_is_fair_to_a_class() {
    assert_right_students_pass(course("bishop"), &["grade"], "", 24);
    assert_bugs_are_caught(course("bishop"), &["grade"], "");
}

#[test]
fn saved_outputs_get_the_outcome_that_they_are_filed_under() {
    assert_filed_outcomes("bishop", |output, maze| match maze {
        "bug" => format!("verify {}", output.with_extension("txt").display()),
        sample => format!("verify mazes/{sample}.txt"),
    });
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn saved_programs_get_the_outcome_that_they_are_filed_under() {
    assert_filed_programs("bishop", "grade");
}
