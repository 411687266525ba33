//! Grades a mouse on one case. In a script, `GRADE` stands for that command.

use serde_json::Value;

use super::folder::{folder, run_in};

/// One case is enough to show that the right program was built.
pub const GRADE: &str = "mouse grade --seed 1 --case 1 --timeout 60 --format json";

pub fn graded_on_one_case(files: &[(&str, &str)], script: &str) -> Vec<Value> {
    let run = run_in(&folder(files), &script.replace("GRADE", GRADE));
    assert!(run.status != Some(2) && !run.out.is_empty(), "{run:?}");
    run.json()
}

#[track_caller]
pub fn assert_passes(files: &[(&str, &str)], script: &str) {
    let result = &graded_on_one_case(files, script)[0];
    assert_eq!(result["outcome"], "pass", "{result}");
}

pub fn reason(result: &Value) -> &str {
    result["cases"][0]["reason"].as_str().unwrap()
}
