//! The command line. The package clap turns these fields into flags, and their comments into `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use maze_app::check::{CheckFlags, MIN_SIDE};
use maze_app::cli::{ShowFlags, grader};
use maze_app::puzzle::parse_side;

const EXAMPLES: &str = "Examples:
  bishop mazes/small.txt
  bishop mazes/bishop.txt --format html > replay.html
  bishop grade --in submissions/*";

const GENERATE_EXAMPLES: &str = "Examples:
  bishop generate 15 40 > maze.txt
  bishop generate 15 40 --seed 7 --unsolvable > sealed.txt";

/// Solve a maze with a bishop's diagonal moves, by recursive backtracking
///
/// The bishop moves one square at a time, trying nw,sw,se,ne.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, subcommand_negates_reqs = true, args_conflicts_with_subcommands = true)]
#[command(subcommands = grader::subcommands())]
#[command(mut_arg("trace", |arg| arg.help("Which positions the trace shows [default: all]")))]
#[command(mut_arg("mark", |arg| arg.help("The character that marks the path [default: A]")))]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// A rectangle of * (wall), spaces, one s (start) and one e (end); - is standard input
    #[arg(required = true)]
    pub file: Option<PathBuf>,

    #[command(flatten)]
    pub show: ShowFlags,
}

#[derive(Subcommand)]
pub enum Command {
    Check(CheckFlags),

    /// Print a random maze that passes check
    #[command(after_help = GENERATE_EXAMPLES, allow_negative_numbers = true)]
    Generate {
        /// The number of rows, 10 or more
        #[arg(value_parser = side)]
        rows: usize,

        /// The number of columns, 10 or more
        #[arg(value_parser = side)]
        cols: usize,

        /// Make the same maze every time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,

        /// Make one with no path, which only a search can tell
        #[arg(long)]
        unsolvable: bool,
    },
}

fn side(text: &str) -> Result<usize, String> {
    match text.parse::<i64>() {
        Ok(side) if side < MIN_SIDE as i64 => {
            Err(format!("the assignment's lower limit is {MIN_SIDE} rows and {MIN_SIDE} columns"))
        }
        _ => parse_side(text),
    }
}
