//! Hand-ins that `grade` builds from their sources. Rust itself needs the C compiler that these use.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::Run;
use crate::support::shell::sh;

pub const MOUSE: &str = include_str!("../students/mouse.c");

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

/// Compilers need more stack than `sh` allows, so this uses a shell with the usual limit.
pub fn run_in(folder: &TempDir, script: &str) -> Run {
    crate::support::shell::sh_in(folder.path(), script, b"")
}

/// A result for each file, as one student's hand-in. A class is quicker than a run for each, since
/// it makes its boards and tries its compilers once.
pub fn each_graded(files: &[(&str, String)], grade: &str) -> Vec<Value> {
    let class = folder(&[]);
    for (number, (name, text)) in files.iter().enumerate() {
        let student = class.path().join(format!("{number:02}"));
        fs::create_dir(&student).unwrap();
        fs::write(student.join(name), text).unwrap();
    }
    let results = run_in(&class, &grade.replace("grade", "grade --in * --format json")).json();
    assert_eq!(results.len(), files.len());
    results
}

/// The C mouse, with one of its macros set.
fn mouse_with(name: &str, value: &str) -> (&'static str, String) {
    ("m.c", format!("#define {name} {value}\n{MOUSE}"))
}

fn graded(files: &[(&str, &str)]) -> Value {
    run_in(&folder(files), "mouse grade --seed 1 --format json --in .").json().remove(0)
}

#[track_caller]
fn assert_steered_pass(result: &Value) {
    assert!(result["outcome"] == "pass" && result["total"] == 27, "{result}");
}

#[test]
fn a_c_mouse_is_steered_however_it_uses_rand() {
    let walls = [
        "rand()%2",
        "rand()%10<3",
        "rand()>0.6*RAND_MAX",
        "random()%4==1",
        "drand48()<0.3",
        "(row+col>0&&row+col<rows+cols-2&&rand()%3==0)",
    ];
    for result in each_graded(&walls.map(|wall| mouse_with("WALL", wall)), "mouse grade") {
        assert_steered_pass(&result);
    }
}

#[test]
fn steering_catches_each_bug() {
    let bugs = "0 1 2 3 4 5 6 7 KEEPS_DEAD_ENDS SWAPS_LIMITS ENTERS_BLOCKED_START".split(' ');
    let mice: Vec<_> = bugs.map(|bug| mouse_with("BUG", bug)).collect();
    for result in each_graded(&mice, "mouse grade") {
        assert!(result["outcome"] == "fail" && result["total"] == 27, "{result}");
    }
}

#[test]
fn a_report_has_what_was_typed_and_printed_and_offers_only_a_run_that_repeats() {
    let report = |defines: &str| {
        run_in(
            &folder(&[("m.c", MOUSE)]),
            &format!("CC='cc {defines}' mouse grade --seed 1 --in ."),
        )
        .out
    };
    let steered = report("-DBUG=CRASHES");
    for wanted in
        ["Typed: `4 4\\n`", "    4 | 1110\n", "\n  mouse grade --in=. --seed 1 --case 1\n"]
    {
        assert!(steered.contains(wanted), "{wanted}\n{steered}");
    }
    let unsteered = report("-DBUG=CRASHES -DWALL=row!=col");
    assert!(
        unsteered.contains("could not be steered")
            && unsteered.contains("first failure")
            && !unsteered.contains("run it again"),
        "{unsteered}"
    );
}

#[test]
fn the_mouse_is_found_among_other_files() {
    let (functions, main) = MOUSE.split_at(MOUSE.find("int main").unwrap());
    let header = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#define WALL rand()%2\n#define BUG 8\n";
    let with_header = format!("#include \"mouse.h\"\n{functions}");
    let own_main = format!(
        "#include \"mouse.h\"\nenum {{ CRASHES }}; extern int rows, cols; extern char board[50][50];\nint search(int, int); void show(void);\n{main}"
    );
    assert_steered_pass(&graded(&[
        ("__MACOSX/._m.c", "\0\u{5}"),
        ("hw/a_main.c", "#include \"a.h\"\nint main() { show(); }"),
        ("hw/a.c", "#include \"a.h\"\nvoid show(void) { puts(\"1 2 4 3\"); } /* int main() {} */"),
        ("hw/a.h", "#include <stdio.h>\nvoid show(void);"),
        ("hw/include/mouse.h", header),
        ("hw/mouse.c", &with_header),
        ("hw/mouse main.c", &own_main),
    ]));
    assert_steered_pass(&graded(&[
        ("f.c", functions),
        ("main.c", &format!("#include \"f.c\"\n{main}")),
    ]));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_mouse_in_cpp_is_steered_too() {
    assert_steered_pass(&graded(&[("m.cpp", MOUSE)]));
}

#[test]
fn a_compilers_error_is_the_students_failure_and_is_quoted_once() {
    let other = "#include <stdio.h>\nint main() { puts(\"1 2 4 3\"); }";
    let result = graded(&[("m.c", &MOUSE.replace("show();", "show()")), ("spiral.c", other)]);
    assert!(result["outcome"] == "fail" && result["cases"][0]["code"] == "not_run", "{result}");
    assert_eq!(result.to_string().matches("error: expected").count(), 1, "{result}");
}

#[test]
fn what_is_no_hand_in_gets_a_row_and_a_missing_tool_gets_no_marks() {
    let class = folder(&[("a/m.c", MOUSE), ("b.zip", "PK"), ("c/notes.txt", ""), ("d/video", "")]);
    fs::File::create(class.path().join("d/video")).unwrap().set_len(101 << 20).unwrap();
    let graded = run_in(&class, "mouse grade --seed 1 --in *");
    let rows: Vec<&str> = graded.out.lines().collect();
    assert_eq!(
        (graded.status, rows[0]),
        (Some(1), "a: ok: 27 of 27 cases passed; mark 100 of 100")
    );
    for (row, why) in
        rows[1..].iter().zip(["unpack it", "no Java, C, C++ or Python source", "100 MiB"])
    {
        assert!(row.contains(": UNSURE: ") && row.contains(why), "{row}");
    }
    run_in(&class, "CC=no-such-cc mouse grade --seed 1 --in c a")
        .is_refused("cannot run `no-such-cc`");
    run_in(&class, "mouse grade --seed 1 --in a c -- jaav Maze").is_refused("cannot run `jaav`");
}

#[test]
fn a_command_runs_in_the_folder_itself_only_with_no_build_and_no_in() {
    let hand_in = folder(&[("m.c", MOUSE)]);
    for command in [
        "--build 'cc -w -DWALL=0 m.c && echo >> log' --runs 3 -- sh -c 'test $(wc -l < log) = 1 && ./a.out'",
        "-- sh -c 'touch x; {program}'",
    ] {
        let graded = run_in(&hand_in, &format!("mouse grade --format json {command}"));
        assert_eq!(graded.json()[0]["outcome"], "pass", "{graded:?}");
    }
    run_in(&hand_in, "ls").prints(0, "m.c\n");
    for (flags, files) in [("--in .", "m.c\n"), ("", "m.c\nx\n")] {
        let grade = format!("mouse grade {flags} -- sh -c 'touch x; mouse --file {{}}'");
        run_in(&hand_in, &format!("{grade} > /dev/null; ls")).prints(0, files);
    }
    assert!(
        run_in(&hand_in, "mouse grade --build 'echo no such rule; false' -- ./a.out")
            .out
            .contains("it does not build: `no such rule`")
    );
}

#[test]
fn the_sizes_are_typed_as_the_program_wants_them() {
    for reads in ["read r; read c", "read r c; read enter", "read r; read c; read enter"] {
        let script = format!("set -e; {reads}; test \"$r\" -gt 0; mouse $r $c --seed $r$c");
        sh(&format!("mouse grade --seed 1 --runs 5 -- sh -c '{script}' | grep passed$"), "")
            .prints(0, "5 of 5 cases passed\n");
    }
}

#[test]
fn one_submissions_cases_do_not_race() {
    let script = "mkdir lock && cp {} board && sleep 0.01 && mouse --file board; rmdir lock";
    run_in(&folder(&[]), &format!("mouse grade --jobs 8 -- sh -c '{script}' | grep passed$"))
        .prints(0, "27 of 27 cases passed\n");
}

#[test]
fn no_comment_or_string_hides_main() {
    let tops = ["//******** Maze ********", "char *any = \"/*\";", "/* a // b */ /** c **/"];
    let mut mice = tops.map(|top| ("m.c", format!("{top}\n{MOUSE}"))).to_vec();
    mice.push(("m.c", MOUSE.replace("int main", "signed main")));
    each_graded(&mice, "mouse grade").iter().for_each(assert_steered_pass);
}

#[test]
fn the_error_in_a_source_is_quoted_and_not_the_linkers() {
    let files = [("main.c", "int f();\nint main() { f(); }"), ("f.c", "int f() { return 0 }")];
    let reason = graded(&files)["cases"][0]["reason"].to_string();
    assert!(reason.contains("f.c:1"), "{reason}");
}
