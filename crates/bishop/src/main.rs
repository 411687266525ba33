//! Solves a maze with a bishop's diagonal moves, and helps to set and grade that assignment.

mod args;
mod board;
mod check;
mod folder;
mod generate;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use maze_core::app::cli::{self, Grader, Plan, Status};
use maze_core::app::grade::given_boards;
use maze_core::app::input::Source;
use maze_core::app::judge::{Key, judge};
use maze_core::app::output::Out;
use maze_core::app::puzzle::{Limit, Origin, Puzzle, fresh_seed};

use args::{Args, Command};
use board::bishop;

fn main() -> ExitCode {
    cli::main_with(as_file_named_grade, run)
}

/// With no command to grade, the word `grade` names a maze, if there is such a file.
fn as_file_named_grade(words: &[OsString]) -> Option<Vec<OsString>> {
    let index =
        words.iter().position(|word| word == "grade").filter(|_| Path::new("grade").is_file())?;
    let mut mended = words.to_vec();
    mended[index] = "./grade".into();
    (!words[index..].contains(&"--".into())).then_some(mended)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    match args.command {
        None => {
            let (plan, kind) = args.show.resolve(bishop(), false)?;
            let puzzle =
                cli::load(Source::open(&args.file.unwrap_or_default())?, kind, plan.limit())?;
            cli::solve(out, &puzzle, plan)
        }
        Some(Command::Grade(flags)) => {
            let suites = |seed: u64| given_boards(flags.convention.recipe(bishop(), true, seed)?);
            flags.grade(
                out,
                Grader {
                    invocation: "bishop grade".into(),
                    is_seeded: true,
                    no_path: None,
                    suites,
                },
            )
        }
        Some(Command::Check { files, folders, format }) if folders.is_empty() => {
            cli::list(out, "file", &files, format, check::judge)
        }
        Some(Command::Check { folders, format, .. }) => {
            cli::list(out, "submission", &folders, format, folder::best_maze)
        }
        Some(Command::Verify { maze, flags }) => {
            let key = Key::new(cli::load(Source::open(&maze)?, bishop(), flags.limit())?)?;
            flags.verify(out, None, |output, request| judge(output, &key, request))
        }
        Some(Command::Generate { rows, cols, seed, unsolvable }) => {
            Limit::BOARD.check(rows, cols)?;
            let seed = seed.unwrap_or_else(fresh_seed);
            let maze = generate::board(rows, cols, seed, !unsolvable)?.into_maze()?;
            cli::note(&format!("seed {seed}"));
            let puzzle = Puzzle { kind: bishop(), maze, drawn: None, origin: Origin::default() };
            cli::solve(out, &puzzle, Plan::PuzzleAsText { colour: false })
        }
    }
}
