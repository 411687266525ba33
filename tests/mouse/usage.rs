//! Prompts, help and usage errors.

use crate::support::{feed, run};

#[test]
fn asks_for_sizes_that_were_left_out() {
    let expected = run("8 10 --seed 1").out;
    feed("--seed 1", "8 10").prints(0, &expected);
    feed("--seed 1", "8\r\n\r\n10\r\n").prints(0, &expected);
    assert_eq!(feed("8 --seed 1", "10\n").err, "Columns?\n");
    assert_eq!(feed("moor --seed 1", "8 10\n").out, run("moor 8 10 --seed 1").out);
    feed("", "8\n").is_refused("no answer for Columns");
    feed("", "0 3\n").is_refused("from 1 to");
}

#[test]
fn flags_work_after_moor_and_are_refused_before_it() {
    let flags = "--seed 1 --land 0.9 --order se,e,ne --stats --trace entered --color always";
    assert!(run(&format!("moor 8 10 {flags}")).out.starts_with("Moor 8x10, seed 1 "));
    run("moor --quiet 8 10 --seed=1 --land 0.9").prints(0, "Path of 9 moves\n");
    run("moor -q --file mazes/moor.txt").prints(0, "Path of 3 moves\n");

    run(&format!("{flags} moor 8 10")).is_refused("'--land'");
    for args in ["--seed 1 moor", "--seed 1 moor 8 10", "-q --file mazes/moor.txt moor"] {
        run(args).is_refused("'moor'");
    }
    run("--seed 1 grade").is_refused("'grade'");
}

#[test]
fn help_lists_only_what_applies() {
    let (mouse, moor) = (run("--help").out, run("moor --help").out);
    assert!(mouse.contains("--walls") && !mouse.contains("--land") && !mouse.contains("bishop"));
    assert!(moor.contains("--land") && !moor.contains("--walls") && !moor.contains("--start"));
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    for (args, cause) in [
        ("0 5", "from 1 to"),
        ("-3 5", "from 1 to"),
        ("moor 5 -3", "from 1 to"),
        ("99999999999999999999 2", "2^28"),
        ("4294967296 4294967296", "2^28"),
        ("16385 16384", "2^28"),
        ("513 512 --format svg", "2^18"),
        ("257 256 --format html", "2^16"),
        ("5 5 --walls nan", "from 0 to 1"),
        ("5 5 --walls 30", "30% as 0.3"),
        ("moor 5 5 --land -0.1", "from 0 to 1"),
        ("5 5 --start 5,0", "off the board"),
        ("5 5 --goal -1,0", "ROW,COL"),
        ("5 5 --land 0.5", "'--land'"),
        ("moor 5 5 --walls 0.5", "'--walls"),
        ("--walls 0.5 moor 5 5", "'moor'"),
        ("moor 5 5 --start 0,0", "--start"),
        ("5 5 moor", "unexpected argument 'moor'"),
        ("moor 5 5 --order ne,e,n", "`n` is not a move"),
        ("5 5 --file mazes/matrix.txt", "[ROWS]"),
        ("--file mazes/matrix.txt --seed 1", "--seed"),
        ("--file mazes/matrix.txt --walls 0.1", "'--walls"),
        ("--file mazes/matrix.txt --solvable", "--solvable"),
        ("--file mazes/matrix.txt --puzzle --start 1,1", "--start has no effect"),
        ("moor --seed 1 --file mazes/moor.txt", "--seed"),
        ("--file mazes/moor.txt", "mazes/moor.txt:1:1: error: `o` is not a cell"),
        ("--file mazes", "directory"),
        ("--file no-such-file", "cannot open no-such-file"),
    ] {
        run(args).is_refused(cause);
    }
}

#[test]
fn a_picture_of_a_file_is_limited_to_the_cell() {
    let row = "0 ".repeat(1 << 16);
    assert_eq!(feed("--file - --format html", &row).status, Some(0));
    feed("--file - --format html", row + "0").is_refused("2^16");
}
