//! The command line. The package clap turns these fields into flags, and their comments into `--help`.

use clap::{Args, Parser, Subcommand};
use maze_app::cli::{CourseFlags, EndFlags, SavedFlags, ShowFlags, grader};
use maze_app::puzzle::parse_side;

/// The two numbers and the common options come first, as examples.
const HELP: &str = "{about-with-newline}
{usage-heading} {usage}

Examples:
  mouse 8 10                  Solve a random maze of 8 rows and 10 columns
  mouse 8 10 --seed 7         Get the same maze every time
  mouse 8 10 --trace all      Show each position that the search considers
  mouse 8 10 --format html    Write a page that replays the search
  mouse moor 8 10             Cross a random moor
  mouse --file mazes/textbook.txt --moves 4 --blocked '#' --start A --goal B

{all-args}";

const MOOR_EXAMPLES: &str = "Examples:
  mouse moor 8 10
  mouse moor 8 30 --land 0.7 --solvable --format svg > moor.svg
  mouse moor --file mazes/moor.txt --trace all";

/// Solve a maze of 0 (open) and 1 (wall), or any course's maze, by recursive backtracking
///
/// The mouse goes from the top left to the bottom right, trying se,e,s,ne,sw,n,w,nw.
#[derive(Parser)]
#[command(version, propagate_version = true, help_template = HELP, args_conflicts_with_subcommands = true)]
#[command(subcommands = grader::subcommands())]
pub struct Mouse {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The chance that a cell is a wall, from 0 to 1 [default: 0.3]
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true, conflicts_with = "file", help_heading = "The board")]
    pub walls: Option<f64>,

    #[command(flatten)]
    pub solve: Solve,

    #[command(flatten)]
    pub ends: EndFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Cross a moor of * (land) and o (water) from left to right, trying ne,e,se
    #[command(after_help = MOOR_EXAMPLES, args_conflicts_with_subcommands = true)]
    #[command(subcommands = grader::subcommands())]
    Moor(Box<Moor>),
}

#[derive(Args)]
pub struct Moor {
    /// The chance that a cell is land, from 0 to 1 [default: 0.6]
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true, conflicts_with = "file", help_heading = "The board")]
    pub land: Option<f64>,

    #[command(flatten)]
    pub solve: Solve,
}

#[derive(Args)]
pub struct Solve {
    /// The number of rows; asked for if left out
    #[arg(value_parser = parse_side, allow_negative_numbers = true, conflicts_with = "file")]
    pub rows: Option<usize>,

    /// The number of columns; asked for if left out
    #[arg(value_parser = parse_side, allow_negative_numbers = true)]
    pub cols: Option<usize>,

    /// Make the same board every time
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        conflicts_with = "file",
        help_heading = "The board"
    )]
    pub seed: Option<u64>,

    /// Draw again until there is a path
    #[arg(long, conflicts_with = "file", help_heading = "The board")]
    pub solvable: bool,

    #[command(flatten)]
    pub saved: SavedFlags,

    #[command(flatten)]
    pub show: ShowFlags,

    /// List the path as moves, such as s e s e, in place of positions
    #[arg(long, conflicts_with_all = ["quiet", "puzzle"], help_heading = "Output")]
    pub directions: bool,

    #[command(flatten)]
    pub course: CourseFlags,
}

fn probability(text: &str) -> Result<f64, &'static str> {
    let chance = text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or("a probability is a number from 0 to 1; write 30% as 0.3")
}
