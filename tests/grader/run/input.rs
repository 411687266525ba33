//! Other courses' programs get their boards by options alone.

use crate::support::Program::Mouse;
use crate::support::folder::{folder, run_in};

const SOLVER: &str = include_str!("../../students/course.c");

#[test]
#[ignore = "slow"]
fn each_convention_tells_a_right_solver_from_a_wrong_one() {
    let submission = folder(&[("m.c", SOLVER), ("data/maze.txt", "the student's own")]);
    for (define, options) in [
        ("SIZE_LINE", r"--board '{cols} {rows}\n{grid:,}\n'"),
        ("TYPED", r"--stdin '{cols}\t{rows}\n{grid:}\n'"),
        ("FIXED_NAME", r"--board '{cols} {rows}\n{grid}' --board-name data/maze.txt"),
        ("ASKS", r"--board '{cols} {rows}\n{grid}' --stdin '{}\n'"),
        ("SQUARE", r"--board '{rows}\n{grid}' --boards square"),
        ("ONE_SIZE", "--size 9x11 --board {grid}"),
        ("OPEN_ENDS", r"--board '{cols} {rows}\n{grid}' --boards open-ends --max-size 40"),
        (
            "WALLED",
            r"--start S --goal G --boards walled --board '{cols} {rows} {start_row} {start_col} {goal_row} {goal_col}\n{grid}'",
        ),
    ] {
        let grade = |bug: &str| {
            format!(
                "export CC='cc -D{define} {bug}'; mouse grade --seed 1 --moves 4 {options} --in ."
            )
        };
        let right = run_in(&submission, &grade(""));
        assert_eq!(right.status, Some(0), "{define}: {right:?}");
        let wrong = run_in(&submission, &grade("-DBUG")).out;
        assert!(wrong.contains("FAIL  3  north\n"), "{define}: {wrong}");
        let again = wrong.split_once("To run it again:\n").unwrap().1.lines().next().unwrap();
        let again = run_in(&submission, &format!("export CC='cc -D{define} -DBUG'; {again}"));
        let board = |report: &str| {
            report.split("The board:").nth(1).unwrap().split("T").next().unwrap().to_string()
        };
        assert_eq!((again.status, board(&again.out)), (Some(1), board(&wrong)));
    }
    run_in(&submission, "cat data/maze.txt").prints(0, "the student's own");
}

#[test]
fn what_cannot_be_met_is_a_usage_error() {
    for (options, cause) in [
        ("--stdin {row}", "`{row}` stands for nothing"),
        ("--stdin {grid", "has no `}`"),
        (r"--stdin \r", r"`\r` is none of"),
        ("--board {rows}", "needs {grid}"),
        ("--goal edge --stdin {goal_row}{grid}", "`{goal_row}` stands for nothing"),
        ("--board-name ../x", "inside the student's folder"),
        ("--boards walled", "the start lies in the wall"),
        ("--boards square --size 3x4", "--size is not a size"),
        ("--size 9x9 --max-size 8", "--size is not a size"),
        ("--goal 5,5 --max-size 5", "--goal <5,5> is off the board"),
        ("--moves se --size 3x4 --board {grid}", "has a path by these moves"),
        ("--max-size 1 --board {grid}", "has a path by these moves"),
    ] {
        Mouse.run(&format!("grade {options} -- true")).is_refused(cause);
    }
}

#[test]
fn cells_is_the_grid_on_one_line() {
    let files = folder(&[("b", "0 1 0\n1 0 0\n")]);
    for (placeholder, typed) in
        [("{cells}", "0 1 0 1 0 0"), ("{cells:,}", "0,1,0,1,0,0"), ("{cells:}", "010100")]
    {
        let grade = format!("mouse grade --seed 1 --also b --case 28 --stdin '{placeholder}'");
        run_in(&files, &format!("{grade} -- sh -c 'cat > typed' > report; cat typed"))
            .prints(0, typed);
    }
}
