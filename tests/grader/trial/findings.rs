//! What the trial finds out about a program, and courses that ask only for the answer.

use serde_json::{Value, json};

use crate::support::Run;
use crate::support::folder::{each_graded, folder, run_in};
use crate::support::sources::MOUSE;

const MOOR: &str = include_str!("../../students/moor.c");

fn run_on(source: &str, command: &str) -> Run {
    run_in(&folder(&[("m.c", source)]), &format!("{command} --seed 1 --in ."))
}

fn result(source: &str, command: &str) -> Value {
    run_on(source, &format!("{command} --format json")).json().remove(0)
}

/// The report's line on the trial, for a program that passes.
#[track_caller]
fn trial_line(source: &str, command: &str) -> String {
    let report = run_on(source, command);
    assert!(report.status == Some(0) && report.out.starts_with("Mark: 100 of 100\n"), "{report:?}");
    report.out.lines().filter(|line| line.starts_with("Trial: ")).collect()
}

#[test]
fn the_textbooks_moor_earns_the_answer_and_its_review_names_the_option() {
    let graded = result(MOOR, "mouse moor grade");
    assert_eq!([&graded["outcome"], &graded["mark"]], [&json!("unsure"), &json!(50.0)]);
    assert!(graded["review"].to_string().contains("--weights path=0"), "{graded}");
    assert_eq!(
        trial_line(MOOR, "mouse moor grade --weights path=0"),
        "Trial: the program is m.c; its size is fixed at 7x7; it is steered to draw our boards; land is `L` and water is `~`; \
         for a path it says `The moor can be traversed`; for no path it says `The moor cannot be traversed`."
    );
}

#[test]
fn a_wrong_answer_fails_though_no_path_is_asked_for() {
    let with_bugs = |bugs: [&str; 2]| {
        let moors = bugs.map(|bug| ("m.c", format!("#define BUG {bug}\n{MOOR}")));
        each_graded(&moors, "mouse moor grade --weights path=0")
    };
    for graded in with_bugs(["LACKS_NORTH_EAST", "STEPS_INTO_THE_LAST_COLUMN"]) {
        assert_eq!(graded["outcome"], "fail", "{graded}");
    }
    for graded in with_bugs(["LOOKS_AT_THE_ENDS", "SWAPS_ITS_ANSWERS"]) {
        assert!(graded["ok"] == false && graded["mark"] == 0.0, "{graded}");
    }
}

#[test]
fn tried_cells_are_no_wrong_path_if_the_path_weighs_nothing() {
    let keeps_marks = format!("#define BUG KEEPS_DEAD_ENDS\n{MOUSE}");
    assert_eq!(result(&keeps_marks, "mouse grade --weights path=0")["mark"], 100.0);
}

#[test]
fn the_sizes_may_be_arguments_one_number_fixed_or_columns_first() {
    let reading = "scanf(\"%d %d\", &rows, &cols);";
    for (instead, found) in [
        ("if (count < 3) return 1; rows = atoi(words[1]), cols = atoi(words[2]);", "as arguments"),
        ("scanf(\"%d\", &rows); cols = rows;", "its boards are square"),
        ("rows = 5, cols = 6;", "its size is fixed at 5x6"),
        ("scanf(\"%d %d\", &cols, &rows);", "it wants the columns first"),
    ] {
        let source = MOUSE.replace("main(void)", "main(int count, char **words)");
        let line = trial_line(&source.replace(reading, instead), "mouse grade");
        assert!(line.contains(found) && line.contains("it is steered"), "{line}");
    }
}

#[test]
fn the_board_that_counts_is_the_first_that_equals_ours() {
    let ones =
        "for (int at = 0; at < rows * cols; at++) printf((at + 1) % cols ? \"1\" : \"1\\n\");";
    let source = MOUSE.replace("srand(time(0));", &format!("srand(time(0)); {ones} puts(\"\");"));
    assert!(trial_line(&source, "mouse grade").contains("it is steered"));
}

#[test]
fn its_own_yes_is_enough_where_the_start_is_beside_the_goal() {
    let source = MOUSE.replace("        show();", "        if (rows + cols > 4) show();");
    assert_eq!(result(&source, "mouse grade")["mark"], 100.0);
}

/// It draws twice for a cell, so it cannot be steered.
fn unsteered(source: &str) -> String {
    format!("#define WALL (rand()/7+rand()/7)%3==0\n{source}")
}

#[test]
fn what_cannot_be_steered_repeats_by_our_seed_and_not_by_the_clock() {
    let source = unsteered(&format!("#define BUG KEEPS_DEAD_ENDS\n{MOUSE}"));
    let first = run_on(&source, "mouse grade").out;
    assert!(first.contains("could not be steered") && first.contains("The seed is 1."), "{first}");
    assert_eq!(first, run_on(&source, "sleep 1; mouse grade").out);

    let unbuilt = run_in(&folder(&[]), "mouse grade --seed 1 --runs 3 -- mouse --moves e").out;
    assert!(unbuilt.contains("of 3 cases passed") && !unbuilt.contains("The seed"), "{unbuilt}");
}

#[test]
fn one_board_that_matches_by_luck_is_no_steering() {
    let submission = folder(&[("m.c", &unsteered(MOUSE))]);
    // With these seeds, it draws the small easy board as asked.
    for seed in [12, 57, 58] {
        let report = run_in(&submission, &format!("mouse grade --seed {seed} --runs 3 --in .")).out;
        assert!(report.contains("it could not be steered"), "{seed}: {report}");
    }
}

/// A generator that takes no notice of our draws. It counts the runs, so that the test repeats.
const OWN_COIN: &str = r#"
#include <stdio.h>
int coin(void) {
    static unsigned long long state;
    if (!state) {
        FILE *runs = fopen("runs", "a");
        fputc('.', runs);
        state = START + ftell(runs);
    }
    state = state * 6364136223846793005ULL + 1;
    return state >> 63;
}
"#;

#[test]
fn land_is_not_learnt_from_boards_that_ignore_our_draws() {
    let moor = MOOR.replace("rand() % 2", "coin()");
    // From these starts, two of its boards have rows that look as if our draws had filled them.
    for start in [1800, 2600, 5600] {
        let source = format!("#define START {start}\n{OWN_COIN}{moor}");
        let graded = result(&source, "mouse moor grade --runs 10 --weights path=0");
        assert_eq!(json!([graded["outcome"], graded["mark_at_most"]]), json!(["unsure", 100.0]));
        assert!(graded["review"].to_string().contains("--open and --blocked"), "{graded}");
    }
}

#[test]
fn land_is_learnt_though_a_moor_draws_in_another_order() {
    let skips_a_column = MOOR.replace("rand() % 2", "col > 0 && rand() % 2");
    let fills_by_columns = MOOR
        .replace("moor[row][col] = rand()", "moor[col][row] = rand()")
        .replace("puts(moor[row]);\n    }", "}\nfor (int at = 0; at < SIDE; at++) puts(moor[at]);");
    for source in [skips_a_column, fills_by_columns] {
        let line = trial_line(&source, "mouse moor grade --weights path=0");
        assert!(line.contains("boards of its own; land is `L` and water is `~`"), "{line}");
    }
}

#[test]
fn a_denial_in_two_wordings_is_not_learnt_as_a_yes() {
    let answers = [
        ("No problem, crossed", "No path"),
        ("No path: many cells were reached", "No path: one cell was reached"),
        ("No path (many cells)", "No path (one cell)"),
        ("No route found. Tried many", "No route found. Tried one"),
        ("No path - 5 cells", "No path - 1 cell"),
    ];
    let moors = answers.map(|(yes, no)| {
        let source = MOOR.replace("The moor can be traversed", yes);
        ("m.c", source.replace("The moor cannot be traversed", no))
    });
    let results = each_graded(&moors, "mouse moor grade --weights path=0");
    let standing = |graded: &Value| json!([graded["outcome"], graded["mark"]]);
    assert_eq!(standing(&results[0]), json!(["pass", 100.0]));
    for graded in &results[1..] {
        assert_eq!(standing(graded), json!(["unsure", 0.0]), "{graded}");
    }
}

#[test]
fn a_review_says_that_the_teachers_boards_did_not_run() {
    let class = folder(&[("a/m.c", &unsteered(MOUSE)), ("board", "0 0\n0 0\n")]);
    let review = &run_in(&class, "mouse grade --seed 1 --format json --also board --in a").json()
        [0]["review"];
    assert!(review.to_string().contains("1 board of --also did not run"), "{review}");
}

#[test]
fn a_student_who_lacks_the_case_gets_a_row() {
    let class = folder(&[("a/m.c", MOUSE), ("b/m.c", &unsteered(MOUSE))]);
    let rows = run_in(&class, "mouse grade --seed 1 --case 40 --format json --in a b").json();
    assert_eq!(rows[0]["cases"][0]["reason"], "this program has only 27 cases");
    assert_eq!(rows[1]["outcome"], "pass");
}

#[test]
fn a_steered_programs_rerun_command_works_with_few_runs() {
    let submission = folder(&[("m.c", &format!("#define BUG 7\n{MOUSE}"))]);
    let report = run_in(&submission, "mouse grade --seed 1 --runs 3 --in .").out;
    let command = report.split("To run it again:\n").nth(1).unwrap().lines().next().unwrap();
    let again = run_in(&submission, command);
    assert!(again.status == Some(1) && again.out.contains("\nFAIL"), "{again:?}");
}
