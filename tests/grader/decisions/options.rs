//! One student's options in a teacher's decisions.

use crate::support::Program::Mouse;
use crate::support::scripts::{Class, RIGHT_MOUSE};

#[test]
fn options_go_over_those_of_the_class_and_into_the_command_to_run_again() {
    let class = Class::of(Mouse, &[("h/ada", "mouse --file $1 --open . --blocked x --moves s,e")]);
    class.write("d.csv", "submission,options\nh/ada,--open . --timeout 9 --max-size 6\n");
    let flags = "--in h/ada --open _ --blocked x --boards square --decisions d.csv --keep fb";
    class.sh(&format!("mouse grade {flags} -- sh run {{}}"));
    let report = class.read("fb/ada/report.txt");
    let again = report.split_once("To run it again:\n").unwrap().1.lines().next().unwrap();
    for flag in ["--open .", "--blocked x", "--boards=square", "--max-size=6", "--timeout 9"] {
        assert!(again.contains(flag), "{again}");
    }
    let reason = report.split_once("The reason:\n").unwrap().1.lines().next().unwrap();
    assert!(class.sh(&format!("cd h/ada; {again}")).out.contains(reason), "{again}");
}

#[test]
fn bad_options_are_an_error_with_their_line() {
    let class = Class::of(Mouse, &[("ada", RIGHT_MOUSE), ("bo", RIGHT_MOUSE)]);
    class.write("m.txt", "0 0\n0 0\n");
    for (assignment, options, cause) in [
        ("", "--build make", "unexpected argument '--build'"),
        ("", "-- sh other", "unexpected argument 'sh'"),
        ("", "--weights path=0", "unexpected argument '--weights'"),
        ("", "--help", "unexpected argument '--help'"),
        ("", "--moves 4", "they change the moves or the ends"),
        ("", "--goal edge", "they change the moves or the ends"),
        ("", "--also m.txt", "--also adds cases"),
        ("", "--timeout soon", "invalid value 'soon'"),
        ("", "--stdin '1", "a quote is never closed"),
        ("", "--stdin ‘1’", "the spreadsheet has curled a quote"),
        ("", "--stdin {n}", "`{n}` stands for nothing"),
        ("moor", "--start S", "a moor has no --start"),
    ] {
        class.write("d.csv", &format!("submission,options\nada,\nbo,{options}\n"));
        let graded =
            class.sh(&format!("mouse {assignment} grade --in ada bo --decisions d.csv -- true"));
        graded.is_refused(&format!("--decisions d.csv: line 3: options: {cause}"));
    }
}

#[test]
fn a_cell_that_a_spreadsheet_has_spoilt_is_an_error_and_a_protected_one_is_read() {
    let class = Class::of(Mouse, &[("ada", "")]);
    let grade = |comment: &str, options: &str| {
        class.write("d.csv", &format!("submission,comment,options\nada,{comment},{options}\n"));
        class.grade("--in ada --runs 1 --decisions d.csv --format json")
    };
    for spoilt in ["#NAME?", "Err:509", "=--timeout 10", "#¿NOMBRE?"] {
        let refused = grade("", spoilt);
        refused.is_refused(&format!("line 2: the options are `{spoilt}`"));
        refused.is_refused("type an apostrophe first");
    }
    grade("#NAME?", "").is_refused("line 2: the comment is `#NAME?`");
    for (cell, options) in [
        ("'--timeout 10", "--timeout 10"),
        ("'--stdin '1'", "--stdin '1'"),
        ("'--timeout' 10", "'--timeout' 10"),
    ] {
        let decision = &grade("'-5 for style", cell).json()[0]["decision"];
        assert_eq!([&decision["comment"], &decision["options"]], ["-5 for style", options]);
    }
}
