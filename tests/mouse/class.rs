use crate::support::class::{assert_fair_grades, assert_fair_verdicts, course};

const HASH: [&str; 10] =
    ["--moves", "4", "--blocked", "#", "--open", " ", "--start", "S", "--goal", "E"];

#[test]
fn verify_is_fair_to_a_class_of_mice() {
    assert_fair_verdicts(course("mouse"), &["verify", "--file"], false);
    assert_fair_verdicts(course("mouse"), &["verify", "--"], true);
}

#[test]
fn verify_is_fair_to_a_class_on_the_moor() {
    assert_fair_verdicts(course("moor"), &["moor", "verify", "--file"], false);
    assert_fair_verdicts(course("moor"), &["moor", "verify", "--"], true);
}

#[test]
fn verify_is_fair_to_a_class_with_four_directions() {
    assert_fair_verdicts(course("hash"), &[&["verify"], &HASH[..], &["--file"]].concat(), false);
}

#[test]
fn grade_is_fair_to_a_class_of_mice() {
    assert_fair_grades(course("mouse"), &["grade"], "{}", 24);
    assert_fair_grades(course("mouse"), &["grade", "--runs", "19"], "", 0);
}

#[test]
fn grade_is_fair_to_a_class_on_the_moor() {
    assert_fair_grades(course("moor"), &["moor", "grade"], "{}", 6);
    assert_fair_grades(course("moor"), &["moor", "grade", "--runs", "40"], "", 0);
}

#[test]
fn grade_is_fair_to_a_class_with_four_directions() {
    assert_fair_grades(course("hash"), &[&["grade"], &HASH[..]].concat(), "{}", 24);
}
