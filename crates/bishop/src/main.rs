//! Solves a maze with a bishop's diagonal moves, and helps to set and grade that assignment.

mod args;
mod board;
mod check;
mod folder;
mod generate;

use std::process::ExitCode;

use anyhow::{Context, Result};
use maze_app::cli::{self, Plan, Status};
use maze_app::input::Source;
use maze_app::output::Out;
use maze_app::puzzle::{Limit, Origin, Puzzle, fresh_seed};
use maze_grader::cli::{MazeCourse, list, tell_gradescope};
use maze_grader::judge::Task;

use args::{Args, Command};
use board::bishop;
use folder::Handouts;

fn main() -> ExitCode {
    cli::main(run, tell_gradescope)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    match args.command {
        None => {
            let (plan, kind) = args.show.resolve(bishop(), false)?;
            let source = Source::open(&args.file.unwrap_or_default())?;
            cli::solve(out, &cli::load(source, kind, plan.limit())?, plan)
        }
        Some(Command::Grade(flags)) => {
            let handouts = Handouts::among(flags.folders(), &flags.course_files());
            let own_mazes = handouts.for_the_reports(flags.folders());
            flags.grade(out, MazeCourse { own_mazes, ..MazeCourse::usual(bishop()) }.into())
        }
        Some(Command::Check { files, folders, format, .. }) if folders.is_empty() => {
            list(out, "file", &files, format, check::survey_file)
        }
        Some(Command::Check { folders, handouts, format, .. }) => {
            for file in &handouts {
                Source::open(file).context("--with")?;
            }
            let handouts = Handouts::among(&folders, &handouts);
            list(out, "submission", &folders, format, |folder| handouts.best_maze(folder))
        }
        Some(Command::Verify { maze, flags }) => {
            let puzzle = cli::load(Source::open(&maze)?, bishop(), flags.limit())?;
            flags.verify(out, &Task::maze(puzzle)?, None)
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
