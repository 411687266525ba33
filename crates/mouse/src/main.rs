//! Solves a 0/1 maze in eight directions, or crosses a moor from left to right.

mod args;
mod puzzles;
mod random;
mod saved;

use std::process::ExitCode;

use anyhow::Result;
use maze_core::cli::{self, Prompt, Status, Text};
use maze_core::report::{Out, Puzzle};

use args::Args;
use puzzles::Rules;

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    let rules = args.rules()?;
    let puzzle = match &args.file {
        Some(path) => from_file(&mut Text::open(path)?, &args, &rules)?,
        None => at_random(&args, &rules)?,
    };
    cli::solve(out, &puzzle, &args.options, rules.kind.mark)
}

fn from_file(text: &mut Text, args: &Args, rules: &Rules) -> Result<Puzzle> {
    let open = saved::read(text, rules.kind, args.options.format().limit())?;
    let maze = rules.maze(open)?;
    text.notes().iter().for_each(|note| cli::note(note));
    Ok(Puzzle { kind: rules.kind, maze, file: Some(text.name().into()), seed: None })
}

fn at_random(args: &Args, rules: &Rules) -> Result<Puzzle> {
    let mut prompt = Prompt::default();
    let rows = prompt.or_ask(args.size().rows, "Rows", cli::side)?;
    let cols = prompt.or_ask(args.size().cols, "Columns", cli::side)?;
    prompt.finish()?;
    args.options.format().limit().check(rows, cols)?;

    let first_seed = args.seed.unwrap_or_else(cli::fresh_seed);
    let (maze, seed) = if args.solvable {
        random::solvable(rules, rows, cols, first_seed)?
    } else {
        (random::maze(rules, rows, cols, first_seed)?, first_seed)
    };
    // Every other form of output names the seed itself.
    if args.options.quiet && args.seed != Some(seed) {
        cli::note(&format!("seed {seed}"));
    }
    Ok(Puzzle { kind: rules.kind, maze, file: None, seed: Some(seed) })
}
