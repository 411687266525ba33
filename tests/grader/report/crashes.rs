//! What a student is told of a crash in C, and of a build that fails.

use serde_json::Value;

use crate::support::folder::{folder, run_in};

const BAD_ROW: &str = include_str!("../../handins/kinds/mouse/wrong-crashes-on-a-row/m.c");
const NEVER_MARKS: &str = include_str!("../../handins/kinds/mouse/wrong-never-marks/m.c");
const LAMBDA: &str = include_str!("../../handins/kinds/mouse/wrong-lambda-never-marks/m.cpp");

/// A compiler that has no sanitizer.
const PLAIN_CC: &str = r#"case "$*" in *-fsanitize*) exit 1;; esac; exec cc "$@""#;

fn graded(name: &str, source: &str, setting: &str) -> Value {
    let copy = folder(&[(&format!("a b/{name}"), source), ("plain", PLAIN_CC)]);
    run_in(&copy, &format!("{setting} mouse grade --in 'a b' --format json")).json().remove(0)
}

fn reasons_of_crashes(result: &Value) -> Vec<&str> {
    let crashes = result["cases"].as_array().unwrap().iter().filter(|it| it["code"] == "crash");
    crashes.map(|case| case["reason"].as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs the address sanitizer, and C++"]
fn the_first_crash_names_its_kind_and_its_line() {
    let first_in_go = |slip: &str| {
        NEVER_MARKS.replace("int go(int r,int c){", &format!("int go(int r,int c){{ {slip}"))
    };
    let only_beside_a_wall = |slip: &str| first_in_go(&format!("if(R>3&&g[0][1]){{ {slip} }}"));
    for (name, source, reason) in [
        ("m.c", BAD_ROW.into(), "line 5 of m.c, in `go`, it uses a bad pointer or index"),
        (
            "m.c",
            NEVER_MARKS.into(),
            "line 6 of m.c, in `go`, the stack overflows, since the recursion goes too deep",
        ),
        (
            "my mouse.cpp",
            NEVER_MARKS
                .replace("g=calloc", "g=(int**)calloc")
                .replace("]=calloc", "]=(int*)calloc"),
            "line 6 of my mouse.cpp, in `go`, the stack overflows",
        ),
        (
            "m.c",
            only_beside_a_wall("g[0][C]=1; abort();"),
            "line 5 of m.c, in `go`, an index is outside its array",
        ),
        (
            "m.c",
            only_beside_a_wall("seen[R/R+1]=1; abort();").replace("int R,C,", "int seen[2],R,C,"),
            "line 5 of m.c, in `go`, an index is outside its array",
        ),
        ("m.cpp", LAMBDA.into(), "line 13 of m.cpp, in a lambda, the stack overflows"),
        ("m.c", only_beside_a_wall("n=R/r;"), "line 5 of m.c, in `go`, it divides by zero"),
        (
            "m.c",
            only_beside_a_wall("free(g); free(g);"),
            "line 5 of m.c, in `go`, it frees memory twice",
        ),
    ] {
        let result = graded(name, &source, "");
        let first = reasons_of_crashes(&result)[0];
        assert!(first.contains(&format!("the program crashes: at {reason}")), "{first}");
        assert!(!first.contains('/') && !first.contains("0x"), "{first}");
    }
}

#[test]
#[ignore = "needs the address sanitizer"]
fn each_crash_has_the_diagnosis_or_points_to_it_and_no_verdict_changes() {
    let [mut with, without] = ["", "CC=\"sh $PWD/plain\""].map(|it| graded("m.c", BAD_ROW, it));
    assert!(reasons_of_crashes(&without).iter().all(|reason| reason.contains("SIGSEGV")));
    assert_ne!(with, without);
    let cases = with["cases"].as_array().unwrap();
    let first = cases.iter().position(|case| case["code"] == "crash").unwrap();
    let pointer = format!("case {} ends in the same way, and names the line", first + 1);
    let later = &reasons_of_crashes(&with)[1..];
    assert!(!later.is_empty() && later.iter().all(|it| it.ends_with(&pointer)), "{later:?}");
    for (index, case) in with["cases"].as_array_mut().unwrap().iter_mut().enumerate() {
        case["reason"] = without["cases"][index]["reason"].clone();
    }
    assert_eq!(with, without);
}

#[test]
#[ignore = "needs the address sanitizer"]
fn a_crash_that_does_not_come_again_keeps_its_sentence() {
    let safe_if_checked = BAD_ROW.replace(
        "if(g[r][c]",
        "\n#ifdef __SANITIZE_ADDRESS__\nif(r<0||r>=R||c<0||c>=C)return 0;\n#endif\nif(g[r][c]",
    );
    let result = graded("m.c", &safe_if_checked, "");
    assert!(reasons_of_crashes(&result)[0].contains("SIGSEGV"), "{result}");
}

#[test]
#[ignore = "needs C++"]
fn a_failed_build_shows_none_of_our_flags_or_files() {
    let cpp = "#include <random>\nint main() { std::mt19937 dice; dice.roll(); }\n";
    for (name, source) in [("m.c", "int main(void) { return x; }\n"), ("m.cpp", cpp)] {
        let kept = run_in(
            &folder(&[(&format!("ada/{name}"), source)]),
            "mouse grade --in ada --keep fb > /dev/null; cat fb/ada/report.txt fb/ada/*.err",
        )
        .out;
        assert!(kept.contains("it does not build") && kept.contains(&format!("{name}:")), "{kept}");
        assert!(["-Wno", "draws", "maze_"].iter().all(|ours| !kept.contains(ours)), "{kept}");
    }
}

#[test]
fn a_program_that_does_not_compile_gets_the_compilers_message_and_no_list_of_cases() {
    let copy = folder(&[("ada/m.c", "int main(void) { return x; }\n")]);
    let report = run_in(&copy, "mouse grade --in ada").out;
    assert!(report.starts_with("Mark: 0 to 100 of 100\n"), "{report}");
    assert!(report.contains("m.c:1:25: error") && !report.contains("FAIL"), "{report}");
}
