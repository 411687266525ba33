//! Every style of mouse and moor passes, and every bug is caught.

use crate::support::class::{
    assert_bugs_are_caught, assert_right_students_pass, assert_right_work_passes,
};
use crate::support::students::course::course;

const HASH: [&str; 10] =
    ["--moves", "4", "--blocked", "#", "--open", " ", "--start", "S", "--goal", "E"];

#[test]
fn verify_is_fair_to_a_class_of_mice() {
    assert_right_work_passes(course("mouse"), &["verify", "--file"], false);
    assert_right_work_passes(course("mouse"), &["verify", "--"], true);
}

#[test]
fn verify_is_fair_to_a_class_on_the_moor() {
    assert_right_work_passes(course("moor"), &["moor", "verify", "--file"], false);
    assert_right_work_passes(course("moor"), &["moor", "verify", "--"], true);
}

#[test]
fn verify_is_fair_to_a_class_with_four_directions() {
    assert_right_work_passes(
        course("hash"),
        &[&["verify"], &HASH[..], &["--file"]].concat(),
        false,
    );
}

#[test]
#[ignore = "slow"]
fn grade_is_fair_to_a_class_of_mice() {
    assert_right_students_pass(course("mouse"), &["grade"], "{}", 24);
    assert_bugs_are_caught(course("mouse"), &["grade"], "{}");
    assert_right_students_pass(course("mouse"), &["grade", "--runs", "19"], "", 0);
}

#[test]
#[ignore = "slow"]
fn grade_is_fair_to_a_class_on_the_moor() {
    assert_right_students_pass(course("moor"), &["moor", "grade"], "{}", 6);
    assert_bugs_are_caught(course("moor"), &["moor", "grade"], "{}");
    assert_right_students_pass(course("moor"), &["moor", "grade", "--runs", "40"], "", 0);
}

#[test]
#[ignore = "slow"]
fn grade_is_fair_to_a_class_with_four_directions() {
    assert_right_students_pass(course("hash"), &[&["grade"], &HASH[..]].concat(), "{}", 24);
    assert_bugs_are_caught(course("hash"), &[&["grade"], &HASH[..]].concat(), "{}");
}
