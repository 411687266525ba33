//! All of these run on a 1 MiB stack.

use crate::support::shell::{assert_calm_about_output, bounded, sh};

#[test]
fn a_corridor_of_a_million_cells() {
    sh("mouse 1 1000000 --walls 0 -q", "").prints(0, "Path of 999999 moves\n");
    sh("mouse 1000000 1 --walls 0 -q --stats", "")
        .prints(0, "Path of 999999 moves\nconsidered 2999998, entered 1000000, deepest 999999\n");
}

#[test]
fn an_open_room_with_the_goal_walled_in() {
    let open = "0".repeat(998);
    let room = format!("{}{open}11\n{open}10\n", format!("{open}00\n").repeat(998));
    let verdict =
        "No path: the start can reach only 999996 cells, counting itself, and not the goal\n";
    sh("mouse --file - -q", room).prints(1, verdict);
}

#[test]
fn a_moor_that_takes_exponential_time_without_marks() {
    let run = sh("mouse moor --file - -q --stats", format!("{}o\n", "*".repeat(199)).repeat(200));
    assert!(
        run.out.ends_with("past column 198\nconsidered 119600, entered 39800, deepest 198\n"),
        "{run:?}"
    );
}

#[test]
fn the_largest_boards_solve() {
    sh("mouse 16384 16384 --walls 0 -q", "").prints(0, "Path of 16383 moves\n");
    sh("mouse 1 268435456 --walls 0 -q", "").prints(0, "Path of 268435455 moves\n");
}

#[test]
fn endless_input_is_refused() {
    bounded("mouse --file /dev/zero").is_refused("binary");
    bounded("yes '' | mouse --file -").is_refused("1000000 empty lines");
    bounded("(echo 0; yes $',\\r') | mouse --file -").is_refused("1000000 empty lines");
    bounded("yes '' | mouse --file - --blocked '#' --open ' '").is_refused("1000000 empty lines");
    bounded("yes 0.000000e+00 | mouse --file -").is_refused("1 GiB");
    bounded("yes 0,1,0 | mouse --file -").is_refused("2^28");
    bounded("tr '\\0' '*' < /dev/zero | mouse moor --file -").is_refused("2^28");
    bounded("yes '[' | mouse --file -").is_refused("a bracket too many");
    bounded("yes '[],' | mouse --file -").is_refused("an empty list");
    bounded("yes 'a title' | mouse --file -").is_refused("1000 title lines");
    bounded("tr '\\0' 1 < /dev/zero | mouse").is_refused("limit of 1000 bytes");
}

#[test]
fn a_lack_of_memory_is_an_error() {
    for kilobytes in [200_000, 400_000] {
        sh(&format!("ulimit -v {kilobytes}; mouse 16384 16384 --walls 0"), "")
            .is_refused("out of memory");
    }
    sh("ulimit -v 100000; tr '\\0' 0 < /dev/zero | mouse --file -", "").is_refused("out of memory");
}

#[test]
fn every_format_stays_calm_about_its_output() {
    for format in ["text", "text --trace all", "json", "svg", "html"] {
        assert_calm_about_output(
            &format!("mouse 250 250 --seed 1 --solvable --format {format}"),
            "",
        );
    }
}
