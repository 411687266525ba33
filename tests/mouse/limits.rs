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
#[ignore = "slow, and needs 2 GB of memory"]
fn the_largest_boards_solve() {
    sh("mouse 16384 16384 --walls 0 -q", "").prints(0, "Path of 16383 moves\n");
    sh("mouse 1 268435456 --walls 0 -q", "").prints(0, "Path of 268435455 moves\n");
}

#[test]
#[ignore = "slow, and needs 2 GB of memory"]
fn endless_input_is_refused() {
    for endless in ["cat /dev/zero", "yes 0,1,0"] {
        sh(&format!("{endless} | mouse --file -"), "").is_refused("limit of 1 GiB");
        bounded(&format!("{endless} | mouse --file -")).is_refused("out of memory");
    }
    bounded("tr '\\0' 1 < /dev/zero | mouse").is_refused("limit of 1000 bytes");
}

#[test]
#[ignore = "slow"]
fn a_lack_of_memory_is_an_error() {
    for kilobytes in [200_000, 400_000] {
        sh(&format!("ulimit -v {kilobytes}; mouse 16384 16384 --walls 0"), "")
            .is_refused("out of memory");
    }
    // Each file fits, but not beside its cells, its plain line ends or its decoded text.
    for row in ["0", "\\r", "\\351"] {
        let file = format!("head -c 60000000 /dev/zero | tr '\\0' '{row}'");
        sh(&format!("ulimit -v 110000; {file} | mouse --file -"), "").is_refused("out of memory");
    }
}

#[test]
fn a_replay_that_lacks_memory_is_an_error() {
    // With its goal walled in, each of these takes over half a million steps.
    let room = format!("{}\n", "0".repeat(256)).repeat(254) + &format!("{}\n", "1".repeat(256));
    let corridor = "0\n".repeat(65_535) + "1\n";
    for board in [room, corridor] {
        sh("ulimit -v 15000; mouse --file - --format html", board).is_refused("out of memory");
    }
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
