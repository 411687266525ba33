//! A bishop's trace and drawing, right in any style or wrong at one line.

use serde_json::{Value, json};

use crate::support::Program::Bishop;
use crate::support::class::failed_parts;
use crate::support::oracle::Maze;
use crate::support::printer::{ORDERS, PLAIN, Printer};
use crate::support::replay::recording;
use crate::support::students::course::course;
use crate::support::students::maze::Student;

fn verdicts(maze: &Maze, outputs: &[impl AsRef<[u8]>]) -> Vec<Value> {
    let text = maze.text();
    let files: Vec<&[u8]> =
        [text.as_bytes()].into_iter().chain(outputs.iter().map(AsRef::as_ref)).collect();
    let verdicts = Bishop.run_on_files(&["verify", "--format", "json"], &files).json();
    assert_eq!(verdicts.len(), outputs.len());
    verdicts
}

#[track_caller]
fn assert_pass(maze: &Maze, outputs: &[String]) {
    for (verdict, output) in verdicts(maze, outputs).iter().zip(outputs) {
        assert_eq!(verdict["ok"], true, "{verdict}\n{}\n{output}", maze.text());
    }
}

#[track_caller]
fn assert_fails(maze: &Maze, output: &str, line: Option<usize>, cause: &str) {
    let verdict = &verdicts(maze, &[output])[0];
    assert_eq!(
        (&verdict["outcome"], &verdict["line"]),
        (&json!("fail"), &json!(line)),
        "{verdict}\n{output}"
    );
    assert!(verdict["reason"].as_str().unwrap().contains(cause), "{verdict}\n{output}");
}

/// `output` with its line `number` replaced.
fn edit(output: &str, number: usize, new: &str) -> String {
    let lines = output
        .lines()
        .enumerate()
        .map(|(index, line)| if index + 1 == number { new } else { line });
    lines.map(|line| format!("{line}\n")).collect()
}

fn mazes() -> impl Iterator<Item = Maze> {
    let samples = ["small", "roomy", "bishop", "walled-off", "other-colour"].map(Maze::sample);
    let odd = ["s e", "s*\n*e", "s\n \ne", "   \ns  \n e \n   \n   "].map(Maze::new);
    samples.into_iter().chain(odd).chain(Maze::random(150, 2..8))
}

#[test]
fn passes_every_move_order_with_and_without_rejections() {
    for maze in mazes() {
        let printers = (0..ORDERS).flat_map(|order| {
            [true, false].map(|prints_rejected| Printer { order, prints_rejected, ..PLAIN })
        });
        assert_pass(&maze, &printers.map(|printer| printer.output(&maze)).collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "slow"]
fn passes_other_styles() {
    let printers = [
        Printer { unmarks: true, ..PLAIN },
        Printer { mark: '•', keeps_letters: true, ..PLAIN },
        Printer { mark: 's', ..PLAIN },
        Printer { line: |(r, c), d| format!("{}at{r:2},{c:2}", "  ".repeat(d)), ..PLAIN },
        Printer {
            line: |(r, c), d| format!("{}Trying ({r:2}, {c:2})...", "  ".repeat(d)),
            ..PLAIN
        },
        Printer { line: |(r, c), d| format!("{}{r},{c}", "  ".repeat(d)), mark: '1', ..PLAIN },
        Printer {
            line: |(r, c), d| {
                format!("{}{} {d}: [{r},{c}]", "  ".repeat(d), ["depth", "DEPTH"][d % 2])
            },
            ..PLAIN
        },
        Printer {
            line: |(r, c), d| {
                format!("\x1b[2m{}at {},{}\x1b[0m", "  ".repeat(d), r as u32, c as u64)
            },
            ..PLAIN
        },
        Printer {
            line: |(r, c), d| format!("{}{} <{r},{c}>", "  ".repeat(d), ["Start", "Go"][d.min(1)]),
            ..PLAIN
        },
        Printer { backing_out: Some(|(r, c)| format!("Backing out of <{r},{c}>")), ..PLAIN },
        Printer { backing_out: Some(|_| "dead end".into()), prints_rejected: false, ..PLAIN },
    ];
    for maze in mazes() {
        let (plain, unsolved) = (PLAIN.output(&maze), maze.text());
        let ((row, col), (end_row, end_col)) = (maze.find('s'), maze.find('e'));
        let banner = format!(
            "******\nMaze solver\nSize: 6,6\nStart: ({row},{col})\nEnd: ({end_row},{end_col})\n"
        );
        let mut outputs: Vec<String> =
            printers.iter().map(|printer| printer.output(&maze)).collect();
        outputs.extend([
            format!("{banner}{unsolved}\n{plain}\nGoodbye\n"),
            format!("Maze:\n{unsolved}{plain}The maze again:\n{unsolved}"),
            plain
                .lines()
                .map(|line| format!("{}\n", line.trim_end()))
                .collect::<String>()
                .trim_end()
                .into(),
            format!("\u{feff}\n{}", plain.replace('\n', "\r\n").replace(' ', "\u{a0}")),
            Bishop.feed("-", &unsolved).out,
            Bishop.feed("- --color always --stats", &unsolved).out,
        ]);
        assert_pass(&maze, &outputs);
    }
}

#[test]
fn remarks_on_entering_a_cell_again() {
    let maze = Maze::sample("walled-off");
    let room = Maze::new("s    \n     \n     \n     \n***e*");
    assert_eq!(
        verdicts(&maze, &[PLAIN.output(&maze)])[0],
        json!({
            "version": 1, "file": "1", "ok": true, "line": null, "reason": null, "code": null, "remarks": [], "outcome": "pass",
            "parts": {"run": true, "answer": true, "search": true, "indentation": true, "path": null},
        })
    );
    let verdict = &verdicts(&room, &[Printer { unmarks: true, ..PLAIN }.output(&room)])[0];
    assert!(verdict["ok"] == true && verdict["reason"].as_str().unwrap().contains("wasted work"));
    let ring = Maze::new("*s**\n * *\n* **\n***e");
    let twice = &verdicts(&ring, &[Printer { unmarks: true, ..PLAIN }.output(&ring)])[0];
    assert!(twice["remarks"][0].as_str().unwrap().contains("(3 times)"), "{twice}");
}

#[test]
fn any_one_path_may_be_drawn() {
    let maze = Maze::new("*s*\n * \n*e*");
    let left = "at 0,1\n  at 1,0\n    at 2,1\n";
    let right = "  at 1,2\n    at 2,1\n";
    assert_pass(
        &maze,
        &["*A*\nA* \n*A*", "*A*\n *A\n*A*"].map(|drawing| format!("{left}{right}{drawing}")),
    );
    assert_pass(&maze, &[format!("{left}*A*\n *A\n*A*")]);
    assert_fails(&maze, &format!("{left}{right}*A*\nA*A\n*A*"), Some(7), "stray mark");
}

#[test]
fn fails_a_wrong_line_at_that_line() {
    let maze = Maze::sample("small");
    let right = PLAIN.output(&maze);
    for (number, new, cause) in [
        (1, "Considering <1,1>", "must begin with the start, <0,2>"),
        (1, "  Considering <0,2>", "the start is indented"),
        (2, "Considering <-1,1>", "no indentation"),
        (
            3,
            "  Considering <1,2>",
            "south, a straight move; the moves lead only to <-1,1>, <1,1>, <1,3>, <-1,3>",
        ),
        (3, "  Considering <2,4>", "more than one cell"),
        (3, "  Considering <99999999999999999999,4>", "a jump"),
        (3, "    Considering <0,0>", "from <-1,1>, which is off the board"),
        (5, "      Considering <1,1>", "from <0,0>, which is blocked (wall)"),
        (8, "        Considering <2,2>", "runs round a loop"),
        (6, "     Considering <2,2>", "indented by 5 spaces"),
        (6, "        Considering <2,2>", "indented by 8 spaces"),
        (6, "Considering <2,2>", "no indentation"),
        (20, "** ***", "gap"),
        (22, "** ***", "a space at <2,2>: a gap"),
        (23, "*A*A**", "`A` at <3,1>: a stray mark"),
        (23, "***A**", "changed wall"),
        (23, "* *A* ", "changed wall"),
        (21, "*AA***", "that cell is blocked"),
        (21, "*B****", "second kind of mark"),
    ] {
        assert_fails(&maze, &edit(&right, number, new), Some(number), cause);
    }
}

#[test]
fn fails_any_one_changed_cell_of_a_drawing_at_its_line() {
    for maze in Maze::random(150, 4..8).into_iter().filter(|maze| maze.fewest_moves().is_some()) {
        let right = PLAIN.output(&maze);
        let lines: Vec<&str> = right.lines().collect();
        let mut cases = Vec::new();
        for (index, line) in lines.iter().enumerate().skip(lines.len() - maze.0.len()) {
            for (col, new) in (0..line.len()).flat_map(|col| [" ", "*", "A"].map(|new| (col, new)))
            {
                if &line[col..=col] != new {
                    let changed = format!("{}{new}{}", &line[..col], &line[col + 1..]);
                    cases.push((index + 1, edit(&right, index + 1, &changed)));
                }
            }
        }
        let outputs: Vec<&String> = cases.iter().map(|(_, output)| output).collect();
        for (verdict, (line, output)) in verdicts(&maze, &outputs).iter().zip(&cases) {
            assert_eq!(verdict["line"], *line, "{verdict}\n{}\n{output}", maze.text());
        }
    }
}

#[test]
fn names_the_usual_slips() {
    let maze = Maze::sample("small");
    let slip = |maze: &Maze, line| Printer { line, ..PLAIN }.output(maze);
    assert_fails(&maze, &slip(&maze, |(r, c), _| format!("at {r},{c}")), Some(2), "no indentation");
    assert_fails(
        &maze,
        &slip(&maze, |(r, c), d| format!("{}at {r},{c}", " ".repeat(d))),
        Some(2),
        "width",
    );
    assert_fails(
        &maze,
        &slip(&maze, |(r, c), d| format!("{}at {r},{c}", "    ".repeat(d))),
        Some(2),
        "width",
    );
    assert_fails(
        &maze,
        &slip(&maze, |(r, c), d| format!("{}at {r},{c}", "\t".repeat(d))),
        Some(2),
        "tab",
    );

    // The sheet leaves the numbering open, so another one is no witness.
    let (corner, long) = (Maze::new("s* *\n* * \n**e*"), Maze::new("s* **\n* * *\n****e"));
    for (maze, output, suggestion) in [
        (&maze, slip(&maze, |(r, c), d| (PLAIN.line)((r + 1, c + 1), d)), "counting from 1"),
        (&maze, slip(&maze, |(r, c), d| (PLAIN.line)((c, r), d)), "swapped"),
        (&long, slip(&long, |(r, c), d| (PLAIN.line)((c, r), d)), "swapped"),
    ] {
        let verdict = &verdicts(maze, &[output])[0];
        assert!(
            verdict["outcome"] == "unsure"
                && verdict["reason"].as_str().unwrap().contains(suggestion),
            "{verdict}"
        );
    }
    let straight = &verdicts(&corner, &[edit(&PLAIN.output(&corner), 2, "  Considering <0,1>")])[0];
    assert!(!straight["reason"].as_str().unwrap().contains("swapped"));
}

#[test]
fn fails_what_is_missing() {
    let maze = Maze::sample("small");
    let right = PLAIN.output(&maze);
    let first = |count: usize| {
        right.lines().take(count).map(|line| format!("{line}\n")).collect::<String>()
    };
    assert_fails(&maze, "", None, "empty");
    assert_fails(&maze, "Hello\n", None, "no trace");
    assert_fails(&maze, &first(1), None, "the trace ends at line 1, but there is a path");
    assert_fails(
        &maze,
        &(first(12) + "No solution\n"),
        None,
        "from <2,2> it could move south-east to <3,3>",
    );
    assert_fails(&maze, &first(19), None, "no marked drawing");
    assert_fails(&maze, &first(24), Some(25), "changed wall");
    assert_fails(&maze, &(first(19) + &maze.text()), None, "no marked drawing");
    assert_fails(&maze, &(edit(&right, 23, "*A*A**") + &maze.text()), Some(23), "stray");
    assert_fails(&maze, &right[first(1).len()..], Some(1), "must begin with the start");
}

#[test]
fn an_unsolvable_maze_must_be_searched_through_and_left_unmarked() {
    let maze = Maze::sample("walled-off");
    let right = Printer { prints_rejected: false, ..PLAIN }.output(&maze);
    assert_eq!(right.lines().count(), 8);
    assert_fails(&maze, &edit(&right, 7, ""), None, "before it has tried every cell");
    let through = "**A*****\n*A     *\n* A    *\n***A****\n* A    *\n***A****\n";
    assert_fails(&maze, &format!("{right}{through}"), Some(12), "no solution");
    assert_pass(&maze, &[format!("{right}{}", maze.text().replace("*      *", "*x     *"))]);
}

#[test]
fn what_cannot_be_read_is_unsure_and_quoted() {
    let maze = Maze::sample("small");
    let right = PLAIN.output(&maze);
    let drawing = right.split_once("Solved\n").unwrap().1;
    for (output, quoted) in [
        (format!("at 0,2\n  cell b2\n{drawing}"), "line 2, `cell b2`"),
        (format!("at c1\n  at b2\n{drawing}"), "line 2, `at b2`"),
        (edit(&right, 24, "****A**"), "line 24, `****A**`"),
    ] {
        let verdict = &verdicts(&maze, &[&output])[0];
        assert!(verdict["outcome"] == "unsure" && verdict["ok"] == false, "{verdict}\n{output}");
        assert!(verdict["reason"].as_str().unwrap().contains(quoted), "{verdict}");
        assert!(failed_parts(verdict).is_empty(), "{verdict}");
    }
}

#[test]
fn a_binary_submission_fails_alone() {
    let maze = Maze::sample("small");
    let right = PLAIN.output(&maze);
    let utf16 = format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let long_line = format!("{}\n{right}", "x".repeat(3_000_000));
    let run = Bishop.run_on_files(
        &["verify"],
        &[maze.text().into(), b"\x7fELF\0".to_vec(), utf16, long_line.into()],
    );
    assert!(run.out.starts_with("1: FAIL: there is no trace"), "{run:?}");
    assert!(run.status == Some(1) && run.out.ends_with("2 of 3 files passed\n"));
}

#[test]
fn a_trace_that_may_be_cut_short_is_given_no_cause() {
    let whole = Bishop.run("mazes/small.txt").out;
    for length in 1..19 {
        let cut: String = whole.split_inclusive('\n').take(length).collect();
        let judged = Bishop.feed("verify mazes/small.txt -", cut);
        assert!(judged.status == Some(1) && !judged.out.contains("fits"), "{judged:?}");
    }
}

#[test]
fn reasons_name_the_bug() {
    for (maze, style, bug, number, code, cause) in [
        (
            "*****\n***e*\n** **\n*s***",
            "entered",
            "lacks-a-move",
            3,
            "gives_up",
            "that fits a search that never moves north-east",
        ),
        (
            "s***\n* *e\n** *",
            "entered",
            "last-column",
            0,
            "gives_up",
            "takes the last column for off the board",
        ),
        (
            "*s*\n * \n*e*",
            "plain",
            "lost-result",
            0,
            "searches_on",
            "reached the end and searched on; that fits a search that does not return the result",
        ),
        (
            "**s**\n* * *\n *** \n*e***",
            "plain",
            "breadth-first",
            0,
            "breadth_first",
            "this is breadth first",
        ),
        ("s*\n*e", "plain", "crashes", 1, "crash", "`IndexError: list index out of range`"),
        (
            "s*\n*e",
            "plain",
            "says-no",
            0,
            "wrong_answer",
            "`No solution`: this says that there is no path",
        ),
        ("se", "plain", "says-yes", 1, "wrong_answer", "`Solved!`: this says that there is a path"),
    ] {
        let maze = Maze::new(maze);
        let output =
            Student { course: course("bishop"), style, bug, number }.solve(&maze.0, false).out;
        let verdict = &verdicts(&maze, &[&output])[0];
        assert!(
            verdict["code"] == code && verdict["reason"].as_str().unwrap().contains(cause),
            "{verdict}\n{output}"
        );
    }
}

#[test]
fn the_sheets_sample_passes_with_a_remark_and_a_rule_is_no_drawing() {
    let maze = Maze::sample("small");
    let sample = &verdicts(&maze, &[format!("    {}", PLAIN.output(&maze))])[0];
    assert!(
        sample["ok"] == true && sample["remarks"][0].as_str().unwrap().contains("sample"),
        "{sample}"
    );
    let row = Maze::new("s e");
    assert_pass(&row, &["---", "-----", "= = ="].map(|rule| format!("at 0,0\n{rule}\n")));
}

#[test]
fn a_trace_that_ends_beside_the_goal_is_not_taken_for_a_swapped_one() {
    let maze = Maze::new("s*e\n* *\n **");
    assert_pass(&maze, &["at 0,0\n  at 1,1\n    at 2,0\nGelöst\nA*A\n*A*\n **".into()]);
}

#[test]
fn a_path_in_two_marks_fails_unless_they_show_its_direction() {
    let maze = Maze::sample("small");
    let slashes = Maze::new("s**\n* *\n** \n*e*");
    assert_pass(
        &slashes,
        &["at 0,0\n  at 1,1\n    at 2,2\n      at 3,1\ns**\n*\\*\n**/\n*e*".into()],
    );
    let halves = edit(&edit(&edit(&PLAIN.output(&maze), 23, "* *B**"), 24, "****B*"), 25, "***B**");
    assert!(
        verdicts(&maze, &[halves])[0]["reason"].as_str().unwrap().contains("second kind of mark")
    );
}

#[test]
fn csv_has_a_row_for_each_file_and_no_formula() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("maze", "s*\n*e"), ("=1+1", "at 0,0\n    at 1,1\nA*\n*A"), ("b;@c", "")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    Bishop.run_in(folder.path(), ["verify", "maze", "=1+1", "b;@c", "--format", "csv"]).prints(1, "\
file,ok,code,line,run,answer,search,indentation,path,reason,remarks,outcome
'=1+1,false,indentation,2,true,true,true,false,true,\"line 2, `at 1,1`: indented by 4 spaces; the width of indentation is two spaces a move\",,fail
\"b;'@c\",false,empty,,false,,,,,\"the output is empty; did the program run?\",,fail
");
}

#[test]
fn a_replay_of_a_submission_is_cut_after_its_fault() {
    let replay = |output: String| {
        recording(&Bishop.feed("verify mazes/small.txt - --format html", output).out)
    };
    let right = PLAIN.output(&Maze::sample("small"));
    let wrong = replay(edit(&right, 3, "  Trying <1,2>").replace("Considering", "Trying"));
    assert_eq!(wrong["student"]["stepLines"], json!([1, 2, 3]));
    assert_eq!(wrong["student"]["lines"].as_array().unwrap().len(), right.lines().count());
    assert_eq!(
        [&wrong["flag"], &wrong["code"]],
        [
            &json!({"step": 3, "from": [0, 2], "to": [1, 2], "lines": [3], "parts": null}),
            &Value::Null
        ]
    );

    assert_eq!(wrong["title"], "<stdin>: Bishop's maze 6x6, small.txt");
    assert!(wrong["verdict"].as_str().unwrap().starts_with("line 3, `Trying <1,2>`"));

    let late = replay(format!(
        "at 0,2\n  at 1,1\n{}    at 3,3\n",
        "    at 0,0\n    at 2,0\n".repeat(75_000)
    ));
    let steps = late["student"]["stepLines"].as_array().unwrap();
    assert!(steps.len() < 100_000 && steps[1] == 2 && steps[steps.len() - 1] == 150_003);
    assert_eq!(late["flag"]["step"], steps.len());
    assert!(late["note"].as_str().unwrap().contains("earlier steps are left out"));
    Bishop.run("verify mazes/small.txt - - --format html").is_refused("one output");
}

#[test]
fn indentation_that_only_grows_is_not_taken_for_breadth_first() {
    for maze in ["small", "roomy", "walled-off"].map(Maze::sample) {
        let output = PLAIN.output(&maze);
        let deeper_each_time = |(index, line): (usize, &str)| match line.contains(',') {
            true => format!("{}{}\n", "  ".repeat(index), line.trim()),
            false => format!("{line}\n"),
        };
        let growing: String = output.lines().enumerate().map(deeper_each_time).collect();
        let verdict = &verdicts(&maze, &[growing])[0];
        assert_eq!(failed_parts(verdict), ["indentation"].into(), "{verdict}");
    }
}

#[test]
fn a_wrong_move_from_a_start_on_the_diagonal_is_not_taken_for_a_swap() {
    let maze = Maze::new(&format!("{}   *e* \n     s \n       ", "       \n".repeat(4)));
    assert_fails(&maze, "<5,5>\n  <6,4>\n    <6,3>\n  <4,4>\n", Some(3), "a straight move");
    assert_fails(&maze, "<5,5>\n  <5,4>\n  <4,4>\n", Some(2), "a straight move");
}

#[test]
fn a_lone_start_that_counts_from_1_is_not_called_no_trace() {
    let verdict = &verdicts(&Maze::new("e**\n* *\n**s"), &["Trace:\n-> (3, 3)\n"])[0];
    assert_eq!(verdict["parts"]["search"], Value::Null, "{verdict}");
}
