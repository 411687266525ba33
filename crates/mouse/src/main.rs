//! Solves a 0/1 maze in eight directions or any other course's maze, or crosses a moor.

mod args;
mod course;
mod puzzles;
mod random;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use maze_core::Place;
use maze_core::app::cli::{self, Plan, Prompt, Status, refuse};
use maze_core::app::input::{LOOKAHEAD, Source};
use maze_core::app::judge::{Key, judge, judge_with_own_board};
use maze_core::app::output::Out;
use maze_core::app::puzzle::{Kind, Puzzle, fresh_seed};

use args::{Command, MoorCommand, Mouse, Saved, Solve, Verify};
use course::EndFlags;
use puzzles::{moor, mouse};
use random::Chance;

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Mouse, out: &mut Out) -> Result<Status> {
    let sides = EndFlags::default();
    match args.command {
        None => solve(out, mouse(), &args.solve, &args.ends, Chance::Walls(args.walls)),
        Some(Command::Verify { verify: args, ends }) => verify(out, mouse(), &args, &ends),
        Some(Command::Moor(args)) => match args.command {
            None => solve(out, moor(), &args.solve, &sides, Chance::Land(args.land)),
            Some(MoorCommand::Verify(args)) => verify(out, moor(), &args, &sides),
        },
    }
}

fn verify(out: &mut Out, kind: Kind, args: &Verify, ends: &EndFlags) -> Result<Status> {
    let (source, sample) = open(&args.saved)?;
    let kind = args.course.apply(kind, ends, &sample)?;
    let Some(mut source) = source else {
        return args.flags.verify(out, |output, records| {
            Ok(judge_with_own_board(output, &kind, None, records)?.0)
        });
    };
    let key = Key::new(noting_blocked_ends(cli::load(&mut source, kind, args.flags.limit())?))?;
    args.flags.verify(out, |output, records| judge(output, &key, records))
}

fn solve(
    out: &mut Out,
    kind: Kind,
    args: &Solve,
    ends: &EndFlags,
    chance: Chance,
) -> Result<Status> {
    let (source, sample) = open(&args.saved)?;
    let (plan, kind) =
        args.show.resolve(args.course.apply(kind, ends, &sample)?, args.directions)?;
    let puzzle = match source {
        Some(mut source) => {
            let is_echo = matches!(plan, Plan::PuzzleAsText { .. });
            refuse(is_echo, &ends.places(), "--puzzle, which prints a file's board as it stands")?;
            noting_blocked_ends(cli::load(&mut source, kind, plan.limit())?)
        }
        None => at_random(args, kind, chance, plan)?,
    };
    cli::solve(out, &puzzle, plan)
}

/// The saved board's file, if there is one, and its first lines.
fn open(saved: &Saved) -> Result<(Option<Source>, String)> {
    ensure!(saved.file.is_some() || saved.lines.is_none(), "--lines has no effect without --file");
    let Some(file) = &saved.file else { return Ok((None, String::new())) };
    let mut source = Source::open(file)?;
    if let Some(lines) = saved.lines {
        source.keep_lines(lines)?;
    }
    let sample = source.sample(LOOKAHEAD);
    Ok((Some(source), sample))
}

/// Many courses write 1 for an open cell, and their mazes would get a confident "No path".
fn noting_blocked_ends(puzzle: Puzzle) -> Puzzle {
    let maze = &puzzle.maze;
    let is_blocked = |place: Place| matches!(place, Place::Cell(at) if !maze.open()[at]);
    if puzzle.kind.symbols.blocked == ['1'] && is_blocked(maze.start()) && is_blocked(maze.goal()) {
        cli::note(
            "the start and the goal are both 1, which is a wall; if 1 means open in this file, add --open 1",
        );
    }
    puzzle
}

fn at_random(args: &Solve, kind: Kind, chance: Chance, plan: Plan) -> Result<Puzzle> {
    let mut prompt = Prompt::default();
    let rows = prompt.or_ask(args.rows, "Rows", cli::side)?;
    let cols = prompt.or_ask(args.cols, "Columns", cli::side)?;
    prompt.finish()?;
    plan.limit().check(rows, cols)?;

    let draw = if args.solvable { random::solvable } else { random::puzzle };
    let puzzle = draw(&kind, chance, (rows, cols), args.seed.unwrap_or_else(fresh_seed))?;
    // Every other form of output names the seed itself.
    if let (Plan::Verdict { .. }, Some(seed)) =
        (plan, puzzle.origin.seed.filter(|&seed| Some(seed) != args.seed))
    {
        cli::note(&format!("seed {seed}"));
    }
    Ok(puzzle)
}
