//! Solvers that take on habits and bugs by name.

use serde_json::Value;

use super::folder::{folder, run_in};

#[derive(Clone, Copy)]
pub struct Solver {
    file: &'static str,
    source: &'static str,
    /// The command that grades it, up to its flags.
    grade: &'static str,
    /// What follows the folders.
    rest: &'static str,
}

pub const C: Solver = Solver {
    file: "mouse.c",
    source: include_str!("../../students/habits/mouse.c"),
    grade: "mouse grade",
    rest: "",
};
pub const JAVA: Solver =
    Solver { file: "Mouse.java", source: include_str!("../../students/habits/Mouse.java"), ..C };
pub const PYTHON: Solver =
    Solver { file: "mouse.py", source: include_str!("../../students/habits/mouse.py"), ..C };
pub const FILE_MOUSE: Solver = Solver {
    file: "mouse.py",
    source: include_str!("../../students/habits/file_mouse.py"),
    grade: "mouse grade --moves 4",
    rest: "-- {program} {} {start_row} {start_col} {goal_row} {goal_col}",
};
pub const MOUSE_FROM_INSIDE: Solver = Solver {
    grade: "mouse grade --moves 4 --start 1,1 --goal edge",
    rest: "-- {program} {} 1 1",
    ..FILE_MOUSE
};
pub const BISHOP: Solver = Solver {
    file: "bishop.c",
    source: include_str!("../../students/habits/bishop.c"),
    grade: "bishop grade",
    rest: "",
};
pub const SPIRAL: Solver = Solver {
    file: "spiral.c",
    source: include_str!("../../students/habits/spiral.c"),
    grade: "spiral grade",
    rest: "",
};

/// The result of each student in a class. Each has the solver with some habits and bugs.
pub fn class_with_habits(solver: Solver, students: &[impl AsRef<str>], flags: &str) -> Vec<Value> {
    let Solver { file, source, grade, rest } = solver;
    let with = |traits: &str| source.replacen("= \"\"", &format!("= \"{traits}\""), 1);
    let files: Vec<(String, String)> = students
        .iter()
        .enumerate()
        .map(|(at, traits)| (format!("{at:03} {}/{file}", traits.as_ref()), with(traits.as_ref())))
        .collect();
    let files: Vec<(&str, &str)> = files.iter().map(|it| (&it.0[..], &it.1[..])).collect();
    let graded = run_in(&folder(&files), &format!("{grade} --format json {flags} --in * {rest}"));
    assert_eq!(graded.json().len(), students.len(), "{graded:?}");
    graded.json()
}
