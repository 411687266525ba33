//! One run of a program: the board that it gets, and how to judge what it prints.

use anyhow::Result;

use crate::app::judge::{Judged, Need, Request};
use crate::{Grid, Move};

/// What stands for the board's file.
pub const FILE: &str = "{}";

/// The groups of a maze's cases. For the spiral, each size is a group.
pub mod group {
    pub const MOVES: &str = "moves";
    pub const BORDERS: &str = "borders";
    pub const DEAD_ENDS: &str = "dead ends";
    pub const SHAPES: &str = "shapes";
    pub const NO_PATH: &str = "no path";
    pub const RANDOM: &str = "random";
    pub const TEACHERS: &str = "the teacher's own";
}

pub struct Case {
    pub name: String,
    pub group: String,
    /// Whether its board has a path, where that is known before the run.
    pub has_path: Option<bool>,
    pub board: Board,
    /// The placeholders for numbers, such as `{rows}`, with their values.
    pub numbers: Vec<(&'static str, usize)>,
    /// The sizes to type, if the teacher has not said how a program gets them.
    pub typed: Vec<usize>,
    pub judge: Box<Judge>,
}

impl Case {
    /// `text` with this case's numbers in their places.
    pub fn fill(&self, text: &str) -> String {
        let numbers = self.numbers.iter();
        numbers.fold(text.into(), |text, (name, value)| text.replace(name, &value.to_string()))
    }
}

/// How a program comes by its board.
pub enum Board {
    /// It reads this one.
    Given(Cells),
    /// It draws this one, by our `rand`.
    Steered(Grid<bool>),
    /// It draws one at random.
    Own,
    /// The sizes say it all.
    Implied,
}

/// A board's cells as they are written.
pub struct Cells {
    pub grid: Grid<String>,
    pub usual_gap: &'static str,
}

impl Cells {
    /// The rows, with no final line end.
    pub fn text(&self, gap: Option<&str>) -> String {
        let rows = self.grid.cells().chunks(self.grid.cols());
        rows.map(|row| row.join(gap.unwrap_or(self.usual_gap))).collect::<Vec<_>>().join("\n")
    }
}

pub type Judge = dyn Fn(&str, &Request) -> Result<(Judged, Facts)> + Sync;

/// What is known of the board that a case was run on.
#[derive(Clone, Default)]
pub struct Facts {
    pub rows: Option<String>,
    pub open: Option<Grid<bool>>,
    pub has_path: Option<bool>,
    /// What every path needs, and the moves that the rules allow.
    pub needs: Vec<Need>,
    pub moves: Vec<Move>,
}
