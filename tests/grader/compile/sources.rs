//! Submissions that `grade` builds from their sources. Rust itself needs the C compiler that these use.

use std::fs;

use serde_json::Value;

use crate::support::folder::{assert_steered_pass, each_graded, folder, run_in};
use crate::support::sources::MOUSE;

fn graded(files: &[(&str, &str)]) -> Value {
    run_in(&folder(files), "mouse grade --seed 1 --format json --in .").json().remove(0)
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
fn what_is_no_submission_gets_a_row_and_a_missing_tool_gets_no_marks() {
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
