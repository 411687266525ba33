//! A regrade loses nothing, even if it is killed.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::Program::{Bishop, Spiral};
use crate::support::scripts::{Class, RIGHT_BISHOP, WRONG_BISHOP, WRONG_SPIRAL};

#[test]
fn a_regrade_removes_what_it_kept_and_no_more() {
    let class = Class::of(Bishop, &[("h/ada", WRONG_BISHOP)]);
    class.grade("--in h/ada --keep fb");
    let report = class.read("fb/ada/report.txt");
    assert!(report.starts_with("Report on h/ada\n") && report.contains("\n  13-a-dead-end.html\n"));
    class.write("fb/ada/2024-01-05.html", "");
    class.write("fb/ada/2024-01-05.out", "");
    class.write("h/ada/run", RIGHT_BISHOP);
    assert_eq!(class.grade("--in h/ada --keep fb").err, "");
    class.sh("ls fb/ada; ls -A fb").prints(0, "2024-01-05.html\n2024-01-05.out\nreport.txt\nada\n");
}

#[test]
fn a_comment_and_a_link_are_set_aside_and_the_note_says_where() {
    let class = Class::of(Bishop, &[("h/ada", WRONG_BISHOP)]);
    class.grade("--in h/ada --keep fb");
    class.sh("echo Well tried >> fb/ada/report.txt; echo mine > notes; ln -sf ../../notes fb/ada/01-north-west.out");
    let notes = class.grade("--in h/ada --keep fb").err;
    assert!(notes.contains("is now fb/.set-aside-1/ada/report.txt"), "{notes}");
    assert!(class.read("fb/.set-aside-1/ada/report.txt").ends_with("Well tried\n"));
    assert_eq!(class.read("notes"), "mine\n");
    assert!(class.read("fb/ada/01-north-west.out").starts_with("Considering"));
}

#[test]
fn inside_a_submission_nothing_is_moved() {
    let class = Class::of(Bishop, &[("h/ada", RIGHT_BISHOP), ("h/bo", RIGHT_BISHOP)]);
    class.write("h/bo/report.txt", "My essay\nMark: I hope for 100\n");
    let before = class.files("h");
    class.grade("--in h/* --keep h").is_refused("h/bo/report.txt is in a submission");
    assert!(class.files("h") == before);
    for _ in 0..2 {
        assert_eq!(class.grade("--in h/ada --keep h").status, Some(0));
    }
}

#[test]
fn a_folder_with_no_ledger_takes_a_regrade() {
    let class = Class::of(Bishop, &[("h/ada", WRONG_BISHOP)]);
    class.grade("--in h/ada --keep fb");
    class.sh("rm fb/ada/.kept.json");
    let before = class.files("fb");
    class.write("h/ada/run", RIGHT_BISHOP);
    assert_eq!(class.grade("--in h/ada --keep fb").status, Some(0));
    class.sh("ls fb/ada").prints(0, "report.txt\n");
    assert!(class.files("fb/.set-aside-1").values().eq(before.values()));
}

#[test]
fn feedback_is_replaced_whole_or_not_at_all() {
    let class = Class::of(Bishop, &[("h/ada", RIGHT_BISHOP)]);
    class.grade("--in h/ada --keep fb");
    let before = class.files("fb");
    class.write("h/ada/run", WRONG_BISHOP);
    // No replay fits in 20 KiB.
    let full = class.sh("trap '' XFSZ; ulimit -f 20; bishop grade --in h/ada --keep fb -- sh run");
    full.is_refused("cannot write to fb/ada");
    class.write("h/ada/run", "kill -INT $PPID; sleep 60");
    class.grade("--in h/ada --keep fb").is_refused("interrupted");
    assert!(class.files("fb") == before);
}

#[test]
fn one_case_gives_no_mark_and_leaves_the_whole_report() {
    let class = Class::of(Bishop, &[("h/ada", WRONG_BISHOP)]);
    class.grade("--in h/ada --keep fb");
    let before = class.files("fb");
    let one = class.grade("--in h/ada --keep fb --case 1").out;
    assert!(one.starts_with("0 of 1 case passed\n\n") && !one.contains("Mark"), "{one}");
    assert!(class.read("fb/ada/case-1/report.txt").contains("FAIL  1"));
    assert!(before.iter().all(|(name, bytes)| class.read(name).as_bytes() == bytes));
    class.grade("--in h/ada --keep fb");
    assert!(class.files("fb") == before);
}

/// Flags of `grade`, each of which changes how the submission is copied or the feedback kept.
const FORMS: [&str; 6] = [
    "",
    "--case 1",
    "--build 'echo built > maze.txt'",
    "--with course/maze.txt",
    "--board-name whole/maze.txt",
    "--board-name maze.txt --case 1",
];

/// It writes to its files by their names, through its links, and from the folder above.
const VANDAL: &str = "for file in maze.txt near far whole/maze.txt ../ada/maze.txt .hidden/x new
    do echo mine > $file; done; rm -f notes; touch gone";

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    #[ignore = "slow"]
    fn a_strangers_file_outlasts_any_regrade(
        names in prop::collection::vec(prop_oneof![
            3 => select(vec![
                "ada", "ada/report.txt", "ada/report.txt/x", "ada/.kept.json", "ada/01-north-west.out",
                "ada/01-north-west.html", "ada/case-1", "ada/case-1/report.txt", ".set-aside-1",
                ".set-aside-1/ada/report.txt", "report.txt",
            ]).prop_map(String::from),
            1 => "ada/[a-z0-9 é-]{1,8}\\.(txt|out|html|err)",
        ], 8),
        runs in prop::collection::vec((select(vec![RIGHT_BISHOP, WRONG_BISHOP]), select(FORMS.to_vec())), 2),
    ) {
        let (class, mut planted) = (Class::of(Bishop, &[]), Vec::new());
        for file in ["course/maze.txt", "h/ada/maze.txt", "h/ada/notes", "h/ada/.hidden/x"] {
            class.write(file, file);
        }
        class.sh("cd h/ada; ln -s maze.txt near; ln -s $PWD/notes far; ln -s $PWD whole; ln -s $PWD/no gone");
        for (names, (script, flags)) in names.chunks(4).zip(runs) {
            for name in names {
                let (file, text) = (class.0.path().join("fb").join(name), format!("Mark: stranger {}\n", planted.len()));
                // The stranger adds to a file that is there, and cannot make one inside a file.
                let old = fs::read(&file).unwrap_or_default();
                let folder: &Path = file.parent().unwrap();
                if fs::create_dir_all(folder).and_then(|()| fs::write(&file, [&old, text.as_bytes()].concat())).is_ok() {
                    planted.push(text);
                }
            }
            class.write("h/ada/run", &format!("{script}\n{VANDAL}"));
            let submissions = class.files("h");
            let graded = class.grade(&format!("--in h/ada --keep fb {flags}"));
            prop_assert!(graded.status != Some(2), "{graded:?}");
            prop_assert!(class.files("h") == submissions, "{flags}");
        }
        let all: String = class.files("fb").values().map(|it| String::from_utf8_lossy(it)).collect();
        prop_assert!(planted.iter().all(|text| all.contains(text)), "{names:?}");
    }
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
    let class = Class::of(Spiral, &[("ada", WRONG_SPIRAL)]);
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
