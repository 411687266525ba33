use crate::support::class::{assert_fair_grades, assert_fair_verdicts, course};

#[test]
fn verify_is_fair_to_a_class() {
    assert_fair_verdicts(course("bishop"), &["verify", "--"], false);
}

#[test]
fn grade_is_fair_to_a_class() {
    assert_fair_grades(course("bishop"), &["grade"], "", 24);
}
