//! The spiral assignment: fill a 2^n x 2^n matrix with the numbers from 1 up, and print it in a spiral.
//!
//! The recursion is in `core/src/recursion/spiral.rs`. For readers of Java or C: `?` passes an error
//! up to the caller.

mod args;
mod digits;
mod picture;
mod ring_reader;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use maze_app::assignments::spiral::Size;
use maze_app::cli::{self, Format, Prompt, Status};
use maze_app::output::Out;
use maze_core::Grid;

use args::Args;

/// The assignment itself.
fn run(args: Args, out: &mut Out) -> Result<Status> {
    args.check()?;

    // 1. Get n, from the command line or by asking. The matrix has 2^n rows and 2^n columns.
    let mut prompt = Prompt::default();
    let Size { rows, cols } = prompt.or_ask(args.size, "N", Size::parse)?;
    prompt.finish()?;
    args.format.limit().check(rows, cols)?;

    // 2. Fill the matrix row by row. `from_fn` runs the code after `|at|` once for each position.
    let matrix = Grid::from_fn(rows, cols, |at| at.row as u32 * cols as u32 + at.col as u32 + 1)?;
    if args.matrix {
        text::matrix(out, &matrix)?;
    }

    // 3. Print it in spiral order. Each of these starts the recursion; `text::line` is the default.
    match args.format {
        Format::Text if args.rings => text::rings(out, &matrix)?,
        Format::Text => text::line(out, &matrix)?,
        Format::Json => text::json(out, &matrix)?,
        Format::Svg => picture::still(out, &matrix)?,
        Format::Html => picture::replay(out, &matrix)?,
    }
    Ok(Status::Yes)
}

fn main() -> ExitCode {
    cli::main(run)
}
