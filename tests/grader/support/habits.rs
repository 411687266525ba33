//! Solvers in three languages, which take on habits and bugs by name.

use serde_json::Value;

use super::folder::{folder, run_in};

/// The name of a file, and its source.
pub type Solver = (&'static str, &'static str);

pub const C: Solver = ("mouse.c", include_str!("../../students/habits/mouse.c"));
pub const JAVA: Solver = ("Mouse.java", include_str!("../../students/habits/Mouse.java"));
pub const PYTHON: Solver = ("mouse.py", include_str!("../../students/habits/mouse.py"));

/// The result of each student in a class. Each has the solver with some habits and bugs.
pub fn class_with_habits(
    (name, source): Solver,
    students: &[impl AsRef<str>],
    flags: &str,
) -> Vec<Value> {
    let with = |traits: &str| source.replacen("= \"\"", &format!("= \"{traits}\""), 1);
    let files: Vec<(String, String)> = students
        .iter()
        .enumerate()
        .map(|(at, traits)| (format!("{at:03} {}/{name}", traits.as_ref()), with(traits.as_ref())))
        .collect();
    let files: Vec<(&str, &str)> = files.iter().map(|it| (&it.0[..], &it.1[..])).collect();
    let graded = run_in(&folder(&files), &format!("mouse grade --format json {flags} --in *"));
    assert_eq!(graded.json().len(), students.len(), "{graded:?}");
    graded.json()
}
