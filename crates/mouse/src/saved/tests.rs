use maze_core::cli::Fault;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::puzzles::{MOOR, MOUSE};

/// The rows with `/` between, and the notes.
fn parse(kind: &'static Kind, bytes: impl Into<Vec<u8>>) -> Result<(String, String), Fault> {
    let mut text = Text::new("m", std::io::Cursor::new(bytes.into()));
    let grid =
        read(&mut text, kind, Limit::BOARD).map_err(|error| error.downcast::<Fault>().unwrap())?;
    let glyph = |&open: &bool| char::from(if open { kind.open.0 } else { kind.blocked.0 });
    let rows: Vec<String> =
        (0..grid.rows()).map(|row| grid[row].iter().map(glyph).collect()).collect();
    Ok((rows.join("/"), text.notes().join("\n")))
}

#[track_caller]
fn assert_reads(kind: &'static Kind, file: &str, rows: &str, note: &str) {
    let (found, notes) = parse(kind, file).unwrap_or_else(|fault| panic!("{file:?}\n{fault}"));
    assert_eq!(found, rows, "{file:?}");
    assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{file:?}: {notes}");
}

#[track_caller]
fn assert_fails(kind: &'static Kind, file: &str, place: (usize, usize), cause: &str) {
    let fault = parse(kind, file).expect_err(file);
    assert_eq!((fault.spot.line, fault.spot.column), place, "{file:?}\n{fault}");
    assert!(fault.cause.contains(cause), "{file:?}\n{fault}");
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
        assert_reads(&MOUSE, file, "010/110", "");
    }
    assert_reads(&MOUSE, "3\n000\n010\n001\n", "000/010/001", "");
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
        assert_reads(&MOUSE, file, "010/110", note);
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
        ("1 1\n0\n", "0"),
        ("2 1\n0\n1\n", "0/1"),
    ] {
        assert_reads(&MOUSE, file, rows, "");
    }
    assert_reads(&MOUSE, ",0,1\n0,1,0\n1,0,0\n", "10/00", "column numbers");
}

#[test]
fn mistakes_are_placed_and_named() {
    for (file, place, cause) in [
        ("", (1, 1), "no rows"),
        ("True False\nFalse True\n", (1, 1), "only titles"),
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
        ("4 6\n0 1 0\n1 1 0\n", (1, 1), "says 4x6, but the rows below make 2x3"),
        ("3\n0 1 0\n1 1 0\n", (1, 1), "says 3x3, but the rows below make 2x3"),
        ("1 0\n0 1 0\n1 1 0\n", (1, 1), "if it is a row, it has 2 cells and needs 3"),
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
        assert_fails(&MOUSE, file, place, cause);
    }
}

#[test]
fn a_first_row_with_a_bad_cell_is_no_title() {
    assert_fails(&MOUSE, "S 1 0\n1 1 0\n", (1, 1), "`S`");
    assert_fails(&MOUSE, "0,nan,0\n1,1,0\n", (1, 3), "`nan`");
    assert_fails(&MOUSE, "0,nan,nan\n1,1,0\n", (1, 3), "`nan`");
    assert_fails(&MOUSE, "start 1 0 goal\n1 1 0 0\n", (1, 1), "`start`");
    assert_fails(&MOUSE, "start 1 0\n1 1 0\n", (1, 1), "`start`");
    assert_fails(&MOUSE, "0 1 0 1 # top row\n1 1 0 1\n", (1, 9), "`#`");
    assert_fails(&MOOR, "*oox*\n*****\n", (1, 4), "`x`");
    assert_fails(&MOOR, "oxo\n***\n", (1, 2), "`x`");
    assert_fails(&MOOR, "# o o #\no # # o\n", (1, 1), "`#`");
}

#[test]
fn moors_are_read_the_same_way() {
    assert_reads(&MOOR, "oOo*\n*o*o\n", "ooo*/*o*o", "");
    assert_reads(&MOOR, "2 4\n[['o','o','o','*'],['*','o','*','o']]", "ooo*/*o*o", "");
    assert_reads(&MOOR, "Moor\no o o *\n* o * o\n", "ooo*/*o*o", "title");
    assert_fails(&MOOR, "* o *\n* 0 *\n", (2, 3), "`0` is not a cell; write each cell as * (land)");
}

#[test]
fn a_fault_far_into_a_long_line_is_shown_cut_to_fit() {
    let file = format!("{}2{}", "0 ".repeat(1_000_000), " 1".repeat(100));
    assert_eq!(
        parse(&MOUSE, file).unwrap_err().to_string(),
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
            assert_fails(&MOUSE, &file, (above + 1, column), cause);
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
        (moor, rows, file) in saved_boards(),
        line_end in select(vec!["\n", "\r\n", "\r"]),
    ) {
        let read = parse(if moor { &MOOR } else { &MOUSE }, file.replace('\n', line_end));
        prop_assert_eq!(read.map(|(rows, _)| rows).map_err(|fault| fault.to_string()), Ok(rows));
    }

    #[test]
    fn any_bytes_give_a_board_or_a_placed_error(
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            "([01*o]{1,4}|[ ,;\t\n\"#=.e2é\\[\\]]|\n|maze){0,30}".prop_map(String::into_bytes),
        ],
    ) {
        for kind in [&MOUSE, &MOOR] {
            match parse(kind, bytes.clone()) {
                Ok((rows, _)) => prop_assert!(rows.len() <= bytes.len()),
                Err(fault) => prop_assert!(fault.spot.line + fault.spot.column <= bytes.len() + 2),
            }
        }
    }
}
