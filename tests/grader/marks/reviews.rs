//! Marks for a program that draws its own boards, and the reasons to review a mark.

#[cfg(target_os = "linux")]
use serde_json::json;

use crate::support::Program::Spiral;
use crate::support::class::grade;
#[cfg(target_os = "linux")]
use crate::support::folder::{folder, result_of, run_in};
#[cfg(target_os = "linux")]
use crate::support::sources::MOUSE;

#[cfg(target_os = "linux")]
#[test]
fn own_boards_earn_only_the_sorts_that_came_up() {
    let walls = result_of(&[], "mouse grade -- mouse --walls 1");
    assert_eq!([&walls["ok"], &walls["mark"]], [&json!(true), &json!(0.0)]);
    let open = result_of(&[], "mouse grade -- mouse --walls 0");
    assert_eq!([&open["ok"], &open["mark"]], [&json!(true), &json!(75.0)]);
    assert_eq!(
        open["review"],
        json!([
            "the program drew its own boards, and every one had a path; read the source for what that left untested"
        ])
    );
    let mixed = result_of(&[], "mouse grade -- mouse --walls 0.5 --seed 3");
    assert_eq!(mixed["mark"], 100.0);
    assert!(mixed["review"][0].as_str().unwrap().contains("none needed a move"), "{mixed}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_steered_mouse_has_nothing_to_review_even_with_open_corners() {
    let files = [("m.c", MOUSE)];
    let compiler = "CC='cc -DWALL=(row+col>0&&row+col<rows+cols-2&&rand()%3==0)'";
    let result = result_of(&files, &format!("{compiler} mouse grade --in ."));
    assert_eq!([&result["mark"], &result["review"]], [&json!(100.0), &json!([])]);
    // Steered or not, a class has one total.
    assert_eq!(
        run_in(&folder(&files), "mouse grade --in . --format gradescope").json()[0]["score"],
        60.0
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_draft_that_is_graded_in_place_of_the_final_work_is_named() {
    let draft = format!("#define BUG KEEPS_DEAD_ENDS\n{MOUSE}");
    let graded = result_of(&[("draft.c", &draft), ("final.c", MOUSE)], "mouse grade --in .");
    assert_eq!(
        graded["review"],
        json!([
            "the folder has several programs, and draft.c was graded; check that the student meant that one"
        ])
    );
    let right = result_of(&[("final.c", MOUSE), ("old.c", &draft)], "mouse grade --in .");
    assert_eq!([&right["mark"], &right["review"]], [&json!(100.0), &json!([])]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn own_boards_lose_only_the_group_in_which_a_program_hangs() {
    let script = "mouse {rows} {cols} --walls 0.5 --seed {rows}{cols} || sleep 9";
    assert_eq!(
        result_of(&[], &format!("mouse grade --timeout 1 -- sh -c '{script}'"))["mark"],
        75.0
    );
}

#[cfg(target_os = "linux")]
#[test]
fn own_boards_of_one_size_may_all_be_the_same() {
    assert_eq!(result_of(&[], "mouse grade --size 4x4 -- mouse --walls 0")["mark"], 75.0);
}

#[test]
fn the_review_of_a_repeated_corner_calls_it_a_near_miss() {
    let report = grade(Spiral, "grade", "spiral plain corner-twice").out;
    assert!(report.contains("a corner comes twice") && report.contains("nothing for a near miss"));
    assert!(!report.contains("another way") && !report.contains("shows a search"), "{report}");
}
