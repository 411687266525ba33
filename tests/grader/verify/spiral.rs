//! A spiral's order, and the slip that a failure names.

use crate::support::Program::Spiral;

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
        let judged = Spiral.feed(&format!("verify {size} -"), output);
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
            Spiral
                .feed(&format!("verify {size} -"), Spiral.run(&format!("{size} {flags}")).out)
                .status,
            Some(0),
            "{size}"
        );
    }
    assert_eq!(Spiral.feed("verify 1 -", "Enter n: 1\n1 2 4 3").status, Some(0));
    for sizes in [&[][..], &["{n}"], &["{rows}x{cols}"]] {
        assert!(
            Spiral
                .feed_words([&["grade", "--", Spiral.path()], sizes].concat(), "")
                .out
                .starts_with("Mark: 100 of 100\n5 of 5 cases passed\n")
        );
    }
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
            Spiral.feed("verify 3x3 - --format json", output).json()[0]["outcome"],
            outcome,
            "{output}"
        );
    }
}

#[test]
fn a_near_miss_is_told_as_one_and_a_timing_is_none() {
    let verdict = |size: &str, output: &str| {
        Spiral.feed(&format!("verify {size} - --format json"), output).json().remove(0)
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
    let three_wide: String =
        Spiral.run("4").out.split_whitespace().map(|it| format!("{it:>3}")).collect();
    let reason = verdict("4", &three_wide)["reason"].to_string();
    assert!(reason.contains("numbers run together, as 96112128"), "{reason}");
}
