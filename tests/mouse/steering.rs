//! Steering in Java, Python and C++, whose generators we replace in other ways than C's.

use serde_json::Value;

use crate::build::{MOUSE, each_graded, folder, run_in};

const JAVA: &str = include_str!("../students/Mouse.java");
const PYTHON: &str = include_str!("../students/mouse.py");

/// The results of a class in which each student has one of `sources`, in a file of this name.
fn class(name: &str, sources: impl IntoIterator<Item = String>) -> Vec<Value> {
    let files: Vec<(&str, String)> = sources.into_iter().map(|source| (name, source)).collect();
    each_graded(&files, "mouse grade --timeout 60")
}

#[track_caller]
fn assert_all_steered(results: Vec<Value>, outcome: &str) {
    for result in results {
        assert!(result["outcome"] == outcome && result["total"] == 27, "{result}");
    }
}

#[test]
#[ignore = "needs Java"]
fn each_of_javas_generators_is_steered() {
    let walls = [
        "dice.nextInt(10) < 3",
        "Math.random() > 0.6",
        "(int) (java.lang.Math.random() * 2) == 1",
        "new java.util.Random().nextDouble() < 0.3",
        "java.util.concurrent.ThreadLocalRandom.current().nextInt(0, 2) == 1",
    ];
    let sources = walls.map(|wall| JAVA.replace("/* wall */ dice.nextBoolean()", wall));
    assert_all_steered(class("Mouse.java", sources), "pass");
}

#[test]
#[ignore = "needs Python"]
fn pythons_generator_is_steered_however_it_is_imported() {
    let forms = [
        ("import random", "random.randint(0, 1)"),
        ("import random as r", "r.choice([0, 0, 1])"),
        ("from random import randrange", "randrange(100) < 30"),
        ("from random import *\nown = Random(7)", "own.random() > 0.6"),
    ];
    let sources = forms.map(|(import, wall)| {
        PYTHON.replace("import random", import).replace("random.random() < 0.3", wall)
    });
    assert_all_steered(class("mouse.py", sources), "pass");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_engines_of_cpp_are_steered() {
    let top = "#include <random>\nstd::mt19937 engine(std::random_device{}());\n#define WALL";
    let walls = [
        "std::uniform_int_distribution<>(0, 1)(engine)",
        "std::bernoulli_distribution(0.3)(engine)",
    ];
    assert_all_steered(class("m.cpp", walls.map(|wall| format!("{top} {wall}\n{MOUSE}"))), "pass");
}

#[test]
#[ignore = "needs Java and Python"]
fn a_mouse_that_lacks_any_one_move_fails_on_every_seed() {
    for (name, source, part) in
        [("Mouse.java", JAVA, "/* lacks */ "), ("mouse.py", PYTHON, "LACKS = ")]
    {
        let lacking = |step| source.replace(&format!("{part}8"), &format!("{part}{step}"));
        for (step, result) in class(name, (0..8).map(lacking)).iter().enumerate() {
            // The first eight boards each need one move, and do not depend on the seed.
            assert_eq!(result["cases"][step]["outcome"], "fail", "{result}");
        }
    }
}

#[test]
#[ignore = "needs Java and Python"]
fn errors_show_the_students_text_and_none_of_ours() {
    let report =
        |name, source: String| run_in(&folder(&[(name, &source)]), "mouse grade --in .").out;
    let java = report("Mouse.java", JAVA.replace("nanoTime());", "nanoTime())"));
    assert!(java.contains("new Random(System.nanoTime())") && !java.contains("Draws"), "{java}");
    let python = report("mouse.py", PYTHON.replace("seen.add(at)", "seen.add([])"));
    assert!(python.contains("TypeError") && !python.contains("draws.py"), "{python}");
}

#[test]
#[ignore = "needs Java"]
fn java_may_go_as_deep_as_the_longest_path_of_a_teachers_board() {
    let dive = "static int dive(int left) { return left == 0 ? 0 : 1 + dive(left - 1); }";
    let (head, main) = JAVA.split_once("public static void main").unwrap();
    let main = main.replacen('{', "{ dive(65536);", 1);
    let source = format!("{head}{dive}\npublic static void main{main}");
    assert_all_steered(class("Mouse.java", [source]), "pass");
}
