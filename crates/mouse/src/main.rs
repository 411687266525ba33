//! Solves a 0/1 maze in eight directions or any other course's maze, or crosses a moor.

mod args;
mod course;
mod puzzles;
mod random;
mod saved;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use maze_app::cli::{self, Plan, Prompt, Status, refuse};
use maze_app::output::Out;
use maze_app::puzzle::{Kind, Puzzle, fresh_seed};
use maze_grader::cli::{MazeCourse, tell_gradescope};
use maze_grader::judge::{Asked, Task};

use args::{Command, Grade, MoorCommand, Mouse, OwnFlags, Solve, Verify};
use course::EndFlags;
use puzzles::{moor, mouse};
use random::Chance;

fn main() -> ExitCode {
    cli::main(run, tell_gradescope)
}

fn run(args: Mouse, out: &mut Out) -> Result<Status> {
    let sides = EndFlags::default();
    match args.command {
        None => solve(out, mouse(), &args.solve, &args.ends, Chance::Walls(args.walls)),
        Some(Command::Grade { grade: args, ends }) => grade(out, mouse(), &args, &ends),
        Some(Command::Verify { verify: args, ends }) => verify(out, mouse(), &args, &ends),
        Some(Command::Moor(args)) => match args.command {
            None => solve(out, moor(), &args.solve, &sides, Chance::Land(args.land)),
            Some(MoorCommand::Grade(args)) => grade(out, moor(), &args, &sides),
            Some(MoorCommand::Verify(args)) => verify(out, moor(), &args, &sides),
        },
    }
}

fn solve(
    out: &mut Out,
    kind: Kind,
    args: &Solve,
    ends: &EndFlags,
    chance: Chance,
) -> Result<Status> {
    let (source, kind) = saved::open(&args.saved, kind, &args.course, ends)?;
    let (plan, kind) = args.show.resolve(kind, args.directions)?;
    let puzzle = match source {
        Some(source) => {
            let is_echo = matches!(plan, Plan::PuzzleAsText { .. });
            refuse(is_echo, &ends.places(), "--puzzle, which prints a file's board as it stands")?;
            saved::load(source, kind, plan.limit())?
        }
        None => at_random(args, kind, chance, plan)?,
    };
    cli::solve(out, &puzzle, plan)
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

fn grade(out: &mut Out, usual: Kind, args: &Grade, ends: &EndFlags) -> Result<Status> {
    let own =
        OwnFlags { course: args.course.clone(), ends: ends.clone(), denial: args.denial.clone() };
    args.flags.grade_by(out, &own, |OwnFlags { course, ends, denial }| {
        ensure!(!(usual.is_moor() && ends.are_given()), "a moor has no --start or --goal");
        let kind = course.apply(usual.clone(), ends, None)?;
        let course = MazeCourse {
            other_rules: course::flags_for(&kind, &usual),
            names_symbols: course.names_symbols(),
            runs: args.own_boards.runs,
            no_path: denial.no_path.clone(),
            ..MazeCourse::usual(kind)
        };
        Ok(course.into())
    })
}

fn verify(out: &mut Out, kind: Kind, args: &Verify, ends: &EndFlags) -> Result<Status> {
    let task = match saved::open(&args.saved, kind, &args.course, ends)? {
        (Some(source), kind) => Task::maze(saved::load(source, kind, args.flags.limit())?)?,
        (None, kind) => Task::OwnMaze { kind, asked: Asked::Anything },
    };
    args.flags.verify(out, &task, args.denial.no_path.as_deref())
}
