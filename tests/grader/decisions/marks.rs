//! The marks and comments in a teacher's decisions.

use serde_json::{Value, json};

use crate::support::Program::Bishop;
use crate::support::scripts::{Class, RIGHT_BISHOP, UNSURE_BISHOP};

/// It indents twice as far as it should.
const WIDE: &str = r"bishop $1 | sed 's/^\( *\)Con/\1\1Con/'";

fn column(csv: &str, from_the_end: usize) -> Vec<&str> {
    csv.lines().skip(1).map(|row| row.rsplit(',').nth(from_the_end).unwrap()).collect()
}

#[test]
#[ignore = "slow"]
fn a_term_from_the_submissions_to_the_gradebook() {
    let class = Class::of(
        Bishop,
        &[("h/a", RIGHT_BISHOP), ("h/b", UNSURE_BISHOP), ("h/c", "echo hello"), ("h/d", WIDE)],
    );
    let first = class.grade("--in h/* --keep fb --format json").json();
    let text = class.grade("--in h/*").out;
    assert!(
        text.contains("\nFinal: 2 of 4 marks\n")
            && text.contains("\n  h/b, mark 75 to 100 of 100\n"),
        "{text}"
    );

    let decisions =
        "submission,mark,comment\nh/b,100,\"Right, in its own way\"\nh/c,12.5,No search\n";
    class.write("decisions.csv", decisions);
    class.write("h/late/run", RIGHT_BISHOP);
    let flags = "--in h/* --keep fb --decisions decisions.csv --format";
    let second = class.grade(&format!("{flags} json")).json();
    assert!(first[0] == second[0] && first[3] == second[3]);
    let decision = json!({"mark": 100.0, "comment": "Right, in its own way", "judged_mark": 75.0, "judged_mark_at_most": 100.0});
    assert_eq!(
        [&second[1]["decision"], &second[1]["review"], &second[1]["cases"]],
        [&decision, &json!([]), &first[1]["cases"]]
    );

    let csv = class.grade(&format!("{flags} csv"));
    assert_eq!((csv.status, class.read("decisions.csv").as_str()), (Some(1), decisions));
    assert_eq!(column(&csv.out, 0)[..3], ["100", "100", "12.5"]);
    for (result, row) in second.iter().zip(csv.out.lines().skip(1)) {
        let [mark, most] = ["mark", "mark_at_most"].map(|key| result[key].as_f64().unwrap());
        let range = if mark < most { format!("{mark} to {most}") } else { format!("{mark}") };
        let report =
            class.read(&format!("fb/{}/report.txt", &result["submission"].as_str().unwrap()[2..]));
        assert!(
            row.contains(&format!(",{mark},100,")) && row.ends_with(&format!(",{most}")),
            "{row}"
        );
        assert!(report.contains(&format!("\nMark: {range} of 100")), "{report}");
    }
    let start = "Report on h/b\n\nMark: 100 of 100\n  Right, in its own way\nYour teacher has decided this mark. The automatic mark was 75 to 100 of 100.\n";
    assert!(class.read("fb/b/report.txt").starts_with(start));
}

#[test]
fn decisions_are_read_as_spreadsheets_save_them() {
    let class = Class::of(Bishop, &[("a", "echo"), ("other", "")]);
    for text in [
        "\u{feff}Submission;MARK;Comment\r\n;;\r\n./a/;7,5;\"so; so\"\r\nother;1;\r\n",
        "\nname,comment,mark,submission,\nAda,so; so,\"7,5\",a,\n\n",
        "submission\tmark\tcomment\na\t 7.5\tso; so",
    ] {
        class.write("d.csv", text);
        let result: &Value = &class.grade("--in a --decisions d.csv --format json").json()[0];
        assert_eq!(
            [&result["mark"], &result["decision"]["comment"]],
            [&json!(7.5), &json!("so; so")]
        );
    }
}

#[test]
fn a_bad_decision_is_an_error_with_its_line_before_anything_runs() {
    let class = Class::of(Bishop, &[("a", "echo >> ../runs"), ("b", "")]);
    class.write("runs", "");
    for (rows, cause) in [
        ("\n\nnobody,1,", "line 4: there is no folder `nobody`"),
        ("a,1,\"two\nlines\"\n./a,2,", "line 4: line 2 has decided `./a` already"),
        ("a,20.5,", "line 2: `20.5` is no number from 0 to 20"),
        ("a,NaN,", "`NaN` is no number"),
        ("a,7,5,good", "line 2: this row has more cells"),
        ("a,7,\"good\nb,8,fine", "line 2: a `\"` is never closed"),
        ("a,7,\"good\nb,8,\"so, so\"", "line 2: a `\"` is never closed"),
        ("a,7,\"good\nb,8,a margin of 2\"", "line 2: a `\"` is never closed"),
        (",7,", "line 2: there is no folder ``"),
    ] {
        class.write("d.csv", &format!("submission,mark,comment\n{rows}\n"));
        class.grade("--in a --points 20 --decisions d.csv").is_refused(cause);
    }
    for text in ["a,7,good\n", "submission,grade,comment\na,7,good\n"] {
        class.write("d.csv", text);
        class.grade("--in a --decisions d.csv").is_refused("must name the columns");
    }
    assert_eq!(class.read("runs"), "");
    class.grade("--in a");
    assert_ne!(class.read("runs"), "");
}

#[test]
fn a_comment_alone_decides_no_mark() {
    let class = Class::of(Bishop, &[("b", UNSURE_BISHOP)]);
    class.write("d.csv", "submission,comment\nb,See me\n");
    let report = class.grade("--in b --decisions d.csv").out;
    assert!(report.contains("\nReview: "), "{report}");
    assert!(
        report.starts_with("Mark: 75 to 100 of 100\nYour teacher says:\n  See me\n"),
        "{report}"
    );
}

#[test]
fn names_that_are_no_utf8_stay_apart_and_can_be_decided() {
    let class = Class::of(Bishop, &[("first", RIGHT_BISHOP)]);
    class.sh(r"mkdir h; for name in $'\xC0\xED\xFF' $'\xCE\xEB\xFF' $'\xDF\xED\xE0'; do cp -r first h/$name; done");
    class.write("d.csv", "submission,mark\nh/%CE%EB%FF,40\n");
    let rows = "LC_ALL=C; bishop grade --in h/* --keep fb --decisions d.csv --format csv -- sh run";
    let expected = "submission,mark\nh/%C0%ED%FF,100\nh/%CE%EB%FF,40\nh/%DF%ED%E0,100\n";
    class.sh(&format!("{rows} | cut -d , -f 1,11")).prints(0, expected);
    let expected =
        "fb/%C0%ED%FF/report.txt:Mark: 100 of 100\nfb/%CE%EB%FF/report.txt:Mark: 40 of 100
fb/%DF%ED%E0/report.txt:Mark: 100 of 100\n";
    class.sh("LC_ALL=C; grep ^Mark fb/*/report.txt").prints(0, expected);
}
