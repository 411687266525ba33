//! Holds `verify` and `grade` against the class of model students.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

use super::students::maze::{COURSES, Course, Student, Work};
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
    verdict["parts"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|part| *part.1 == false)
        .map(|part| part.0.as_str())
        .collect()
}

/// If this board shows the bug: the parts that must fail, and the others that may. `sound` is the
/// work of the same student without the bug.
fn expected(student: Student, work: &Work, sound: &Work) -> Option<(&'static str, &'static str)> {
    let is_bishop = student.course.name == "bishop";
    let (has_path, has_moved) = (sound.found, work.entered.len() > 1);
    let shows_order = !student.has_trace()
        && !["marks", "second-mark", "flat-trace", "solution-matrix"].contains(&student.style);
    let is_a_list = shows_order && !student.style.contains("moves");
    let has_loose_end = work.path
        [1.min(work.path.len())..work.path.len().saturating_sub(1).max(1.min(work.path.len()))]
        .iter()
        .any(|&at| {
            work.path
                .iter()
                .filter(|&&other| work.is_move(at, other) || work.is_move(other, at))
                .count()
                < 2
        });
    let are_ends_apart = has_path && !work.is_move(sound.path[0], sound.path[sound.path.len() - 1]);
    let has_jump = work.path.windows(2).any(|pair| !work.is_move(pair[0], pair[1]));
    // A trace or a list of visits that never backs out is itself a list of the path.
    let is_path_in_trace = !is_bishop && (student.has_trace() || student.style == "flat-trace");
    match student.bug {
        "lacks-a-move" | "last-column" | "never-backs-out" | "lost-result"
            if has_path && !work.found =>
        {
            Some(("answer", "search path"))
        }
        "lacks-a-move" | "never-backs-out"
            if is_bishop && !has_path && student.style != "looks-first" =>
        {
            let cells = |work: &Work| work.entered.iter().copied().collect::<BTreeSet<_>>();
            (cells(work) != cells(sound)).then_some(("search", ""))
        }
        "through-walls" if !has_path && work.found => Some(("answer", "search path")),
        "through-walls" if is_bishop && work.has_left_a_wall => Some(("search", "path")),
        "through-walls" if is_a_list && work.path.iter().any(|&at| !work.is_open(at)) => {
            Some(("path", ""))
        }
        "keeps-dead-ends"
            if has_path && student.style != "unmarks" && work.path.len() > sound.path.len() =>
        {
            let is_only_mark = are_ends_apart || student.number.is_multiple_of(2);
            let is_visible = if is_bishop {
                is_only_mark
            } else if shows_order {
                is_a_list && has_jump && student.course.name != "moor"
            } else {
                has_loose_end && are_ends_apart && !is_path_in_trace
            };
            is_visible.then_some(("path", ""))
        }
        "says-no" if has_path => Some(("answer", "path search")),
        "says-yes" if !has_path => Some(("answer", "")),
        "crashes" => Some(("run", "")),
        "shows-no-path" if has_path && !is_path_in_trace && are_ends_apart => Some(("path", "")),
        "silent" if !has_path => Some((if work.out.is_empty() { "run" } else { "answer" }, "")),
        "wide-indent" | "flat"
            if has_moved
                && (are_ends_apart || !has_path)
                && !["solved", "looks-first", "rejected-too"].contains(&student.style) =>
        {
            Some(("indentation", ""))
        }
        "counts-from-one" => Some(("search", "answer path")),
        "breadth-first" if work.has_jumped && !work.found => Some(("search", "")),
        _ => None,
    }
}

/// On random boards, every style passes, and every bug that shows fails the expected parts.
/// `verify` is the command, up to the board's file unless the students show their own.
pub fn assert_fair_verdicts(course: &Course, verify: &[&str], has_own_board: bool) {
    let mut bugs_shown = BTreeSet::new();
    for seed in 0..120 {
        let board = course.random_board(2 + seed % 6, 2 + seed / 6 % 7, seed as u64);
        let bugs = [vec![""], course.bugs()].concat();
        let students = course.styles().iter().enumerate().flat_map(|(index, &style)| {
            bugs.iter().map(move |&bug| Student { course, style, bug, number: seed * 7 + index })
        });
        let judged = students.filter_map(|student| {
            // Unmarking through walls would take for ever.
            let is_endless = student.style == "unmarks"
                && ["through-walls", "lost-result"].contains(&student.bug);
            let work = (!is_endless).then(|| student.solve(&board, has_own_board))?;
            let parts = if student.bug.is_empty() {
                ("", "")
            } else {
                expected(student, &work, &Student { bug: "", ..student }.solve(&board, false))?
            };
            Some((student, parts, work.out))
        });
        let judged: Vec<_> = judged.collect();
        let board_file = (!has_own_board).then(|| course.text(&board));
        let files: Vec<&String> =
            board_file.iter().chain(judged.iter().map(|(.., out)| out)).collect();
        let run = run_on_files(
            &[&verify[..verify.len() - 1], &["--format", "json"], &verify[verify.len() - 1..]]
                .concat(),
            &files,
        );
        assert_eq!(run.json().len(), judged.len(), "{}", run.err);
        for ((student, (must, may), out), verdict) in judged.iter().zip(run.json()) {
            let mut failed = failed_parts(&verdict);
            // With a bug that stops the search at once, lines on looking ahead are just a flat trace.
            failed.retain(|&part| {
                must.is_empty() || student.style != "looks-first" || part != "indentation"
            });
            let is_expected = must.split_whitespace().all(|part| failed.contains(part))
                && failed.iter().all(|part| must.contains(part) || may.contains(part));
            assert!(
                verdict["ok"] == must.is_empty() && is_expected,
                "{} with the bug {:?} should fail {must:?}\n{verdict}\n{}\n{out}",
                student.style,
                student.bug,
                course.text(&board)
            );
            bugs_shown.insert(student.bug);
        }
    }
    assert_eq!(bugs_shown.len(), course.bugs().len() + 1, "{bugs_shown:?}");
}

/// As real processes, every style passes `grade`, and every bug is caught.
/// `file` is what follows the student's arguments, and `orders` says how many orders of moves to try.
pub fn assert_fair_grades(course: &Course, flags: &[&str], file: &str, orders: usize) {
    let flags = [flags, &["--seed", "1", "--format", "json"]].concat();
    let grade = |style: &str, bug: &str, number: usize| {
        grade_in(&root(), &flags, &format!("{} {style} {bug} {number} {file}", course.name))
    };
    let styles = course.styles();
    // Stepping by a prime reaches all of 24 orders, and a spread of the 40,320.
    for index in 0..orders.max(styles.len()) {
        let graded = grade(styles[index % styles.len()], "-", index * 1669);
        let failure = graded.json()[0]["cases"]
            .as_array()
            .unwrap()
            .iter()
            .find(|case| case["ok"] == false)
            .cloned();
        assert_eq!(
            (graded.status, failure),
            (Some(0), None),
            "{}, number {}",
            styles[index % styles.len()],
            index * 1669
        );
    }
    for bug in course.bugs() {
        // Only our own boards can call for every move.
        let numbers = if bug == "lacks-a-move" && !(file.is_empty() && course.name != "bishop") {
            course.moves.len()
        } else {
            2
        };
        for number in 0..numbers {
            let is_beyond_small_boards = file.is_empty()
                && course.name != "bishop"
                && ["lacks-a-move", "never-backs-out", "keeps-dead-ends"].contains(&bug);
            let graded = grade(styles[0], bug, number);
            assert!(
                graded.status == Some(1) || is_beyond_small_boards,
                "{bug} {number}: {graded:?}"
            );
        }
    }
}
