//! Every style of bishop passes, and every bug is caught.

use crate::support::class::{
    assert_bugs_are_caught, assert_right_students_pass, assert_right_work_passes,
};
use crate::support::students::course::course;

#[test]
fn verify_is_fair_to_a_class() {
    assert_right_work_passes(course("bishop"), &["verify", "--"], false);
}

#[test]
#[ignore = "slow"]
fn grade_is_fair_to_a_class() {
    assert_right_students_pass(course("bishop"), &["grade"], "", 24);
    assert_bugs_are_caught(course("bishop"), &["grade"], "");
}
