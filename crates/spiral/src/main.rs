//! Builds a matrix of the numbers from 1 up, and reads it in spiral order.

mod cases;
mod digits;
mod judge;
mod matrix;
mod picture;
mod ring_reader;
mod size;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use maze_core::Grid;
use maze_core::app::cli::{self, Format, GradeFlags, Grader, Prompt, Status, VerifyFlags, refuse};
use maze_core::app::output::Out;

use matrix::Matrix;
use size::Size;

const EXAMPLES: &str = "Examples:
  spiral 3
  spiral 3x4 --matrix --rings
  spiral 3 --format html > replay.html";

/// Clap takes `{n}` for a line break. A colour code, which it never prints here, hides the name.
const ABOUT_GRADE: &str = "Run a program for N from 1 to 5, and score it

It gets N on standard input, unless the command has {\x1b[0mn}, or {rows} or {cols} for 2^N.
If the command or an option hands it a matrix, it gets shuffled numbers in many shapes.";

/// Print a 2^N x 2^N matrix, or any rectangle, in spiral order: one ring for each recursive call
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, allow_negative_numbers = true, args_conflicts_with_subcommands = true)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// N from 0 to 14, or ROWSxCOLS; asked for if left out
    #[arg(value_parser = Size::parse)]
    size: Option<Size>,

    /// Print the matrix first
    #[arg(long, help_heading = "Output")]
    matrix: bool,

    /// Print a line for each ring, indented by the depth of its call
    #[arg(long, help_heading = "Output")]
    rings: bool,

    /// What to write; html is a replay of the recursion
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,
}

#[derive(Subcommand)]
enum Command {
    /// Run a program for N from 1 to 5, and score it
    #[command(long_about = ABOUT_GRADE)]
    Grade(Box<GradeFlags>),

    /// Judge what other programs printed, in either direction and any layout
    Verify {
        /// N from 0 to 14, or ROWSxCOLS
        #[arg(value_parser = Size::parse)]
        size: Size,

        #[command(flatten)]
        flags: VerifyFlags,
    },
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    match args.command {
        None => print(&args, out),
        Some(Command::Grade(flags)) => {
            let suites = |seed: u64| cases::suites(&flags, seed);
            let is_seeded = flags.hands_a_board();
            flags.grade(
                out,
                Grader { invocation: "spiral grade".into(), is_seeded, no_path: None, suites },
            )
        }
        Some(Command::Verify { size, flags }) => {
            flags.limit().check(size.rows, size.cols)?;
            let matrix = Matrix { size, given: None };
            flags.verify(out, None, |output, request| judge::judge(output, matrix, request))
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
