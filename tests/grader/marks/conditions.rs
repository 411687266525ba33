//! Each condition of a final mark, and the review where it does not hold.

use serde_json::Value;

use crate::support::folder::{each_graded, folder, run_in};
use crate::support::habits::{C, JAVA, PYTHON, Solver, class_with_habits};
use crate::support::handins::assert_marked;
use crate::support::sources::MOUSE;

/// Each row has a student's habits and bugs, the mark, and some words of the review.
fn assert_marks(solver: Solver, flags: &str, table: &[(&str, &str, &str)]) {
    let students: Vec<&str> = table.iter().map(|row| row.0).collect();
    for (result, (_, mark, review)) in class_with_habits(solver, &students, flags).iter().zip(table)
    {
        assert_marked(result, mark, review);
    }
}

fn graded(files: &[(&str, &str)], script: &str) -> Value {
    run_in(&folder(files), &format!("{script} --format json")).json().remove(0)
}

#[test]
fn it_got_the_trials_boards_right() {
    let table =
        [("window", "100", "after every answer"), ("wants-a-file", "0 to 100", "no search")];
    assert_marks(C, "", &table);
}

#[test]
fn each_case_was_our_board() {
    let table = [
        ("redraws", "100", ""),
        ("redraws three-moves", "40 to 100", "threw away or changed"),
        ("opens-corners", "100", ""),
        ("example", "90 to 100", "could not be judged"),
        ("three-boards", "100", ""),
        ("seeds-twice", "100", ""),
    ];
    assert_marks(C, "", &table);
    assert_marks(C, "--case 1", &[("three-moves", "100", "one case is no mark")]);
}

#[test]
fn what_we_learnt_makes_sense() {
    let table = [
        ("todo", "100", "`TODO` was taken to mean"),
        ("german", "100", ""),
        ("renumbers", "90 to 100", "could not be judged"),
        ("legend", "100", ""),
    ];
    assert_marks(C, "", &table);
    assert_marks(C, "--no-path TODO", &[("todo", "100", "")]);
    let swapped = class_with_habits(C, &["german swaps-answers"], "--weights path=0").remove(0);
    assert!(swapped["outcome"] == "fail" && swapped["mark"] == 0.0, "{swapped}");
}

#[test]
fn ruled_lines_are_read_and_lettered_ends_are_steered() {
    for result in class_with_habits(C, &["ruled", "letters"], "") {
        assert_marked(&result, "100", "");
        assert_eq!(result["total"], 27);
    }
}

#[test]
#[ignore = "needs Java and Python"]
fn a_seed_that_comes_again_draws_the_same_board_in_every_language() {
    for solver in [JAVA, PYTHON] {
        assert_marks(solver, "--timeout 60", &[("seeds-twice", "100", "")]);
    }
}

#[test]
#[ignore = "slow"]
fn only_a_busy_program_fails_by_a_time_out() {
    for (ending, outcome) in [("sleep 9", "unsure"), ("while :; do :; done", "fail")] {
        let script = format!("mouse --file {{}}; test $(wc -l < {{}}) -lt 30 || {ending}");
        let grade = format!("mouse grade --timeout 1 --format json -- sh -c '{script}'");
        let is_as_due = |result: &Value| result["outcome"] == outcome;
        // The other tests may keep a busy program from its processor for a while.
        let mut tries = (0..20).map(|_| run_in(&folder(&[]), &grade).json().remove(0));
        let result = tries.find(is_as_due).expect(ending);
        assert_eq!(result["mark_at_most"] == 100.0, outcome == "unsure", "{result}");
    }
}

#[test]
fn the_courses_main_runs_and_not_the_students() {
    let (functions, _) = MOUSE.split_at(MOUSE.find("int main").unwrap());
    let own = "#include <stdio.h>\nint helper() { return 0; }\nint main() { puts(\"my test\"); }";
    let driver = MOUSE.replace(functions, &format!("int helper();\n{functions}"));
    let driver = driver.replace("srand(time(0))", "srand(time(0) + helper())");
    let result =
        graded(&[("driver.c", &driver), ("h/a.c", own)], "mouse grade --in h --with driver.c");
    assert_marked(&result, "100", "");
}

#[test]
fn the_copy_has_the_students_empty_folder() {
    let source = MOUSE.replace("srand(", "fputs(\"x\", fopen(\"out/log\", \"w\")); srand(");
    assert_marked(&graded(&[("m.c", &source)], "mkdir out; mouse grade --in ."), "100", "");
}

#[test]
#[ignore = "needs a C++ compiler, and clang with libc++"]
fn cpp_20_builds_and_the_distributions_of_libcxx_are_steered() {
    let contains = format!("#include <set>\nbool b = std::set<int>().contains(1);\n{MOUSE}");
    assert_marked(&graded(&[("m.cpp", &contains)], "mouse grade --in ."), "100", "");
    for wall in [
        "std::uniform_int_distribution<>(0, 1)(engine)",
        "std::uniform_real_distribution<>(0, 1)(engine) < 0.3",
        "std::bernoulli_distribution(0.3)(engine)",
    ] {
        let source =
            format!("#include <random>\nstd::mt19937 engine;\n#define WALL {wall}\n{MOUSE}");
        let result =
            graded(&[("m.cpp", &source)], "CXX='clang++ -stdlib=libc++' mouse grade --in .");
        assert_marked(&result, "100", "");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_goes_deep_through_c_and_gets_the_same_hash_seed_twice() {
    // Each of these calls takes the C stack, as every call did before Python 3.11.
    let deep = "def deep(n):\n    return n and any(map(deep, [n - 1]))\n";
    let source = format!("{deep}deep(len(open('b.txt').read().split()))\nprint('No path')\n");
    let walls = format!("{}\n", "1 ".repeat(201)).repeat(201);
    let grade = "mouse grade --in h --also big.txt --timeout 60 --board-name b.txt";
    let result = graded(&[("h/m.py", &source), ("big.txt", &walls)], grade);
    let last = result["cases"].as_array().unwrap().last().unwrap();
    assert_eq!(last["parts"]["run"], true, "{last}");

    let hashes = folder(&[("m.py", "print(hash('maze'))")]);
    let [first, second] = [(); 2].map(|()| run_in(&hashes, "mouse grade --in . --case 1").out);
    assert!(first == second && first.contains("The output ends with"), "{first}");
}

#[test]
fn a_walk_round_the_outside_of_any_side_is_caught() {
    // The board lies in the middle of an array of open cells, and one of four tests is missing.
    let source = MOUSE
        .replace("char board[50][50], seen[50][50];", "char all[2][52][52];
            #define board ((char (*)[52]) &all[0][1][1])\n#define seen ((char (*)[52]) &all[1][1][1])")
        .replace("board[row][col] != '0'", "board[row][col] == '1'")
        .replace("board[row][col] = '*';", "if (board[row][col]) board[row][col] = '*';")
        .replace("KEEPS_DEAD_ENDS)\n", "KEEPS_DEAD_ENDS && board[row][col])\n");
    let changes = [
        ("row < 0", "row < 0"),
        ("row < 0", "row < -1"),
        ("col < 0", "col < -1"),
        ("row >= (", "row > ("),
        ("col >= (", "col > ("),
    ];
    let mice = changes.map(|(test, lax)| ("m.c", source.replace(test, lax)));
    let results = each_graded(&mice, "mouse grade");
    assert_marked(&results[0], "100", "");
    for result in &results[1..] {
        assert_eq!(result["outcome"], "fail", "{result}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_walk_by_pythons_index_of_minus_one_is_caught() {
    let source = include_str!("../../students/mouse.py");
    for (test, lax) in [("0 <= row", "-1 <= row"), ("0 <= col", "-1 <= col")] {
        for moves in [4, 8] {
            let four = "[(1, 0), (0, 1), (-1, 0), (0, -1)] #";
            let source = source.replace("[(1, 1), ", if moves == 4 { four } else { "[(1, 1), " });
            let grade = format!("mouse grade --moves {moves} --in .");
            let outcome = |source: &str| graded(&[("m.py", source)], &grade)["outcome"].clone();
            assert_eq!(outcome(&source), "pass");
            assert_eq!(outcome(&source.replace(test, lax)), "fail", "{lax}, {moves} moves");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_solver_that_backs_up_to_any_marked_neighbour_is_caught() {
    let source = include_str!("../../students/careless.c");
    let mut orders: Vec<String> = (0..4000).map(|number| format!("{number:04}")).collect();
    orders.retain(|order| "0123".chars().all(|step| order.contains(step)));
    let class = folder(&[]);
    for order in &orders {
        let student = class.path().join(order);
        std::fs::create_dir(&student).unwrap();
        std::fs::write(student.join("m.c"), format!("#define ORDER \"{order}\"\n{source}"))
            .unwrap();
    }
    run_in(&class, "mouse grade --moves 4 --in * | grep -c FAIL").prints(0, "24\n");
}
