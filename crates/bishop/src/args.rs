//! The command line.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand, ValueEnum};
use maze_core::cli::{self, Format, Options, refuse};

use crate::check::MIN_SIDE;

const EXAMPLES: &str = "Examples:
  bishop mazes/small.txt
  bishop mazes/bishop.txt --format html > replay.html
  bishop verify mazes/small.txt handins/*.out";

const CHECK_EXAMPLES: &str = "Examples:
  bishop check my-maze.txt
  bishop check handins/*.txt --format json";

const VERIFY_EXAMPLES: &str = "Examples:
  ./my-solver maze.txt | bishop verify maze.txt -
  bishop verify maze.txt handins/*.out --format json";

const GENERATE_EXAMPLES: &str = "Examples:
  bishop generate 15 40 > maze.txt
  bishop generate 15 40 --seed 7 --unsolvable > sealed.txt";

/// Solve a maze with a bishop's diagonal moves, by recursive backtracking
///
/// The bishop moves one square at a time, trying nw,sw,se,ne.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, subcommand_negates_reqs = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// A rectangle of * (wall), spaces, one s (start) and one e (end); - is standard input
    #[arg(required = true)]
    pub file: Option<PathBuf>,

    /// The character that marks the path [default: A]
    #[arg(long, value_name = "CHAR", value_parser = mark)]
    pub mark: Option<u8>,

    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check that mazes meet the assignment: format, 10x10, a path, a dead end and a loop
    #[command(after_help = CHECK_EXAMPLES)]
    Check {
        /// Maze files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,

        /// How to write the verdicts [default: text]
        #[arg(long)]
        format: Option<VerdictFormat>,
    },

    /// Judge what other programs printed for a maze, in any move order and wording
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify {
        /// The maze that the programs solved
        maze: PathBuf,

        /// What each printed: a trace, then the marked maze
        #[arg(required = true, value_name = "OUTPUT")]
        outputs: Vec<PathBuf>,

        /// How to write the verdicts [default: text]
        #[arg(long)]
        format: Option<VerdictFormat>,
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum VerdictFormat {
    Text,
    Json,
}

impl Args {
    /// Refuses what would have no effect. [`Options::validate`] does the rest.
    pub fn validate(&self) -> Result<()> {
        let (options, mark) = (&self.options, ("--mark", self.mark.is_some()));
        let Some(command) = &self.command else {
            refuse(options.quiet, &[mark], "--quiet, which prints only the verdict")?;
            refuse(options.puzzle, &[mark], "--puzzle, which does not solve")?;
            return refuse(options.format() != Format::Text, &[mark], "a --format other than text");
        };
        let (name, takes_format) = match command {
            Command::Check { format, .. } => ("check", format.is_none()),
            Command::Verify { format, .. } => ("verify", format.is_none()),
            Command::Generate { .. } => ("generate", false),
        };
        ensure!(self.file.is_none(), "`{name}` goes before any file; see bishop {name} --help");
        let format_is_used =
            takes_format && matches!(options.format(), Format::Text | Format::Json);
        let format = ("this --format", options.format.is_some() && !format_is_used);
        refuse(true, &[&options.flags()[..], &[mark, format]].concat(), &format!("`{name}`"))
    }

    /// `--format json` may stand on either side of `check` or `verify`.
    pub fn verdicts_as_json(&self) -> bool {
        match self.command {
            Some(
                Command::Check { format: Some(format), .. }
                | Command::Verify { format: Some(format), .. },
            ) => format == VerdictFormat::Json,
            _ => self.options.format() == Format::Json,
        }
    }
}

fn mark(text: &str) -> Result<u8, &'static str> {
    match *text.as_bytes() {
        [mark] if mark.is_ascii_graphic() && mark != b'*' => Ok(mark),
        _ => Err("a mark is one printable ASCII character, not * or a space"),
    }
}

fn side(text: &str) -> Result<usize, String> {
    match text.parse::<i64>() {
        Ok(side) if side < MIN_SIDE as i64 => {
            Err(format!("the assignment's lower limit is {MIN_SIDE} rows and {MIN_SIDE} columns"))
        }
        _ => cli::side(text),
    }
}
