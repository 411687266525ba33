//! What `--keep` saves, and that it loses nothing.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::replay::recording;
use crate::support::scripts::Class;

pub const RIGHT: &str = "bishop $1";
/// It denies every path that it finds.
pub const WRONG: &str = "bishop $1; echo No path";

#[test]
fn a_regrade_removes_what_it_kept_and_no_more() {
    let class = Class::of(&[("h/ada", WRONG)]);
    class.grade("--in h/ada --keep fb");
    let report = class.read("fb/ada/report.txt");
    assert!(report.starts_with("Report on h/ada\n") && report.contains("\n  13-a-dead-end.html\n"));
    class.write("fb/ada/2024-01-05.html", "");
    class.write("fb/ada/2024-01-05.out", "");
    class.write("h/ada/run", RIGHT);
    assert_eq!(class.grade("--in h/ada --keep fb").err, "");
    class.sh("ls fb/ada; ls -A fb").prints(0, "2024-01-05.html\n2024-01-05.out\nreport.txt\nada\n");
}

#[test]
fn a_comment_and_a_link_are_set_aside_and_the_note_says_where() {
    let class = Class::of(&[("h/ada", WRONG)]);
    class.grade("--in h/ada --keep fb");
    class.sh("echo Well tried >> fb/ada/report.txt; echo mine > notes; ln -sf ../../notes fb/ada/01-north-west.out");
    let notes = class.grade("--in h/ada --keep fb").err;
    assert!(notes.contains("is now fb/.set-aside-1/ada/report.txt"), "{notes}");
    assert!(class.read("fb/.set-aside-1/ada/report.txt").ends_with("Well tried\n"));
    assert_eq!(class.read("notes"), "mine\n");
    assert!(class.read("fb/ada/01-north-west.out").starts_with("Considering"));
}

#[test]
fn inside_a_hand_in_nothing_is_moved() {
    let class = Class::of(&[("h/ada", RIGHT), ("h/bo", RIGHT)]);
    class.write("h/bo/report.txt", "My essay\nMark: I hope for 100\n");
    let before = class.files("h");
    class.grade("--in h/* --keep h").is_refused("h/bo/report.txt is in a hand-in");
    assert!(class.files("h") == before);
    for _ in 0..2 {
        assert_eq!(class.grade("--in h/ada --keep h").status, Some(0));
    }
}

#[test]
fn a_folder_with_no_ledger_takes_a_regrade() {
    let class = Class::of(&[("h/ada", WRONG)]);
    class.grade("--in h/ada --keep fb");
    class.sh("rm fb/ada/.kept.json");
    let before = class.files("fb");
    class.write("h/ada/run", RIGHT);
    assert_eq!(class.grade("--in h/ada --keep fb").status, Some(0));
    class.sh("ls fb/ada").prints(0, "report.txt\n");
    assert!(class.files("fb/.set-aside-1").values().eq(before.values()));
}

#[test]
fn a_submission_keeps_its_folder_from_run_to_run() {
    let folders = ["h/a/hw", "h/b/hw", "h/c/hw", "x/smith", "y/smith"];
    let class = Class::of(&folders.map(|folder| (folder, RIGHT)));
    for names in ["h/*/hw", "h/c/hw h/b/hw", "$PWD/h/c/hw/", "x/smith", "y/smith", "./x/smith"] {
        class.grade(&format!("--in {names} --keep fb"));
    }
    let expected = "fb/a-hw/report.txt:Report on a/hw\nfb/b-hw/report.txt:Report on b/hw
fb/c-hw/report.txt:Report on c/hw\nfb/smith/report.txt:Report on x/smith
fb/y-smith/report.txt:Report on y/smith\n";
    class.sh("grep 'Report on' fb/*/report.txt").prints(0, expected);
}

#[test]
fn feedback_is_replaced_whole_or_not_at_all() {
    let class = Class::of(&[("h/ada", RIGHT)]);
    class.grade("--in h/ada --keep fb");
    let before = class.files("fb");
    class.write("h/ada/run", WRONG);
    // No replay fits in 20 KiB.
    let full = class.sh("trap '' XFSZ; ulimit -f 20; bishop grade --in h/ada --keep fb -- sh run");
    full.is_refused("cannot write to fb/ada");
    class.write("h/ada/run", "kill -INT $PPID; sleep 60");
    class.grade("--in h/ada --keep fb").is_refused("interrupted");
    assert!(class.files("fb") == before);
}

#[test]
fn one_case_gives_no_mark_and_leaves_the_whole_report() {
    let class = Class::of(&[("h/ada", WRONG)]);
    class.grade("--in h/ada --keep fb");
    let before = class.files("fb");
    let one = class.grade("--in h/ada --keep fb --case 1").out;
    assert!(one.ends_with("0 of 1 case passed\n"), "{one}");
    assert!(class.read("fb/ada/case-1/report.txt").contains("FAIL  1"));
    assert!(before.iter().all(|(name, bytes)| class.read(name).as_bytes() == bytes));
    class.grade("--in h/ada --keep fb");
    assert!(class.files("fb") == before);
}

#[test]
#[ignore = "slow"]
fn feedback_fits_in_a_mail() {
    let class = Class::of(&[(
        "h/ada",
        "yes '<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<< &' | head -c 500000; echo the end",
    )]);
    class.grade("--in h/ada --keep fb");
    assert!(class.files("fb").values().map(Vec::len).sum::<usize>() < 5_000_000);
    let output = class.read("fb/ada/01-north-west.out");
    assert!(output.contains("bytes are cut out") && output.ends_with("the end\n"));
    assert!(class.read("fb/ada/report.txt").contains("parts of each long output are cut out"));
}

#[test]
#[ignore = "slow"]
fn every_line_on_the_page_of_a_cut_output_can_be_found_in_its_file() {
    let script = "seq -f 'Hello %-999g' 900; bishop $1; echo No path; seq -f 'Bye %-999g' 900";
    let class = Class::of(&[("h/ada", script)]);
    class.grade("--in h/ada --keep fb --case 1");
    let (mut kept, mut number) = (BTreeMap::new(), 1);
    for line in class.read("fb/ada/01-north-west.out").lines() {
        if let Some((_, next)) = line.split_once("bytes are cut out; next is line ") {
            number = next.trim_end_matches(" ...]").parse().unwrap();
        } else {
            kept.insert(number, line.to_string());
            number += 1;
        }
    }
    let page = &recording(&class.read("fb/ada/01-north-west.html"))["handIn"];
    let (first, lines) = (page["firstLine"].as_u64().unwrap(), page["lines"].as_array().unwrap());
    assert!(page["isFileCut"] == true && first > 100 && lines.contains(&"No path".into()));
    assert!((first..).zip(lines).all(|(number, line)| kept[&number] == *line));
    let ends = [1, page["lineCount"].as_u64().unwrap()].map(|number| kept[&number].trim());
    assert_eq!(ends, ["Hello 1", "Bye 900"]);
}

#[test]
fn a_kept_rerun_command_works_from_the_students_folder_or_is_left_out() {
    let class = Class::of(&[("h/ada", WRONG)]);
    class.write("week5.txt", "s*\n*e\n");
    class.grade("--in $PWD/h/ada --also $PWD/week5.txt --keep fb");
    let again = "bishop grade --in=. --seed 1 --case 1 -- sh run";
    assert!(class.read("fb/ada/report.txt").contains(&format!("again:\n  {again}\n")));
    assert!(class.sh(&format!("cd h/ada; {again}")).out.starts_with("FAIL  1"));
    class.sh("bishop grade --in h/ada --keep fb -- sh $PWD/h/ada/run");
    assert!(!class.read("fb/ada/report.txt").contains("run it again"));
}

#[test]
fn where_every_case_fails_in_one_way_three_are_kept() {
    let class = Class::of(&[("h/ada", "kill -SEGV $$"), ("h/bo", WRONG)]);
    class.grade("--in h/* --keep fb");
    class.sh("ls fb/ada/*.html | wc -l").prints(0, "3\n");
    let says_so = |report| class.read(report).contains("have the same kind of problem");
    assert!(says_so("fb/ada/report.txt") && !says_so("fb/bo/report.txt"));
}

#[test]
fn a_copied_class_gets_folders_of_its_own_and_a_note_names_both() {
    let class = Class::of(&[("h/ada", RIGHT)]);
    class.grade("--in h/ada --keep fb");
    class.sh("cp -r h h2");
    let note = class.grade("--in h2/ada --keep fb").err;
    assert!(note.starts_with("note: fb/ada stays the feedback on /"), "{note}");
    assert!(note.ends_with("/h/ada; that on h2/ada is in fb/h2-ada\n"), "{note}");
    assert!(!class.read("fb/ada/.kept.json").contains("ada"));
}

#[test]
fn the_feedback_of_a_namesake_who_has_left_is_set_aside() {
    let class = Class::of(&[("x/smith", WRONG), ("y/smith", RIGHT)]);
    class.grade("--in x/smith --keep fb");
    let before = class.files("fb");
    class.sh("rm -r x");
    assert!(class.grade("--in y/smith --keep fb").err.contains("now in fb/.set-aside-1/smith"));
    assert!(class.files("fb/.set-aside-1").values().eq(before.values()));
}

/// Flags of `grade`, each of which changes how the hand-in is copied or the feedback kept.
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
        runs in prop::collection::vec((select(vec![RIGHT, WRONG]), select(FORMS.to_vec())), 2),
    ) {
        let (class, mut planted) = (Class::of(&[]), Vec::new());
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
            let hand_ins = class.files("h");
            let graded = class.grade(&format!("--in h/ada --keep fb {flags}"));
            prop_assert!(graded.status != Some(2), "{graded:?}");
            prop_assert!(class.files("h") == hand_ins, "{flags}");
        }
        let all: String = class.files("fb").values().map(|it| String::from_utf8_lossy(it)).collect();
        prop_assert!(planted.iter().all(|text| all.contains(text)), "{names:?}");
    }
}
