//! What the flags ask for, once they have been checked against each other.

use anyhow::Result;
use maze_app::assignments::{moor, mouse};
use maze_app::cli::{EndFlags, Output, Plan, refuse};
use maze_app::input::Source;
use maze_app::puzzle::Kind;

use crate::args::{Command, Mouse};
use crate::random::{Chance, Recipe};

pub struct Settings {
    /// The mouse's or the moor's moves, ends and symbols.
    pub kind: Kind,
    /// How to search, and what to print.
    pub plan: Plan,
    /// The text of a saved board, if `--file` has named one.
    pub file: Option<Source>,
    /// The size, as far as the command line has given it.
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub recipe: Recipe,
}

impl Settings {
    pub fn new(args: Mouse) -> Result<Self> {
        let (usual, chance, flags, ends) = match args.command {
            None => (mouse(), Chance::OfWall(args.walls), args.solve, args.ends),
            Some(Command::Moor(args)) => {
                (moor(), Chance::OfLand(args.land), args.solve, EndFlags::default())
            }
        };
        let file = flags.saved.open()?;
        let kind = flags.course.apply(usual, &ends, file.as_ref())?;
        let (plan, kind) = flags.show.resolve(kind, flags.directions)?;

        let is_echo = file.is_some() && matches!(plan.output, Output::PuzzleAsText { .. });
        refuse(is_echo, &ends.places(), "--puzzle, which prints a file's board as it stands")?;
        let recipe = Recipe { chance, seed: flags.seed, solvable: flags.solvable };
        Ok(Self { kind, plan, file, rows: flags.rows, cols: flags.cols, recipe })
    }
}
