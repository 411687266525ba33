//! The bishop assignment: solve a text maze with diagonal moves, and print a trace of the search.
//!
//! The recursion is in `core/src/recursion/search.rs`, and the moves are in
//! `app/src/assignments/bishop.rs`. For readers of Java or C: `?` passes an error up to the caller.

mod args;
mod generate;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use maze_app::assignments::bishop;
use maze_app::cli::{self, Plan, ShowFlags, Status, grader};
use maze_app::input::Source;
use maze_app::output::Out;
use maze_app::puzzle::{Limit, Origin, Puzzle, fresh_seed};

use args::{Args, Command};

/// The assignment itself.
fn solve(out: &mut Out, file: &Path, flags: &ShowFlags) -> Result<Status> {
    // `plan` says how to search and what to print. `kind` has the bishop's moves and symbols.
    let (plan, kind) = flags.resolve(bishop(), false)?;

    // 1. Read the maze from its file.
    let puzzle = cli::load(Source::open(file)?, kind, plan.limit())?;

    // 2. Search it, and print each position as it is considered.
    let searched = cli::search(out, &puzzle, plan)?;

    // 3. Print the maze with its path marked, or why there is no path.
    cli::print(out, &puzzle, plan, searched)
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    match args.command {
        None => solve(out, &args.file.unwrap_or_default(), &args.show),
        Some(Command::Check(flags)) if flags.folders.is_empty() => flags.check_files(out),
        Some(Command::Check(_)) => grader::hand_over("bishop"),
        Some(Command::Generate { rows, cols, seed, unsolvable }) => {
            Limit::BOARD.check(rows, cols)?;
            let seed = seed.unwrap_or_else(fresh_seed);
            let maze = generate::board(rows, cols, seed, !unsolvable)?.into_maze()?;
            cli::note(&format!("seed {seed}"));
            let puzzle = Puzzle { kind: bishop(), maze, drawn: None, origin: Origin::default() };
            let unsolved = cli::search(out, &puzzle, Plan::PUZZLE)?;
            cli::print(out, &puzzle, Plan::PUZZLE, unsolved)
        }
    }
}
