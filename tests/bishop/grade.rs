//! The report of `grade`, and programs that misbehave.

use std::fs;

use serde_json::{Value, json};

use crate::support::class::{grade, grade_in, student_program};
use crate::support::{PROGRAM, root, run, run_in};

const RIGHT: &str = "bishop plain - 0";

fn cases(flags: &str, args: &str) -> Vec<Value> {
    grade(&format!("grade --format json {flags}"), args).json()[0]["cases"]
        .as_array()
        .unwrap()
        .clone()
}

/// A folder of submissions, each of which does as it is told.
fn class(roles: &[(&str, &str)]) -> tempfile::TempDir {
    let class = tempfile::tempdir().unwrap();
    for (name, role) in roles {
        fs::create_dir(class.path().join(name)).unwrap();
        fs::write(class.path().join(name).join("role"), role).unwrap();
    }
    class
}

#[test]
fn bishop_passes_its_own_grade() {
    let graded = run_in(&root(), ["grade", "--", PROGRAM, "--order", "ne,se,sw,nw"]);
    assert!(
        graded.status == Some(0)
            && graded.out.ends_with("25 of 25 cases passed\nMark: 100 of 100\n"),
        "{graded:?}"
    );
}

#[test]
fn the_report_shows_the_first_failure_its_cause_and_how_to_run_it_again() {
    let graded = grade("grade --seed 1", "bishop entered lacks-a-move 3");
    let again = format!(
        "bishop grade --seed 1 --case 4 -- {} bishop entered lacks-a-move 3\n",
        student_program()
    );
    for wanted in [
        "ok    3  south-east\nFAIL  4  north-east\n",
        "The board:\n",
        "Shared cause: every failure fits a search that never moves north-east.\n",
    ] {
        assert!(graded.out.contains(wanted), "{wanted}\n{}", graded.out);
    }
    assert!(
        graded.status == Some(1) && (cfg!(windows) || graded.out.contains(&again)),
        "{}",
        graded.out
    );
    assert_eq!(
        cases("--seed 1 --case 4", "bishop entered lacks-a-move 3")[..],
        cases("--seed 1", "bishop entered lacks-a-move 3")[3..4]
    );
}

#[test]
fn the_dead_end_is_met_in_every_order() {
    for order in 0..24 {
        let case = &cases("--case 13", &format!("bishop plain never-backs-out {order}"))[0];
        assert_eq!((&case["name"], &case["code"]), (&json!("a dead end"), &json!("gives_up")));
    }
}

#[test]
fn only_the_random_boards_depend_on_the_seed() {
    let boards = |seed: &str| {
        let kept = tempfile::tempdir().unwrap();
        grade_in(kept.path(), &["grade", "--seed", seed, "--keep", "kept"], "does abort");
        let flags = ["grade", "--seed", seed, "--keep", "kept", "--case", "21"];
        grade_in(kept.path(), &flags, "does abort");
        let read = |name: &str| fs::read_to_string(kept.path().join("kept").join(name)).unwrap();
        assert!(read("01-north-west.html").contains("the program dies"));
        [read("01-north-west.txt"), read("case-21/21-random-board-1.txt")]
    };
    let [first, again, other] = ["1", "1", "2"].map(boards);
    assert!(first == again && first[0] == other[0] && first[1] != other[1]);
}

#[test]
fn a_class_gets_one_result_each_in_order() {
    let class = class(&[
        ("slow", "bishop unmarks - 0"),
        ("=spoiler", "does spoil"),
        ("loud", "does shout"),
        ("wide", "bishop plain wide-indent 0"),
    ]);
    let graded = |flags: &str| {
        let flags: Vec<&str> = ["grade", "--seed", "1", "--in", "slow", "=spoiler", "loud", "wide"]
            .into_iter()
            .chain(flags.split(' '))
            .collect();
        grade_in(class.path(), &flags, "does as-told")
    };
    let csv = graded("--format csv --jobs 1");
    assert_eq!((csv.status, &csv.out), (Some(1), &graded("--format csv --jobs 7").out));
    let rows: Vec<&str> = csv.out.lines().collect();
    assert_eq!(
        rows[..2],
        [
            "submission,passed,total,run,answer,search,indentation,path,reason,outcome,mark,max_mark,review,mark_at_most",
            "slow,25,25,25,25,25,25,19,,pass,100,100,,100"
        ]
    );
    assert!(
        rows[2].starts_with("'=spoiler,0,25,0,")
            && rows[4].starts_with("wide,0,25,25,25,25,0,19,\"line 2, "),
        "{}",
        csv.out
    );

    let names: Vec<Value> =
        graded("--format json").json().iter().map(|result| result["submission"].clone()).collect();
    assert_eq!(names, ["slow", "=spoiler", "loud", "wide"]);
    let text = graded("--format text").out;
    assert!(
        text.starts_with("slow: ok: 25 of 25 cases passed; mark 100 of 100\n")
            && text.contains("\n1 of 4 submissions passed\n"),
        "{text}"
    );
    let refused = graded("--format gradescope");
    assert!(refused.status == Some(2) && refused.err.contains("one submission"), "{refused:?}");
}

#[test]
fn a_missing_command_is_the_students_failure_only_in_a_class() {
    run("grade -- ./no-such-program").is_refused("cannot run `./no-such-program`");
    run("grade --in no-such-folder -- java").is_refused("not a folder");
    run("grade -- java {n}").is_refused("`{n}` stands for nothing");
    run("grade --case 99 -- java").is_refused("only 25 cases");
    let missing = run("grade --in mazes --format json -- ./no-such-program");
    assert_eq!(
        (missing.status, &missing.json()[0]["cases"][0]["code"]),
        (Some(1), &json!("not_run"))
    );
}

#[test]
#[ignore = "slow"]
fn each_way_to_stop_early_fails_run_and_an_exit_status_does_not() {
    for (misdeed, code) in
        [("abort", "crash"), ("panic does shout", "crash"), ("flood", "unreadable")]
    {
        let case = &cases("--case 1 --timeout 60", &format!("does {misdeed}"))[0];
        assert_eq!(
            (&case["code"], &case["parts"]["run"]),
            (&json!(code), &json!(false)),
            "{misdeed}: {case}"
        );
    }
    // Whether a time-out fails depends on how much of a processor the program got.
    for misdeed in ["flood-errors", "wait-for-more"] {
        let case = &cases("--case 1 --timeout 0.3", &format!("does {misdeed}"))[0];
        assert_eq!((&case["code"], &case["ok"]), (&json!("timeout"), &json!(false)), "{case}");
    }
    assert_eq!(cases("--case 1", &format!("does exit-1 {RIGHT}"))[0]["ok"], true);
}

#[test]
#[ignore = "slow"]
fn after_three_runs_that_do_not_stop_the_rest_fails_unrun() {
    for (timeout, misdeed, code) in
        [(0.1, "wait-for-more", "timeout"), (60.0, "flood", "unreadable")]
    {
        let cases = cases(&format!("--timeout {timeout}"), &format!("does {misdeed}"));
        let codes: Vec<Value> = cases.iter().map(|case| case["code"].clone()).collect();
        assert_eq!(codes, [vec![code; 3], vec!["not_run"; 22]].concat());
    }
}

#[test]
fn a_students_output_stays_text() {
    let kept = tempfile::tempdir().unwrap();
    for format in ["text", "json", "csv", "gradescope"] {
        let graded = grade_in(
            kept.path(),
            &["grade", "--case", "1", "--keep", ".", "--format", format],
            "does shout",
        );
        assert!(
            graded.out.contains("calc")
                && !graded.out.contains(['\x1b', '\u{202e}'])
                && !graded.out.contains(",=cmd"),
            "{graded:?}"
        );
    }
    let page = fs::read_to_string(kept.path().join("01-north-west.html")).unwrap();
    assert!(page.contains("calc") && !page.contains("<img"));
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::path::Path;

    use super::*;
    use crate::support::shell::sh;

    /// Each process has left a file with its number in `folder`.
    fn assert_all_gone(folder: &Path) {
        let processes: Vec<_> =
            fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name()).collect();
        assert!(
            !processes.is_empty()
                && processes.iter().all(|process| !Path::new("/proc").join(process).exists()),
            "{processes:?}"
        );
    }

    #[test]
    fn children_that_hold_the_pipes_hang_nothing_and_are_killed() {
        for misdeed in ["leave-a-child", "leave-a-daemon"] {
            let folder = tempfile::tempdir().unwrap();
            let case = &cases(
                "--case 1 --timeout 600",
                &format!("does {misdeed} {} {RIGHT}", folder.path().display()),
            )[0];
            assert_eq!(case["ok"], true, "{case}");
            assert_all_gone(folder.path());
        }
    }

    #[test]
    #[ignore = "slow"]
    fn a_timeout_or_an_interrupt_leaves_no_process_and_no_file() {
        let interrupt =
            "& until [ -n \"$(ls $pids)\" ]; do sleep 0.05; done; kill -INT $!; wait $!";
        let [quit, hang_up] = ["QUIT", "HUP"].map(|signal| interrupt.replace("INT", signal));
        for (prefix, flags, then, status) in [
            ("", "--timeout 2 --case 1", "", 1),
            ("", "--timeout 600", interrupt, 2),
            ("", "--timeout 600", &quit, 2),
            ("env --default-signal=HUP", "--timeout 600", &hang_up, 2),
            ("nohup", "--timeout 2 --case 1", &hang_up, 1),
        ] {
            let [pids, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
            let (student, pids_path, scratch_path) =
                (student_program(), pids.path().display(), scratch.path().display());
            let graded = sh(
                &format!(
                    "pids={pids_path}; TMPDIR={scratch_path} {prefix} bishop grade {flags} -- {student} does sleep $pids {then}"
                ),
                "",
            );
            assert_eq!(graded.status, Some(status), "{graded:?}");
            assert_all_gone(pids.path());
            assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
        }
    }

    #[test]
    fn what_a_run_leaves_behind_is_reaped_before_the_next_submission() {
        let class = class(&[("a", ""), ("b", "")]);
        // Each run counts the children of `grade`, of which it is one, and then leaves two.
        let log = format!("{}/$(basename $(pwd -P)).count", class.path().display());
        let count = format!("cat /proc/$PPID/task/*/children | wc -w >> {log}");
        let script = format!("{count}; sleep 71 & setsid sleep 71 >&- 2>&- & bishop {{}}");
        let graded = sh(
            &format!(
                "cd {}; bishop grade --jobs 1 --in a b -- sh -c '{script}'",
                class.path().display()
            ),
            "",
        );
        assert_eq!(graded.status, Some(0), "{graded:?}");
        let counts = fs::read_to_string(class.path().join("b.count")).unwrap();
        let counts: Vec<usize> = counts.lines().map(|count| count.parse().unwrap()).collect();
        assert!(counts[0] == 1 && counts[24] <= 25, "{counts:?}");
    }

    #[test]
    fn a_shell_script_with_no_place_for_the_file_gets_a_note() {
        assert!(
            sh("bishop grade --case 1 -- sh -c 'bishop'", "")
                .err
                .contains("write {} in the script")
        );
        assert_eq!(sh("bishop grade --case 1 -- sh -c 'bishop $0'", "").err, "");
    }

    #[test]
    #[ignore = "needs `script`, to make a terminal"]
    fn a_terminal_gets_a_progress_bar() {
        let command = format!(
            "bishop grade --timeout 0.4 --jobs 1 -- {} does wait-for-more",
            student_program()
        );
        let on_a_terminal = sh(&format!("script -qec '{command}' /dev/null"), "");
        assert!(on_a_terminal.out.contains(" of 1 graded"), "{on_a_terminal:?}");
        assert_eq!(sh(&command, "").err, "");
    }
}
