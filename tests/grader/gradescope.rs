//! Gradescope's rows, and what it is told when something goes wrong.

use serde_json::json;

use crate::support::Program::Bishop;
use crate::support::class::grade;
#[cfg(target_os = "linux")]
use crate::support::one_case::graded_on_one_case;
#[cfg(target_os = "linux")]
use crate::support::scripts::{Class, UNSURE_BISHOP};

#[test]
fn gradescope_has_a_row_for_each_group_and_part() {
    let flags = "grade --format gradescope --visibility after_due_date";
    let results = grade(Bishop, flags, "bishop plain wide-indent 0").json().remove(0);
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
    let results = grade(Bishop, flags, "bishop entered lacks-a-move 3").json().remove(0);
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
        let results = grade(Bishop, &flags, "bishop entered lacks-a-move 3").json().remove(0);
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
        let graded = Bishop.run(&format!("grade {args}"));
        let [results] = &graded.json()[..] else { panic!("{graded:?}") };
        assert!(results["output"].as_str().unwrap().contains(cause), "{results}");
        assert_eq!((graded.status, &results["score"]), (Some(2), &json!(0)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn gradescope_shows_both_marks() {
    let result = &Class::of(Bishop, &[("b", UNSURE_BISHOP)])
        .grade("--in b --format gradescope --points 20")
        .json()[0];
    assert!(
        result["score"] == 15.0
            && result["output"].as_str().unwrap().starts_with("Mark: 15 to 20 of 20\n")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn gradescope_shows_why_a_mouse_or_a_moor_does_not_build() {
    for grade in ["mouse grade", "mouse moor grade"] {
        let files = [("m.c", "int main() { return oops; }")];
        let result = &graded_on_one_case(&files, &format!("{grade} --in . --format gradescope"))[0];
        let shown = result["tests"][0]["output"].as_str().unwrap();
        assert!(shown.contains("The build says:") && shown.contains("return oops;"), "{shown}");
    }
}
