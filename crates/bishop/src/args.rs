//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use maze_app::cli::{self, ShowFlags};
use maze_grader::cli::{GradeFlags, Listing, VerifyFlags};

use crate::check::MIN_SIDE;

const EXAMPLES: &str = "Examples:
  bishop mazes/small.txt
  bishop mazes/bishop.txt --format html > replay.html
  bishop grade --in handins/*";

const GRADE_EXAMPLES: &str = "Examples:
  bishop grade -- java Maze
  bishop grade --in handins/* --format csv";

const CHECK_EXAMPLES: &str = "Examples:
  bishop check my-maze.txt
  bishop check --in handins/* --format csv";

const VERIFY_EXAMPLES: &str = "Examples:
  ./my-solver maze.txt | bishop verify maze.txt -
  bishop verify maze.txt handins/*.out --format csv";

const GENERATE_EXAMPLES: &str = "Examples:
  bishop generate 15 40 > maze.txt
  bishop generate 15 40 --seed 7 --unsolvable > sealed.txt";

/// Solve a maze with a bishop's diagonal moves, by recursive backtracking
///
/// The bishop moves one square at a time, trying nw,sw,se,ne.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, subcommand_negates_reqs = true, args_conflicts_with_subcommands = true)]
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
    /// Run a solver on a suite of mazes, and score it
    ///
    /// The maze's file name is added as the last argument, or takes the place of {}.
    #[command(after_help = GRADE_EXAMPLES)]
    Grade(Box<GradeFlags>),

    /// Check that mazes meet the assignment: format, 10x10, a path, a dead end and a loop
    #[command(after_help = CHECK_EXAMPLES)]
    Check {
        /// Maze files
        #[arg(required_unless_present = "folders", value_name = "FILE")]
        files: Vec<PathBuf>,

        /// Find the maze among the files in each of these folders
        #[arg(long = "in", value_name = "DIR", num_args = 1.., conflicts_with = "files")]
        folders: Vec<PathBuf>,

        /// The mazes that you have handed out, which are nobody's own
        #[arg(long = "with", value_name = "FILE", num_args = 1.., requires = "folders", conflicts_with = "files")]
        handouts: Vec<PathBuf>,

        /// How to write the verdicts
        #[arg(long, default_value = "text")]
        format: Listing,
    },

    /// Judge what other programs printed for a maze, in any move order and wording
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify {
        /// The maze that the programs solved
        maze: PathBuf,

        #[command(flatten)]
        flags: VerifyFlags,
    },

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
        _ => cli::side(text),
    }
}
