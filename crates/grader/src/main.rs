//! Judges what students' programs print, and grades a class.
//!
//! # One submission, from its folder to its mark
//!
//! Ada hands in `main.c`, `mouse.c` and `mouse.h`. Her mouse never tries north-east. Her teacher
//! runs `mouse grade --in ada`.
//!
//! `cli` turns the flags into an `Exam`, which is the same for the whole class. Its cases come from
//! `suite`: boards that each force one thing, such as a move north-east. Then `assess`, in
//! `assess.rs`, takes the exam and Ada's folder through four steps:
//!
//! 1. **`compile`** copies the folder, finds the `main`, and builds a `Program`. It links in our own
//!    `rand`, and looks for recursion.
//! 2. **`trial`** runs that on a few easy boards, which earn no marks, and returns its `Habits`. Ada's
//!    reads both sizes from one line, draws a wall for a high number, counts from 0, and says
//!    `Stuck!` where there is no path. Every case is read in that light.
//! 3. **`submission`** goes through the cases. `run` starts the program, with the random numbers
//!    that make it draw our board. `judge` reads what it printed, and holds that against the board.
//!    On the north-east board she says `Stuck!`, and there is a path, so that `CaseResult` fails.
//! 4. **`marks`** gives points for each group of cases that is all right, finds that every failure
//!    needs north-east, and says whether a person has to look.
//!
//! `report` writes the `Assessment` as text, JSON or CSV, and `keep` saves it for her, with a replay of
//! each failure. `class` does all this for several students at once. `verify` uses only the judge.
//!
//! # Words
//!
//! - A *sheet* is what an assignment asks for. On a *moor*, open cells are land and walls are water.
//! - A *denial* is a program's way to say that there is no path.
//! - To *steer* a program is to make it draw our board, by choosing its random numbers, the *draws*.

mod assess;
mod case_result;
mod class;
mod cli;
mod compile;
mod crash_site;
mod declined;
mod exam;
mod judge;
mod keep;
mod marks;
mod own_maze;
mod process;
mod report;
mod run;
mod spelling;
mod submission;
mod suite;
mod trial;

use std::io;
use std::process::ExitCode;

use maze_app::cli::{exit, message, parse_and_run};
use maze_app::output::Out;

fn main() -> ExitCode {
    let mut out = Out::new(io::stdout());
    let result = parse_and_run(cli::run, &mut out);
    if let Err(error) = &result {
        // If this write fails too, the first error is still the one to report.
        let _ = report::tell_gradescope(&message(error), &mut out);
    }
    exit(result, out)
}
