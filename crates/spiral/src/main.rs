//! Builds a matrix of the numbers from 1 up, and reads it in spiral order.

mod args;
mod digits;
mod picture;
mod ring_reader;
mod size;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use maze_app::cli::{self, Format, Prompt, Status, refuse};
use maze_app::output::Out;
use maze_core::Grid;
use maze_grader::cli::{Course, tell_gradescope};
use maze_grader::judge::{Matrix, Task};

use args::{Args, Command};
use size::Size;

fn main() -> ExitCode {
    cli::main(run, tell_gradescope)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    match args.command {
        None => print(&args, out),
        Some(Command::Grade(flags)) => flags.grade(out, Course::Spiral),
        Some(Command::Verify { size: Size { rows, cols }, flags }) => {
            flags.limit().check(rows, cols)?;
            flags.verify(out, &Task::Spiral(Matrix { rows, cols, given: None }), None)
        }
    }
}

fn print(args: &Args, out: &mut Out) -> Result<Status> {
    let layouts = [("--matrix", args.matrix), ("--rings", args.rings)];
    refuse(args.format != Format::Text, &layouts, "a --format other than text")?;
    let mut prompt = Prompt::default();
    let size = prompt.or_ask(args.size, "N", Size::parse)?;
    prompt.finish()?;
    args.format.limit().check(size.rows, size.cols)?;

    let matrix = Grid::from_fn(size.rows, size.cols, |at| size.number(at))?;
    if args.matrix {
        text::matrix(out, &matrix)?;
    }
    match args.format {
        Format::Text if args.rings => text::rings(out, &matrix)?,
        Format::Text => text::line(out, &matrix)?,
        Format::Json => text::json(out, &matrix)?,
        Format::Svg => picture::still(out, &matrix)?,
        Format::Html => picture::replay(out, &matrix)?,
    }
    Ok(Status::Yes)
}
