//! Feedback outlasts a new release, and a `kill -9`.

use crate::support::scripts::Class;

/// It swaps two numbers, from N = 2 on.
const WRONG: &str = "spiral | sed 's/ 12 16 / 16 12 /; s/ 63 62 / 62 63 /'";

/// As the release whose ledgers name no assignment wrote it for `h/ada`.
const OLDER_FEEDBACK: [(&str, &str); 4] = [
    (
        "fb/ada/report.txt",
        "Report on h/ada\n\nok    1  N = 1\nok    2  N = 2\nok    3  N = 3\nok    4  N = 4\nok    5  N = 5\n
5 of 5 cases passed\nMark: 100 of 100\n",
    ),
    (
        "fb/ada/.kept.json",
        r#"{"owner":"8-51cb29472ae2c701","is_whole":true,"files":{"report.txt":"130-b9321db8a00816ec"}}"#,
    ),
    ("fb/ada/case-1/report.txt", "Report on h/ada\n\nok    1  N = 1\n\n1 of 1 case passed\n"),
    (
        "fb/ada/case-1/.kept.json",
        r#"{"owner":"8-51cb29472ae2c701","is_whole":false,"files":{"report.txt":"52-ef0d7a94e0733059"}}"#,
    ),
];

#[test]
fn an_older_ledger_keeps_its_student_and_its_files_are_set_aside() {
    for folder in ["h", "renamed"] {
        let class = Class::of(&[(&format!("{folder}/ada"), WRONG)]);
        OLDER_FEEDBACK.iter().for_each(|(file, text)| class.write(file, text));
        let before = class.files("fb");
        let notes = class.grade(&format!("--in {folder}/ada --keep fb")).err;
        let note = "note: the feedback in fb/ada may be on another assignment or hand-in, so it is now in fb/.set-aside-1/ada\n";
        assert_eq!(notes, note);
        assert!(class.files("fb/.set-aside-1").values().eq(before.values()));
        assert!(class.read("fb/ada/report.txt").contains("FAIL"));
    }
}

#[test]
fn a_namesake_does_not_take_the_folder_of_an_older_ledger() {
    let class = Class::of(&[("h/ada", WRONG), ("late/ada", WRONG)]);
    OLDER_FEEDBACK.iter().for_each(|(file, text)| class.write(file, text));
    class.grade("--in late/ada --keep fb");
    class.sh("ls -A fb").prints(0, "ada\nlate-ada\n");
}

/// Kills its process just before the move or removal of a file that `STEP` counts down to.
const KILLER: &str = r#"#define _GNU_SOURCE
    #include <dlfcn.h>
    #include <signal.h>
    #include <stdlib.h>
    static void step(void) { static int done; if (++done == atoi(getenv("STEP"))) raise(SIGKILL); }
    int rename(const char *a, const char *b) { step(); return ((int (*)(const char *, const char *))dlsym(RTLD_NEXT, "rename"))(a, b); }
    int unlink(const char *a) { step(); return ((int (*)(const char *))dlsym(RTLD_NEXT, "unlink"))(a); }"#;

#[test]
#[ignore = "slow"]
fn a_kill_at_any_step_leaves_the_old_report_or_the_new_one_and_the_next_run_tidies_up() {
    let class = Class::of(&[("ada", WRONG)]);
    class.write("killer.c", KILLER);
    class.sh("cc -shared -fPIC killer.c -o killer.so -ldl; mkdir tmp").prints(0, "");
    class.grade("--in ada --keep old");
    class.write("ada/run", "spiral | sed 's/ 12 16 / 16 12 /; s/ 4 3$/ 3 4/'");
    class.grade("--in ada --keep new");
    let reports = ["old", "new"].map(|it| class.read(&format!("{it}/ada/report.txt")));

    for step in 1.. {
        let killer = format!("TMPDIR=tmp STEP={step} LD_PRELOAD=$PWD/killer.so");
        let run = class.sh(&format!(
            "rm -rf fb; cp -r old fb; {killer} spiral grade --in ada --keep fb -- sh run; exit $?"
        ));
        if run.status != Some(128 + 9) {
            assert!(step > 8, "{run:?}");
            break;
        }
        let report = class.read("fb/ada/report.txt");
        assert!(reports.contains(&report), "step {step}: {report}");
        for replay in report.lines().filter(|line| line.ends_with(".html")) {
            class.read(&format!("fb/ada/{}", replay.trim()));
        }
        assert_eq!(class.grade("--in ada --keep fb").err, "");
        class.sh("diff -r fb new").prints(0, "");
    }
}

#[test]
fn the_report_opens_on_a_case_that_shows_the_bug() {
    let drops_the_centre = "spiral --matrix --rings | sed '$d'";
    let class = Class::of(&[("ada", drops_the_centre)]);
    let report = class.grade("--in ada").out;
    assert!(report.contains("The first failure that shows a result is case 2,"), "{report}");
    assert!(report.contains("the centre is dropped"), "{report}");
    assert!(class.grade("--in ada --case 1").out.contains("  no spiral follows the matrix\n"));
}
