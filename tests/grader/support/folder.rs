//! A submission or a class in a temporary folder, and a shell to grade it from.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::Run;
use super::shell::sh_in;

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

/// Compilers need more stack than `sh` allows, so this uses a shell with the usual limit.
pub fn run_in(folder: &TempDir, script: &str) -> Run {
    sh_in(folder.path(), script, b"")
}

/// A result for each file, as one student's submission. A class is quicker than a run for each, since
/// it makes its boards and tries its compilers once.
pub fn each_graded(files: &[(&str, String)], grade: &str) -> Vec<Value> {
    let class = folder(&[]);
    for (number, (name, text)) in files.iter().enumerate() {
        let student = class.path().join(format!("{number:02}"));
        fs::create_dir(&student).unwrap();
        fs::write(student.join(name), text).unwrap();
    }
    let results = run_in(&class, &grade.replace("grade", "grade --in * --format json")).json();
    assert_eq!(results.len(), files.len());
    results
}

#[track_caller]
pub fn assert_steered_pass(result: &Value) {
    assert!(result["outcome"] == "pass" && result["total"] == 27, "{result}");
}

pub fn result_of(files: &[(&str, &str)], command: &str) -> Value {
    run_in(&folder(files), &command.replace("grade", "grade --seed 1 --format json"))
        .json()
        .remove(0)
}
