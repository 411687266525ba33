//! Work that only looks like a search gets nothing.

use serde_json::json;

use crate::support::folder::result_of;
use crate::support::shell::{sh, sh_in};

#[test]
fn a_fixed_text_an_echo_and_marks_on_every_cell_get_no_bishop_a_mark() {
    let first_answer = "test -f first || bishop {} > first; cat first";
    for script in ["echo Solved # {}", first_answer, "cat {}", "tr \" \" A < {}"] {
        let folder = tempfile::tempdir().unwrap();
        let script =
            format!("bishop grade -- sh -c '{script}' | sed -n 1p | sed 's/ to [0-9.]*//'");
        sh_in(folder.path(), &script, b"")
            .prints(0, "Mark: 0 of 100, since no case shows a search\n");
    }
}

#[test]
#[ignore = "slow"]
fn a_fixed_text_an_echo_and_marks_on_every_cell_get_no_mouse_or_moor_a_mark() {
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
                let result = result_of(&[("s", "")], &command);
                assert!(
                    result["mark"] == 0.0 && result["review"] != json!([]),
                    "{command}: {result}"
                );
            }
        }
    }
}

#[test]
fn each_size_is_a_fifth_of_the_mark_and_a_fixed_text_gets_nothing() {
    let nothing = "0 of 100, since no case shows a search";
    for (script, mark) in [
        ("echo hello", nothing),
        ("echo 1 2 4 3", nothing),
        ("for n in 1 2 3 4 5; do echo Spiral:; spiral $n; done", nothing),
        ("seq $(({rows} * {cols}))", nothing),
        ("spiral $((2 * {n}))x$((2 * {n}))", "40 of 100"),
    ] {
        sh(&format!("spiral grade -- sh -c '{script}' | sed -n 1p | sed 's/ to [0-9.]*//'"), "")
            .prints(0, &format!("Mark: {mark}\n"));
    }
}
