//! Solving a maze or a moor: the answer, the formats and the pictures.

use crate::support::replay::recording;
use crate::support::{feed, run};

#[test]
fn prints_the_maze_the_path_and_its_positions() {
    let puzzle = "Maze 4x6 (0 open, 1 wall)\n0 1 0 0 1 0\n0 0 1 0 0 0\n1 1 0 1 1 0\n0 0 1 0 0 0\n";
    let answer = "Path of 5 moves\n* 1 0 0 1 0\n0 * 1 0 0 0\n1 1 * 1 1 0\n0 0 1 * * *\n";
    let path = "<0,0> <1,1> <2,2> <3,3> <3,4> <3,5>\n";
    run("--file mazes/matrix.txt").prints(0, &format!("{puzzle}\n{answer}{path}"));
    run("--file mazes/matrix.txt --puzzle").prints(0, puzzle);
}

#[test]
fn crosses_a_moor() {
    let puzzle = "Moor 3x4 (* land, o water)\no * o o\n* o o *\no * * o\n";
    let answer = "Path of 3 moves\no * o o\n# o o #\no # # o\n<1,0> <2,1> <2,2> <1,3>\n";
    run("moor --file mazes/moor.txt").prints(0, &format!("{puzzle}\n{answer}"));
    run("moor --file mazes/moor.txt --format json").prints(
        0,
        concat!(
            r#"{"version":1,"puzzle":"moor","rows":3,"cols":4,"seed":null,"#,
            r#""grid":["o*oo","*oo*","o**o"],"solved":true,"path":[[1,0],[2,1],[2,2],[1,3]],"#,
            r#""reason":null,"stats":{"considered":11,"entered":5,"deepest":3}}"#,
            "\n"
        ),
    );
}

#[test]
fn with_no_path_nothing_is_marked_and_the_reason_comes_last() {
    feed("moor --file - --trace all --stats", "*o\noo").prints(
        1,
        "Moor 2x2 (* land, o water)\n* o\no o\n
Considering <0,0>
  Considering <-1,1>
  Considering <0,1>
  Considering <1,1>
Considering <1,0>
No path: the goal is blocked: column 1 is all water, and no route gets past column 0
considered 5, entered 1, deepest 0\n",
    );
}

#[test]
fn small_and_awkward_boards() {
    let cut_off = "No path: the start can reach only 2 cells, counting itself, and not the goal";
    for (args, board, verdict) in [
        ("", "0", "Path of 0 moves"),
        ("", "1", "No path: the start <0,0> is blocked"),
        ("", "00", "Path of 1 move"),
        ("", "0000", "Path of 3 moves"),
        ("", "0\n0\n0", "Path of 2 moves"),
        ("", "10\n00", "No path: the start <0,0> is blocked"),
        ("", "00\n01", "No path: the goal <1,1> is blocked"),
        ("", "01\n10", "Path of 1 move"),
        // Each of these has a path for a search that wraps round an edge.
        ("", "010\n010", cut_off),
        ("--shortest", "010\n010", cut_off),
        ("", "00\n11\n00", cut_off),
        ("moor", "*", "Path of 0 moves"),
        ("moor", "o", "No path: the start is blocked: column 0 is all water"),
        ("moor", "o\n*", "Path of 0 moves"),
        ("moor", "**o\nooo\noo*", "No path: no route gets past column 1"),
    ] {
        let status = verdict.starts_with("No").into();
        feed(&format!("{args} --file - -q"), board).prints(status, &format!("{verdict}\n"));
    }
}

#[test]
fn each_of_the_eight_moves_is_made_when_nothing_else_will_do() {
    for goal in (0..9).filter(|&cell| cell != 4) {
        let row = |row: usize| {
            (0..3).map(move |col| if [4, goal].contains(&(3 * row + col)) { '0' } else { '1' })
        };
        let board: String = (0..3).flat_map(|index| row(index).chain(['\n'])).collect();
        let args = format!("--file - -q --start 1,1 --goal {},{}", goal / 3, goal % 3);
        feed(&args, board).prints(0, "Path of 1 move\n");
    }
}

#[test]
fn the_default_order_is_fixed_and_another_can_be_given() {
    let trace = feed("--file - --start 1,1 --trace all", "111\n101\n111").out;
    let tried: Vec<_> =
        trace.lines().filter_map(|line| line.strip_prefix("  Considering ")).collect();
    assert_eq!(tried.join(""), "<2,2><1,2><2,1><0,2><2,0><0,1><1,0><0,0>");

    let order = "--file - -q --order E,s,se,ne,sw,n,w,nw";
    feed(order, "000\n000\n000").prints(0, "Path of 4 moves\n");
    feed(&format!("{order} --shortest"), "000\n000\n000").prints(0, "Path of 2 moves\n");
}

#[test]
fn json_has_nulls_where_there_is_nothing_to_say() {
    let result = &feed("--file - --shortest --format json", "01").json()[0];
    let expected = serde_json::json!({
        "version": 1, "puzzle": "mouse", "rows": 1, "cols": 2, "seed": null, "grid": ["01"],
        "solved": false, "path": [], "reason": "the goal <0,1> is blocked", "stats": null,
    });
    assert_eq!(result, &expected);
}

#[test]
fn colour_adds_only_escape_codes_even_to_very_long_rows() {
    for args in ["2 9000 --seed 1 --walls 0.01", "moor 9 9 --seed 2 --solvable", "3 3 --seed 1 -q"]
    {
        let coloured = run(&format!("{args} --color always")).out;
        let mut pieces = coloured.split('\x1b');
        let first = pieces.next().unwrap().to_string();
        let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1);
        assert!(stripped != coloured && stripped == run(args).out, "{args}");
    }
}

#[test]
fn a_picture_shows_the_walls_the_path_and_what_was_abandoned() {
    let svg = feed("moor --file - --format svg", "**o\nooo\n***").out;
    let outline =
        |class: &str| svg.lines().find(|line| line.contains(class)).unwrap().split('"').nth_back(1);
    assert_eq!(outline("\"blocked\""), Some("M3 0v1h-1v-1zM3 1v1h-3v-1z"));
    assert_eq!(outline("\"abandoned\""), Some("M2 0v1h-2v-1z"));
    assert_eq!(outline("<polyline"), Some("0,2 1,2 2,2 "));

    let unsolved = run("8 10 --seed 1 --puzzle --format svg").out;
    assert!(!unsolved.contains("abandoned") && !unsolved.contains("polyline"));
}

#[test]
fn a_moor_starts_on_the_left_and_ends_on_the_right_in_every_picture() {
    let svg = feed("moor --file - --format svg", "***").out;
    let bar = |fill: &str| {
        svg.lines()
            .find(|line| line.contains(&format!(r#"height="44" rx="3" fill="{fill}""#)))
            .unwrap()
            .split('"')
            .nth(1)
    };
    assert_eq!([bar("#fff"), bar("#1b2333")], [Some("-9"), Some("135")]);
    let board = &recording(&feed("moor --file - --format html", "***").out)["board"];
    assert_eq!(
        [&board["start"], &board["goal"]],
        [0, 2].map(|col| serde_json::json!({"shape": "column", "col": col})).each_ref()
    );
}

#[test]
fn a_handout_says_how_to_get_it_again_and_which_moves_are_allowed() {
    let sheet = run("8 10 --seed 1 --walls 0.25 --moves s,e --puzzle --format svg").out;
    assert!(
        sheet.contains("<title>Maze 8x10, seed 1, --walls 0.25</title>")
            && sheet.contains(">moves: s, e<")
    );
    let shortest = run("--file mazes/matrix.txt --shortest --format svg").out;
    assert!(
        shortest.contains("<title>Maze 4x6, matrix.txt</title>") && !shortest.contains("abandoned")
    );
    assert!(feed("--file - --start < --goal & --format svg", "<&").out.contains(">&lt;</text>"));
}

#[test]
fn a_picture_marks_a_path_of_one_cell() {
    let picture = feed("moor --file - --format svg", "o\n*\n").out;
    assert!(picture.contains(r#"<circle cx="0.5" cy="1.5""#), "{picture}");
}
