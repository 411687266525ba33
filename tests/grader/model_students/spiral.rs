//! Every style of spiral passes, and every bug is caught.

use crate::support::Program::Spiral;
use crate::support::class::grade;
use crate::support::students::spiral::{BUGS, STYLES, output, shows};

#[test]
fn verify_is_fair_to_a_class() {
    for (rows, cols) in (1..=6).flat_map(|rows| (1..=6).map(move |cols| (rows, cols))) {
        let students =
            STYLES.iter().flat_map(|&style| [""].iter().chain(&BUGS).map(move |&bug| (style, bug)));
        // An echo of a single row or column is its spiral.
        let is_judged = |&(style, bug): &(&str, &str)| {
            bug.is_empty() || shows(rows, cols, style, bug) && rows.min(cols) > 1
        };
        let students: Vec<_> = students.filter(is_judged).collect();
        let outputs: Vec<String> =
            students.iter().map(|(style, bug)| output(rows, cols, style, bug)).collect();
        let verdicts = Spiral
            .run_on_files(&["verify", "--format", "json", &format!("{rows}x{cols}")], &outputs)
            .json();
        assert_eq!(verdicts.len(), students.len());
        for (((_, bug), output), verdict) in students.iter().zip(&outputs).zip(verdicts) {
            assert_eq!(verdict["ok"], bug.is_empty(), "{rows}x{cols} {bug}\n{output}\n{verdict}");
        }
    }
}

#[test]
fn grade_is_fair_to_a_class() {
    for style in STYLES {
        assert_eq!(grade(Spiral, "grade", &format!("spiral {style} -")).status, Some(0), "{style}");
    }
    // No square of even side has a single row or column for its centre.
    for bug in BUGS.iter().filter(|&&bug| bug != "centre-twice") {
        // The sheet prescribes no direction, so a spiral from the inside out is a convention.
        let due = if *bug == "inside-out" { "pass" } else { "fail" };
        assert_eq!(
            grade(Spiral, "grade --format json", &format!("spiral echo {bug}")).json()[0]["outcome"],
            due,
            "{bug}"
        );
    }
}
