//! All of these run on a 1 MiB stack.

use crate::support::shell::{assert_calm_about_output, bounded, sh};

#[test]
fn a_corridor_of_a_million_cells() {
    let zigzag = format!("s*\n{}*e\n", "* \n *\n".repeat(499_999));
    sh("bishop - -q", zigzag).prints(0, "Path of 999999 moves\n");
}

#[test]
#[ignore = "slow"]
fn check_runs_on_a_large_maze() {
    let run = sh("bishop generate 4096 4096 --seed 1 | bishop check -", "");
    assert!(run.out.ends_with("1 of 1 file passed\n"), "{run:?}");
}

#[test]
#[ignore = "slow, and needs 2 GB of memory"]
fn endless_input_is_refused() {
    sh("bishop /dev/zero", "").is_refused("limit of 1 GiB");
    bounded("(echo 's e'; yes '') | bishop -").is_refused("out of memory");
    bounded("yes '*' | head -n 262145 | bishop - --format svg").is_refused("2^18");
    bounded("bishop mazes").is_refused("directory");
}

#[test]
fn output_that_fails_is_met_calmly() {
    assert_calm_about_output("bishop mazes/bishop.txt", "");
    assert_calm_about_output("bishop generate 500 500", "");
    assert_calm_about_output("bishop check mazes/bishop.txt", "");
}

#[test]
fn a_terminal_gets_colour_unless_it_is_declined() {
    let on_terminal = |setting: &str| {
        let command =
            format!("env -u CI -u CLICOLOR TERM=xterm NO_COLOR= {setting} bishop mazes/small.txt");
        sh(&format!("script -qec '{command}' /dev/null"), "").out
    };
    if sh("command -v script", "").status == Some(0) {
        assert!(on_terminal("").contains('\x1b'));
        assert!(!on_terminal("TERM=dumb").contains('\x1b'));
        assert!(on_terminal("NO_COLOR=1").ends_with("***A**\r\n"));
    }
}

#[test]
fn colour_can_be_forced_into_a_pipe() {
    assert!(sh("NO_COLOR= CLICOLOR_FORCE=1 bishop mazes/small.txt", "").out.contains('\x1b'));
}

#[test]
fn our_own_trouble_is_never_a_students_failure() {
    // Reading this file fails, although opening it does not.
    let lack_of_memory = "ulimit -v 100000; tr '\\0' '*' < /dev/zero | bishop check -";
    for script in ["bishop check /proc/self/mem", lack_of_memory] {
        let run = sh(script, "");
        assert!(
            run.status == Some(2)
                && run.out.contains(": not judged: ")
                && !run.out.contains("FAIL"),
            "{run:?}"
        );
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_a_pass() {
    let files = "mazes/bishop.txt ".repeat(2000);
    sh(&format!("set -o pipefail; bishop check {files} mazes/small.txt | head -c 0"), "")
        .prints(1, "");
}
