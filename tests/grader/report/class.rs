//! A class's results, and the progress bar.

use serde_json::Value;

use crate::support::Program::Bishop;
#[cfg(target_os = "linux")]
use crate::support::class::student_program;
use crate::support::class::{class_with_roles, grade_in};
#[cfg(target_os = "linux")]
use crate::support::shell::sh;

#[test]
fn a_class_gets_one_result_each_in_order() {
    let class = class_with_roles(&[
        ("slow", "bishop unmarks - 0"),
        ("=spoiler", "does spoil"),
        ("loud", "does shout"),
        ("wide", "bishop plain wide-indent 0"),
    ]);
    let graded = |flags: &str| {
        let flags: Vec<&str> = ["grade", "--seed", "1", "--in", "slow", "=spoiler", "loud", "wide"]
            .into_iter()
            .chain(flags.split(' '))
            .collect();
        grade_in(Bishop, class.path(), &flags, "does as-told")
    };
    let csv = graded("--format csv --jobs 1");
    assert_eq!((csv.status, &csv.out), (Some(1), &graded("--format csv --jobs 7").out));
    let rows: Vec<&str> = csv.out.lines().collect();
    assert_eq!(
        rows[..2],
        [
            "submission,passed,total,run,answer,search,indentation,path,reason,outcome,mark,max_mark,review,mark_at_most",
            "slow,25,25,25,25,25,25,19,,pass,100,100,,100"
        ]
    );
    assert!(
        rows[2].starts_with("'=spoiler,0,25,0,")
            && rows[4].starts_with("wide,0,25,25,25,25,0,19,\"line 2, "),
        "{}",
        csv.out
    );

    let names: Vec<Value> =
        graded("--format json").json().iter().map(|result| result["submission"].clone()).collect();
    assert_eq!(names, ["slow", "=spoiler", "loud", "wide"]);
    let text = graded("--format text").out;
    assert!(
        text.starts_with("slow: ok: 25 of 25 cases passed; mark 100 of 100\n")
            && text.contains("\n1 of 4 submissions passed\n"),
        "{text}"
    );
    let refused = graded("--format gradescope");
    assert!(refused.status == Some(2) && refused.err.contains("one submission"), "{refused:?}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs `script`, to make a terminal"]
fn a_terminal_gets_a_progress_bar() {
    let command =
        format!("bishop grade --timeout 0.4 --jobs 1 -- {} does wait-for-more", student_program());
    let on_a_terminal = sh(&format!("script -qec '{command}' /dev/null"), "");
    assert!(on_a_terminal.out.contains(" of 1 graded"), "{on_a_terminal:?}");
    assert_eq!(sh(&command, "").err, "");
}
