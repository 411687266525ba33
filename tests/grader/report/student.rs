//! One student's report: its first failure, and how to run that again.

use crate::support::Program::Bishop;
#[cfg(target_os = "linux")]
use crate::support::Program::Spiral;
use crate::support::class::{bishop_cases, grade, student_program};
#[cfg(target_os = "linux")]
use crate::support::folder::{folder, run_in};
#[cfg(target_os = "linux")]
use crate::support::scripts::Class;
#[cfg(target_os = "linux")]
use crate::support::sources::MOUSE;

#[test]
fn the_report_shows_the_first_failure_its_cause_and_how_to_run_it_again() {
    let graded = grade(Bishop, "grade --seed 1", "bishop entered lacks-a-move 3");
    let again = format!(
        "bishop grade --seed 1 --case 4 -- {} bishop entered lacks-a-move 3\n",
        student_program()
    );
    for wanted in [
        "ok    3  south-east\nFAIL  4  north-east\n",
        "The board:\n",
        "Shared cause: every failure fits a search that never moves north-east.\n",
    ] {
        assert!(graded.out.contains(wanted), "{wanted}\n{}", graded.out);
    }
    assert!(
        graded.status == Some(1) && (cfg!(windows) || graded.out.contains(&again)),
        "{}",
        graded.out
    );
    assert_eq!(
        bishop_cases("--seed 1 --case 4", "bishop entered lacks-a-move 3")[..],
        bishop_cases("--seed 1", "bishop entered lacks-a-move 3")[3..4]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_has_what_was_typed_and_printed_and_offers_only_a_run_that_repeats() {
    let report = |defines: &str| {
        run_in(
            &folder(&[("m.c", MOUSE)]),
            &format!("CC='cc {defines}' mouse grade --seed 1 --in ."),
        )
        .out
    };
    let steered = report("-DBUG=CRASHES");
    for wanted in
        ["Typed: `4 4\\n`", "    4 | 1110\n", "\n  mouse grade --in=. --seed 1 --case 1\n"]
    {
        assert!(steered.contains(wanted), "{wanted}\n{steered}");
    }
    let unsteered = report("-DBUG=CRASHES -DWALL=row!=col");
    assert!(
        unsteered.contains("could not be steered")
            && unsteered.contains("first failure")
            && !unsteered.contains("run it again"),
        "{unsteered}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_report_opens_on_a_case_that_shows_the_bug() {
    let drops_the_centre = "spiral --matrix --rings | sed '$d'";
    let class = Class::of(Spiral, &[("ada", drops_the_centre)]);
    let report = class.grade("--in ada").out;
    assert!(report.contains("The first failure that shows a result is case 2,"), "{report}");
    assert!(report.contains("the centre is dropped"), "{report}");
    assert!(class.grade("--in ada --case 1").out.contains("  no spiral follows the matrix\n"));
}
