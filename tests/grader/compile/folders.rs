//! What else is in a student's folder, and what the course supplies.

use std::fs;

use crate::support::Program::Mouse;
use crate::support::folder::{each_graded, folder, run_in};
use crate::support::one_case::{GRADE, assert_passes, graded_on_one_case, reason};
use crate::support::sources::{JAVA_MOUSE, MOUSE, PYTHON_MOUSE};

/// The C mouse as its functions, and as its `main` with their declarations.
fn in_two_files() -> (&'static str, String) {
    let (functions, main) = MOUSE.split_at(MOUSE.find("int main").unwrap());
    let declarations = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
        #define WALL rand() % 2\n#define BUG 8\nenum { CRASHES };
        extern int rows, cols; extern char board[50][50]; int search(int, int); void show(void);";
    (functions, format!("{declarations}\n{main}"))
}

#[test]
fn a_tools_folder_holds_no_source_and_counts_against_no_limit() {
    let crashing = format!("#define BUG CRASHES\n{MOUSE}");
    for tools in [".ipynb_checkpoints", ".history", "node_modules", "a/__pycache__", "env"] {
        let stale = format!("{tools}/m.c");
        let files = [("m.c", &crashing[..]), (&stale, MOUSE), ("env/pyvenv.cfg", "")];
        let result =
            &graded_on_one_case(&files, &format!("truncate -s 101M {tools}/big; GRADE --in ."))[0];
        assert_eq!(result["cases"][0]["code"], "crash", "{result}");
    }
    assert_passes(&[(".src/m.c", MOUSE)], "GRADE --build 'cc -w -DWALL=0 .src/m.c' -- ./a.out");
}

#[test]
fn a_main_is_found_however_it_is_written() {
    let mains =
        ["int a[9];int main(void)", "int main\n(void)", "main()", "main(int n, char **all)"];
    let mice = mains.map(|main| ("m.c", MOUSE.replace("int main(void)", main)));
    for result in each_graded(&mice, "mouse grade --case 1") {
        assert_eq!(result["outcome"], "pass", "{result}");
    }
}

#[test]
fn old_c_builds_on_a_new_compiler() {
    let old =
        "typedef int bool; int later(); old(x) { int *p = x; return undeclared(p) + later(1); }
               int undeclared(int *p) { return 0; } int later(int n) { return n; }";
    assert_passes(&[("m.c", &format!("{MOUSE}\n{old}"))], "GRADE --in .");
    assert_passes(&[("m.c", &format!("{MOUSE}\nvoid getline(void) {{}}"))], "GRADE --in .");
    // It stands for a compiler that needs one of the lenient flags, and refuses another.
    let strict = r#"case "$*" in *-fcommon*) exit 1;; *--version*|*-fpermissive*|*one.c*) exec cc "$@";; esac; exit 1"#;
    assert_passes(&[("h/m.c", MOUSE), ("strict", strict)], "CC=\"sh $PWD/strict\" GRADE --in h");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_builds_under_any_name_and_in_an_old_style() {
    let old = format!(
        "#include <iostream>\nusing namespace std;\nint size;\nint f() {{ size++; }}\n{MOUSE}"
    );
    for name in ["m.C", "m.c++"] {
        assert_passes(&[(name, &old.replace("srand(", "f(); srand("))], "GRADE --in .");
    }
    assert_passes(&[("M.C", &format!("int new;\n{MOUSE}"))], "GRADE --in .");
}

#[test]
fn a_c_file_that_is_not_used_breaks_nothing() {
    let (functions, main) = in_two_files();
    for (name, text) in [("draft.c", "int f( {"), ("old/f.c", functions), ("f copy.c", functions)] {
        let files = [("f.c", functions), ("main.c", &main), (name, text)];
        assert_passes(&files, "GRADE --in .");
    }
}

#[test]
fn a_supplied_object_and_header_are_used_and_a_stale_object_is_not() {
    let (functions, main) = in_two_files();
    let main = format!("#include <search.h>\n#include <course/more.h>\nOurs a; More b;\n{main}");
    let files = [
        ("f.c", functions),
        ("h/main.c", &main),
        ("h/main.o", "stale"),
        ("h/include/search.h", "typedef int Ours;"),
        ("h/lib/course/more.h", "typedef int More;"),
    ];
    assert_passes(&files, "cc -w -c f.c -o h/f.o; GRADE --in h");
}

#[test]
fn the_courses_files_take_the_place_of_the_students() {
    let (functions, main) = in_two_files();
    let files = [
        ("course/main.c", &main[..]),
        ("a/f.c", functions),
        ("b/f.c", functions),
        ("b/src/main.c", "?"),
    ];
    let results = graded_on_one_case(
        &files,
        "GRADE --in a b --with course/main.c; grep -qx '?' b/src/main.c || exit 2",
    );
    assert_eq!([&results[0]["outcome"], &results[1]["outcome"]], ["pass", "pass"]);
    run_in(&folder(&files), "mouse grade --in a --with course").is_refused("not a file");
    run_in(&folder(&files), "mouse grade --in a --with a/f.c b/f.c").is_refused("has the name");
}

#[test]
fn a_makefile_is_named_where_our_build_fails() {
    let files = [("m.c", "int main() { return SIZE; }"), ("Makefile", "CFLAGS = -DSIZE=0")];
    assert!(
        graded_on_one_case(&files, "GRADE --in .")[0]["review"]
            .to_string()
            .contains("--build make")
    );
}

#[test]
#[ignore = "needs Java"]
fn a_java_file_that_is_not_used_breaks_nothing() {
    let source = format!("// import org.junit.Test;\n{JAVA_MOUSE}");
    let files = [
        ("src/Mouse.java", &source[..]),
        ("src/Draft.java", "class Draft { public static void main(String[] a) { oops } }"),
        ("src/Mouse (1).java", JAVA_MOUSE),
        ("test/MouseTest.java", "import static org.junit.Assert.*; class MouseTest { Mouse m; }"),
    ];
    assert_passes(&files, "GRADE --in .");
    let broken = [("Mouse.java", &JAVA_MOUSE.replacen(';', "", 1)[..]), files[3]];
    assert!(reason(&graded_on_one_case(&broken, "GRADE --in .")[0]).contains("Mouse.java:"));
}

#[test]
#[ignore = "needs Java"]
fn jars_class_files_and_resources_are_used_with_no_locale() {
    let uses = r#"class Dirección { public static void main(String[] all) throws Exception {
        new a.InAJar(); new b.InAFolder();
        Dirección.class.getResource("/words.txt").getPath();
        Mouse.go(all); } }"#;
    let files = [
        ("InAJar.java", "package a; public class InAJar {}"),
        ("InAFolder.java", "package b; public class InAFolder {}"),
        ("h/src/Start.java", uses),
        ("h/src/Mouse.java", &JAVA_MOUSE.replace("void main", "void go")),
        ("h/res/words.txt", ""),
    ];
    let supply = "javac -d h/bin *.java; jar cf h/a.jar -C h/bin a; rm -r h/bin/a";
    assert_passes(&files, &format!("{supply}; LANG= LC_ALL=C GRADE --in h"));
}

#[test]
#[ignore = "needs Python"]
fn python_goes_as_deep_as_the_board_and_may_have_a_token_py() {
    let deep = "def deep(n):\n    return n and deep(n - 1)\ndeep(1600)\n";
    let files = [("m.py", &format!("{deep}{PYTHON_MOUSE}")[..]), ("token.py", "class Token: pass")];
    assert_passes(&files, "GRADE --in . --size 40x40");
}

#[test]
fn an_unreadable_file_or_a_clash_gets_a_row() {
    let class = folder(&[("a/secret", ""), ("b/data", ""), ("c/data/old", "")]);
    fs::copy(Mouse.path(), class.path().join("mouse")).unwrap();
    // Root can read any file.
    let script = format!(
        "chmod -R a+rX .; chmod 0 a/secret; test $(id -u) = 0 && as='setpriv --reuid 65534'
         $as ./{GRADE} --in a b c --board-name data/m.txt -- $PWD/mouse --file data/m.txt
         $as ./{GRADE} --in a"
    );
    let results = run_in(&class, &script).json();
    assert!(reason(&results[1]).contains("--board-name"), "{}", results[1]);
    assert!(reason(&results[3]).contains("cannot read ./secret"), "{}", results[3]);
    assert_eq!(
        results.iter().map(|it| &it["outcome"]).collect::<Vec<_>>(),
        ["pass", "unsure", "pass", "unsure"]
    );
}

#[test]
fn another_assignments_program_is_not_graded_in_place_of_one_that_crashes() {
    let spiral = "#include <stdio.h>\nint main() { puts(\"1 2 4 3\"); }";
    let crashing = "#include <stdlib.h>\nint main() { abort(); }";
    let result =
        &graded_on_one_case(&[("mouse.c", crashing), ("spiral.c", spiral)], "GRADE --in .")[0];
    for wanted in ["mouse.c prints ``, and the program dies", "spiral.c prints `1 2 4 3\\n`"] {
        assert!(result["outcome"] == "unsure" && reason(result).contains(wanted), "{result}");
    }
}

#[test]
fn a_build_that_floods_says_so_and_of_many_errors_the_first_is_shown() {
    assert!(
        reason(&graded_on_one_case(&[("x", "")], "GRADE --build yes -- ./a")[0])
            .contains("more than 16 MiB")
    );
    let errors: String = (0..30).map(|index| format!("int a{index} = b{index};\n")).collect();
    let submission = folder(&[("m.c", &format!("{errors}int main() {{}}"))]);
    let report = run_in(&submission, "mouse grade --in .").out;
    assert!(report.contains("int a0 = b0;") && !report.contains("b29"), "{report}");
}
