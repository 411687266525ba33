//! A shared cause is named only if it fits every case.

use crate::support::Program::Bishop;
use crate::support::class::grade;
#[cfg(target_os = "linux")]
use crate::support::folder::{folder, run_in};
#[cfg(target_os = "linux")]
use crate::support::sources::MOUSE;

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
            let report =
                grade(Bishop, "grade --seed 1", &format!("bishop {style} {bug} {order}")).out;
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
fn a_cause_is_named_only_if_no_case_contradicts_it() {
    let cause = |bug: &str| {
        let script = format!("CC='cc -DBUG={bug}' mouse grade --seed 1 --in . | grep cause");
        run_in(&folder(&[("m.c", MOUSE)]), &script).out
    };
    assert_eq!(cause("KEEPS_DEAD_ENDS"), "");
    assert_eq!(
        cause("SWAPS_LIMITS"),
        "Shared cause: every board that is large and far from square fails, and no other.\n"
    );
    assert_eq!(
        cause("0"),
        "Shared cause: every board that needs south-east fails, and no other.\n"
    );
}
