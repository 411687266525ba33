//! Holds `verify` and `grade` against the class of model students.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

use super::Program::{self, Bishop};
use super::students::course::Course;
use super::students::maze::Student;
use super::{Run, program_for, root};

/// The model students as a program of their own.
pub fn student_program() -> &'static str {
    static PROGRAM: OnceLock<String> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let name = format!("student{}", std::env::consts::EXE_SUFFIX);
        let (program, own) = (
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(name),
            tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        );
        // Another test process may be running the last build, so the new one is moved into place.
        let built: PathBuf = own.path().join(program.file_name().unwrap());
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        assert!(
            rustc
                .args(["--edition", "2024", "tests/students/main.rs", "-o"])
                .arg(&built)
                .current_dir(root())
                .status()
                .unwrap()
                .success()
        );
        fs::rename(built, &program).unwrap();
        program.to_str().unwrap().into()
    })
}

/// Runs `PROGRAM FLAGS -- student ARGS` in `folder`.
pub fn grade_in(program: Program, folder: &Path, flags: &[&str], args: &str) -> Run {
    program.run_in(
        folder,
        flags.iter().copied().chain(["--", student_program()]).chain(args.split_whitespace()),
    )
}

pub fn grade(program: Program, flags: &str, args: &str) -> Run {
    grade_in(program, &root(), &flags.split_whitespace().collect::<Vec<_>>(), args)
}

/// The names of the parts that are false.
pub fn failed_parts(verdict: &Value) -> BTreeSet<&str> {
    let parts = verdict["parts"].as_object().unwrap().iter();
    parts.filter(|part| *part.1 == false).map(|part| part.0.as_str()).collect()
}

/// On random boards, every style passes with every order of moves. `verify` is the command, up to
/// the board's file unless the students show their own.
pub fn assert_right_work_passes(course: &Course, verify: &[&str], has_own_board: bool) {
    let (command, last) = verify.split_at(verify.len() - 1);
    for seed in 0..120 {
        let board = course.random_board(2 + seed % 6, 2 + seed / 6 % 7, seed as u64);
        let work = |(index, &style)| {
            Student { course, style, bug: "", number: seed * 7 + index }
                .solve(&board, has_own_board)
                .out
        };
        let outputs: Vec<String> = course.styles().iter().enumerate().map(work).collect();
        let board_file = (!has_own_board).then(|| course.text(&board));
        let files: Vec<&String> = board_file.iter().chain(&outputs).collect();
        let verdicts = program_for(course.name)
            .run_on_files(&[command, &["--format", "json"], last].concat(), &files)
            .json();
        assert_eq!(verdicts.len(), outputs.len());
        for (output, verdict) in outputs.iter().zip(verdicts) {
            assert_eq!(verdict["outcome"], "pass", "{verdict}\n{}\n{output}", course.text(&board));
        }
    }
}

/// What `grade` makes of one model student. `file` is what follows the student's arguments.
fn outcome(course: &Course, flags: &[&str], student: (&str, &str, usize), file: &str) -> Value {
    let (flags, (style, bug, number)) =
        ([flags, &["--seed", "1", "--format", "json"]].concat(), student);
    let graded = grade_in(
        program_for(course.name),
        &root(),
        &flags,
        &format!("{} {style} {bug} {number} {file}", course.name),
    );
    graded.json()[0]["outcome"].clone()
}

/// As real processes, every style passes `grade`, in at least so many `orders` of moves.
pub fn assert_right_students_pass(course: &Course, flags: &[&str], file: &str, orders: usize) {
    let styles = course.styles();
    // Stepping by a prime reaches all of 24 orders, and a spread of the 40,320.
    for index in 0..orders.max(styles.len()) {
        let student = (styles[index % styles.len()], "-", index * 1669);
        assert_eq!(outcome(course, flags, student, file), "pass", "{student:?}");
    }
}

/// On our boards every bug fails, with each move missing in turn. A program that merely leaves out
/// its path or its denial gives no witness, and is unsure. To count from 1 is a convention.
pub fn assert_bugs_are_caught(course: &Course, flags: &[&str], file: &str) {
    for bug in course.bugs() {
        let due = match bug {
            "counts-from-one" => "pass",
            "silent" => "unsure",
            "shows-no-path" if course.name != "bishop" => "unsure",
            _ => "fail",
        };
        for number in 0..if bug == "lacks-a-move" { course.moves.len() } else { 2 } {
            let student = (course.styles()[0], bug, number);
            assert_eq!(outcome(course, flags, student, file), due, "{student:?}");
        }
    }
}

pub const RIGHT_STUDENT: &str = "bishop plain - 0";

pub fn bishop_cases(flags: &str, args: &str) -> Vec<Value> {
    grade(Bishop, &format!("grade --format json {flags}"), args).json()[0]["cases"]
        .as_array()
        .unwrap()
        .clone()
}

/// A folder of submissions, each of which does as it is told.
pub fn class_with_roles(roles: &[(&str, &str)]) -> tempfile::TempDir {
    let class = tempfile::tempdir().unwrap();
    for (name, role) in roles {
        fs::create_dir(class.path().join(name)).unwrap();
        fs::write(class.path().join(name).join("role"), role).unwrap();
    }
    class
}
