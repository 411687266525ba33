use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// The maze as a clean file would hold it, and the notes.
fn parse(bytes: impl Into<Vec<u8>>) -> Result<(String, String), Fault> {
    let (rows, notes) = super::parse(&bishop(), bytes)?;
    Ok((rows.replace('/', "\n") + "\n", notes))
}

fn bishop() -> Kind {
    Kind { mark: 'A', ..Kind::sample(Sheet::Traced, " ", "*", "se") }
}

#[test]
fn an_empty_line_that_may_have_been_an_open_row_gets_a_note() {
    assert_reads(
        &bishop(),
        "\ns*e",
        "s*e",
        "m:1:1: skipped an empty line; if it is a row, give it 3 spaces",
    );
    assert_reads(&bishop(), "s*e\n\n", "s*e", "m:2:1: skipped an empty line");
    assert_reads(&bishop(), "\ns*\n*e\n\n", "s*/*e", "");
}

#[test]
fn capitals_are_read_with_a_note() {
    let notes = "m:1:1: read `S` as `s`\nm:2:2: read `E` as `e`";
    assert_eq!(parse("S*\n*E\n").unwrap(), ("s*\n*e\n".into(), notes.into()));
}

#[test]
fn a_line_of_spaces_is_a_row_only_if_it_is_as_wide_as_the_maze() {
    for (file, clean) in [
        ("   \ns*e\n   ", "   \ns*e\n   \n"),
        ("\n \n   \n   \ns*e\n   \n\n \n", "   \n   \ns*e\n   \n"),
        ("  \ns*e\n    \n", "s*e\n"),
        ("s* \n   \n *e\n", "s* \n   \n *e\n"),
    ] {
        assert_eq!(parse(file).unwrap().0, clean, "{file:?}");
    }
}

#[test]
fn a_no_break_space_from_an_old_windows_editor_is_a_space() {
    assert_eq!(parse(*b"s\xa0e").unwrap().0, "s e\n");
    assert!(parse(*b"s\xe9e").unwrap_err().cause.starts_with("`é` is not"));
}

#[test]
fn mistakes_are_placed_and_named() {
    for (file, place, cause) in [
        ("", (1, 1), "no maze"),
        ("\n  \n", (1, 1), "no maze"),
        ("*s**\n* \n*e**\n", (2, 3), "has 2 characters, but each row above has 4"),
        ("*s**\n*\n*e**\n", (2, 2), "trimmed this row's trailing spaces"),
        ("*s*\n*e*  \n", (2, 4), "has 5 characters, but each row above has 3; trailing spaces"),
        ("*s* \n*e*\n", (2, 4), "trailing spaces"),
        ("*s\n*e*\n", (2, 3), "trailing spaces from the first row"),
        (
            "*s*\n\n*e*\n",
            (2, 1),
            "empty line inside the maze: it has 0 characters, but a row has 3",
        ),
        ("*s*\n \n*e*\n", (2, 2), "it has 1 character, but a row has 3"),
        ("   \n\ns*e\n", (2, 1), "empty line inside"),
        ("*s*\n*\te\n", (2, 2), "tab"),
        ("#s#\n#e#\n", (1, 1), "`#` is not a cell"),
        ("*s*\n..e\n", (2, 1), "`.` is not a cell"),
        ("s..e\n", (1, 2), "`.` is not a cell"),
        ("My maze\ns*e\n", (1, 1), "only the maze"),
        ("\n# Maze\ns*e\n", (2, 1), "only the maze"),
        ("1 3\ns*e\n", (1, 1), "only the maze"),
        ("10x12\ns*e\n", (1, 1), "only the maze"),
        ("**A*\n*A**\n", (1, 3), "already marked path"),
        ("s*\n*x\n", (2, 2), "`x` is not a cell"),
        ("s*\n*\x1b\n", (2, 2), "`\\u{1b}`"),
        ("s*\n*\0\n", (2, 2), "binary"),
        ("* \n*e\n\n", (1, 1), "no `s`"),
        ("s \n**", (1, 1), "no `e`"),
        ("*s*\ne S\n", (2, 3), "second `s`; the first is at line 1, column 2"),
        ("e*s\n *e\n", (2, 3), "second `e`; the first is at line 1, column 1"),
    ] {
        assert_fails(&bishop(), file, place, cause);
    }
}

fn mazes() -> impl Strategy<Value = String> {
    (1..6_usize, prop_oneof![3..6_usize, 60..140_usize]).prop_flat_map(|(rows, cols)| {
        let cells = prop::collection::vec(select(vec![' ', ' ', '*']), rows * cols - 2);
        let cells = cells.prop_map(|cells| [cells, vec!['s', 'e']].concat()).prop_shuffle();
        cells.prop_map(move |cells| {
            cells.chunks(cols).map(|row| String::from_iter(row) + "\n").collect()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_maze_in_any_form_reads_back(
        maze in mazes(),
        above in select(vec!["", "\n", " \n\n"]),
        below in select(vec!["", "\n", "\n\n  \n"]),
        line_end in select(vec!["\n", "\r\n", "\r"]),
        space in select(vec![" ", "\u{a0}"]),
        encoding in 0..4,
    ) {
        let file = format!("{above}{}{below}", &maze[..maze.len() - 1]);
        let file = file.replace('\n', line_end).replace(' ', space);
        let marked = format!("\u{feff}{file}");
        let bytes: Vec<u8> = match encoding {
            0 => file.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        prop_assert_eq!(parse(bytes).unwrap().0, maze);
    }

    #[test]
    fn any_bytes_give_a_maze_or_a_placed_error(
        bytes in prop_oneof![any::<Vec<u8>>(), "[ *\n]{0,9}[sS]?[ *\n\ré]{0,9}e?[ *\n]{0,9}".prop_map(Vec::from)],
    ) {
        match parse(bytes.clone()) {
            Ok((clean, _)) => prop_assert_eq!(parse(clean.clone()).unwrap().0, clean),
            Err(fault) => prop_assert!(fault.spot.line + fault.spot.column <= bytes.len() + 2),
        }
    }
}
