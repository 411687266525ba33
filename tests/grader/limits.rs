//! Huge and endless submissions fail alone.

use crate::support::one_case::{assert_passes, graded_on_one_case, reason};
use crate::support::shell::{bounded, sh};
use crate::support::sources::MOUSE;

#[test]
fn a_huge_submission_fails_alone() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((1 << 30) + 1).unwrap();
    let run = bounded(&format!(
        "bishop mazes/small.txt | bishop verify mazes/small.txt {} -",
        huge.path().display()
    ));
    assert!(
        run.out.contains("limit of 1 GiB") && run.out.ends_with("1 of 2 files passed\n"),
        "{run:?}"
    );
    assert_eq!(run.status, Some(1));
}

#[test]
fn endless_output_fails() {
    let run = sh("yes 'dead end' | bishop verify mazes/small.txt - --format json", "");
    assert_eq!((run.status, &run.json()[0]["code"]), (Some(1), &"unreadable".into()));
}

#[test]
#[ignore = "slow"]
fn a_file_without_end_fails_only_its_run() {
    let endless = r#"#include <stdio.h>
        int main() { static char block[1 << 20]; FILE *log = fopen("log", "w"); for (;;) fwrite(block, 1, sizeof block, log); }"#;
    let results = graded_on_one_case(&[("a/m.c", endless), ("b/m.c", MOUSE)], "GRADE --in a b");
    assert!(reason(&results[0]).contains("a file of more than 64 MiB"), "{}", results[0]);
    assert_eq!(results[1]["outcome"], "pass");
}

#[test]
#[ignore = "slow"]
fn a_chain_of_60000_calls_is_parsed_in_little_memory() {
    for (name, call) in [("m.py", ".a()"), ("M.java", ".a()"), ("m.cpp", "()")] {
        let source = format!("x = b{};", call.repeat(60_000));
        assert_passes(&[(name, &source)], "ulimit -v 1500000; GRADE --in . -- mouse --file {}");
    }
}

#[test]
fn our_own_trouble_is_never_a_students_failure() {
    // Reading this file fails, although opening it does not.
    let run = sh("bishop verify mazes/small.txt /proc/self/mem mazes", "");
    assert!(
        run.status == Some(2) && run.out.contains(": not judged: ") && !run.out.contains("FAIL"),
        "{run:?}"
    );
}
