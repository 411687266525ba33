//! A habit in every case is a convention, and one in only some is a fault.

use serde_json::Value;

use crate::support::shell::sh;

/// Grades `mouse FLAGS`, whose path is rewritten by an awk `rule` for each position.
fn graded(flags: &str, rule: &str) -> Value {
    let script = format!(
        r#"mouse --file $0 {flags} --format json | grep -o '"path":\[\[.*\]\]' |
           grep -o '[0-9]*,[0-9][0-9]*' | awk -F, '{rule} END {{ print NR ? "" : "No path" }}'
           echo Thank you; echo for playing; echo Goodbye"#
    );
    sh("mouse grade --seed 1 --format json -- sh -c \"$(cat)\" {}", script).json().remove(0)
}

#[test]
fn one_habit_in_every_case_is_a_convention() {
    for (rule, remark) in [
        (r#"{ printf "(%d,%d) ", $1 + 1, $2 + 1 }"#, "it counts from 1"),
        (r#"{ printf "(%d,%d) ", $2, $1 }"#, "it puts the column first"),
        (r#"NR > 1 { printf "(%d,%d) ", $1, $2 }"#, "its list leaves out the start"),
        (r#"{ printf last; last = "(" $0 ") " }"#, "its list leaves out the goal"),
    ] {
        let right = graded("", rule);
        assert!(right["mark"] == 100.0 && right.to_string().contains(remark), "{right}");
        assert_eq!(graded("--moves se,e,s,sw,n,w,nw", rule)["outcome"], "fail", "{rule}");
    }
}

#[test]
fn a_habit_in_only_some_cases_is_no_convention() {
    let mixed = r#"{ if (NR > 6) printf "(%d,%d) ", $2, $1; else printf "(%d,%d) ", $1, $2 }"#;
    assert_eq!(graded("", mixed)["outcome"], "fail");
}

#[test]
fn what_is_quoted_as_unread_changes_from_board_to_board() {
    let result = graded("", r#"{ printf "%c%c ", 70 + $1, 102 + $2 }"#);
    let reason = result["cases"][0]["reason"].as_str().unwrap();
    assert!(reason.contains("line 1, `Ff ") && !reason.contains("Goodbye"), "{reason}");
}
