//! A program in C, C++, Java or Python is made to draw our boards.

use serde_json::Value;

use crate::support::folder::{assert_steered_pass, each_graded, folder, run_in};
use crate::support::sources::{JAVA_MOUSE, MOUSE, PYTHON_MOUSE};

/// The C mouse, with one of its macros set.
fn mouse_with(name: &str, value: &str) -> (&'static str, String) {
    ("m.c", format!("#define {name} {value}\n{MOUSE}"))
}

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
#[ignore = "needs Java"]
fn each_of_javas_generators_is_steered() {
    let walls = [
        "dice.nextInt(10) < 3",
        "Math.random() > 0.6",
        "(int) (java.lang.Math.random() * 2) == 1",
        "new java.util.Random().nextDouble() < 0.3",
        "java.util.concurrent.ThreadLocalRandom.current().nextInt(0, 2) == 1",
    ];
    let sources = walls.map(|wall| JAVA_MOUSE.replace("/* wall */ dice.nextBoolean()", wall));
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
        PYTHON_MOUSE.replace("import random", import).replace("random.random() < 0.3", wall)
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
        [("Mouse.java", JAVA_MOUSE, "/* lacks */ "), ("mouse.py", PYTHON_MOUSE, "LACKS = ")]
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
    let java = report("Mouse.java", JAVA_MOUSE.replace("nanoTime());", "nanoTime())"));
    assert!(java.contains("new Random(System.nanoTime())") && !java.contains("Draws"), "{java}");
    let python = report("mouse.py", PYTHON_MOUSE.replace("seen.add(at)", "seen.add([])"));
    assert!(python.contains("TypeError") && !python.contains("draws.py"), "{python}");
}

#[test]
#[ignore = "needs Java"]
fn java_may_go_as_deep_as_the_longest_path_of_a_teachers_board() {
    let dive = "static int dive(int left) { return left == 0 ? 0 : 1 + dive(left - 1); }";
    let (head, main) = JAVA_MOUSE.split_once("public static void main").unwrap();
    let main = main.replacen('{', "{ dive(65536);", 1);
    let source = format!("{head}{dive}\npublic static void main{main}");
    assert_all_steered(class("Mouse.java", [source]), "pass");
}
