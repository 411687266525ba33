//! Right and wrong solvers, crossed with habits. No mark is wrong and final.

use maze_app::puzzle::Dice;
use serde_json::Value;

use crate::build::{folder, run_in};
use crate::support::handins::assert_is_fair;

/// The name of a file, and its source.
pub type Solver = (&'static str, &'static str);

pub const C: Solver = ("mouse.c", include_str!("../students/habits/mouse.c"));
pub const JAVA: Solver = ("Mouse.java", include_str!("../students/habits/Mouse.java"));
pub const PYTHON: Solver = ("mouse.py", include_str!("../students/habits/mouse.py"));

const HABITS: [&str; 16] = [
    "window",
    "waits",
    "spins",
    "wants-a-file",
    "redraws",
    "carves",
    "opens-corners",
    "example",
    "shows-retries",
    "three-boards",
    "seeds-twice",
    "german",
    "from-one",
    "legend",
    "ruled",
    "letters",
];
const BUGS: [&str; 5] =
    ["three-moves", "seven-moves", "swaps-limits", "keeps-dead-ends", "swaps-answers"];

/// The result of each student in a class. Each has the solver with some habits and bugs.
pub fn class((name, source): Solver, students: &[impl AsRef<str>], flags: &str) -> Vec<Value> {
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

#[test]
#[ignore = "needs Java and Python"]
fn a_right_solver_may_get_full_marks_and_a_wrong_one_never_gets_them_as_final() {
    let mut dice = Dice::new(1);
    for (solver, pairs) in [(C, 40), (PYTHON, 12), (JAVA, 4)] {
        let mut right: Vec<String> = HABITS.map(String::from).into();
        for _ in 0..pairs {
            right.push([(); 2].map(|()| HABITS[dice.below(HABITS.len())]).join(" "));
        }
        let with_a_bug = |habits| format!("{habits} {}", BUGS[dice.below(BUGS.len())]);
        let wrong: Vec<String> = right.iter().map(with_a_bug).collect();
        // Some of them only wait, so there are more jobs than cores.
        let flags = "--timeout 2 --jobs 4";
        for result in class(solver, &right, flags) {
            assert_is_fair(&result, true);
        }
        for result in class(solver, &wrong, flags) {
            assert_is_fair(&result, false);
        }
    }
}
