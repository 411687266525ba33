use super::phrases::{is_loose_denial, listed};
use super::*;

fn symbols(open: &str, blocked: &str) -> Symbols {
    Symbols {
        open: open.chars().collect(),
        blocked: blocked.chars().collect(),
        start: None,
        goal: None,
        any_case: false,
    }
}

fn with_reading<T>(text: &str, look: impl Fn(&Reading) -> T) -> T {
    look(&read(text, &symbols("0", "1"), (2, 3), 0..0, &HashSet::new()).unwrap())
}

fn positions(text: &str) -> String {
    with_reading(text, |reading| {
        reading.mentions.iter().map(|mention| mention.at.to_string()).collect()
    })
}

/// Each drawing of 2x3 cells, with `/` between its rows.
fn drawings(text: &str, symbols: &Symbols) -> Vec<String> {
    let mut found = Vec::new();
    let take = |drawing: &rows::Drawing| {
        found.push([0, 1].map(|row| String::from_iter(&drawing.cells[row])).join("/"));
        Ok(false)
    };
    read(text, symbols, (2, 3), 0..0, &HashSet::new()).unwrap().rows.each_drawing(take).unwrap();
    found
}

#[test]
fn a_position_comes_in_any_of_its_forms() {
    for form in [
        "(1, 0)",
        "<1,0>",
        "m[1][0]",
        "1,0",
        "row 1, col 0",
        "col 0 row 1",
        "r1c0",
        "at 1/0",
        "Zeile 1, Spalte 0",
        "第1行第0列",
        "1 0",
        "Step 7: (1 0)",
    ] {
        assert_eq!(positions(form), "<1,0>", "{form}");
    }
    assert_eq!(positions("(-1,4294967295)-(2,3)"), "<-1,-1><2,3>");
    assert_eq!(positions("1 2 3\n7 cells\nMaze 3x4\nNo way from (0,0) to (1,1)"), "");
}

#[test]
fn a_gap_says_what_parts_two_positions() {
    let text = "To (9,9): (0,0) (0,1)\nat (1,1)\nat (1,2)\n\nat (2,2)\nand so\nat (3,3)";
    let gaps: Vec<Gap> =
        with_reading(text, |reading| reading.mentions.iter().map(|mention| mention.gap).collect());
    use Gap::*;
    assert_eq!(gaps, [Text, Pause, Signs, Pause, NextLine, Pause, Text]);
}

#[test]
fn moves_become_compass_letters() {
    for (line, letters) in [
        ("Path: DRdr", Some("sese")),
        ("Moves: START E SE END", Some("e se")),
        ("1. go down-right, then Up", Some("se n")),
        ("NORTH_EAST -> southWest", Some("ne sw")),
        ("→↘ ↓", Some("e se s")),
        ("S → E", Some("s e")),
        ("d r t", None),
        ("SR", None),
        ("Moves:", None),
    ] {
        assert_eq!(moves::letters(line).unwrap().as_deref(), letters.map(str::as_bytes), "{line}");
    }
}

#[test]
fn a_listed_phrase_is_a_whole_line_at_the_margin() {
    assert_eq!(listed("NO TRAVERSAL found!"), Some(Answer::Denial));
    assert_eq!(listed("There is a solution."), Some(Answer::Success));
    for line in ["Row 0: no path", "No path found, dead end", "Solved with no errors", "Solved:"] {
        assert_eq!(listed(line), None, "{line}");
    }
    let answers = |text: &str| with_reading(text, |reading| (reading.denial, reading.success));
    assert_eq!(answers("  No path\nPath found:\nfalse"), (Some(3), None));
    assert_eq!(answers("Path found:\n\n"), (None, Some(1)));
}

#[test]
fn a_loose_denial_has_a_negation_and_is_no_question() {
    for line in [
        "The mouse can't get out",
        "Sorry, no luck",
        "Path exists: false",
        "0 paths",
        "Length: -1",
        "[]",
    ] {
        assert!(is_loose_denial(line), "{line}");
    }
    for line in [
        "Is there no path?",
        "Prints -1 if there is none",
        "No. of cells: 6",
        "Path from 0 to 9",
        "Note",
    ] {
        assert!(!is_loose_denial(line), "{line}");
    }
}

#[test]
fn a_drawing_is_read_in_any_layout() {
    for text in [
        "*01\n0*1",
        "[*, 0, 1]\n\n[0, *, 1]",
        "Row 0: * 0 1\nRow 1: 0 * 1",
        "0 | * 0 1\n1 | 0 * 1",
        "|*|0|1|\n-------\n|0|*|1|",
    ] {
        assert!(drawings(text, &symbols("0", "1")).contains(&"*01/0*1".into()), "{text}");
    }
    for text in [" A#\n#", "     A #\n   #\n", " A#\n\n#  \n\n"] {
        assert!(drawings(text, &symbols(" ", "#")).contains(&" A#/#  ".into()), "{text}");
    }
    assert_eq!(drawings("10 11 1\n0 12 1", &symbols("0", "1"))[0], "……1/0…1");
    assert_eq!(drawings("* 0 1\nThe end\n0 * 1", &symbols("0", "1")), [""; 0]);
}

#[test]
fn a_crash_is_found_at_its_most_telling_line() {
    for (text, line) in [
        ("Traceback (most recent call last):\n  File \"m.py\"\nIndexError: list", Some(3)),
        ("ok\nCaused by: java.lang.NullPointerException", Some(2)),
        ("panic: runtime error: index out of range\n\ngoroutine 1 [running]:", Some(1)),
        ("Error: boom\n    at solve (/home/m.js:3:9)", Some(2)),
        ("Error: no path\nDon't panic\nat (1,1)", None),
    ] {
        assert_eq!(crash::find(text).map(|crash| crash.line.number), line, "{text}");
    }
}

#[test]
fn the_own_board_is_the_first_unmarked_one() {
    let symbols = symbols("0", "1");
    let lines = |text: &str| {
        let board = own_board::Blocks::read(text, &symbols).unwrap().board(None).unwrap();
        board.map(|rows| rows.iter().map(|row| row.line).collect::<Vec<_>>())
    };
    assert_eq!(lines("=====\nSize? 0 1\n0 0\n\n1 0\n0 1"), Some(vec![2, 3]));
    assert_eq!(lines("0 1\n0 0\n* 1\n0 *"), Some(vec![1, 2]));
    assert_eq!(lines("n m\n0 | 0 1\n1 | 0 0"), Some(vec![2, 3]));
    assert_eq!(lines("   0 1\n0: 0 1\n1: 0 0"), Some(vec![2, 3]));
    let numbered = own_board::Blocks::read("1  0 1\n2  0 0", &symbols)
        .unwrap()
        .board(Some((2, 2)))
        .unwrap()
        .unwrap();
    assert_eq!(own_board::shape(&numbered), (2, 2));
    let framed = own_board::Blocks::read("| 1 | 0 |\n| 1 | 1 |", &symbols)
        .unwrap()
        .board(None)
        .unwrap()
        .unwrap();
    assert_eq!(own_board::shape(&framed), (2, 2));
    assert_eq!(lines("* 1\n0 0\n0 *"), None);
    assert_eq!(lines(". #\n. .\nSolution\n1 0\n0 1"), None);
}

#[test]
fn colour_codes_and_zero_bytes_are_not_seen() {
    assert_eq!(visible("\x1b[1ma\0b\x1b]broken\n\tc\n").unwrap(), "ab\n\tc\n");
}
