//! Solves a maze with a bishop's diagonal moves, and helps to set and grade that assignment.

mod args;
mod board;
mod check;
mod generate;
mod grade;
mod maze_file;
mod verify;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use maze_core::cli::{self, Format, Limit, Options, Status, Text, Trace};
use maze_core::report::text::{self, Style};
use maze_core::report::{Out, Puzzle, trace};

use args::{Args, Command};
use board::{BISHOP, Board};

/// A trace's size is its depth times its length, so that of an open 316x316 room is 10 GB.
const MAX_DEFAULT_TRACE: usize = 100_000_000;

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    args.validate()?;
    let json = args.verdicts_as_json();
    match args.command {
        None => solve(out, &args.file.unwrap_or_default(), args.options, args.mark),
        Some(Command::Check { files, .. }) => grade::all(out, &files, json, check::judge),
        Some(Command::Verify { maze, outputs, .. }) => {
            let (board, _) = read(&maze, Limit::BOARD)?;
            let key = verify::Key::new(board)?;
            grade::all(out, &outputs, json, |text| verify::judge(text, &key))
        }
        Some(Command::Generate { rows, cols, seed, unsolvable }) => {
            Limit::BOARD.check(rows, cols)?;
            let seed = seed.unwrap_or_else(cli::fresh_seed);
            let maze = generate::board(rows, cols, seed, !unsolvable)?.into_maze(BISHOP.moves)?;
            let puzzle = Puzzle { kind: &BISHOP, maze, file: None, seed: Some(seed) };
            cli::note(&format!("seed {seed}"));
            text::board(out, &puzzle, &puzzle.unsolved()?, Style::default())?;
            Ok(Status::Yes)
        }
    }
}

fn solve(out: &mut Out, file: &Path, mut options: Options, mark: Option<u8>) -> Result<Status> {
    let moves = options.validate(&BISHOP)?;
    let (board, name) = read(file, options.format().limit())?;
    let puzzle =
        Puzzle { kind: &BISHOP, maze: board.into_maze(&moves)?, file: Some(name), seed: None };

    let has_no_trace =
        options.quiet || options.shortest || options.puzzle || options.format() != Format::Text;
    if options.trace.is_none() && !has_no_trace {
        if trace::fits(&puzzle.maze, MAX_DEFAULT_TRACE)? {
            options.trace = Some(Trace::All);
        } else {
            cli::note("the trace would pass 100 MB, so it is left out; add --trace all to get it");
        }
    }
    cli::solve(out, &puzzle, &options, mark.unwrap_or(BISHOP.mark))
}

/// The maze in a file, and the name to show for the file.
fn read(file: &Path, limit: Limit) -> Result<(Board, String)> {
    let mut text = Text::open(file)?;
    let board = maze_file::read(&mut text, limit)?;
    text.notes().iter().for_each(|note| cli::note(note));
    Ok((board, text.name().into()))
}
