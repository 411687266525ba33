//! `--unmark`: the textbook's calls, the usual answer, and a limit.

use crate::support::replay::recording;
use crate::support::{feed, run};

#[test]
fn a_moor_takes_the_textbooks_calls() {
    let stats = |flags: &str| {
        let solved = run(&format!("moor --file mazes/far-shore.txt --format json {flags}"));
        solved.json()[0]["stats"]["considered"].clone()
    };
    assert_eq!([stats(""), stats("--unmark")], [272, 1_291_016]);
}

#[test]
fn the_path_the_reason_and_the_picture_are_those_of_the_usual_search() {
    let boards = [
        "4 4 --walls 0.45",
        "5 5 --moves 4",
        "5 4 --moves 4 --start top --goal bottom --walls 0.4",
        "5 5 --moves 4 --start 2,2 --goal edge --walls 0.5",
        "moor 6 8 --land 0.5",
    ];
    let mut unsolved = 0;
    for board in boards {
        for seed in 0..20 {
            for format in ["text", "svg"] {
                let command = format!("{board} --seed {seed} --format {format}");
                let usual = run(&command);
                run(&format!("{command} --unmark")).prints(usual.status.unwrap(), &usual.out);
                unsolved += usize::from(usual.status == Some(1));
            }
        }
    }
    assert!((40..160).contains(&unsolved), "{unsolved}");
}

#[test]
fn marks_are_cleared_beyond_a_thousand_calls_deep() {
    // A corridor ends in a fork that joins again, so its last land is entered twice.
    let water = "o".repeat(1100);
    let moor = format!("{water}*oo\n{}o*o\n{water}*oo\n", "*".repeat(1100));
    let entries = |flags: &str| {
        let trace = feed(&format!("moor --file - --trace entered {flags}"), &moor).out;
        trace.matches("Considering <1,1101>").count()
    };
    assert_eq!([entries(""), entries("--unmark")], [1, 2]);

    let replay = recording(&feed("moor --file - --unmark --format html", &moor).out);
    let steps = replay["steps"].as_array().unwrap().chunks(4);
    assert_eq!(steps.filter(|step| *step == [1, 1101, 1101, 0]).count(), 2);
}

#[test]
fn a_replay_that_would_be_too_long_is_refused() {
    run("moor --file mazes/far-shore.txt --unmark --format html").is_refused(
        "stopped after 600000 calls, which is the limit for a replay; without --unmark, this search makes 272 calls",
    );
}

#[test]
fn a_search_that_would_not_end_is_stopped_before_it_prints() {
    let moor = format!("{}o\n", "*".repeat(40)).repeat(8);
    for flags in ["-q", "--trace all"] {
        feed(&format!("moor --file - --unmark {flags}"), &moor).is_refused(
            "stopped after 100000000 calls, which is the limit for a search; without --unmark, this search makes 968 calls",
        );
    }
}

#[test]
fn it_is_refused_where_nothing_backtracks() {
    for flag in ["--shortest", "--puzzle"] {
        run(&format!("3 3 --unmark {flag}")).is_refused("--unmark");
    }
}
