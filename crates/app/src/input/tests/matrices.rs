use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

fn mouse() -> Kind {
    Kind::sample(Sheet::Matrix, "0", "1", "")
}

fn moor() -> Kind {
    let mut kind = Kind::sample(Sheet::Matrix, "*", "o", "");
    kind.symbols.any_case = true;
    kind
}

#[test]
fn separators_quotes_lists_numbers_and_size_lines_are_read() {
    for file in [
        "0 1 0\n1 1 0\n",
        "0,1,0\n1,1,0",
        "0\t1\t0\n1\t1\t0\n",
        "0;1;0;\n1;1;0;\n",
        "010\n110\n",
        "  0  1 0 \n\n\n\t1,\t1 , 0,\n",
        "0,1,0\n,,\n1,1,0\n,,\n",
        "\"0\",\"1\",\"0\"\n'1','1','0'\n",
        "2 3\n010\n110\n",
        "3,2,\n0,1,0\n1,1,0\n",
        "[[0,1,0],[1,1,0]]",
        "[\n  [\n    0,\n    1,\n    0\n  ],\n  [\n    1,\n    1,\n    0\n  ]\n]\n",
        "{\n\t{0, 1, 0},\n\t{1, 1, 0},\n};\n",
        "((0, 1, 0), (1, 1, 0))",
        "[[0. 1.\n  0.]\n [1. 1.\n  0.]]",
        "[0, 1, 0]\n[1, 1, 0]\n",
        "[\"010\", \"110\"]",
        "0.0 1.0 -0.0\n1 +1 0e0\n",
        "0.000000000000000000e+00 1.000000000000000000e+00 0\n1.000000000000000000e+00 1 0\n",
    ] {
        assert_reads(&mouse(), file, "010/110", "");
    }
    assert_reads(&mouse(), "3\n000\n010\n001\n", "000/010/001", "");
}

#[test]
fn what_is_skipped_gets_a_note() {
    for (file, note) in [
        ("Maze 2x3, seed 1 (0 open, 1 wall)\n0 1 0\n1 1 0\n", "m:1:1: skipped 1 title line"),
        ("\n# 1 0 1\nMy maze,,\n\n2 3\n0,1,0\n1,1,0\n", "m:2:1: skipped 2 title lines"),
        ("Maze number 1\n0 1 0\n1 1 0\n", "`Maze number 1`"),
        ("start = [0, 0]\n0 1 0\n1 1 0\n", "title"),
        (",0,1,2\n0,0,1,0\n1,1,1,0\n", "column numbers"),
        ("\t0\t1\t2\n0\t0\t1\t0\n1\t1\t1\t0\n", "column numbers"),
        ("   0  1  2\n0  0  1  0\n1  1  1  0\n", "column numbers"),
        ("\"\",\"0\",\"1\",\"2\"\n\"0\",0,1,0\n\"1\",1,1,0\n", "column numbers"),
        ("maze = [[0, 1, 0],\n        [1, 1, 0]]\n", "code"),
        ("int maze[2][3] = {\n  {0, 1, 0},\n  {1, 1, 0}\n};\n", "code"),
        ("array([[0, 1, 0],\n       [1, 1, 0]])\n", "code"),
        ("{\"maze\": [[0, 1, 0], [1, 1, 0]]}", "code"),
    ] {
        assert_reads(&mouse(), file, "010/110", note);
    }
}

#[test]
fn a_valid_first_line_as_wide_as_the_next_is_a_row() {
    for (file, rows) in [
        ("1", "1"),
        ("1 1", "11"),
        ("1\n0\n", "1/0"),
        ("1 1\n0 0\n", "11/00"),
        (" 0 1\n 0 0\n", "01/00"),
        ("10\n01\n", "10/01"),
        ("  00\n  11\n", "00/11"),
        ("1 1\n0\n", "0"),
        ("2 1\n0\n1\n", "0/1"),
    ] {
        assert_reads(&mouse(), file, rows, "");
    }
    assert_reads(&mouse(), ",0,1\n0,1,0\n1,0,0\n", "10/00", "column numbers");
}

#[test]
fn mistakes_are_placed_and_named() {
    for (file, place, cause) in [
        ("", (1, 1), "no line is a row"),
        ("True False\nFalse True\n", (1, 1), "no line is a row"),
        ("0 1 0\n0 2 0\n", (2, 3), "`2` is not a cell"),
        ("010\n0S0\n", (2, 2), "`S` is not a cell"),
        ("010\n0é0\n", (2, 2), "`é` is not a cell"),
        ("0 1 0\n0 0.5 0\n", (2, 3), "`0.5`"),
        ("0\n0\n0.5\n", (3, 1), "`0.5`"),
        ("0 1 0\n0 1e-999 0\n", (2, 3), "`1e-999`"),
        ("0 1 0\n10 1 0\n", (2, 1), "`10`"),
        ("0 1 0\n0 01 0\n", (2, 3), "`01`"),
        ("0,1,0\n0,,0\n", (2, 3), "empty cell"),
        ("0,1,0\n,1,0\n", (2, 1), "empty cell"),
        ("0\t\t1\n0\t\t1\n", (1, 3), "empty cell"),
        ("0 1 0\n0 1\n", (2, 4), "has 2 cells, but each row above has 3"),
        ("1100\n110\n1100\n", (2, 4), "has 3 cells, but each row above has 4"),
        ("4 6\n0 1 0\n1 1 0\n", (1, 1), "says 4x6, but the lines below make 2x3"),
        ("3\n0 1 0\n1 1 0\n", (1, 1), "says 3x3, but the lines below make 2x3"),
        ("1 0\n0 1 0\n1 1 0\n", (2, 6), "has 3 cells, but each row above has 2"),
        ("0,1,2\n0,1,0\n", (1, 1), "could be column numbers, or a row with bad cells"),
        (",0,1,2\n0,0,1,0\n5,1,1,0\n", (3, 1), "must start with its number, 1"),
        ("1,0;0,0\n0,0;1,0\n", (1, 4), "separator changes"),
        ("[0 1 0; 1 1 0]", (1, 7), "separator changes"),
        ("\"1,0\",\"0,0\"\n", (1, 3), "inside quotes"),
        ("[[0,1,0],\n[1,1,0]", (2, 8), "still open"),
        ("[[0,1,0]]]", (1, 10), "closes nothing"),
        ("[[[0,1,0]]]", (1, 3), "bracket too many"),
        ("[[0,1,0]]\n[[1,1,0]]", (2, 1), "bracket too many"),
        ("[[0,1,0],1,1,0]", (1, 10), "outside the brackets"),
        ("[[0,1,0],[]]", (1, 11), "empty list"),
        ("0 1 0\n1 1 0\nThe end\n", (3, 1), "`The`"),
    ] {
        assert_fails(&mouse(), file, place, cause);
    }
}

#[test]
fn a_first_row_with_a_bad_cell_is_no_title() {
    assert_fails(&mouse(), "S 1 0\n1 1 0\n", (1, 1), "`S`");
    assert_fails(&mouse(), "0,nan,0\n1,1,0\n", (1, 3), "`nan`");
    assert_fails(&mouse(), "0,nan,nan\n1,1,0\n", (1, 3), "`nan`");
    assert_fails(&mouse(), "start 1 0 goal\n1 1 0 0\n", (1, 1), "`start`");
    assert_fails(&mouse(), "start 1 0\n1 1 0\n", (1, 1), "`start`");
    assert_fails(&mouse(), "0 1 0 1 # top row\n1 1 0 1\n", (1, 9), "`#`");
    assert_fails(&moor(), "*oox*\n*****\n", (1, 4), "`x`");
    assert_fails(&moor(), "oxo\n***\n", (1, 2), "`x`");
    assert_fails(&moor(), "# o o #\no * * o\n", (1, 1), "`#`");
}

#[test]
fn a_line_that_holds_a_row_or_nearly_is_one_is_never_skipped() {
    for file in [
        "0110 # start\n1011\n1100",
        "0110 // start\n1011",
        "011 # start\n1011",
        "0x10 # start\n1011",
        "Maze: 0010\n1000",
        "maze0010\n1000",
        "Enter n and m: 0 0 0\n1 1 0\n0 0 0",
        "Enter n and m:0 0 0\n1 1 0",
        "Enter the rows and the columns: 2 3 0.0 0.0 1.0\n1.0 1.0 0.0",
        "the first row is 0,1,0 they say\n1,1,0",
        "top row: [0, 1, 0]\n[1, 1, 0]",
        "0xxx\n1000",
        "xxx0\n1000",
        "0abc\n1000",
        "Title\nMaze: 0010\n1000",
    ] {
        let fault = parse(&mouse(), file).expect_err(file);
        assert_eq!(fault.spot.line, 1 + usize::from(file.starts_with("Title")), "{fault}");
    }
    assert_fails(&moor(), "o*oo # top row\n*oo*", (1, 6), "add --lines 2:");
    assert_fails(&moor(), "# # #\n* o *\n* * *", (1, 1), "`#`");
}

#[test]
fn titles_with_numbers_in_them_are_still_titles() {
    for title in [
        "Maze 1",
        "Level 101",
        "Test 01 of 10",
        "0 open, 1 wall",
        "start 0 0",
        "Maze 2x3, seed 110 (0 open, 1 wall)",
    ] {
        assert_reads(&mouse(), &format!("{title}\n0 1 0 0 0\n1 1 0 0 0"), "01000/11000", "title");
    }
    assert_reads(&mouse(), "Maze 2x1, seed 1 (0 open, 1 wall)\n0\n1", "0/1", "title");
    assert_reads(&mouse(), "Maze 1\n[\n[\n0,\n1\n]\n]", "01", "title");
    assert_reads(&mouse(), "Test 01\n2 2\n00\n10", "00/10", "title");
    for rows in ["o*", "o*o", "o*oo"] {
        assert_reads(&moor(), &format!("Moor\n{rows}\n{rows}"), &format!("{rows}/{rows}"), "title");
    }
}

#[test]
fn a_spreadsheets_empty_cells_are_errors_and_a_margin_is_not() {
    for (file, line) in [
        ("\t1\t\n\t\t1\n1\t\t", 1),
        ("\t1\t1\n1\t1\t", 2),
        ("1\t\n\t1", 2),
        ("\t1\t\n\t1\t", 1),
        ("1\t\t\n1\t\t", 1),
        ("0\t1\t\t\n1\t0\t\t", 1),
        ("1\t\n1\t \t", 2),
        ("1,,\n1,,", 1),
    ] {
        let fault = parse(&mouse(), file).expect_err(file);
        assert!(fault.spot.line == line && fault.cause.contains("empty cell"), "{file:?}\n{fault}");
    }
    assert_reads(&mouse(), "\t0\t0\t\n\t1\t0\t", "00/10", "");
    assert_reads(&mouse(), "1\t\n0\t", "1/0", "");
}

#[test]
fn symbols_come_before_numbers() {
    for (open, blocked, file) in [
        (".", "1", "1.\n1."),
        ("0", ".", ".0\n0."),
        ("+", "1", "+1\n+1"),
        ("0.", "1", "0.1.\n1.0."),
    ] {
        let kind = Kind::sample(Sheet::Matrix, open, blocked, "");
        assert_reads(&kind, file, &file.replace('\n', "/"), "");
    }
    assert_reads(&Kind::sample(Sheet::Matrix, "0", "1", "se"), "0e0\ns10", "0e0/s10", "");
}

#[test]
fn a_board_may_be_all_spaces() {
    let kind = Kind::sample(Sheet::Matrix, " ", "#", "");
    for file in ["   \n   ", "2 3\n   \n   \n", "['   ', '   ']", " , , \n , , "] {
        assert_reads(&kind, file, "   /   ", "");
    }
    assert_reads(&kind, "Maze 2x1 (space open, # wall)\n \n \n", " / ", "title");
    assert_fails(&kind, "\n\n", (1, 1), "no maze");
}

#[test]
fn a_long_row_is_no_size_line() {
    for first in ["0".repeat(1_000_000), format!("{}10", "0".repeat(999_998))] {
        let file = format!("{first}\n{}", "0".repeat(1_000_000));
        assert!(parse(&mouse(), file.clone()).unwrap().0 == file.replace('\n', "/"));
    }
    assert_reads(
        &mouse(),
        &format!("10\n{}", "0000000001\n".repeat(10)),
        &["0000000001"; 10].join("/"),
        "",
    );
}

#[test]
fn numbers_run_together_lack_a_separator() {
    for file in ["1.0e+000.0e+00", "1.00.0\n0.01.0", "0 1\n0 1.01.0"] {
        assert!(
            parse(&mouse(), file).unwrap_err().cause.contains("separator is missing"),
            "{file}"
        );
    }
}

#[test]
fn other_symbols_come_in_every_form() {
    let spaced = Kind::sample(Sheet::Matrix, " ", "#", "AB");
    for file in [
        " #A\nB# ",
        "2 3\n #A\nB# \n",
        "[' #A', 'B# ']",
        "\" #A\",\n\"B# \",",
        "[[' ', '#', 'A'],\n ['B', '#', ' ']]",
        "{{' ','#','A'}, {'B','#',' '}};",
        " ,#,A\nB,#, ",
        " , #, A, \nB, #,  , ",
        "[[ , #, A], \n [B, #,  ]]",
        "\" \";#;A\nB;#;\" \"",
        " \t#\tA\nB\t#\t ",
    ] {
        assert_reads(&spaced, file, " #A/B# ", "");
    }
    assert_reads(&Kind::sample(Sheet::Matrix, "·", "█", "🐭"), "█ 🐭\n··", "█🐭/··", "");
    assert_reads(
        &Kind::sample(Sheet::Matrix, " .", "+-|", "SE"),
        "+-+\n|S\nE. .",
        "+-+ /|S  /E. .",
        "filled",
    );
    assert_reads(&Kind::sample(Sheet::Matrix, "0", "1", "29"), "2.0,1.0\n0.0,9.0", "21/09", "");
    assert_reads(&Kind::sample(Sheet::Matrix, ",", "[", ""), "[,\n,,", "[,/,,", "");
}

#[test]
fn short_rows_are_filled_with_spaces() {
    let kind = Kind::sample(Sheet::Matrix, " ", "#", "AB");
    assert_reads(
        &kind,
        "#\n\nA #\n##B#\n#\n",
        "#   /    /A # /##B#/#   ",
        "m:1:2: the rows differ in length",
    );
    assert_reads(&kind, "My maze\n\n###\nA#B\n###", "###/A#B/###", "title");
    assert_reads(&kind, "   \nA#B\n   ", "   /A#B/   ", "");
    assert_reads(&kind, "A# \nB# ", "A# /B# ", "m:1:3: every row ends in a space");
    assert_fails(&kind, "### top\nA#B", (1, 5), "nearly is one");
}

#[test]
fn moors_are_read_the_same_way() {
    assert_reads(&moor(), "oOo*\n*o*o\n", "ooo*/*o*o", "");
    assert_reads(&moor(), "2 4\n[['o','o','o','*'],['*','o','*','o']]", "ooo*/*o*o", "");
    assert_reads(&moor(), "Moor\no o o *\n* o * o\n", "ooo*/*o*o", "title");
    assert_fails(
        &moor(),
        "* o *\n* 0 *\n",
        (2, 3),
        "`0` is not a cell; write each cell as * (open)",
    );
}

#[test]
fn a_fault_far_into_a_long_line_is_shown_cut_to_fit() {
    let file = format!("{}2{}", "0 ".repeat(1_000_000), " 1".repeat(100));
    assert_eq!(
        parse(&mouse(), file).unwrap_err().to_string(),
        "m:1:2000001: error: `2` is not a cell; write each cell as 0 (open) or 1 (wall)
  |
1 | ...0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 ...
  |                                  ^"
    );
}

#[test]
fn a_fault_among_many_alike_rows_is_found_at_its_place() {
    for (row, wrong, column, cause) in [
        ("0 1 0\n", "0 2 0\n", 3, "`2`"),
        ("0 1 0\n", "0 1\n", 4, "has 2 cells"),
        ("0 1 0\n", "0 110\n", 3, "`110`"),
        ("010\n", "0100\n", 5, "has 4 cells"),
        ("[0, 1],\n", "[0, 1]]\n", 7, "closes nothing"),
    ] {
        for above in 40..80 {
            let file = [&row.repeat(above), wrong, &row.repeat(50)].concat();
            assert_fails(&mouse(), &file, (above + 1, column), cause);
        }
    }
}

/// A board, and a file that holds it in some accepted form.
fn saved_boards() -> impl Strategy<Value = (bool, String, String)> {
    let width = prop_oneof![3..8_usize, 60..200_usize];
    let rows = width.prop_flat_map(|cols| {
        prop::collection::vec(prop::collection::vec(any::<bool>(), cols), 1..5 + 200 / cols)
    });
    let separator = select(vec!["", " ", ",", ", ", "\t", ";", " ; ", "   "]);
    let form = (separator, 0..3, 0..5, 0..3_usize, any::<[bool; 4]>());
    (rows, form).prop_map(
        |(rows, (separator, spelling, layout, size, [moor, title, ends, last]))| {
            let glyph =
                |&open: &bool| [["1", "0"], ["o", "*"]][usize::from(moor)][usize::from(open)];
            let spell = |open: &bool| match spelling {
                1 if !separator.is_empty() => format!("\"{}\"", glyph(open)),
                2 if !separator.is_empty() && !moor => format!("{}.000e+00", glyph(open)),
                _ => glyph(open).to_string(),
            };
            let ending = if ends { separator } else { "" };
            let lines = rows
                .iter()
                .map(|row| row.iter().map(spell).collect::<Vec<_>>().join(separator) + ending);
            let lines: Vec<String> = lines.collect();
            let body = match layout {
                1 => lines.join("\n\n"),
                2 => format!("[[{}]]", lines.join("], [")),
                3 => format!("{{\n  {{{}}},\n}};", lines.join("},\n  {")),
                4 if !separator.is_empty() => {
                    let numbers: String =
                        (0..rows[0].len()).map(|col| format!("{separator}{col}")).collect();
                    let numbered = lines
                        .iter()
                        .enumerate()
                        .map(|(row, line)| format!("\n{row}{separator}{line}"));
                    numbers + &numbered.collect::<String>()
                }
                _ => lines.join("\n"),
            };
            let (height, width) = (rows.len(), rows[0].len());
            let size =
                &[String::new(), format!("{height} {width}\n"), format!("{width},{height}\n")]
                    [size];
            let file = format!(
                "{}{size}{body}{}",
                if title { "# A board\n\n" } else { "" },
                if last { "\n" } else { "" }
            );
            let plain: Vec<String> =
                rows.iter().map(|row| row.iter().map(glyph).collect()).collect();
            (moor, plain.join("/"), file)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_board_in_any_form_reads_back(
        (is_moor, rows, file) in saved_boards(),
        line_end in select(vec!["\n", "\r\n", "\r"]),
    ) {
        let read = parse(&if is_moor { moor() } else { mouse() }, file.replace('\n', line_end));
        prop_assert_eq!(read.map(|(rows, _)| rows).map_err(|fault| fault.to_string()), Ok(rows));
    }

    #[test]
    fn any_bytes_give_a_board_or_a_placed_error(
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            "([01*o]{1,4}|[ ,;\t\n\"#=.e2é\\[\\]]|\n|maze){0,30}".prop_map(String::into_bytes),
        ],
    ) {
        for kind in [&mouse(), &moor()] {
            match parse(kind, bytes.clone()) {
                Ok((rows, _)) => prop_assert!(rows.len() <= bytes.len()),
                Err(fault) => prop_assert!(fault.spot.line + fault.spot.column <= bytes.len() + 2),
            }
        }
    }
}
