use crate::support::class::{
    assert_bugs_are_caught, assert_right_students_pass, assert_right_work_passes, course,
};
use crate::support::handins::{
    assert_filed_outputs, assert_filed_programs, assert_harmless_lines_fail_no_program,
    assert_kinds, assert_no_varying_mark_is_wrong_and_final, filed,
};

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

/// The other tests hold each hand-in to the outcome that it is filed under, and only a pass has
/// full marks.
#[test]
fn no_more_right_hand_ins_lack_full_marks() {
    for (sort, most) in [("programs", 4), ("outputs", 19)] {
        let assignments = ["bishop", "mouse", "moor", "moor-answer", "spiral"];
        let all = assignments.into_iter().flat_map(|assignment| filed(sort, assignment));
        let (right, wrong): (Vec<_>, Vec<_>) = all.partition(|hand_in| hand_in.is_right);
        let short = right.iter().filter(|hand_in| hand_in.outcome != "pass").count();
        println!("{short} of {} right {sort} lack full marks", right.len());
        assert!(short <= most && right.iter().all(|hand_in| hand_in.outcome != "fail"));
        assert!(wrong.iter().all(|hand_in| hand_in.outcome != "pass"));
    }
}
