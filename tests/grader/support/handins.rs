//! Holds `verify` and `grade` against the submissions that are kept in `tests/handins/`.

use std::fs;
use std::path::{Path, PathBuf};

use maze_app::puzzle::Dice;
use serde_json::{Value, json};

use super::{program_for, root};

/// A saved output or a folder of sources.
pub struct Submission {
    /// From the root of the repository.
    pub path: PathBuf,
    /// Such as `b07`.
    pub name: String,
    /// The one that it is filed under.
    pub outcome: &'static str,
    pub is_right: bool,
}

fn is_labelled_right(name: &str) -> bool {
    let labels = fs::read_to_string(root().join("tests/handins/labels.txt")).unwrap();
    let label = labels.lines().find_map(|line| line.strip_prefix(&format!("{name} ")));
    label.expect(name) == "right"
}

/// `sort` is `outputs` or `programs`.
pub fn filed(sort: &str, assignment: &str) -> Vec<Submission> {
    let mut all = Vec::new();
    for outcome in ["pass", "fail", "unsure"] {
        let folder = Path::new("tests/handins").join(sort).join(outcome).join(assignment);
        for entry in fs::read_dir(root().join(&folder)).into_iter().flatten() {
            let file = entry.unwrap().file_name().into_string().unwrap();
            let name = file.split('.').next().unwrap().to_string();
            let is_right = is_labelled_right(&name);
            // A `.txt` is the maze of the output beside it.
            if !file.ends_with(".txt") {
                all.push(Submission { path: folder.join(file), name, outcome, is_right });
            }
        }
    }
    all.sort_by_key(|submission| submission.path.clone());
    all
}

/// One to four harmless lines, for `above` or for `below` an output.
fn harmless_lines(place: &str, dice: &mut Dice) -> String {
    let file = root().join("tests/handins/harmless").join(place).with_extension("txt");
    let text = fs::read_to_string(file).unwrap();
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    (0..=dice.below(4)).map(|_| lines[dice.below(lines.len())]).collect()
}

/// Each saved output gets the outcome that it is filed under, and harmless lines round a right
/// one neither fail it nor take its pass away. `verify` gives the command for an output's file, whose
/// name has what it was run on between two dots.
pub fn assert_filed_outputs(assignment: &str, verify: impl Fn(&Path, &str) -> String) {
    let (all, mut dice) = (filed("outputs", assignment), Dice::new(1));
    assert!(!all.is_empty());
    let mut lost = Vec::new();
    for Submission { path, outcome, is_right, .. } in all {
        let command = verify(&path, path.to_str().unwrap().split('.').nth(1).unwrap());
        let judged =
            program_for(assignment).run(&format!("{command} {} --format json", path.display()));
        assert_eq!(judged.json()[0]["outcome"], outcome, "{judged:?}");
        if is_right {
            let passes = passes_among_harmless_lines(assignment, &command, &path, &mut dice);
            if outcome == "pass" && passes < ROUNDS {
                lost.push((path, ROUNDS - passes));
            }
        }
    }
    let most = if assignment == "spiral" { SPIRAL_PASSES_LOST } else { 0 };
    let total: usize = lost.iter().map(|(_, rounds)| rounds).sum();
    assert!(total <= most, "harmless lines took these passes away: {lost:?}");
}

/// So many of the spirals' 600 rounds are unsure, since the numbers in one log line could go on from
/// the spiral.
const SPIRAL_PASSES_LOST: usize = 13;

/// How many times an output is judged with harmless lines round it.
const ROUNDS: usize = 60;

/// In how many of the rounds a right output passes. It fails in none.
fn passes_among_harmless_lines(
    assignment: &str,
    verify: &str,
    output: &Path,
    dice: &mut Dice,
) -> usize {
    let (output, folder) = (fs::read(root().join(output)).unwrap(), tempfile::tempdir().unwrap());
    let mut files = Vec::new();
    for round in 0..ROUNDS {
        let [above, below] = ["above", "below"].map(|place| harmless_lines(place, dice));
        let file = folder.path().join(round.to_string());
        fs::write(&file, [above.as_bytes(), &output, b"\n", below.as_bytes()].concat()).unwrap();
        files.push(file.into_os_string().into_string().unwrap());
    }
    let flags = verify.split(' ').chain(["--format", "json"]);
    let verdicts = program_for(assignment)
        .run_in(&root(), flags.chain(files.iter().map(String::as_str)))
        .json();
    assert_eq!(verdicts.len(), files.len());
    for (verdict, file) in verdicts.iter().zip(files) {
        let text = fs::read(file).unwrap();
        assert_ne!(verdict["outcome"], "fail", "{verdict}\n{}", String::from_utf8_lossy(&text));
    }
    verdicts.iter().filter(|verdict| verdict["outcome"] == "pass").count()
}

/// The saved programs that search with a loop.
const ITERATIVE: [&str; 8] = ["b06", "b28", "b49", "m07", "m49", "s05", "s25", "s47"];

/// `grade` is the command up to its flags, and `rest` follows the folders.
fn results(assignment: &str, grade: &str, folders: &[PathBuf], rest: &[&str]) -> Vec<Value> {
    let flags = ["--format", "json", "--in"];
    let names = folders.iter().map(|folder| folder.to_str().unwrap());
    let graded = program_for(assignment)
        .run_in(&root(), grade.split(' ').chain(flags).chain(names).chain(rest.to_vec()));
    assert!(!folders.is_empty() && graded.json().len() == folders.len(), "{graded:?}");
    graded.json()
}

/// Each saved program is built from its folder, and gets the outcome that it is filed under. A later
/// run with more jobs gives the same result.
pub fn assert_filed_programs(assignment: &str, grade: &str) {
    let all = filed("programs", assignment);
    let folders: Vec<PathBuf> = all.iter().map(|submission| submission.path.clone()).collect();
    let [first, second] = ["1", "2"].map(|jobs| {
        // So that a program which takes its seed from the clock gets another.
        std::thread::sleep(std::time::Duration::from_secs(1));
        results(assignment, grade, &folders, &["--timeout", "60", "--jobs", jobs])
    });
    for (Submission { name, outcome, is_right, .. }, result) in all.iter().zip(&first) {
        assert_eq!(result["outcome"], *outcome, "{result}");
        assert_eq!(result["mark"] == 100.0, *outcome == "pass", "{result}");
        assert!(result["mark"].as_f64() <= result["mark_at_most"].as_f64(), "{result}");
        assert_is_fair(result, *is_right);
        let is_iterative = ITERATIVE.contains(&name.as_str());
        assert_eq!(result["review"].to_string().contains("no recursion"), is_iterative, "{result}");
    }
    assert!(first == second);
}

/// These sleep, or need a screen or a package, so their outcome depends on the machine.
pub fn assert_no_varying_mark_is_wrong_and_final(assignment: &str, grade: &str) {
    let folders = fs::read_dir(root().join("tests/handins/programs/varies").join(assignment));
    let folders: Vec<PathBuf> = folders.unwrap().map(|entry| entry.unwrap().path()).collect();
    for result in results(assignment, grade, &folders, &["--timeout", "1"]) {
        let name = result["submission"].as_str().unwrap().rsplit('/').next().unwrap();
        assert_is_fair(&result, is_labelled_right(name));
    }
}

/// A right program may get full marks, and a wrong one never gets them as final.
#[track_caller]
pub fn assert_is_fair(result: &Value, is_right: bool) {
    if is_right {
        assert_eq!(result["mark_at_most"], 100.0, "{result}");
    } else {
        assert!(result["mark"] != 100.0 || result["review"] != json!([]), "{result}");
    }
}

/// The program of this name in `kinds/` gets this `mark`, as in `40 to 100`, and a first review
/// with these words, or none if they are empty.
pub fn assert_kinds(assignment: &str, grade: &str, table: &[(&str, &str, &str)]) {
    let kinds = Path::new("tests/handins/kinds").join(assignment);
    assert_eq!(fs::read_dir(root().join(&kinds)).unwrap().count(), table.len());
    for (name, mark, review) in table {
        let folder = kinds.join(name);
        let graded = program_for(assignment)
            .run(&format!("{grade} --timeout 2 --format json --in {}", folder.display()));
        assert_marked(&graded.json()[0], mark, review);
    }
}

#[track_caller]
pub fn assert_marked(result: &Value, mark: &str, review: &str) {
    let [least, most] = ["mark", "mark_at_most"].map(|key| result[key].as_f64().unwrap());
    let range = if least < most { format!("{least} to {most}") } else { least.to_string() };
    let reviews = result["review"].as_array().unwrap();
    let has_its_review = match reviews.first() {
        Some(first) => !review.is_empty() && first.as_str().unwrap().contains(review),
        None => review.is_empty(),
    };
    assert!(range == mark && has_its_review, "{}: {range}, {reviews:?}", result["submission"]);
}

/// With harmless lines round its output, no right program fails, and one that passed still does.
pub fn assert_harmless_lines_fail_no_program(assignment: &str, grade: &str) {
    let (class, mut dice, mut copies) = (tempfile::tempdir().unwrap(), Dice::new(1), Vec::new());
    let mut right = filed("programs", assignment);
    right.retain(|submission| submission.is_right);
    for submission in &right {
        let copy = class.path().join(&submission.name);
        let mut cp = std::process::Command::new("cp");
        assert!(
            cp.arg("-r").arg(root().join(&submission.path)).arg(&copy).status().unwrap().success()
        );
        for place in ["above", "below"] {
            fs::write(copy.join(place), harmless_lines(place, &mut dice)).unwrap();
        }
        copies.push(copy);
    }
    let script = r#"cat above; {program} "$@"; echo; cat below"#;
    let rest = ["--timeout", "60", "--", "sh", "-c", script, "sh"];
    for (submission, result) in right.iter().zip(results(assignment, grade, &copies, &rest)) {
        assert_ne!(result["outcome"], "fail", "{result}");
        assert!(submission.outcome != "pass" || result["outcome"] == "pass", "{result}");
    }
}
