//! A decision stays with its own assignment.

use serde_json::{Value, json};

use crate::support::Program::Spiral;
use crate::support::scripts::Class;

/// `both` has the sources of two programs, and `one` those of one program in two files.
fn class() -> Class {
    let class = Class::of(Spiral, &[("both", "spiral"), ("one", "spiral"), ("moor", "")]);
    for file in ["both/spiral.c", "both/mouse.c"] {
        class.write(file, "int main(void) { return 0; }");
    }
    class.write("one/main.py", "import m\nm.go()\n");
    class.write("one/m.py", "import math\nprint(math.pi)\n");
    class
}

fn graded(class: &Class, folder: &str, decisions: &str) -> Value {
    class.write("d.csv", decisions);
    let run = class.grade(&format!("--in {folder} --decisions d.csv --format json"));
    assert_eq!(run.status, Some(0), "{run:?}");
    run.json().remove(0)
}

#[test]
fn a_row_applies_only_to_its_assignment() {
    let (class, header) = (class(), "submission,assignment,mark,comment\n");
    let result = graded(&class, "both", &format!("{header}both,Mouse,30,Lost\n"));
    assert_eq!([&result["mark"], &result["decision"]], [&json!(100.0), &Value::Null]);
    let rows = "both,,10,Any\nboth,mouse,300,Lost\nboth,SPIRAL,70,Dizzy\n";
    let result = graded(&class, "both", &format!("{header}{rows}"));
    assert_eq!([&result["mark"], &result["review"]], [&json!(70.0), &json!([])]);
    assert_eq!(result["decision"]["comment"], "Dizzy");

    for (rows, cause) in [
        ("both,spiral,1,\nboth,spiral,2,", "line 3: line 2 has decided `both` already"),
        ("both,spiral,1,\none,spirall,2,", "line 3: `spirall` is no assignment"),
    ] {
        class.write("d.csv", &format!("{header}{rows}\n"));
        class.grade("--in both --decisions d.csv").is_refused(cause);
    }
}

#[test]
fn a_row_with_no_assignment_closes_the_review_only_of_a_single_program() {
    let class = class();
    // A stored file may have a column of that name for the teacher's own use.
    for decisions in [
        "submission,mark\nboth,30\none,30\n",
        "submission,assignment,mark\nboth,week 5,30\none,week 5,30\n",
    ] {
        let [one, both] = ["one", "both"].map(|folder| graded(&class, folder, decisions));
        assert_eq!(
            [&one["mark"], &one["mark_at_most"], &both["mark"], &both["mark_at_most"]],
            [30.0, 30.0, 30.0, 100.0]
        );
        assert_eq!(one["review"], json!([]));
        assert!(both["review"][0].as_str().unwrap().contains("in the column assignment"), "{both}");
    }
}

#[test]
fn the_options_and_the_mark_of_a_row_that_is_not_in_the_run_are_passed_over() {
    let decisions =
        "submission,assignment,mark,options\nmoor,,150,--open 1\none,moor,150,--open 1\n";
    assert_eq!(graded(&class(), "one", decisions)["mark"], 100.0);
}

#[test]
fn our_own_marks_are_no_decisions() {
    let class = class();
    class.write("marks.csv", &class.grade("--in one --format csv").out);
    class.sh("cut -d , -f 1,11,14 marks.csv > fewer.csv");
    for file in ["marks.csv", "fewer.csv"] {
        let refused = class.grade(&format!("--in one --decisions {file}"));
        refused.is_refused("line 1: this looks like the marks that grade has written");
    }
}

#[test]
fn a_column_may_be_named_in_the_plural() {
    let decision = &graded(&class(), "one", "Submission,Marks,Comments\none,7,Good\n")["decision"];
    assert_eq!([&decision["mark"], &decision["comment"]], [&json!(7.0), &json!("Good")]);
}
