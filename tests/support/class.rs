//! Holds `verify` and `grade` against the class of model students.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

use super::students::maze::{COURSES, Course, Student};
use super::{NAME, Run, root, run_in, run_on_files};

pub fn course(name: &str) -> &'static Course {
    COURSES.iter().find(|course| course.name == name).unwrap()
}

/// The model students as a program of their own.
pub fn student_program() -> &'static str {
    static PROGRAM: OnceLock<String> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let name = format!("student-for-{NAME}{}", std::env::consts::EXE_SUFFIX);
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
        std::fs::rename(built, &program).unwrap();
        program.to_str().unwrap().into()
    })
}

/// Runs `FLAGS -- student ARGS` in `folder`.
pub fn grade_in(folder: &Path, flags: &[&str], args: &str) -> Run {
    run_in(
        folder,
        flags.iter().copied().chain(["--", student_program()]).chain(args.split_whitespace()),
    )
}

pub fn grade(flags: &str, args: &str) -> Run {
    grade_in(&root(), &flags.split_whitespace().collect::<Vec<_>>(), args)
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
        let verdicts =
            run_on_files(&[command, &["--format", "json"], last].concat(), &files).json();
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
    let graded =
        grade_in(&root(), &flags, &format!("{} {style} {bug} {number} {file}", course.name));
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
/// its path or its denial, or counts from 1, gives no witness, and is unsure.
pub fn assert_bugs_are_caught(course: &Course, flags: &[&str], file: &str) {
    for bug in course.bugs() {
        let gives_no_witness = ["silent", "counts-from-one"].contains(&bug)
            || bug == "shows-no-path" && course.name != "bishop";
        for number in 0..if bug == "lacks-a-move" { course.moves.len() } else { 2 } {
            let student = (course.styles()[0], bug, number);
            let due = if gives_no_witness { "unsure" } else { "fail" };
            assert_eq!(outcome(course, flags, student, file), due, "{student:?}");
        }
    }
}

/// Each saved output gets the outcome that it is filed under. `verify` gives the command for an
/// output's file, whose name has what it was run on between two dots.
pub fn assert_filed_outcomes(assignment: &str, verify: impl Fn(&Path, &str) -> String) {
    for outcome in ["pass", "fail", "unsure"] {
        let folder = Path::new("tests/handins/outputs").join(outcome).join(assignment);
        let names =
            std::fs::read_dir(root().join(&folder)).unwrap().map(|file| file.unwrap().file_name());
        for file in
            names.map(|name| folder.join(name)).filter(|file| file.extension().unwrap() == "out")
        {
            let input = file.to_str().unwrap().split('.').nth(1).unwrap();
            let judged =
                super::run(&format!("{} {} --format json", verify(&file, input), file.display()));
            assert_eq!(judged.json()[0]["outcome"], outcome, "{judged:?}");
        }
    }
}

/// The saved programs that search with a loop.
const ITERATIVE: [&str; 8] = ["b06", "b28", "b49", "m07", "m49", "s05", "s25", "s47"];

/// Each saved program is built from its folder, and gets the outcome that it is filed under. A later
/// run with more jobs gives the same result. `grade` is the command up to its flags.
pub fn assert_filed_programs(assignment: &str, grade: &str) {
    let mut folders = Vec::new();
    for outcome in ["pass", "fail", "unsure"] {
        let filed =
            std::fs::read_dir(root().join("tests/handins/programs").join(outcome).join(assignment));
        let names = filed
            .into_iter()
            .flatten()
            .map(|folder| folder.unwrap().file_name().into_string().unwrap());
        folders.extend(names.map(|name| (outcome, format!("{outcome}/{assignment}/{name}"))));
    }
    let flags =
        grade.split(' ').chain(["--seed", "1", "--timeout", "60", "--format", "json", "--in"]);
    let args: Vec<&str> = flags.chain(folders.iter().map(|(_, folder)| folder.as_str())).collect();
    let [first, second] = ["1", "2"].map(|jobs| {
        // So that a program which takes its seed from the clock gets another.
        std::thread::sleep(std::time::Duration::from_secs(1));
        run_in(&root().join("tests/handins/programs"), [&args[..], &["--jobs", jobs]].concat())
    });
    assert!(!folders.is_empty() && first.json().len() == folders.len(), "{first:?}");
    for ((outcome, folder), result) in folders.iter().zip(first.json()) {
        assert_eq!(result["outcome"], *outcome, "{result}");
        assert_eq!(result["mark"] == 100.0, *outcome == "pass", "{result}");
        let is_iterative = ITERATIVE.iter().any(|name| folder.ends_with(name));
        assert_eq!(result["review"].to_string().contains("no recursion"), is_iterative, "{result}");
    }
    assert!(first.out == second.out);
}
