//! The command line.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Arg, Parser, Subcommand};
use maze_core::Position;
use maze_core::cli::{self, Format, Options, refuse};

use crate::puzzles::{Ends, MOOR, MOUSE, Rules};

const EXAMPLES: &str = "Examples:
  mouse 8 10
  mouse --file mazes/matrix.txt --trace entered
  mouse moor 8 10 --seed 7";

const MOOR_EXAMPLES: &str = "Examples:
  mouse moor 8 10
  mouse moor 8 30 --land 0.7 --solvable --format svg > moor.svg
  mouse moor --file mazes/moor.txt --trace all";

/// Solve a maze of 0 (open) and 1 (wall) by recursive backtracking
///
/// The mouse goes from the top left to the bottom right, trying se,e,s,ne,sw,n,w,nw.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, mut_args = share_with_moor)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    size: Size,

    /// Make the same maze every time
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,

    /// The chance that a cell is a wall, from 0 to 1 [default: 0.3]
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true)]
    walls: Option<f64>,

    /// The chance that a cell of a moor is land, from 0 to 1 [default: 0.6]
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true)]
    land: Option<f64>,

    /// Draw again until there is a path
    #[arg(long)]
    pub solvable: bool,

    /// Solve a saved board; - is standard input
    #[arg(long)]
    pub file: Option<PathBuf>,

    /// Start here instead of at 0,0
    #[arg(long, value_name = "R,C", value_parser = position, allow_hyphen_values = true)]
    start: Option<Position>,

    /// End here instead of in the last row and column
    #[arg(long, value_name = "R,C", value_parser = position, allow_hyphen_values = true)]
    goal: Option<Position>,

    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Cross a moor of * (land) and o (water) from left to right, trying ne,e,se
    #[command(after_help = MOOR_EXAMPLES)]
    Moor(Size),
}

#[derive(clap::Args)]
pub struct Size {
    /// The number of rows; asked for if left out
    #[arg(value_parser = cli::side, allow_negative_numbers = true)]
    pub rows: Option<usize>,

    /// The number of columns; asked for if left out
    #[arg(value_parser = cli::side, allow_negative_numbers = true)]
    pub cols: Option<usize>,
}

/// Lets a flag that both puzzles take stand on either side of `moor`.
fn share_with_moor(arg: Arg) -> Arg {
    let shared = !matches!(arg.get_long(), None | Some("walls" | "start" | "goal"));
    arg.global(shared)
}

impl Args {
    pub fn size(&self) -> &Size {
        match &self.command {
            Some(Command::Moor(size)) => size,
            None => &self.size,
        }
    }

    /// The puzzle asked for. Refuses any flag that would have no effect on it.
    pub fn rules(&self) -> Result<Rules> {
        let moor = self.command.is_some();
        let (walls, land) = (("--walls", self.walls.is_some()), ("--land", self.land.is_some()));
        let (start, goal) = (("--start", self.start.is_some()), ("--goal", self.goal.is_some()));
        let size = ("a size", self.size().rows.is_some());
        let random =
            [size, ("--seed", self.seed.is_some()), walls, land, ("--solvable", self.solvable)];
        let only_echoed =
            self.file.is_some() && self.options.puzzle && self.options.format() == Format::Text;

        ensure!(!moor || self.size.rows.is_none(), "the sizes go after `moor`: mouse moor 8 10");
        ensure!(moor || self.land.is_none(), "--land is for `mouse moor`; a maze takes --walls");
        refuse(moor, &[walls, start, goal], "`moor`")?;
        refuse(self.file.is_some(), &random, "--file, which is solved as it stands")?;
        refuse(only_echoed, &[start, goal], "--puzzle, which prints a file's matrix as it stands")?;

        let (kind, ends, chance) = if moor {
            (&MOOR, Ends::Sides, self.land.unwrap_or(0.6))
        } else {
            (&MOUSE, Ends::Cells { start: self.start, goal: self.goal }, self.walls.unwrap_or(0.3))
        };
        Ok(Rules { kind, moves: self.options.validate(kind)?, ends, chance })
    }
}

fn probability(text: &str) -> Result<f64, &'static str> {
    let chance = text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or("a probability is a number from 0 to 1; write 30% as 0.3")
}

fn position(text: &str) -> Result<Position, &'static str> {
    let index = |text: &str| text.trim().parse().ok().filter(|&index| index >= 0);
    let position =
        text.split_once(',').and_then(|(row, col)| Some(Position::new(index(row)?, index(col)?)));
    position.ok_or("a position is ROW,COL, counted from 0, such as 1,1")
}
