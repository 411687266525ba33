//! The mark, its table, Gradescope's rows, and causes.

use serde_json::{Value, json};

use crate::support::class::grade;
use crate::support::run;

fn result(flags: &str, student: &str) -> Value {
    grade(&format!("grade --seed 1 --format json {flags}"), student).json().remove(0)
}

#[test]
fn each_part_weighs_the_same_unless_the_teacher_says_otherwise() {
    for (flags, mark, max_mark) in [
        ("", 75.0, 100.0),
        ("--points 7.5", 5.63, 7.5),
        ("--weights indentation=0", 100.0, 100.0),
        ("--weights indentation=5,answer=2,path=0 --points 8", 3.0, 8.0),
    ] {
        let result = result(flags, "bishop plain wide-indent 0");
        assert_eq!([&result["mark"], &result["max_mark"]], [mark, max_mark], "{flags}");
        assert_eq!((&result["ok"], &result["review"]), (&json!(mark == 100.0), &json!([])));
    }
    run("grade --weights run=1 -- java").is_refused("`run` is no part");
    run("grade --weights answer=-1 -- java").is_refused("a number from 0 up");
    run("grade --weights answer=0,search=0,indentation=0,path=0 -- java").is_refused("all of them");
    run("grade --points NaN -- java").is_refused("give a number");
    run("grade --visibility hidden -- java").is_refused("--format gradescope");
}

#[test]
fn a_crash_after_every_right_answer_is_an_ending_and_gets_one_review() {
    let result = result("", "does panic bishop plain - 0");
    let [review] = &result["review"].as_array().unwrap()[..] else { panic!("{result}") };
    assert!(result["mark"] == 100.0 && review.to_string().contains("after every answer"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_on_some_boards_only_earns_no_part_however_right_the_output() {
    let script = "bishop {}; test $(wc -l < {}) -lt 12 || kill -SEGV $$";
    let grade = format!("bishop grade -- sh -c '{script}' | grep -A 1 lost");
    let row = " 17.50  shapes             answer, search, indentation, path  cases 15, 16\n";
    let printed = crate::support::shell::sh(&grade, "").out;
    assert!(printed.ends_with(row), "{printed}");
}

#[test]
#[ignore = "slow"]
fn dead_ends_left_marked_cost_a_tenth_in_every_order() {
    for order in 0..24 {
        let mark = &result("", &format!("bishop plain keeps-dead-ends {order}"))["mark"];
        assert!((75.0..=90.0).contains(&mark.as_f64().unwrap()), "{order}: {mark}");
    }
}

#[test]
fn the_report_ends_with_where_the_mark_was_lost() {
    let report = grade("grade --seed 1", "bishop plain keeps-dead-ends 0").out;
    let end = "
  lost  group              parts                   in
  5.00  dead ends          path                    case 13
  5.00  shapes             path                    cases 15, 16
  5.00  random             path                    cases 21, 23
Mark: 85 of 100
";
    assert!(report.ends_with(end), "{report}");
}

#[test]
fn the_teachers_boards_are_a_group() {
    let report = grade("grade --also mazes/small.txt", "bishop plain wide-indent 0").out;
    assert!(
        report.contains("  3.57  the teacher's own  indentation             case 26\n"),
        "{report}"
    );
}

#[test]
fn gradescope_has_a_row_for_each_group_and_part() {
    let flags = "grade --format gradescope --visibility after_due_date";
    let results = grade(flags, "bishop plain wide-indent 0").json().remove(0);
    let tests = results["tests"].as_array().unwrap();
    let sum = |key: &str| tests.iter().map(|test| test[key].as_f64().unwrap()).sum::<f64>();
    assert_eq!((tests.len(), &results["score"]), (23, &json!(18.75)));
    assert!((sum("score") - 18.75).abs() + (sum("max_score") - 25.0).abs() < 1e-9);
    assert_eq!(
        [&results["visibility"], &tests[12]["name"]],
        ["after_due_date", "moves: indentation"]
    );
    assert!(tests[12]["output"].as_str().unwrap().contains("two spaces a move"));
}

#[test]
fn gradescopes_rows_are_rounded_and_still_add_up() {
    let flags = "grade --seed 1 --format gradescope --points 10";
    let results = grade(flags, "bishop entered lacks-a-move 3").json().remove(0);
    for (key, total) in [("score", results["score"].as_f64().unwrap()), ("max_score", 10.0)] {
        let mut cents = 0.0;
        for test in results["tests"].as_array().unwrap() {
            let points = test[key].to_string();
            assert!(points.split_once('.').unwrap().1.len() <= 2, "{points}");
            cents += (test[key].as_f64().unwrap() * 100.0).round();
        }
        assert_eq!(cents, (total * 100.0).round(), "{key}");
    }
}

#[test]
fn hidden_rows_hide_the_counts_and_the_cause_too() {
    for (visibility, is_shown) in [("visible", true), ("hidden", false), ("after_due_date", false)]
    {
        let flags = format!("grade --seed 1 --format gradescope --visibility {visibility}");
        let results = grade(&flags, "bishop entered lacks-a-move 3").json().remove(0);
        for secret in ["Shared cause", "cases passed"] {
            let holds = |text: &serde_json::Value| text.as_str().unwrap().contains(secret);
            let places = [holds(&results["output"]), holds(&results["tests"][0]["output"])];
            assert_eq!(places, [is_shown, !is_shown], "{visibility}: {secret}");
        }
    }
}

#[test]
fn gradescope_is_told_whatever_goes_wrong() {
    for (args, cause) in [
        ("--format gradescope -- ./no-such-program", "cannot run `./no-such-program`"),
        ("--format=gradescope --in no-such-folder", "not a folder"),
        ("--format gradescope --points many -- java", "give a number"),
        ("--also README.md --format gradescope -- java", "README.md"),
    ] {
        let graded = run(&format!("grade {args}"));
        let [results] = &graded.json()[..] else { panic!("{graded:?}") };
        assert!(results["output"].as_str().unwrap().contains(cause), "{results}");
        assert_eq!((graded.status, &results["score"]), (Some(2), &json!(0)));
    }
}

#[test]
#[ignore = "slow"]
fn a_named_cause_is_the_students_bug() {
    for (bug, cause) in [
        ("lacks-a-move", "never moves"),
        ("last-column", "takes the last column"),
        ("never-backs-out", "never backs out"),
        ("lost-result", "does not return the result|has a path"),
        ("keeps-dead-ends", "no cause"),
        ("through-walls", "no cause"),
        ("shows-no-path", "has a path"),
        ("says-yes", "has no path"),
    ] {
        let mut named = 0;
        for (style, order) in [("plain", 0), ("entered", 5), ("plain", 10), ("entered", 23)] {
            let report = grade("grade --seed 1", &format!("bishop {style} {bug} {order}")).out;
            let line = report.lines().find(|line| line.starts_with("Shared cause: "));
            assert!(
                line.is_none_or(|line| cause.split('|').any(|it| line.contains(it))),
                "{bug} {order}: {line:?}"
            );
            assert!(!report.contains("that fits"), "{report}");
            named += line.iter().count();
        }
        assert_eq!(named > 0, cause != "no cause", "{bug}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_fixed_text_an_echo_and_marks_on_every_cell_get_nothing() {
    let first_answer = "test -f first || bishop {} > first; cat first";
    for script in ["echo Solved # {}", first_answer, "cat {}", "tr \" \" A < {}"] {
        let folder = tempfile::tempdir().unwrap();
        let script =
            format!("bishop grade -- sh -c '{script}' | tail -n 1 | sed 's/ to [0-9.]*//'");
        crate::support::shell::sh_in(folder.path(), &script, b"")
            .prints(0, "Mark: 0 of 100, since no case shows a search\n");
    }
}
