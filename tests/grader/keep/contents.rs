//! What a folder of feedback holds.

use std::collections::BTreeMap;

use crate::support::Program::{Bishop, Spiral};
use crate::support::replay::recording;
use crate::support::scripts::{Class, WRONG_BISHOP};

#[test]
#[ignore = "slow"]
fn feedback_fits_in_a_mail() {
    let class = Class::of(
        Bishop,
        &[("h/ada", "yes '<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<< &' | head -c 500000; echo the end")],
    );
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
    let class = Class::of(Bishop, &[("h/ada", script)]);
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
    let page = &recording(&class.read("fb/ada/01-north-west.html"))["student"];
    let (first, lines) = (page["firstLine"].as_u64().unwrap(), page["lines"].as_array().unwrap());
    assert!(page["isFileCut"] == true && first > 100 && lines.contains(&"No path".into()));
    assert!((first..).zip(lines).all(|(number, line)| kept[&number] == *line));
    let ends = [1, page["lineCount"].as_u64().unwrap()].map(|number| kept[&number].trim());
    assert_eq!(ends, ["Hello 1", "Bye 900"]);
}

#[test]
fn a_kept_rerun_command_works_from_the_students_folder_or_is_left_out() {
    let class = Class::of(Bishop, &[("h/ada", WRONG_BISHOP)]);
    class.write("week5.txt", "s*\n*e\n");
    class.grade("--in $PWD/h/ada --also $PWD/week5.txt --keep fb");
    let again = "bishop grade --in=. --seed 1 --case 1 -- sh run";
    assert!(class.read("fb/ada/report.txt").contains(&format!("again:\n  {again}\n")));
    assert!(class.sh(&format!("cd h/ada; {again}")).out.contains("\nFAIL  1"));
    class.sh("bishop grade --in h/ada --keep fb -- sh $PWD/h/ada/run");
    assert!(!class.read("fb/ada/report.txt").contains("run it again"));
}

#[test]
fn where_every_case_fails_in_one_way_three_are_kept() {
    let class = Class::of(Bishop, &[("h/ada", "kill -SEGV $$"), ("h/bo", WRONG_BISHOP)]);
    class.grade("--in h/* --keep fb");
    class.sh("ls fb/ada/*.html | wc -l").prints(0, "3\n");
    let says_so = |report| class.read(report).contains("have the same kind of problem");
    assert!(says_so("fb/ada/report.txt") && !says_so("fb/bo/report.txt"));
}

#[test]
fn a_report_shows_none_of_the_teachers_folders() {
    let class = Class::of(Spiral, &[("private/h/ada", "pwd -P >&2; kill -SEGV $$")]);
    class.grade("--in private/h/ada --keep fb");
    assert!(class.read("fb/ada/report.txt").contains("/_/ada\n"));
    class.sh("grep -rl private fb").prints(1, "");
}
