//! A term of two assignments, with a resubmission, a renamed class, and a student with options.

use crate::support::Program::Mouse;
use crate::support::scripts::{Class, RIGHT_MOUSE};

const LACKS_A_MOVE: &str = "mouse $1 --file $2 --moves e,se,s";
const WANTS_A_CHOICE: &str = "read choice; test \"$choice\" = go && mouse $1 --file $2";

/// Grades the mouse or the moor, and holds each report against its row. Returns each student's
/// mark, most mark and review.
fn grade(class: &Class, assignment: &str, flags: &str, reports: &str) -> Vec<[String; 3]> {
    let graded = class.sh(&format!(
        "mouse {assignment} grade {flags} --keep fb --format csv -- sh run '{assignment}' {{}}"
    ));
    assert_eq!(graded.err, "");
    let mut rows = Vec::new();
    for row in graded.out.lines().skip(1) {
        let name = row.split(['/', ',']).nth(1).unwrap();
        let report = class.read(&reports.replace("NAME", name));
        let (front, rest) = row.rsplit_once(",100,").filter(|it| it.1.contains(',')).unwrap();
        let (mark, (review, most)) =
            (front.rsplit(',').next().unwrap(), rest.rsplit_once(',').unwrap());
        let range = if mark == most { mark.into() } else { format!("{mark} to {most}") };
        assert!(report.contains(&format!("\nMark: {range} of 100")), "{report}");
        assert_eq!(report.contains("\nReview: "), !review.is_empty(), "{report}");
        rows.push([mark, most, review].map(String::from));
    }
    rows
}

#[test]
#[ignore = "slow"]
fn a_term_runs_to_its_end_with_nothing_lost_or_out_of_date() {
    let class = Class::of(Mouse, &[("h/ada", LACKS_A_MOVE), ("h/bo", WANTS_A_CHOICE)]);
    let mice = |flags: &str| grade(&class, "", flags, "fb/NAME/report.txt");
    let moors = |flags: &str| grade(&class, "moor", flags, "fb/NAME/moor/report.txt");
    assert_eq!(mice("--in h/*")[1][..2], ["0", "100"]);
    let first = class.files("fb");
    moors("--in h/*");
    assert!(first.iter().all(|(name, bytes)| class.read(name).as_bytes() == bytes));

    let decide = |folder: &str, comment: &str| {
        let rows = format!("{folder}/ada,40,{comment},\n{folder}/bo,,,--stdin 'go\\n'\n");
        class.write("d.csv", &format!("submission,mark,comment,options\n{rows}"));
    };
    decide("h", "Five moves are missing");
    let moor_feedback = class.files("fb/*/moor");
    assert_eq!(mice("--in h/* --decisions d.csv"), [["40", "40", ""], ["100", "100", ""]]);
    assert!(
        class.read("fb/bo/report.txt").contains("Options for this submission: --stdin 'go\\n'\n")
    );
    assert!(class.files("fb/*/moor") == moor_feedback);

    // The review stays open through a run with no decisions, and a new name for the class.
    class.write("h/ada/run", RIGHT_MOUSE);
    let reopened = "\"the submission has changed since its mark was decided, and its automatic mark is now 100 of 100; change its row in the decisions\"";
    assert_eq!(mice("--in h/* --decisions d.csv")[0], ["40", "100", reopened]);
    mice("--in h/*");
    class.sh("mv h h2");
    decide("h2", "Five moves are missing");
    assert_eq!(mice("--in h2/* --decisions d.csv")[0], ["40", "100", reopened]);
    decide("h2", "The second try was too late");
    assert_eq!(mice("--in h2/* --decisions d.csv")[0], ["40", "40", ""]);

    assert_eq!(moors("--in h2/bo --decisions d.csv"), [["100", "100", ""]]);
    class
        .sh("ls -A fb fb/ada")
        .prints(0, "fb:\nada\nbo\n\nfb/ada:\n.kept.json\nmoor\nreport.txt\n");
}
