//! Solves a 0/1 maze in eight directions or any other course's maze, or crosses a moor.

mod args;
mod course;
mod puzzles;
mod random;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use maze_core::Place;
use maze_core::app::cli::{self, Grader, Plan, Prompt, Status, refuse};
use maze_core::app::escape::shell;
use maze_core::app::grade::{Leeway, given_boards, own_boards};
use maze_core::app::input::Source;
use maze_core::app::judge::{Asked, Key, judge, judge_with_own_board};
use maze_core::app::output::Out;
use maze_core::app::puzzle::{Kind, Puzzle, fresh_seed};

use args::{Command, Grade, MoorCommand, Mouse, Saved, Solve, Verify};
use course::{CourseFlags, EndFlags};
use puzzles::{moor, mouse};
use random::Chance;

const DEFAULT_RUNS: usize = 60;

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Mouse, out: &mut Out) -> Result<Status> {
    let sides = EndFlags::default();
    match args.command {
        None => solve(out, mouse(), &args.solve, &args.ends, Chance::Walls(args.walls)),
        Some(Command::Grade { grade: args, ends }) => {
            grade(out, "mouse grade", mouse(), &args, &ends)
        }
        Some(Command::Verify { verify: args, ends }) => verify(out, mouse(), &args, &ends),
        Some(Command::Moor(args)) => match args.command {
            None => solve(out, moor(), &args.solve, &sides, Chance::Land(args.land)),
            Some(MoorCommand::Grade(args)) => grade(out, "mouse moor grade", moor(), &args, &sides),
            Some(MoorCommand::Verify(args)) => verify(out, moor(), &args, &sides),
        },
    }
}

fn grade(
    out: &mut Out,
    command: &str,
    usual: Kind,
    args: &Grade,
    ends: &EndFlags,
) -> Result<Status> {
    let is_given = args.flags.hands_a_board();
    refuse(is_given, &[("--runs", args.runs.is_some())], "our boards, which are each run once")?;
    let kind = args.course.apply(usual.clone(), ends, None)?;
    let runs = args.runs.map_or(DEFAULT_RUNS, |runs| runs as usize);
    let other_rules = course::flags_for(&kind, &usual);
    let is_our_sheet = other_rules.is_empty();
    // The moor's book names no symbols, and no way to get a moor.
    let is_moor = usual.name == moor().name;
    let leeway = Leeway {
        chooses_its_symbols: is_moor && !args.course.names_symbols(),
        chooses_its_size: is_moor,
    };
    let suites = |seed: u64| {
        let recipe = args.flags.convention.recipe(kind, is_our_sheet, seed)?;
        if is_given {
            given_boards(recipe)
        } else {
            own_boards(recipe, runs, args.flags.builds(), leeway)
        }
    };
    let mut words = [vec![command.to_string()], other_rules].concat();
    words.extend(args.runs.map(|runs| format!("--runs {runs}")));
    let no_path = args.denial.no_path.clone();
    words.extend(no_path.iter().map(|text| format!("--no-path {}", shell(text))));
    args.flags.grade(out, Grader { invocation: words.join(" "), is_seeded: true, no_path, suites })
}

fn verify(out: &mut Out, kind: Kind, args: &Verify, ends: &EndFlags) -> Result<Status> {
    let (source, kind) = open(&args.saved, kind, &args.course, ends)?;
    let no_path = args.denial.no_path.as_deref();
    let Some(source) = source else {
        return args.flags.verify(out, no_path, |output, request| {
            Ok(judge_with_own_board(output, &kind, &Asked::Anything, request)?.0)
        });
    };
    let key = Key::new(noting_blocked_ends(cli::load(source, kind, args.flags.limit())?))?;
    args.flags.verify(out, no_path, |output, request| judge(output, &key, request))
}

fn solve(
    out: &mut Out,
    kind: Kind,
    args: &Solve,
    ends: &EndFlags,
    chance: Chance,
) -> Result<Status> {
    let (source, kind) = open(&args.saved, kind, &args.course, ends)?;
    let (plan, kind) = args.show.resolve(kind, args.directions)?;
    let puzzle = match source {
        Some(source) => {
            let is_echo = matches!(plan, Plan::PuzzleAsText { .. });
            refuse(is_echo, &ends.places(), "--puzzle, which prints a file's board as it stands")?;
            noting_blocked_ends(cli::load(source, kind, plan.limit())?)
        }
        None => at_random(args, kind, chance, plan)?,
    };
    cli::solve(out, &puzzle, plan)
}

/// The saved board's file, if there is one, and `kind` under the course's flags.
fn open(
    saved: &Saved,
    kind: Kind,
    course: &CourseFlags,
    ends: &EndFlags,
) -> Result<(Option<Source>, Kind)> {
    ensure!(saved.file.is_some() || saved.lines.is_none(), "--lines has no effect without --file");
    let mut source = saved.file.as_deref().map(Source::open).transpose()?;
    if let (Some(source), Some(lines)) = (&mut source, saved.lines) {
        source.keep_lines(lines)?;
    }
    let kind = course.apply(kind, ends, source.as_ref())?;
    Ok((source, kind))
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

    let puzzle = random::puzzle(
        kind,
        chance,
        (rows, cols),
        args.seed.unwrap_or_else(fresh_seed),
        args.solvable,
    )?;
    // Every other form of output names the seed itself.
    if let (Plan::Verdict { .. }, Some(seed)) =
        (plan, puzzle.origin.seed.filter(|&seed| Some(seed) != args.seed))
    {
        cli::note(&format!("seed {seed}"));
    }
    Ok(puzzle)
}
