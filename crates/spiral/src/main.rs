//! Builds the 2^N x 2^N matrix of 1 to 4^N and reads it in spiral order.

mod picture;
mod ring_reader;
mod text;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use maze_core::Grid;
use maze_core::cli::{self, Prompt, Status, refuse};
use maze_core::report::Out;

const MAX_EXPONENT: u32 = 14;

const EXAMPLES: &str = "Examples:
  spiral 3
  spiral 2 --matrix --rings
  spiral 3 --format svg > spiral.svg";

/// Print a 2^N x 2^N matrix in spiral order, one ring for each recursive call
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, allow_negative_numbers = true)]
struct Args {
    /// From 0 to 14; asked for if left out
    #[arg(value_parser = exponent)]
    n: Option<u32>,

    /// Print the matrix first
    #[arg(long)]
    matrix: bool,

    /// Print a line for each ring, indented by the depth of its call
    #[arg(long)]
    rings: bool,

    /// What to write
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args, out: &mut Out) -> Result<Status> {
    let layouts = [("--matrix", args.matrix), ("--rings", args.rings)];
    refuse(args.format != Format::Text, &layouts, "a --format other than text")?;
    let mut prompt = Prompt::default();
    let side = 1 << prompt.or_ask(args.n, "N", exponent)?;
    prompt.finish()?;
    if args.format == Format::Svg {
        cli::Format::Svg.limit().check(side, side)?;
    }

    let matrix = Grid::from_fn(side, side, |at| at.row as u32 * side as u32 + at.col as u32 + 1)?;
    if args.matrix {
        text::matrix(out, &matrix)?;
    }
    match args.format {
        Format::Text if args.rings => text::rings(out, &matrix)?,
        Format::Text => text::line(out, &matrix)?,
        Format::Json => text::json(out, &matrix)?,
        Format::Svg => picture::write(out, &matrix)?,
    }
    Ok(Status::Yes)
}

fn exponent(text: &str) -> Result<u32, String> {
    text.parse().ok().filter(|&n| n <= MAX_EXPONENT).ok_or_else(|| {
        format!("N is a whole number from 0 to {MAX_EXPONENT}, where the matrix reaches the limit of 2^28 cells")
    })
}
