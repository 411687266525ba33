//! A teacher's own command: where it runs, and what if it is wrong.

use serde_json::json;

use crate::support::Program::Bishop;
#[cfg(target_os = "linux")]
use crate::support::folder::{folder, run_in};
#[cfg(target_os = "linux")]
use crate::support::shell::sh;
#[cfg(target_os = "linux")]
use crate::support::sources::MOUSE;

#[test]
fn a_missing_command_is_the_students_failure_only_in_a_class() {
    Bishop.run("grade -- ./no-such-program").is_refused("cannot run `./no-such-program`");
    Bishop.run("grade --in no-such-folder -- java").is_refused("not a folder");
    Bishop.run("grade -- java {n}").is_refused("`{n}` stands for nothing");
    Bishop.run("grade --case 99 -- java").is_refused("only 25 cases");
    let missing = Bishop.run("grade --in mazes --format json -- ./no-such-program");
    assert_eq!(
        (missing.status, &missing.json()[0]["cases"][0]["code"]),
        (Some(1), &json!("not_run"))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_shell_script_with_no_place_for_the_file_gets_a_note() {
    assert!(
        sh("bishop grade --case 1 -- sh -c 'bishop'", "").err.contains("write {} in the script")
    );
    assert_eq!(sh("bishop grade --case 1 -- sh -c 'bishop $0'", "").err, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_runs_in_the_folder_itself_only_with_no_build_and_no_in() {
    let submission = folder(&[("m.c", MOUSE)]);
    for command in [
        "--build 'cc -w -DWALL=0 m.c && echo >> log' --runs 3 -- sh -c 'test $(wc -l < log) = 1 && ./a.out'",
        "-- sh -c 'touch x; {program}'",
    ] {
        let graded = run_in(&submission, &format!("mouse grade --format json {command}"));
        assert_eq!(graded.json()[0]["outcome"], "pass", "{graded:?}");
    }
    run_in(&submission, "ls").prints(0, "m.c\n");
    for (flags, files) in [("--in .", "m.c\n"), ("", "m.c\nx\n")] {
        let grade = format!("mouse grade {flags} -- sh -c 'touch x; mouse --file {{}}'");
        run_in(&submission, &format!("{grade} > /dev/null; ls")).prints(0, files);
    }
    assert!(
        run_in(&submission, "mouse grade --build 'echo no such rule; false' -- ./a.out")
            .out
            .contains("it does not build: `no such rule`")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn one_submissions_cases_do_not_race() {
    let script = "mkdir lock && cp {} board && sleep 0.01 && mouse --file board; rmdir lock";
    run_in(&folder(&[]), &format!("mouse grade --jobs 8 -- sh -c '{script}' | grep passed$"))
        .prints(0, "27 of 27 cases passed\n");
}
