//! The verdicts on what a mouse or a moor printed. Here `/` is a line end.

use serde_json::Value;

use super::Program::Mouse;
use super::with_subcommand;

pub const OPEN: &str = "0 0 1/1 0 0/0 1 0";
pub const SEALED: &str = "0 0 1/1 1 1/0 1 0";
pub const PATH: &str = "(0,0) (1,1) (2,2)";

pub fn verdict(flags: &[&str], board: &str, output: &str) -> Value {
    let args = [&with_subcommand("verify", flags)[..], &["--format", "json", "--file"]].concat();
    Mouse.run_on_files(&args, &[board, output].map(|text| text.replace('/', "\n"))).json().remove(0)
}

/// Each row has an output, its outcome, and a part of its reason.
#[track_caller]
pub fn assert_outcomes(flags: &[&str], board: &str, rows: &[(&str, &str, &str)]) {
    for (output, outcome, reason) in rows {
        let verdict = verdict(flags, board, &output.replace("PATH", PATH));
        let is_explained = verdict["reason"].as_str().unwrap_or_default().contains(reason);
        assert!(verdict["outcome"] == *outcome && is_explained, "{output}\n{verdict}");
        assert_eq!(verdict["ok"], *outcome == "pass");
    }
}
