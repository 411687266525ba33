//! The mark, its weights, and the table of where it was lost.

use serde_json::{Value, json};

use crate::support::Program::Bishop;
use crate::support::class::grade;
#[cfg(target_os = "linux")]
use crate::support::shell::sh;

fn bishop_result(flags: &str, student: &str) -> Value {
    grade(Bishop, &format!("grade --seed 1 --format json {flags}"), student).json().remove(0)
}

#[test]
fn each_part_weighs_the_same_unless_the_teacher_says_otherwise() {
    for (flags, mark, max_mark) in [
        ("", 75.0, 100.0),
        ("--points 7.5", 5.63, 7.5),
        ("--weights indentation=0", 100.0, 100.0),
        ("--weights indentation=5,answer=2,path=0 --points 8", 3.0, 8.0),
    ] {
        let result = bishop_result(flags, "bishop plain wide-indent 0");
        assert_eq!([&result["mark"], &result["max_mark"]], [mark, max_mark], "{flags}");
        assert_eq!((&result["ok"], &result["review"]), (&json!(mark == 100.0), &json!([])));
    }
    Bishop.run("grade --weights run=1 -- java").is_refused("`run` is no part");
    Bishop.run("grade --weights answer=-1 -- java").is_refused("a number from 0 up");
    Bishop
        .run("grade --weights answer=0,search=0,indentation=0,path=0 -- java")
        .is_refused("all of them");
    Bishop.run("grade --points NaN -- java").is_refused("give a number");
    Bishop.run("grade --visibility hidden -- java").is_refused("--format gradescope");
}

#[test]
fn a_crash_after_every_right_answer_is_an_ending_and_gets_one_review() {
    let result = bishop_result("", "does panic bishop plain - 0");
    let [review] = &result["review"].as_array().unwrap()[..] else { panic!("{result}") };
    assert!(result["mark"] == 100.0 && review.to_string().contains("after every answer"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_on_some_boards_only_earns_no_part_however_right_the_output() {
    let script = "bishop {}; test $(wc -l < {}) -lt 12 || kill -SEGV $$";
    let grade = format!("bishop grade -- sh -c '{script}' | grep -A 1 lost");
    let row = " 17.50  shapes             answer, search, indentation, path  cases 15, 16\n";
    let printed = sh(&grade, "").out;
    assert!(printed.ends_with(row), "{printed}");
}

#[test]
#[ignore = "slow"]
fn dead_ends_left_marked_cost_a_tenth_in_every_order() {
    for order in 0..24 {
        let mark = &bishop_result("", &format!("bishop plain keeps-dead-ends {order}"))["mark"];
        assert!((75.0..=90.0).contains(&mark.as_f64().unwrap()), "{order}: {mark}");
    }
}

#[test]
fn the_report_has_the_mark_the_first_failure_the_cases_and_where_the_mark_was_lost() {
    let report = grade(Bishop, "grade --seed 1", "bishop plain keeps-dead-ends 0").out;
    let end = "
  lost  group              parts                   in
  5.00  dead ends          path                    case 13
  5.00  shapes             path                    cases 15, 16
  5.00  random             path                    cases 21, 23, 25

The seed is 1.
";
    let start =
        "Mark: 85 of 100\n19 of 25 cases passed\n\nThe first failure is case 13, a dead end.\n";
    assert!(report.starts_with(start) && report.ends_with(end), "{report}");
}

#[test]
fn the_teachers_boards_are_a_group() {
    let report = grade(Bishop, "grade --also mazes/small.txt", "bishop plain wide-indent 0").out;
    assert!(
        report.contains("  3.57  the teacher's own  indentation             case 26\n"),
        "{report}"
    );
}
