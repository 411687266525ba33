//! No process and no file outlasts a run.

use std::fs;
use std::path::Path;

use crate::support::class::{RIGHT_STUDENT, bishop_cases, class_with_roles, student_program};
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
        let case = &bishop_cases(
            "--case 1 --timeout 600",
            &format!("does {misdeed} {} {RIGHT_STUDENT}", folder.path().display()),
        )[0];
        assert_eq!(case["ok"], true, "{case}");
        assert_all_gone(folder.path());
    }
}

#[test]
#[ignore = "slow"]
fn a_timeout_or_an_interrupt_leaves_no_process_and_no_file() {
    let interrupt = "& until [ -n \"$(ls $pids)\" ]; do sleep 0.05; done; kill -INT $!; wait $!";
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
    let class = class_with_roles(&[("a", ""), ("b", "")]);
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
