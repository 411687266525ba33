//! Solving a maze: the trace, the drawing, the formats and the errors.

use serde_json::json;

use crate::oracle::Maze;
use crate::printer::{ORDERS, PLAIN, Printer};
use crate::students::course::compass;
use crate::support::replay::recording;
use crate::support::{feed, feed_words, root, run};

#[test]
fn prints_the_trace_and_the_marked_maze() {
    run("mazes/small.txt").prints(
        0,
        "\
Considering <0,2>
  Considering <-1,1>
  Considering <1,1>
    Considering <0,0>
    Considering <2,0>
    Considering <2,2>
      Considering <1,1>
      Considering <3,1>
        Considering <2,0>
        Considering <4,0>
        Considering <4,2>
        Considering <2,2>
      Considering <3,3>
        Considering <2,2>
        Considering <4,2>
        Considering <4,4>
          Considering <3,3>
          Considering <5,3>
             Solved
**A***
*A****
**A***
* *A**
****A*
***A**
",
    );
}

#[test]
fn prints_what_a_naive_solver_prints_in_any_order() {
    let samples = ["roomy", "bishop", "walled-off", "other-colour"].map(Maze::sample);
    let mazes = samples.into_iter().chain(Maze::random(140, 2..12));
    for (index, maze) in mazes.enumerate() {
        let printer = Printer { order: index % ORDERS, prints_rejected: index % 5 > 0, ..PLAIN };
        let trace = if printer.prints_rejected { "" } else { "--trace entered" };
        let mut order: Vec<String> =
            printer.student().moves().into_iter().map(|step| compass((0, 0), step)).collect();
        order[1].make_ascii_uppercase();
        let run = feed(&format!("- {trace} --order {}", order.join(",")), maze.text());
        let expected = printer.output(&maze);
        match run.out.split_once("No path: ") {
            Some((trace, _)) => assert_eq!(format!("{trace}No solution\n"), expected),
            None => assert_eq!(run.out, expected),
        }
        assert_eq!(run.status, Some(maze.fewest_moves().is_none().into()));

        let shortest = &feed("- --shortest --format json", maze.text()).json()[0];
        assert_eq!(shortest["path"].as_array().unwrap().len().checked_sub(1), maze.fewest_moves());
    }
}

#[test]
fn says_why_there_is_no_path() {
    run("mazes/other-colour.txt -q").prints(
        1,
        "No path: start <0,2> and end <5,2> lie on squares of different colours, so no bishop can join them\n",
    );
    run("mazes/walled-off.txt --trace none").prints(
        1,
        "No path: the start can reach only 7 cells, counting itself, and not the goal\n",
    );
}

#[test]
fn options_shape_the_output() {
    run("mazes/small.txt -q --stats")
        .prints(0, "Path of 5 moves\nconsidered 18, entered 7, deepest 5\n");
    feed("- -q", "s*\n*e").prints(0, "Path of 1 move\n");
    feed("- --shortest --mark +", "s*\n*e").prints(0, "+*\n*+\n");
    feed("- --puzzle", "S \r\n*E").prints(0, "s \n*e\n");
    let wide = format!("{0} s\ne{0} \n", "*".repeat(5000));
    feed("- --puzzle", &wide).prints(0, &wide);
    feed("- --format json", "s*\n e").prints(
        0,
        concat!(
            r#"{"version":1,"puzzle":"bishop","rows":2,"cols":2,"seed":null,"grid":["s*"," e"],"#,
            r#""solved":true,"path":[[0,0],[1,1]],"reason":null,"#,
            r#""stats":{"considered":4,"entered":2,"deepest":1}}"#,
            "\n"
        ),
    );
}

#[test]
fn walls_path_and_abandoned_cells_differ_in_colour() {
    let out = run("mazes/small.txt --trace none --color always").out;
    let [wall, abandoned, path] = ["\x1b[37;100m*", "\x1b[30;43m ", "\x1b[1;97;44mA"];
    assert_eq!(
        out.lines().nth(3).unwrap(),
        [wall, abandoned, wall, path, &format!("{wall}*"), ""].join("\x1b[0m")
    );
}

#[test]
fn a_room_too_large_to_trace_is_still_solved() {
    let mut room = Maze(vec![vec![' '; 316]; 316]);
    (room.0[0][0], room.0[315][315]) = ('s', 'e');
    let solved = feed("-", room.text());
    solved.prints(0, &feed("- --trace none", room.text()).out);
    assert!(solved.err.contains("--trace all"));
}

#[test]
fn the_default_trace_is_left_out_only_above_100_megabytes() {
    // A corridor of n cells has a trace of about 2.5n^2 bytes.
    let corridor = |pairs: usize| feed("-", format!("s*\n{}*e\n", "* \n *\n".repeat(pairs)));
    let (traced, cut) = (corridor(3100), corridor(3200));
    assert!(
        (90_000_000..100_000_000).contains(&traced.out.len()) && traced.err.is_empty(),
        "{}",
        traced.out.len()
    );
    assert!(cut.out.starts_with("A*\n") && cut.err.contains("100 MB"));
}

#[test]
fn a_flag_before_a_subcommand_is_refused() {
    for (args, flag) in [
        ("--format json check --format json mazes/bishop.txt", "<FILE>"),
        ("-q check mazes/small.txt", "--quiet"),
        ("--format svg check mazes/small.txt", "--format"),
        ("--format json generate 10 10", "--format"),
    ] {
        let refused = run(args);
        refused.is_refused("a subcommand has to come first");
        assert!(refused.err.contains(flag), "{refused:?}");
    }
}

#[test]
fn a_maze_in_other_symbols_gets_a_command_for_mouse() {
    feed("-", "xsxx\nx**e")
        .is_refused("\n  mouse --file - --blocked x --open '*' --start s --goal e\n");
    feed("-", "3 3\n***\n*..\n***").is_refused("\n  mouse --file - --blocked '*' --open .\n");
    feed("-", "0 1 0\n0 0 0").is_refused("\n  mouse --file - --blocked 1 --open 0\n");
    assert!(!feed("-", "*s*\n* #\n*e*").err.contains("mouse"));
}

#[test]
fn a_replay_records_every_line_of_the_trace_and_the_real_function() {
    let recording = recording(&feed("- --format html", "s*\n*e").out);
    assert_eq!(recording["steps"], json!([0, 0, 0, 0, -1, -1, 1, 1, 1, -1, 1, 1, 1, 1, 1, 0]));
    let rulings = |maze: &str| {
        self::recording(&feed("- --format html", maze).out)["steps"]
            .as_array()
            .unwrap()
            .iter()
            .skip(3)
            .step_by(4)
            .map(ToString::to_string)
            .collect::<String>()
    };
    assert_eq!(rulings("s*e\n* *\n***"), "01103220");
    assert_eq!(recording["board"]["walls"], json!([".#", "#."]));
    assert_eq!(recording["board"]["goal"], json!({"shape": "cell", "at": [1, 1], "letter": "e"}));
    assert_eq!(
        [&recording["solved"], &recording["verdict"], &recording["board"]["chequered"]],
        [&json!(true), &json!("Path of 1 move"), &json!(true)]
    );

    assert_eq!(
        [&recording["title"], &recording["handOverDepth"]],
        [&json!("Bishop's maze 2x2, <stdin>"), &json!(1000)]
    );

    // This search is not deep, so its page leaves out the three lines about the loop.
    let folded = recording["code"].as_str().unwrap();
    let the_loop =
        "    if self.is_too_deep() {\n        return self.search_in_a_loop(at);\n    }\n";
    let code = folded.replace("    self.mark_as", &format!("{the_loop}    self.mark_as"));
    let source =
        std::fs::read_to_string(root().join("crates/core/src/recursion/search.rs")).unwrap();
    assert!(
        code.starts_with("fn search(")
            && code.ends_with("    false\n}")
            && source.contains(&code.replace('\n', "\n    "))
    );
    let readme = std::fs::read_to_string(root().join("README.md")).unwrap();
    assert!(
        readme.contains(&format!("```rust\n{code}\n```")),
        "the README must show the function as it is"
    );
}

#[test]
fn json_spells_hidden_characters_by_number() {
    let out =
        feed_words(["check", "--format", "json", "a\t\n\r\x08\x0c\x01\x7f\u{200b}é/\\\"<"], "").out;
    assert!(out.starts_with(r#"{"version":1,"file":"a\u0009\u000a\u000d\u0008\u000c\u0001\u007f\u200bé/\\\"<","ok":false,"#), "{out}");
}

#[test]
fn an_error_shows_its_place_and_no_note_comes_before_it() {
    let refused = feed("-", "*S*\n*\t*\n");
    refused.prints(2, "");
    let cause = "a tab, whose width differs between editors; type a space for each open cell";
    assert_eq!(refused.err, format!("<stdin>:2:2: error: {cause}\n  |\n2 | *\\t*\n  |  ^\n"));
}

#[test]
fn an_option_with_no_effect_is_refused() {
    for (options, cause) in [
        ("-q --format json", "--quiet"),
        ("--trace none --format svg", "--trace"),
        ("--stats --format html", "--stats"),
        ("--color always --format json", "--color"),
        ("--mark x --format svg", "--mark"),
        ("--mark x -q", "--mark"),
        ("--mark x --puzzle", "--mark"),
        ("--mark *", "printable ASCII"),
        ("--mark é", "printable ASCII"),
        ("--puzzle --format json", "--puzzle"),
        ("--puzzle --format html", "--puzzle"),
        ("--puzzle --shortest", "--shortest"),
        ("--puzzle --order nw,sw,se,ne", "--order"),
        ("--shortest --trace entered", "--trace"),
        ("--shortest --stats", "--stats"),
        ("--shortest --format html", "--format html"),
        ("-q --trace all", "--trace"),
        ("--order nw,sw,se", "`ne` is missing"),
        ("--order nw,sw,se,NW", "`NW` comes twice"),
        ("check mazes/small.txt", "unexpected argument 'check'"),
    ] {
        run(&format!("mazes/small.txt {options}")).is_refused(cause);
    }
    run("").is_refused("<FILE>");
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_text_everywhere() {
    let folder = tempfile::tempdir().unwrap();
    let name = "<img src=x onerror=f()>&\"\x1b\u{202e}{{script}}.txt";
    std::fs::copy(root().join("mazes/small.txt"), folder.path().join(name)).unwrap();
    let run =
        |args: &[&str]| crate::support::run_in(folder.path(), args.iter().copied().chain([name]));
    for format in ["svg", "html"] {
        let picture = run(&["--format", format]).out;
        assert!(picture.contains(
            r#"&lt;img src=x onerror=f()&gt;&amp;"\u{1b}\u{202e}{{script}}.txt</title>"#
        ));
        assert!(!picture.contains("<img"));
    }
    assert_eq!(run(&["check", "--format", "json"]).json()[0]["file"], name);
    for args in [&["check"][..], &["check", "--format", "json"]] {
        assert!(!run(args).out.contains(['\x1b', '\u{202e}']));
    }
}

#[test]
fn the_picture_in_the_readme_is_what_the_program_draws() {
    let shown = std::fs::read_to_string(root().join("docs/bishop.svg")).unwrap();
    assert!(run("mazes/bishop.txt --format svg").out == shown, "draw docs/bishop.svg again");
}
