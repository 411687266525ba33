//! A program's own way to say that there is no path, and its own symbols.

use crate::support::shell::sh;

/// Grades a program that runs `found` where `mouse` finds a path, and otherwise `not_found`.
fn outcomes(flags: &str, solver: &str, found: &str, not_found: &str) -> Vec<String> {
    let script = format!("if out=$(mouse --file $0 {solver}); then {found}; else {not_found}; fi");
    let graded =
        sh(&format!("mouse grade --seed 1 --format json {flags} -- sh -c '{script}' {{}}"), "");
    let cases = graded.json()[0]["cases"].as_array().unwrap().clone();
    cases.iter().map(|case| case["outcome"].as_str().unwrap().into()).collect()
}

const SHOW: &str = "echo \"$out\" | tail -n 1";
const LAME: &str = "--moves se,e,s,sw,n,w,nw";

#[test]
fn a_programs_own_denial_is_learnt() {
    assert_eq!(outcomes("", "", SHOW, "echo Kein Weg"), ["pass"; 27]);
    let lame = outcomes("", LAME, SHOW, "echo Kein Weg");
    assert!(lame[3] == "fail" && !lame.contains(&"unsure".into()), "{lame:?}");
    assert_eq!(outcomes("--case 4", LAME, SHOW, "echo Kein Weg"), ["fail"]);
}

#[test]
fn a_line_on_both_sorts_of_board_says_nothing() {
    let always = "echo Help this trapped mouse!; echo The mouse got out!";
    assert_eq!(outcomes("", "", always, always), ["unsure"; 27]);
    let silent = outcomes("", "", &format!("echo No cheating, $0; {SHOW}"), "echo No cheating, $0");
    assert!(silent.contains(&"unsure".into()) && !silent.contains(&"fail".into()), "{silent:?}");
}

#[test]
fn the_courses_denial_may_be_on_standard_error() {
    let raise = "echo Exception in thread main: stuck >&2; exit 1";
    assert_eq!(outcomes("--no-path stuck", "", SHOW, raise), ["pass"; 27]);
    assert_eq!(outcomes("--no-path ''", "", SHOW, "true"), ["pass"; 27]);
}

#[test]
fn a_board_in_other_symbols_fails_nobody() {
    let moor = "mouse moor {rows} {cols} --seed {rows}{cols} --open . --blocked '*'";
    let graded = sh(&format!("mouse moor grade --seed 1 --format json -- {moor}"), "");
    assert_eq!(
        [&graded.json()[0]["outcome"], &graded.json()[0]["passed"]],
        [&serde_json::json!("unsure"), &0.into()]
    );
}

#[test]
fn an_own_board_may_be_all_spaces() {
    let flags = "--blocked '#' --open ' '";
    for walls in ["--walls 0", "--seed {rows}{cols}"] {
        let mouse = format!("mouse {{rows}} {{cols}} {walls} {flags}");
        sh(&format!("mouse grade --seed 1 {flags} -- {mouse} | grep passed$"), "")
            .prints(0, "60 of 60 cases passed\n");
    }
}
