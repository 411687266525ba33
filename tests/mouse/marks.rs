//! Marks for work that only looks like a search, the reasons to review, and causes in C.

use serde_json::{Value, json};

use crate::build::{MOUSE, folder, run_in};

fn result(files: &[(&str, &str)], command: &str) -> Value {
    run_in(&folder(files), &command.replace("grade", "grade --seed 1 --format json"))
        .json()
        .remove(0)
}

#[test]
#[ignore = "slow"]
fn a_fixed_text_an_echo_and_marks_on_every_cell_get_nothing() {
    for (grade, open, mark) in [("mouse grade", "0", "x"), ("mouse moor grade", "[*]", "x")] {
        let marks_all = format!("sed 's/{open}/{mark}/g'");
        let own = grade.replace("grade", "{rows} {cols} --puzzle --seed {rows}{cols} > b");
        for script in [
            "echo Solved {rows} {} | cut -d/ -f1".into(),
            "echo No path # {}".into(),
            "echo '(0,0) (1,1) (2,2) (3,3)' # {}".into(),
            "cat {}".into(),
            "cat {}; echo No path".into(),
            format!("{marks_all} {{}}"),
            format!("{own}; cat b; echo; echo No path"),
            format!("{own}; cat b; echo Path:; {marks_all} b"),
        ] {
            for weights in ["path=1", "path=0"] {
                let command = format!("{grade} --weights {weights} -- sh -c \"{script}\"");
                let result = result(&[("s", "")], &command);
                assert!(
                    result["mark"] == 0.0 && result["review"] != json!([]),
                    "{command}: {result}"
                );
            }
        }
    }
}

#[test]
fn own_boards_earn_only_the_sorts_that_came_up() {
    let walls = result(&[], "mouse grade -- mouse --walls 1");
    assert_eq!([&walls["ok"], &walls["mark"]], [&json!(true), &json!(0.0)]);
    let open = result(&[], "mouse grade -- mouse --walls 0");
    assert_eq!([&open["ok"], &open["mark"]], [&json!(true), &json!(75.0)]);
    assert_eq!(
        open["review"],
        json!(["the program drew its own boards, and every one had a path"])
    );
    let mixed = result(&[], "mouse grade -- mouse --walls 0.5 --seed 3");
    assert_eq!(mixed["mark"], 100.0);
    assert!(mixed["review"][0].as_str().unwrap().contains("none needed a move"), "{mixed}");
}

#[test]
fn a_steered_mouse_has_nothing_to_review_even_with_open_corners() {
    let files = [("m.c", MOUSE)];
    let compiler = "CC='cc -DWALL=(row+col>0&&row+col<rows+cols-2&&rand()%3==0)'";
    let result = result(&files, &format!("{compiler} mouse grade --in ."));
    assert_eq!([&result["mark"], &result["review"]], [&json!(100.0), &json!([])]);
    // Steered or not, a class has one total.
    assert_eq!(
        run_in(&folder(&files), "mouse grade --in . --format gradescope").json()[0]["score"],
        60.0
    );
}

#[test]
fn a_cause_is_named_only_if_no_case_contradicts_it() {
    let cause = |bug: &str| {
        let script = format!("CC='cc -DBUG={bug}' mouse grade --seed 1 --in . | grep cause");
        run_in(&folder(&[("m.c", MOUSE)]), &script).out
    };
    assert_eq!(cause("KEEPS_DEAD_ENDS"), "");
    assert_eq!(
        cause("SWAPS_LIMITS"),
        "Shared cause: every board that is large and far from square fails, and no other.\n"
    );
    assert_eq!(
        cause("0"),
        "Shared cause: every board that needs south-east fails, and no other.\n"
    );
}

#[test]
fn a_name_that_starts_like_a_formula_is_guarded_at_any_width() {
    let class = folder(&[("＝a/x", ""), ("b;＋c/x", "")]);
    let rows = run_in(&class, "mouse grade --seed 1 --format csv --in ＝a b* | cut -d, -f1").out;
    assert_eq!(rows, "submission\n'＝a\n\"b;'＋c\"\n");
}

#[test]
fn a_draft_that_is_graded_in_place_of_the_final_work_is_named() {
    let draft = format!("#define BUG KEEPS_DEAD_ENDS\n{MOUSE}");
    let graded = result(&[("draft.c", &draft), ("final.c", MOUSE)], "mouse grade --in .");
    assert_eq!(
        graded["review"],
        json!(["the folder has several programs, and draft.c was graded"])
    );
    let right = result(&[("final.c", MOUSE), ("old.c", &draft)], "mouse grade --in .");
    assert_eq!([&right["mark"], &right["review"]], [&json!(100.0), &json!([])]);
}

#[test]
#[ignore = "slow"]
fn own_boards_lose_only_the_group_in_which_a_program_hangs() {
    let script = "mouse {rows} {cols} --walls 0.5 --seed {rows}{cols} || sleep 9";
    assert_eq!(result(&[], &format!("mouse grade --timeout 1 -- sh -c '{script}'"))["mark"], 75.0);
}

#[test]
fn own_boards_of_one_size_may_all_be_the_same() {
    assert_eq!(result(&[], "mouse grade --size 4x4 -- mouse --walls 0")["mark"], 75.0);
}
