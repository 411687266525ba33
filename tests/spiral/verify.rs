use crate::support::class::{grade, grade_in};
use crate::support::handins::{
    assert_filed_outputs, assert_filed_programs, assert_harmless_lines_fail_no_program,
    assert_kinds, assert_no_varying_mark_is_wrong_and_final,
};
use crate::support::students::spiral::{BUGS, STYLES, output, shows};
use crate::support::{PROGRAM, feed, feed_words, run, run_on_files};

#[test]
fn verify_is_fair_to_a_class() {
    for (rows, cols) in (1..=6).flat_map(|rows| (1..=6).map(move |cols| (rows, cols))) {
        let students =
            STYLES.iter().flat_map(|&style| [""].iter().chain(&BUGS).map(move |&bug| (style, bug)));
        // An echo of a single row or column is its spiral.
        let is_judged = |&(style, bug): &(&str, &str)| {
            bug.is_empty() || shows(rows, cols, style, bug) && rows.min(cols) > 1
        };
        let students: Vec<_> = students.filter(is_judged).collect();
        let outputs: Vec<String> =
            students.iter().map(|(style, bug)| output(rows, cols, style, bug)).collect();
        let verdicts =
            run_on_files(&["verify", "--format", "json", &format!("{rows}x{cols}")], &outputs)
                .json();
        assert_eq!(verdicts.len(), students.len());
        for (((_, bug), output), verdict) in students.iter().zip(&outputs).zip(verdicts) {
            assert_eq!(verdict["ok"], bug.is_empty(), "{rows}x{cols} {bug}\n{output}\n{verdict}");
        }
    }
}

#[test]
fn a_failure_names_the_item_what_was_due_and_the_slip() {
    for (size, output, reason) in [
        ("3x3", "1 2 3 3 6 9", "at item 4, it has 3, but 6 is due; a corner comes twice"),
        (
            "3x3",
            "1 2 3\n4 5 6\n7 8 9\n1 2 3 6 9 8 7 4\n",
            "line 4, `1 2 3 6 9 8 7 4`: at item 9, the spiral ends, but 5 is due; the centre is dropped",
        ),
        (
            "3x4",
            "1 2 3 4 8 12 11 10 9 5 6 7 6",
            "at item 13, it has 6, but the spiral is complete; that number came before",
        ),
        ("3x3", "1 4 7 9", "at item 4, it has 9, but 8 is due; a cell is skipped"),
        ("3x3", "1 2 3 6 9 8 4 7 5", "at item 7, it has 4, but 7 is due; that one comes later"),
        ("3x3", "1 2 3 6 9", "the spiral ends, but 8 is due\n"),
        ("1", "1 2", "the spiral ends, but 4 is due\n"),
        ("3", "1 2 3 4 5 6 12 18", "but 7 is due; it turns as if the matrix were 6 wide\n"),
        ("1", "1 2 3 4", "no spiral follows the matrix"),
        ("1", "1 2 4 3\nSegmentation fault", "line 2: the program crashes"),
    ] {
        let judged = feed(&format!("verify {size} -"), output);
        assert!(judged.status == Some(1) && judged.out.contains(reason), "{judged:?}");
    }
}

#[test]
fn our_own_output_passes() {
    for (size, flags) in [
        ("0", "--matrix"),
        ("1", "--matrix"),
        ("3", "--rings --matrix"),
        ("1x5", "--matrix"),
        ("5x3", ""),
        ("10", ""),
    ] {
        assert_eq!(
            feed(&format!("verify {size} -"), run(&format!("{size} {flags}")).out).status,
            Some(0),
            "{size}"
        );
    }
    assert_eq!(feed("verify 1 -", "Enter n: 1\n1 2 4 3").status, Some(0));
    for sizes in [&[][..], &["{n}"], &["{rows}x{cols}"]] {
        assert!(
            feed_words([&["grade", "--", PROGRAM], sizes].concat(), "")
                .out
                .ends_with("5 of 5 cases passed\nMark: 100 of 100\n")
        );
    }
}

#[test]
fn grade_is_fair_to_a_class() {
    for style in STYLES {
        assert_eq!(grade("grade", &format!("spiral {style} -")).status, Some(0), "{style}");
    }
    // No square of even side has a single row or column for its centre.
    for bug in BUGS.iter().filter(|&&bug| bug != "centre-twice") {
        // The sheet prescribes no direction, so a spiral from the inside out is a convention.
        let due = if *bug == "inside-out" { "pass" } else { "fail" };
        assert_eq!(
            grade("grade --format json", &format!("spiral echo {bug}")).json()[0]["outcome"],
            due,
            "{bug}"
        );
    }
}

#[test]
fn a_spiral_that_reads_its_matrix_meets_every_shape() {
    let graded = |flags: &str, student: &str| {
        let flags = format!(r"grade --format json --stdin {{rows}}\t{{cols}}\n{{grid}}\n {flags}");
        grade(&flags, &format!("spiral {student} reads")).json().remove(0)
    };
    let failed = |student: &str| -> Vec<String> {
        let cases = graded("", student)["cases"].as_array().unwrap().clone();
        let failed = cases.iter().filter(|case| case["outcome"] != "pass");
        failed
            .map(|case| format!("{} {}", case["name"], case["outcome"]).replace('"', ""))
            .collect()
    };
    for style in ["plain", "echo", "one-a-line", "anticlockwise"] {
        assert_eq!(failed(&format!("{style} -")), [""; 0], "{style}");
    }
    for style in ["plain", "echo"] {
        let expected = ["1x4 fail", "4x1 fail", "3x6 fail", "6x3 fail"];
        assert_eq!(failed(&format!("{style} centre-twice")), expected, "{style}");
    }
    for (flags, total) in
        [("", 12), ("--boards square", 5), ("--max-size 3", 3), ("--size 9x20", 1)]
    {
        assert_eq!(graded(flags, "plain -")["passed"], total, "{flags}");
    }
    // It ignores the matrix, and prints the spiral of the numbers from 1 up.
    let counting = feed_words(
        ["grade", "--format", "json", "--stdin", "{grid}", "--", PROGRAM, "{rows}x{cols}"],
        "",
    );
    assert_eq!(counting.json()[0]["passed"], 0, "{counting:?}");
}

#[test]
fn a_teachers_matrix_is_a_case() {
    let graded = |matrix: &str| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("m"), matrix).unwrap();
        let flags = ["grade", "--also", "m", "--case", "13", "--stdin", "{rows} {cols} {grid}"];
        grade_in(folder.path(), &flags, "spiral plain - reads")
    };
    assert!(graded("7, 0, 3\n2, 50, 1\n").out.starts_with("ok   13  m\n"));
    graded("1 2\n3\n").is_refused("line 2 is not as long");
    graded("1 2\n3 1\n").is_refused("line 2: `1` is no whole number, or comes twice");
}

#[test]
fn other_numbers_may_stand_round_the_spiral() {
    for (output, outcome) in [
        ("Ring 1\n1 2 3 6 9 8 7 4\nRing 2\n5\n", "pass"),
        ("1 2 3 6 9 8 7 4 5\n9 elements printed\n", "pass"),
        ("1 2 3 6 9 8 7 4 5 (9 elements)", "pass"),
        ("1-2-3-6-9-8-7-4-5", "pass"),
        ("Top 1 2 3\nRight 6 9\nBottom 8 7\nLeft 4\nCentre 5", "pass"),
        ("1 -2 3 6 9 8 7 4 5", "unsure"),
        ("1 (0,0) 2 (0,1) 3 (0,2) 6 (1,2)", "unsure"),
        ("Ring 1\n1 2 3 6 9 8 7 4\n", "fail"),
    ] {
        assert_eq!(
            feed("verify 3x3 - --format json", output).json()[0]["outcome"],
            outcome,
            "{output}"
        );
    }
}

#[test]
fn saved_outputs_get_their_outcome_and_no_harmless_line_fails_a_right_one() {
    assert_filed_outputs("spiral", |_, n| format!("verify {n}"));
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn saved_programs_get_the_outcome_that_they_are_filed_under() {
    assert_filed_programs("spiral", "grade");
    assert_no_varying_mark_is_wrong_and_final("spiral", "grade");
    let kinds = [
        ("right-beside-a-draft", "40 to 100", "several programs"),
        ("right-ends-with-a-menu", "0 to 100", "--stdin"),
        ("right-reads-the-console", "0 to 100", "no search was seen"),
        ("wrong-empty-at-n-1", "0 to 100", "near miss"),
    ];
    assert_kinds("spiral", "grade", &kinds);
}

#[cfg(target_os = "linux")]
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
        crate::support::shell::sh(
            &format!("spiral grade -- sh -c '{script}' | tail -n 1 | sed 's/ to [0-9.]*//'"),
            "",
        )
        .prints(0, &format!("Mark: {mark}\n"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_trial_finds_that_n_is_an_argument() {
    let report = crate::support::shell::sh("spiral grade -- sh -c 'spiral ${1?}' sh", "").out;
    assert!(report.contains("as arguments") && report.ends_with("Mark: 100 of 100\n"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_crashes_on_its_size_is_not_taken_to_want_arguments() {
    for with_no_input in ["echo EOFError >&2", "echo 1 2 4"] {
        let program = format!("if read n; then echo IndexError >&2; else {with_no_input}; fi");
        let report =
            crate::support::shell::sh(&format!("spiral grade -- sh -c '{program}'"), "").out;
        assert!(report.contains("the program crashes: `IndexError`"), "{report}");
        assert!(!report.contains("as arguments"), "{report}");
    }
}

#[test]
#[ignore = "needs Java, Python, and C and C++ compilers"]
fn no_harmless_line_fails_a_right_program() {
    assert_harmless_lines_fail_no_program("spiral", "grade");
}

#[test]
fn a_near_miss_is_told_as_one_and_a_timing_is_none() {
    let verdict = |size: &str, output: &str| {
        feed(&format!("verify {size} - --format json"), output).json().remove(0)
    };
    for (output, outcome, reason) in [
        ("1 2 3 6 9 8 7 4 5\n0.000 seconds", "pass", ""),
        ("1 2 3 6 9 8 7 4 5\n2024-03-07 09:41:27", "pass", ""),
        ("1 2 3 6 9 8 7 4 5\n12 ms", "pass", ""),
        (
            "2 3 4 7 10 9 8 5 6",
            "fail",
            "at item 1, it has 2, but 1 is due; every number is 1 too high",
        ),
        ("2 3 6 9 8 7 4 5", "fail", "at item 1, it has 2, but 1 is due; it starts a cell late"),
        ("5 4 7 8 9 6 3 2 1", "unsure", "from the inside out"),
        ("A1 B1 C1\nThank you\nfor playing\nGoodbye", "unsure", "understood: line 1, `A1 B1 C1`"),
    ] {
        let verdict = verdict("3x3", output);
        let is_explained = verdict["reason"].as_str().unwrap_or_default().contains(reason);
        assert!(verdict["outcome"] == outcome && is_explained, "{verdict}");
    }
    let three_wide: String = run("4").out.split_whitespace().map(|it| format!("{it:>3}")).collect();
    let reason = verdict("4", &three_wide)["reason"].to_string();
    assert!(reason.contains("numbers run together, as 96112128"), "{reason}");
}

#[test]
fn the_review_of_a_repeated_corner_calls_it_a_near_miss() {
    let report = grade("grade", "spiral plain corner-twice").out;
    assert!(report.contains("a corner comes twice") && report.contains("nothing for a near miss"));
    assert!(!report.contains("another way") && !report.contains("shows a search"), "{report}");
}

#[test]
fn the_recursion_must_index_an_array_or_print() {
    for (functions, found) in [
        ("int f(int n) { return n ? 2 * f(n - 1) : 1; }", None),
        ("void f(int n) { all[n] = n; f(n - 1); }", Some("f")),
        (
            "void side(int n) { printf(\"%d\", n); }\nvoid f(int n) { side(n); f(n - 1); }",
            Some("f"),
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let source = format!("{functions}\nint main() {{ printf(\"%d\", all[f(3)]); }}");
        std::fs::write(folder.path().join("s.c"), source).unwrap();
        let graded =
            grade_in(folder.path(), &["grade", "--format", "json", "--in", "."], "spiral plain -");
        assert_eq!(graded.json()[0]["recursion"].as_str(), found, "{functions}");
    }
}

#[test]
fn the_example_in_the_rules_passes() {
    let example = crate::support::example_in_the_rules("Spiral");
    feed("verify 2 -", example).prints(0, "-: ok: the order is right\n1 of 1 file passed\n");
}
