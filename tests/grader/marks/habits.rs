//! Right and wrong solvers, crossed with habits. No mark is wrong and final.

use maze_app::puzzle::Dice;

use crate::support::habits::{
    BISHOP, C, FILE_MOUSE, JAVA, MOUSE_FROM_INSIDE, PYTHON, SPIRAL, Solver, class_with_habits,
};
use crate::support::handins::{assert_is_fair, assert_marked};

const MOUSE_HABITS: [&str; 18] = [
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
    "asks-again",
    "declines",
];

const MOUSE_BUGS: [&str; 5] =
    ["three-moves", "seven-moves", "swaps-limits", "keeps-dead-ends", "swaps-answers"];

/// Grades the solver with each habit, and with so many random `pairs` of them. Each of those is graded
/// again with a bug, and the bugs take turns.
fn assert_marks_are_fair(
    solver: Solver,
    habits: &[&str],
    bugs: &[&str],
    pairs: usize,
    flags: &str,
) {
    let mut dice = Dice::new(pairs as u64);
    let mut right: Vec<String> = habits.iter().map(|habit| habit.to_string()).collect();
    for _ in 0..pairs {
        right.push([(); 2].map(|()| habits[dice.below(habits.len())]).join(" "));
    }
    assert!(right.len() >= bugs.len());
    let with_bugs = right.iter().zip(bugs.iter().cycle());
    let wrong: Vec<String> = with_bugs.map(|(habits, bug)| format!("{habits} {bug}")).collect();
    // Some of them only wait, so there are more jobs than cores.
    let flags = format!("--timeout 2 --jobs 4 {flags}");
    for result in class_with_habits(solver, &right, &flags) {
        assert_is_fair(&result, true);
    }
    for result in class_with_habits(solver, &wrong, &flags) {
        assert_is_fair(&result, false);
    }
}

#[test]
#[ignore = "needs Java and Python"]
fn a_right_mouse_may_get_full_marks_and_a_wrong_one_never_gets_them_as_final() {
    let bugs_in_c = [&MOUSE_BUGS[..], &["never-seeds"]].concat();
    assert_marks_are_fair(C, &MOUSE_HABITS, &bugs_in_c, 40, "");
    assert_marks_are_fair(PYTHON, &MOUSE_HABITS, &MOUSE_BUGS, 12, "");
    assert_marks_are_fair(JAVA, &MOUSE_HABITS, &MOUSE_BUGS, 4, "");
}

#[test]
#[ignore = "needs Python"]
fn so_it_is_for_a_mouse_that_is_given_its_board_whatever_the_options() {
    let bugs = ["gives-up-after-west", "keeps-west-in-its-list"];
    for flags in ["", "--seed 2", "--size 3x3"] {
        assert_marks_are_fair(FILE_MOUSE, &["nearest-first", "draws"], &bugs, 0, flags);
    }
    assert_marks_are_fair(MOUSE_FROM_INSIDE, &["draws"], &["keeps-west-in-its-list"], 0, "");
}

#[test]
#[ignore = "needs a C compiler"]
fn so_it_is_for_a_bishop_and_a_spiral() {
    let habits = ["plain", "marks-start", "marks-goal", "marks-start marks-goal", "checks-colour"];
    let bugs = ["dots", "bars", "depth-grows", "traces-on-return"];
    assert_marks_are_fair(BISHOP, &habits, &bugs, 6, "");
    let habits = ["one-to-a-line", "shows-the-matrix", "asks-again", "declines"];
    assert_marks_are_fair(SPIRAL, &habits, &["repeats-a-corner", "by-column"], 6, "");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_bishop_gets_its_exact_mark_however_it_treats_the_ends_and_draws_its_indentation() {
    let table = [
        ("plain", "100"),
        ("marks-start", "100"),
        ("marks-goal", "100"),
        ("marks-start marks-goal", "100"),
        ("checks-colour", "100"),
        ("dots", "75"),
        ("bars", "75"),
        ("depth-grows", "75"),
    ];
    let results = class_with_habits(BISHOP, &table.map(|(traits, _)| traits), "");
    for (result, (_, mark)) in results.iter().zip(table) {
        assert_marked(result, mark, "");
    }
}
