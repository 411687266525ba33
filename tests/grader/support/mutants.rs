//! Holds `grade` against every one-token change to a right program.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::Program;
use super::shell::sh_in;

const CHANGES: [(&str, &[&str]); 16] = [
    ("<", &["<=", ">"]),
    (">=", &[">", "<"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("||", &["&&"]),
    ("&&", &["||"]),
    ("+", &["-", "*"]),
    ("-", &["+", "*"]),
    ("0", &["1"]),
    ("1", &["0", "2"]),
    ("2", &["1", "3"]),
    ("row", &["col"]),
    ("col", &["row"]),
    ("rows", &["cols"]),
    ("cols", &["rows"]),
    ("depth", &["row"]),
];

/// The source with each change that can be made between its two marks.
fn mutants(source: &str) -> Vec<String> {
    let [head, body, tail] = source.split("/* mark */").collect::<Vec<_>>()[..] else { panic!() };
    let sort = |c: char| (c.is_alphanumeric(), "<>=!|&+-".contains(c));
    let mut all = Vec::new();
    for (token, others) in CHANGES {
        let joins = |c: char| token.starts_with(|first| sort(first) == sort(c));
        for (at, _) in body.match_indices(token) {
            let (before, after) = (&body[..at], &body[at + token.len()..]);
            if !before.ends_with(joins) && !after.starts_with(joins) {
                all.extend(others.iter().map(|it| [head, before, it, after, tail].concat()));
            }
        }
    }
    all
}

/// `is_right` is the independent check. It gets a folder in which the program is built as `a.out`.
/// Returns how many changes were tried.
pub fn assert_no_wrong_mutant_passes(
    program: Program,
    source: &str,
    grade: &str,
    is_right: fn(&Path) -> bool,
) -> usize {
    let class = tempfile::tempdir().unwrap();
    let sources = [vec![source.to_string()], mutants(source)].concat();
    let names: Vec<String> = (0..sources.len()).map(|index| index.to_string()).collect();
    for (name, source) in names.iter().zip(&sources) {
        fs::create_dir(class.path().join(name)).unwrap();
        fs::write(class.path().join(name).join("m.c"), source).unwrap();
    }
    let flags = grade.split(' ').chain(["--timeout", "1", "--format", "json", "--in"]);
    let results =
        program.run_in(class.path(), flags.chain(names.iter().map(String::as_str))).json();
    let is_checked_right = |name: &str| {
        let folder = class.path().join(name);
        sh_in(&folder, "cc -w m.c", b"").prints(0, "");
        is_right(&folder)
    };
    assert!(results[0]["outcome"] == "pass", "{}", results[0]);
    for ((name, source), result) in names.iter().zip(&sources).zip(&results) {
        assert!(result["outcome"] != "pass" || is_checked_right(name), "{source}");
    }
    let passes = results[1..].iter().filter(|it| it["outcome"] == "pass").count();
    println!("{passes} of {} changes pass, and are right", results.len() - 1);

    // The check can fail.
    let denies = results.iter().position(|it| it.to_string().contains("wrong_answer")).unwrap();
    assert!(!is_checked_right(&names[denies]), "{}", sources[denies]);
    results.len() - 1
}

/// What `a.out` prints for this input, which it also gets as a file.
pub fn output(folder: &Path, input: &str) -> String {
    let file = folder.join("input");
    fs::write(&file, input).unwrap();
    let mut program = Command::new(folder.join("a.out"));
    let run = program.arg(&file).stdin(fs::File::open(&file).unwrap()).output().unwrap();
    String::from_utf8_lossy(&run.stdout).into()
}

/// `(1,2)`, with any spaces round it.
pub fn position(line: &str) -> Option<(isize, isize)> {
    let (row, col) = line.trim().strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
    Some((row.parse().ok()?, col.parse().ok()?))
}
