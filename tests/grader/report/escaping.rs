//! A student's output and name stay text in every format.

use std::fs;

use crate::support::Program::Bishop;
use crate::support::class::grade_in;
#[cfg(target_os = "linux")]
use crate::support::folder::{folder, run_in};

#[test]
fn a_students_output_stays_text() {
    let kept = tempfile::tempdir().unwrap();
    for format in ["text", "json", "csv", "gradescope"] {
        let graded = grade_in(
            Bishop,
            kept.path(),
            &["grade", "--case", "1", "--keep", ".", "--format", format],
            "does shout",
        );
        assert!(
            graded.out.contains("calc")
                && !graded.out.contains(['\x1b', '\u{202e}'])
                && !graded.out.contains(",=cmd"),
            "{graded:?}"
        );
    }
    let page = fs::read_to_string(kept.path().join("01-north-west.html")).unwrap();
    assert!(page.contains("calc") && !page.contains("<img"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_starts_like_a_formula_is_guarded_at_any_width() {
    let class = folder(&[("＝a/x", ""), ("b;＋c/x", "")]);
    let rows = run_in(&class, "mouse grade --seed 1 --format csv --in ＝a b* | cut -d, -f1").out;
    assert_eq!(rows, "submission\n'＝a\n\"b;'＋c\"\n");
}
