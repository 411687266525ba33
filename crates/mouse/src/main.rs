//! The mouse and the moor assignments: fill a matrix at random, and find a path through it.
//!
//! The recursion is in `core/src/recursion/search.rs`, and the moves are in `app/src/assignments/`.
//! For readers of Java or C: `?` passes an error up to the caller.

mod args;
mod random;
mod settings;

use std::process::ExitCode;

use anyhow::Result;
use maze_app::cli::{self, Prompt, Status};
use maze_app::output::Out;
use maze_app::puzzle::parse_side;

use settings::Settings;

/// The assignment itself.
fn solve_a_random_board(out: &mut Out, settings: Settings) -> Result<Status> {
    // 1. Get n and m, from the command line or by asking.
    let mut prompt = Prompt::default();
    let rows = prompt.or_ask(settings.rows, "Rows", parse_side)?;
    let cols = prompt.or_ask(settings.cols, "Columns", parse_side)?;
    prompt.finish()?;

    // 2. Fill the matrix at random.
    let puzzle = random::puzzle(rows, cols, settings.kind, settings.recipe, settings.plan)?;

    // 3. Search it.
    let searched = cli::search(out, &puzzle, settings.plan)?;

    // 4. Print the matrix, and then the path or why there is none.
    cli::print(out, &puzzle, settings.plan, searched)
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: args::Mouse, out: &mut Out) -> Result<Status> {
    let settings = Settings::new(args)?;
    match settings.file {
        None => solve_a_random_board(out, settings),
        Some(file) => {
            let puzzle = cli::load_matrix(file, settings.kind, settings.plan.limit())?;
            let searched = cli::search(out, &puzzle, settings.plan)?;
            cli::print(out, &puzzle, settings.plan, searched)
        }
    }
}
