//! Each submission keeps a folder of its own, also from an older release.

use crate::support::Program::{Bishop, Spiral};
use crate::support::scripts::{Class, RIGHT_BISHOP, WRONG_BISHOP, WRONG_SPIRAL};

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
fn a_submission_keeps_its_folder_from_run_to_run() {
    let folders = ["h/a/hw", "h/b/hw", "h/c/hw", "x/smith", "y/smith"];
    let class = Class::of(Bishop, &folders.map(|folder| (folder, RIGHT_BISHOP)));
    for names in ["h/*/hw", "h/c/hw h/b/hw", "$PWD/h/c/hw/", "x/smith", "y/smith", "./x/smith"] {
        class.grade(&format!("--in {names} --keep fb"));
    }
    let expected = "fb/a-hw/report.txt:Report on a/hw\nfb/b-hw/report.txt:Report on b/hw
fb/c-hw/report.txt:Report on c/hw\nfb/smith/report.txt:Report on x/smith
fb/y-smith/report.txt:Report on y/smith\n";
    class.sh("grep 'Report on' fb/*/report.txt").prints(0, expected);
}

#[test]
fn a_copied_class_gets_folders_of_its_own_and_a_note_names_both() {
    let class = Class::of(Bishop, &[("h/ada", RIGHT_BISHOP)]);
    class.grade("--in h/ada --keep fb");
    class.sh("cp -r h h2");
    let note = class.grade("--in h2/ada --keep fb").err;
    assert!(note.starts_with("note: fb/ada stays the feedback on /"), "{note}");
    assert!(note.ends_with("/h/ada; that on h2/ada is in fb/h2-ada\n"), "{note}");
    assert!(!class.read("fb/ada/.kept.json").contains("ada"));
}

#[test]
fn the_feedback_of_a_namesake_who_has_left_is_set_aside() {
    let class = Class::of(Bishop, &[("x/smith", WRONG_BISHOP), ("y/smith", RIGHT_BISHOP)]);
    class.grade("--in x/smith --keep fb");
    let before = class.files("fb");
    class.sh("rm -r x");
    assert!(class.grade("--in y/smith --keep fb").err.contains("now fb/.set-aside-1/smith"));
    assert!(class.files("fb/.set-aside-1").values().eq(before.values()));
}

#[test]
fn an_older_ledger_keeps_its_student_and_its_files_are_set_aside() {
    for folder in ["h", "renamed"] {
        let class = Class::of(Spiral, &[(&format!("{folder}/ada"), WRONG_SPIRAL)]);
        OLDER_FEEDBACK.iter().for_each(|(file, text)| class.write(file, text));
        let before = class.files("fb");
        let notes = class.grade(&format!("--in {folder}/ada --keep fb")).err;
        let note =
            "note: fb/ada may be about another submission, so it is now fb/.set-aside-1/ada\n";
        assert_eq!(notes, note);
        assert!(class.files("fb/.set-aside-1").values().eq(before.values()));
        assert!(class.read("fb/ada/report.txt").contains("FAIL"));
    }
}

#[test]
fn a_namesake_gets_nothing_of_another_assignment_or_of_the_teachers_notes() {
    let class = Class::of(Spiral, &[("autumn/smith", WRONG_SPIRAL), ("spring/smith", "spiral")]);
    class.grade("--in autumn/smith --keep fb");
    class.sh(
        "mouse grade --runs 1 --in autumn/smith --keep fb -- true; echo Resit > fb/smith/notes",
    );
    let before = class.files("fb");
    class.sh("mkdir archive; mv autumn archive");
    class.grade("--in spring/smith --keep fb");
    class.sh("ls -A fb/smith").prints(0, ".kept.json\nreport.txt\n");
    assert!(class.files("fb/.set-aside-1").values().eq(before.values()));
}

#[test]
fn a_folder_that_an_earlier_release_shared_between_two_students_is_set_aside() {
    let class = Class::of(Spiral, &[("autumn/smith", WRONG_SPIRAL), ("spring/smith", "spiral")]);
    class.grade("--in autumn/smith --keep fb");
    class.sh("mouse grade --runs 1 --in autumn/smith --keep fb -- true; rm -r autumn");
    class.grade("--in spring/smith --keep fb");
    class.sh("mv fb/.set-aside-1/smith/mouse fb/smith");
    class.grade("--in spring/smith --keep fb");
    class
        .sh("ls fb/smith fb/.set-aside-2/smith")
        .prints(0, "fb/.set-aside-2/smith:\nmouse\nreport.txt\n\nfb/smith:\nreport.txt\n");
}

#[test]
fn a_submission_that_is_moved_and_changed_has_its_review_opened() {
    let class = Class::of(Spiral, &[("h/ada", WRONG_SPIRAL)]);
    class.write("d.csv", "submission,mark\nh/ada,30\n");
    class.grade("--in h/ada --keep fb --decisions d.csv");
    class.sh("mv h h2; echo spiral > h2/ada/run; sed -i s/^h/h2/ d.csv");
    for _ in 0..2 {
        let report = class.grade("--in h2/ada --keep fb --decisions d.csv").out;
        assert!(report.starts_with("Mark: 30 to 100 of 100\n"), "{report}");
    }
}
