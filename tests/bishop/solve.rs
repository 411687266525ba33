use crate::model::{DIAGONALS, Maze, PLAIN, Solver, orders};
use crate::support::{feed, root, run};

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
    let name =
        |step| ["nw", "SW", "se", "NE"][DIAGONALS.iter().position(|&own| own == step).unwrap()];
    let samples = ["roomy", "bishop", "walled-off", "other-colour"].map(Maze::sample);
    let mazes = samples.into_iter().chain(Maze::random(140, 2..12));
    for (index, (maze, order)) in
        mazes.zip(orders().collect::<Vec<_>>().into_iter().cycle()).enumerate()
    {
        let prints_rejected = index % 5 > 0;
        let trace = if prints_rejected { "" } else { "--trace entered" };
        let run = feed(&format!("- {trace} --order {}", order.map(name).join(",")), maze.text());
        let expected = Solver { order, prints_rejected, ..PLAIN }.output(&maze);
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
        ("check mazes/small.txt", "goes before any file"),
    ] {
        run(&format!("mazes/small.txt {options}")).is_refused(cause);
    }
    run("").is_refused("<FILE>");
    run("-q check mazes/small.txt").is_refused("--quiet has no effect with `check`");
    run("--format svg check mazes/small.txt").is_refused("--format has no effect with `check`");
    run("--format json generate 10 10").is_refused("--format has no effect with `generate`");
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_text_everywhere() {
    let folder = tempfile::tempdir().unwrap();
    let name = "<img src=x onerror=f()>&\"\x1b\u{202e}{{script}}.txt";
    std::fs::copy(root().join("mazes/small.txt"), folder.path().join(name)).unwrap();
    let run =
        |args: &[&str]| crate::model::run_in(folder.path(), args.iter().copied().chain([name]));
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
