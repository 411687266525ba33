//! What a student is told of a bishop is true of that student's program.

use serde_json::{Value, json};

use crate::support::Program::Bishop;
use crate::support::replay::recording;
use crate::support::root;
use crate::support::scripts::Class;

/// The start is on the diagonal. In a mirror, a probe to the south-west lands on `e`.
const DIAGONAL: &str = "*****\n***e*\n**s**\n*****\n*****\n";

fn verdict(maze: &str, output: &str) -> Value {
    Bishop.run_on_files(&["verify", "--format", "json"], &[maze, output]).json().remove(0)
}

fn page(maze: &str, output: &str) -> Value {
    recording(&Bishop.run_on_files(&["verify", "--format", "html"], &[maze, output]).out)
}

#[test]
fn a_search_that_lacks_a_move_is_not_read_in_a_mirror() {
    for ending in
        ["  (3,1)\n  (3,3)\nNo path\n", "  (3,3)\n  (3,1)\nNo path\n", "  (3,1)\n  (3,3)\nBye\n"]
    {
        let verdict = verdict(DIAGONAL, &format!("(2,2)\n  (1,1)\n{ending}"));
        let reason = verdict["reason"].as_str().unwrap();
        assert!(reason.contains("from <2,2> it could move north-east to <1,3>"), "{verdict}");
    }
    let with_the_column_first = "(2,2)\n  (3,1)\n    (4,0)\n****e\n***o*\n**s**\n";
    assert_eq!(verdict("****e\n*** *\n**s**\n", with_the_column_first)["outcome"], "unsure");
}

#[test]
#[ignore = "needs Python"]
fn a_start_on_the_diagonal_is_read_as_on_the_other_boards() {
    let class = Class::of(Bishop, &[]);
    // In a mirror, the second maze is searched to its end.
    class.write("1.txt", DIAGONAL);
    class.write("2.txt", "e****\n*** *\n**s**\n*****\n*****\n");
    let folder = root().join("tests/handins/kinds/bishop/wrong-lacks-north-east");
    let report =
        class.sh(&format!("bishop grade --also 1.txt 2.txt --in '{}'", folder.display())).out;
    assert!(report.contains("FAIL 26") && report.contains("FAIL 27"), "{report}");
    assert!(report.contains("every failure fits a search that never moves north-east"), "{report}");
}

#[test]
fn positions_are_named_as_the_program_numbers_them() {
    let maze = "**s***\n* ****\n** ***\n* *e**\n";
    let trace = "(1,3)\n  (2,2)\n    (3,3)\n";
    for (output, sentence) in [
        (format!("{trace}No path\n"), "from <3,3> it could move south-east to <4,4>"),
        (format!("{trace}      (3,4)\n"), "a move from <3,3>, and to <3,4> that is east"),
        (format!("{trace}      (2,4)\n        (3,5)\n"), "moves on from <2,4>, which is blocked"),
        (format!("{trace}      (4,4)\n**s***\n*o****\n**o***\n*o*e**\n"), "`o` at <4,2>"),
        ("(3,1)\n  (2,2)\n    (3,3)\n      (2,4)\nNo path\n".into(), "south-east to <4,4>"),
    ] {
        let page = page(maze, &output);
        assert!(page["verdict"].as_str().unwrap().contains(sentence), "{}", page["verdict"]);
        assert_eq!(page["student"]["origin"], 1);
        assert_eq!(page["student"]["isSwapped"], output.starts_with("(3,1)"));
    }
}

#[test]
fn an_example_is_numbered_as_the_program_is() {
    let counts_from_1 = r#"bishop $1 | awk -F '[<,>]' '/</ { print $1 "<" $2 + 1 "," $3 + 1 ">"; next } { gsub(/A/, "path"); print }'"#;
    let class = Class::of(Bishop, &[("h/ada", counts_from_1)]);
    class.write("m.txt", "s**\n* *\n**e\n");
    class.grade("--in h/ada --keep fb --also m.txt --case 26");
    let page = recording(&class.read("fb/ada/26-m-txt.html"));
    assert_eq!(page["student"]["origin"], 1);
    assert_eq!(
        page["student"]["example"].as_array().unwrap()[..3],
        ["(1,1)", "  (2,2)", "    (3,3)"]
    );
}

#[test]
fn a_depth_that_is_never_lowered_is_a_fault_of_indentation() {
    // A ring of four cells, and a goal that cannot be reached.
    let ring = "*s***\n * **\n* **e\n";
    for cells in [
        // It unmarks, and so goes round the ring both ways.
        &["0,1", "1,0", "2,1", "1,2", "1,2", "2,1", "1,0"][..],
        // It prints the marked cells that it turns back from.
        &["0,1", "1,0", "0,1", "2,1", "1,0", "1,2", "0,1", "2,1", "1,2"],
    ] {
        let line = |(depth, cell): (usize, &&str)| format!("{}({cell})\n", "  ".repeat(depth));
        let output: String = cells.iter().enumerate().map(line).collect();
        let verdict = verdict(ring, &output);
        assert_eq!(
            [&verdict["code"], &verdict["parts"]["search"]],
            [&json!("indentation"), &json!(true)],
            "{verdict}"
        );
    }
    let never_marks = "(0,1)\n  (1,0)\n    (0,1)\n      (1,0)\n        (0,1)\n";
    assert_eq!(verdict(ring, never_marks)["code"], "loop");
}

#[test]
fn a_crash_at_the_border_says_so() {
    let error = "IndexError: list index out of range\n";
    for (trace, words, wrong) in [
        ("(0,1)\n  (-1,0)\n", "its last position, <-1,0>, is off the board", json!([-1, 0])),
        ("(0,1)\n  (1,0)\n", "an index is outside its array", Value::Null),
    ] {
        let page = page("*s*\n **\n*e*\n", &format!("{trace}{error}"));
        assert!(page["verdict"].as_str().unwrap().contains(words), "{}", page["verdict"]);
        assert_eq!(page["flag"]["to"], wrong);
    }
}

#[test]
fn a_no_below_a_wrong_trace_counts_in_any_language() {
    for (ending, is_right) in [("No path", true), ("Aucun chemin.", true), ("Fin.", false)] {
        let verdict = verdict("s**e\n* **\n", &format!("(0,0)\n{ending}\n"));
        assert_eq!([&verdict["parts"]["answer"], &verdict["parts"]["search"]], [is_right, false]);
    }
}

#[test]
fn a_trace_that_ends_by_leaving_the_board_is_told_so() {
    let verdict = verdict("*s*\n * \n**e\n", "(0,1)\n  (1,0)\n    (2,-1)\nMade it!\n");
    let reason = verdict["reason"].as_str().unwrap();
    assert!(reason.starts_with("the trace ends at line 3, off the board at <2,-1>,"), "{reason}");
}
