//! The trial finds how a program wants its sizes.

use crate::support::shell::sh;

#[test]
fn the_sizes_are_typed_as_the_program_wants_them() {
    for reads in ["read r; read c", "read r c; read enter", "read r; read c; read enter"] {
        let script = format!("set -e; {reads}; test \"$r\" -gt 0; mouse $r $c --seed $r$c");
        sh(&format!("mouse grade --seed 1 --runs 5 -- sh -c '{script}' | grep passed$"), "")
            .prints(0, "5 of 5 cases passed\n");
    }
}

#[test]
fn the_trial_finds_that_n_is_an_argument() {
    let report = sh("spiral grade -- sh -c 'spiral ${1?}' sh", "").out;
    assert!(
        report.contains("as arguments") && report.starts_with("Mark: 100 of 100\n"),
        "{report}"
    );
}

#[test]
fn a_program_that_crashes_on_its_size_is_not_taken_to_want_arguments() {
    for with_no_input in ["echo EOFError >&2", "echo 1 2 4"] {
        let program = format!("if read n; then echo IndexError >&2; else {with_no_input}; fi");
        let report = sh(&format!("spiral grade -- sh -c '{program}'"), "").out;
        assert!(report.contains("the program crashes: `IndexError`"), "{report}");
        assert!(!report.contains("as arguments"), "{report}");
    }
}
