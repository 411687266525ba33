//! Programs that crash, flood or never stop.

use serde_json::{Value, json};

use crate::support::class::{RIGHT_STUDENT, bishop_cases};

#[test]
#[ignore = "slow"]
fn each_way_to_stop_early_fails_run_and_an_exit_status_does_not() {
    for (misdeed, code) in
        [("abort", "crash"), ("panic does shout", "crash"), ("flood", "unreadable")]
    {
        let case = &bishop_cases("--case 1 --timeout 60", &format!("does {misdeed}"))[0];
        assert_eq!(
            (&case["code"], &case["parts"]["run"]),
            (&json!(code), &json!(false)),
            "{misdeed}: {case}"
        );
    }
    // Whether a time-out fails depends on how much of a processor the program got.
    for misdeed in ["flood-errors", "wait-for-more"] {
        let case = &bishop_cases("--case 1 --timeout 0.3", &format!("does {misdeed}"))[0];
        assert_eq!((&case["code"], &case["ok"]), (&json!("timeout"), &json!(false)), "{case}");
    }
    assert_eq!(bishop_cases("--case 1", &format!("does exit-1 {RIGHT_STUDENT}"))[0]["ok"], true);
}

#[test]
#[ignore = "slow"]
fn after_three_runs_that_do_not_stop_the_rest_fails_unrun() {
    for (timeout, misdeed, code) in
        [(0.1, "wait-for-more", "timeout"), (60.0, "flood", "unreadable")]
    {
        let cases = bishop_cases(&format!("--timeout {timeout}"), &format!("does {misdeed}"));
        let codes: Vec<Value> = cases.iter().map(|case| case["code"].clone()).collect();
        assert_eq!(codes, [vec![code; 3], vec!["not_run"; 22]].concat());
    }
}
