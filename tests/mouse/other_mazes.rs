//! Solving mazes with other courses' symbols, moves and ends.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::support::{Run, feed, feed_words, run};

const COMPASS: [(&str, (i32, i32)); 8] = [
    ("n", (-1, 0)),
    ("ne", (-1, 1)),
    ("e", (0, 1)),
    ("se", (1, 1)),
    ("s", (1, 0)),
    ("sw", (1, -1)),
    ("w", (0, -1)),
    ("nw", (-1, -1)),
];

#[test]
fn solves_the_textbook_maze() {
    let solved =
        run("--file mazes/textbook.txt --moves 4 --blocked # --start A --goal B --directions");
    assert!(
        solved.out.starts_with("Maze 7x11 (space open, # wall)\n###########\nA   #     #\n"),
        "{solved:?}"
    );
    let marked = "###########\n****#*****#\n###*#*###*#\n#***#***#*#\n#*#####*#*#\n#*******#**\n###########\n";
    let moves = "e e e s s w w s s e e e e e e n n w w n n e e e e s s s s e\n";
    assert!(solved.out.ends_with(&format!("Path of 30 moves\n{marked}{moves}")), "{solved:?}");
}

#[test]
fn one_may_be_open_and_a_note_says_so() {
    let blocked = run("--file mazes/one-is-open.txt -q");
    assert!(blocked.status == Some(1) && blocked.err.contains("--open 1"));
    let opened = run("--file mazes/one-is-open.txt -q --open 1 --moves 4 --shortest");
    opened.prints(0, "Path of 13 moves\n");
    assert_eq!(opened.err, "");
    assert_eq!(feed("--file - -q", "10\n00").err, "");
    feed("--file - --open 1 --puzzle", ",0,1,2\n0,1,1,0\n1,0,1,1")
        .prints(0, "Maze 2x3 (1 open, 0 wall)\n1 1 0\n0 1 1\n");
}

#[test]
fn a_random_board_has_the_same_walls_in_any_symbols() {
    let grid = |flags: &str| {
        run(&format!("{flags} 3 10 --seed 0 --format json")).json()[0]["grid"].to_string()
    };
    assert_eq!(grid("--open . --blocked #"), grid("").replace('0', ".").replace('1', "#"));
    assert_eq!(grid("--open 1"), grid("--blocked 0"));
    assert_eq!(grid("--start S --goal E --moves 4"), r#"["S001010011","0111100100","111100100E"]"#);
    assert_eq!(grid("moor --open L --blocked W"), grid("moor").replace('*', "L").replace('o', "W"));
}

#[test]
fn the_edge_is_any_border_cell_but_the_start() {
    let exit = |board: &str| {
        feed(
            "--file - --moves 4 --blocked # --start S --goal edge --format json --directions",
            board,
        )
        .json()[0]
            .clone()
    };
    assert_eq!(exit("#S##\n#..#\n##.#")["directions"], serde_json::json!(["s", "e", "s"]));
    assert_eq!(exit("###\n#S.\n###")["path"], serde_json::json!([[1, 1], [1, 2]]));
    assert_eq!(
        exit("#S#\n#.#\n###")["reason"],
        "the start can reach only 2 cells, counting itself, and no way out"
    );
}

#[test]
fn the_mark_is_never_a_symbol_and_each_cell_keeps_its_own() {
    let answer = |flags: &str, board: &str| {
        feed(&format!("--file - --moves e,s {flags}"), board)
            .out
            .split_once("move")
            .unwrap()
            .1
            .to_string()
    };
    assert_eq!(answer("--blocked *", "..\n*."), "s\n# #\n* #\n<0,0> <0,1> <1,1>\n");
    assert_eq!(
        answer("--blocked +-| --open . --mark ~ --directions", ".+-\n..|\n+.."),
        "s\n~ + -\n~ ~ |\n+ ~ ~\ns e s e\n"
    );
    feed("--file - --blocked # --mark .", "..").is_refused("one of the board's symbols");
}

#[test]
fn only_the_lines_asked_for_are_read() {
    let file = "3 2\n0 0\n2 1\n0 0 1\n1 0 0\nThe end\0";
    feed("--file - --lines 4:5 -q", file).prints(0, "Path of 2 moves\n");
    feed("--file - --lines :1 -q", "00\nx").prints(0, "Path of 1 move\n");
    feed("--file - --lines 3: -q", "0\n0\n00\n02").is_refused("<stdin>:4:2:");
    feed("--file - --lines 9:", "0").is_refused("ends before it");
}

#[test]
fn contradictions_and_doubts_are_refused() {
    feed("--file - --blocked #", "#.A\n#.B")
        .is_refused("several symbols are left over: `.`, `A`, `B`");
    feed("--file - --blocked #", "#. #\n#  .").is_refused("a space, `.`");
    feed("--file - --blocked #", "# #\n# #").is_refused("give both");
    feed("--file - --open 1 -q", "1 1\n1 1").prints(0, "Path of 1 move\n");
    feed("--file - --start S", "00").is_refused("no `S`");
    for (flags, cause) in [
        ("--moves s,up", "`up` is not a move"),
        ("--moves s,S", "comes twice"),
        ("--moves 4 --order s,e", "`n,w` is missing"),
        ("--open # --blocked #", "two things"),
        ("--start 0", "two things"),
        ("--start A --goal A", "two things"),
        ("--lines 2:", "without --file"),
        ("--lines 3:2", "such as 4:10"),
        ("--directions -q", "--directions"),
        ("--directions --format svg", "--directions"),
    ] {
        run(&format!("3 3 {flags}")).is_refused(cause);
    }
}

#[test]
fn a_refusal_suggests_a_command_that_reads_the_file() {
    for (file, flags) in [
        ("###\n# #\n###", "--blocked '#' --open ' '"),
        ("## B\n#  #\nA ##", "--blocked '#' --open ' ' --start A --goal B"),
        ("My maze\nS,.,x\nx,.,G", "--blocked x --open . --start S --goal G"),
        ("3 2\n0 0\n2 1\n0 0 1\n1 0 0", "--lines 4: --blocked 1 --open 0"),
        ("0 0 1\n1 0 0\nstart 0 0\ngoal 1 2", "--lines 1:2 --blocked 1 --open 0"),
        ("+#+C\n+#++\nM+++", "--blocked '#' --open + --start M --goal C"),
        ("··█\n█··", "--blocked '█' --open '·'"),
        ("+-+-+\n|   |\n+-+ +", "--blocked '+-|' --open ' '"),
    ] {
        feed("--file -", file).is_refused(&format!("\n  mouse --file - {flags}\n"));
    }
    // Leaving out a line would hide these mistakes.
    for file in ["0 1 0\n0 1", "0 1\n0 1 0\n0 0 0", "0110 # start\n1011", "010\n020"] {
        assert!(!feed("--file -", file).err.contains("mouse --file"), "{file}");
    }
}

#[test]
fn no_help_skips_a_size_line_that_has_caught_a_fault() {
    let thin_walls = " - - \n| | |\n   - \n|   |\n - - \n";
    for flags in ["", "--blocked |- --open \u{20}"] {
        let words =
            ["--file", "-"].into_iter().chain(flags.splitn(4, ' ').filter(|it| !it.is_empty()));
        let refused = feed_words(words, format!("2 2\n{thin_walls}"));
        refused.is_refused("<stdin>:1:1: error: this size line says 2x2, but the lines below make 5x5; it seems to count rooms, with thin walls");
        assert!(!refused.err.contains("--lines"), "{refused:?}");
    }
    let lacks_a_row = "3 4\n0 1\n2 3\n#  #\n#  #\n".into();
    let bad_row = "2 3\ninf,1,0\n1,0,0\n".into();
    for file in [format!("2 2\n0 0\n1 1\n{thin_walls}"), lacks_a_row, bad_row] {
        let refused = feed("--file -", file);
        assert!(refused.status == Some(2) && !refused.err.contains("help:"), "{refused:?}");
    }
    feed("--file -", "2 3\n# #\n#  \n").is_refused("\n  mouse --file - --blocked '#' --open ' '\n");
}

#[test]
fn a_side_of_starts_is_told_as_one() {
    run("8 10 --seed 3 --walls 0.6 --moves 4 --start top --goal bottom -q").prints(
        1,
        "No path: the starts in row 0 can together reach only 9 cells, counting themselves, and not the goal\n",
    );
    feed("--file - --start right --goal left -q", "01\n01")
        .prints(1, "No path: every start in column 1 is blocked\n");
}

/// Writes the rows in one of the forms that the manual lists.
fn save(rows: &[Vec<char>], form: usize) -> String {
    let join = |row: &Vec<char>, quote: &str, separator: &str| {
        row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(separator)
    };
    let lines = |quote: &str, separator: &str| {
        rows.iter().map(|row| join(row, quote, separator)).collect::<Vec<_>>()
    };
    match form {
        0 if !rows.concat().contains(&' ') => lines("", " ").join("\n"),
        1 => lines("", ",").join("\r\n"),
        2 => lines("\"", ";").join("\n"),
        3 => format!("maze = [[{}]]", lines("'", ", ").join("],\n  [")),
        4 => format!("[\"{}\"]", lines("", "").join("\", \"")),
        5 => format!("{} {}\n{}\n", rows.len(), rows[0].len(), lines("", "").join("\n")),
        6 => format!("The maze\n{}\n", lines("", "").join("\n")),
        _ => lines("", "").join("\n"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_symbols_in_any_form_with_any_moves_agree_with_pathfinding(
        (open, blocked) in select(vec![(' ', '#'), ('.', '#'), ('1', '0'), ('*', 'x'), ('#', ' '), ('P', 'W'), ('-', '%'), ('·', '█'), (' ', '*')]),
        (cols, cells) in (3..9_usize, 2..8_usize).prop_flat_map(|(cols, rows)| {
            let floors = prop::collection::vec(select(vec![0, 0, 1]), rows * cols - 4);
            (Just(cols), floors.prop_map(|cells| [cells, vec![0, 1, 2, 3]].concat()).prop_shuffle())
        }),
        moves in subsequence(COMPASS.to_vec(), 1..=8).prop_shuffle(),
        form in 0..8_usize,
        named in 0..3,
    ) {
        let rows: Vec<Vec<char>> = cells.chunks(cols).map(|row| row.iter().map(|&cell| [open, blocked, 'S', 'G'][cell]).collect()).collect();
        let names: Vec<&str> = moves.iter().map(|step| step.0).collect();
        let mut flags = format!("--file=-|--format=json|--start=S|--goal=G|--moves={}", names.join(","));
        flags.extend((named != 0).then(|| format!("|--open={open}")));
        flags.extend((named != 1).then(|| format!("|--blocked={blocked}")));
        let solve = |more: &str| -> Run { feed_words(format!("{flags}{more}").split('|'), save(&rows, form)) };

        let find = |cell: usize| cells.iter().position(|&other| other == cell).map(|index| ((index / cols) as i32, (index % cols) as i32)).unwrap();
        let onward = |&(row, col): &(i32, i32)| {
            let is_open = |&(row, col): &(i32, i32)| rows.get(row as usize).and_then(|row| row.get(col as usize)).is_some_and(|&cell| cell != blocked);
            moves.iter().map(|(_, (down, right))| (row + down, col + right)).filter(is_open).collect::<Vec<_>>()
        };
        let shortest = pathfinding::prelude::bfs(&find(2), onward, |&at| at == find(3));

        let (first, fewest) = (solve(""), solve("|--shortest"));
        prop_assert_eq!(first.status, Some(shortest.is_none().into()), "{}\n{}", save(&rows, form), first.err);
        prop_assert_eq!(&first.json()[0]["grid"], &serde_json::json!(rows.iter().map(String::from_iter).collect::<Vec<_>>()));
        let path: Vec<(i32, i32)> = serde_json::from_value(first.json()[0]["path"].clone()).unwrap();
        prop_assert!(path.windows(2).all(|step| onward(&step[0]).contains(&step[1])));
        prop_assert_eq!(fewest.json()[0]["path"].as_array().unwrap().len(), shortest.map_or(0, |path| path.len()));
    }
}

#[test]
fn a_start_or_a_goal_may_be_a_whole_side() {
    for (ends, path) in [
        ("--start top --goal bottom", "[[0,1],[1,1],[2,1]]"),
        ("--start bottom --goal top", "[[2,1],[1,1],[0,1]]"),
        ("--start left --goal right", "[[1,0],[1,1],[1,2]]"),
        ("--start RIGHT --goal 0,1", "[[1,2],[1,1],[0,1]]"),
    ] {
        let solved = feed(&format!("--file - --moves 4 {ends} --format json"), "101\n000\n101");
        assert_eq!(solved.json()[0]["path"].to_string(), path, "{ends}");
    }
}

#[test]
fn the_help_for_a_refused_file_keeps_the_users_ends() {
    for ends in ["--goal edge", "--goal bottom", "--start 0,1 --goal 1,1"] {
        let refused = feed(&format!("--file - {ends}"), "#S#\n#.#\n#E#");
        let command = refused.err.lines().last().unwrap().replace('\'', "");
        assert!(command.ends_with(ends), "{refused:?}");
        let again = feed(command.trim().strip_prefix("mouse").unwrap(), "#S#\n#.#\n#E#");
        assert_eq!(again.status, Some(0), "{command}: {again:?}");
    }
}

#[test]
fn every_second_column_blank_gets_a_note() {
    let notes =
        |board: &str| feed_words(["--file", "-", "--blocked", "x", "--open", " ", "-q"], board).err;
    assert!(notes("x x x\nx   x\n").contains("every second column"));
    assert_eq!(notes("xxx x\nx   x\n") + &notes("x x\nx x\n"), "");
}

#[test]
fn stray_spaces_open_no_corridor_round_the_maze() {
    let flags =
        ["--file", "-", "--blocked", "x", "--open", " ", "--start", "top", "--goal", "bottom"];
    let clean = feed_words(flags, "x xxx\nxxxxx\nxxx x\n");
    assert_eq!(clean.status, Some(1));
    for file in [
        "x xxx  \nxxxxx\nxxx x  \n",
        "x xxx \nxxxxx   \nxxx x  \n",
        "3 5\nx xxx  \nxxxxx  \nxxx x  \n",
        "5 3\nx xxx\nxxxxx \nxxx x\n\n",
    ] {
        feed_words(flags, file).prints(1, &clean.out);
    }
    // A trimmed row is still filled, also up to a size line's open last column.
    for file in ["xxxx\nxxxx\nxxx x\n", "3 5\nxxxx   \nxxxx\nxxx\n"] {
        assert_eq!(feed_words(flags, file).status, Some(0), "{file}");
    }
}

#[test]
fn lines_of_numbers_above_the_rows_get_advice_with_any_symbols() {
    let advice = "skip the lines of numbers above the rows with --lines 3:";
    for file in ["3\n5\nOOOOO\nOMSKO\nOOSOO\n", "5 3\n1 1\nOOOOO\nOM KO\nOOSOO\n"] {
        for symbols in ["", "--blocked O", "--blocked O --open S --start M --goal K"] {
            feed(&format!("--file - {symbols}"), file).is_refused(advice);
        }
    }
    for rows in ["0 1\n1 0\nx 0\n", "110\n101\n1x1\n"] {
        assert!(!feed("--file -", rows).err.contains("lines of numbers"));
    }
}

#[test]
fn a_suggestion_that_leaves_an_end_on_a_wall_says_so() {
    let needed = |file: &str| {
        let help = feed("--file -", file).err;
        ["--start is needed", "--goal is needed"].map(|advice| help.contains(advice))
    };
    assert_eq!(needed("####\n#..#\n####\n"), [true, true]);
    assert_eq!(needed("####\n#S.#\n####\n"), [false, true]);
    assert_eq!(needed("..##\n#..#\n##..\n"), [false, false]);
}
