//! One run of a program: the board that it gets, and how to judge what it prints.

use std::sync::Arc;

use maze_app::puzzle::{Kind, Limit, Puzzle, Sheet};
use maze_core::{Error, Grid};

use crate::judge::{Asked, Key, Need, Task, needs};

/// For a teacher's own boards.
pub const CASE_LIMIT: Limit = Limit::of(1 << 16);

/// What stands for the board's file.
pub const FILE: &str = "{}";

/// The trial's cases are numbered from here on, clear of the others.
pub const FIRST_EASY: usize = 1 << 20;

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

#[derive(Clone)]
pub struct Case {
    /// It seeds the run too.
    pub number: usize,
    pub name: String,
    pub group: String,
    pub task: Arc<Task>,
    /// The board that the program is handed, if it is handed one.
    pub input: Option<Cells>,
    /// What is known of its board before the run.
    pub facts: Facts,
    /// The placeholders for numbers, such as `{rows}`, with their values.
    pub numbers: Vec<(&'static str, usize)>,
    /// The sizes to type, if the teacher has not said how a program gets them.
    pub typed: Vec<usize>,
}

impl Case {
    /// The board that the program is steered to draw, if it is.
    pub fn steered_board(&self) -> Option<&Grid<bool>> {
        match &*self.task {
            Task::OwnMaze { asked: Asked::Board { open, .. }, .. } => Some(open),
            _ => None,
        }
    }

    pub fn is_left_to_chance(&self) -> bool {
        matches!(*self.task, Task::OwnMaze { asked: Asked::Size(..), .. })
    }

    /// The rows and the columns of its board.
    pub fn size(&self) -> (usize, usize) {
        let number = |name: &str| self.numbers.iter().find(|it| it.0 == name).map_or(0, |it| it.1);
        (number("{rows}"), number("{cols}"))
    }

    /// `text` with this case's numbers in their places.
    pub fn fill(&self, text: &str) -> String {
        let numbers = self.numbers.iter();
        numbers.fold(text.into(), |text, (name, value)| text.replace(name, &value.to_string()))
    }
}

/// A board's cells as they are written.
#[derive(Clone)]
pub struct Cells {
    pub grid: Grid<String>,
    pub usual_gap: &'static str,
}

impl Cells {
    pub(super) fn of(puzzle: &Puzzle) -> Result<Self, Error> {
        let (open, symbols) = (puzzle.maze.open(), &puzzle.kind.symbols);
        let are_numbers = symbols.all().all(|symbol| symbol.is_ascii_digit())
            || symbols.has('0') && symbols.has('1');
        let grid = Grid::from_fn(open.rows(), open.cols(), |at| puzzle.symbol(at).to_string())?;
        Ok(Self { grid, usual_gap: if are_numbers { " " } else { "" } })
    }

    /// The rows, with no final line end.
    pub fn text(&self, gap: Option<&str>) -> String {
        let rows = self.grid.cells().chunks(self.grid.cols());
        rows.map(|row| row.join(gap.unwrap_or(self.usual_gap))).collect::<Vec<_>>().join("\n")
    }

    /// All the cells on one line.
    pub fn line(&self, gap: Option<&str>) -> String {
        self.grid.cells().join(gap.unwrap_or(self.usual_gap))
    }
}

/// What is known of the board that a case was run on.
#[derive(Clone, Default)]
pub struct Facts {
    pub rows: Option<String>,
    pub puzzle: Option<Puzzle>,
    pub has_path: Option<bool>,
    /// Whether a look at its two ends is not enough: they are open, and not side by side.
    pub takes_a_search: bool,
    /// What every path needs.
    pub needs: Vec<Need>,
}

impl Facts {
    pub fn of(key: &Key) -> Result<Self, Error> {
        Ok(Self {
            rows: Some(Cells::of(&key.puzzle)?.text(None) + "\n"),
            puzzle: Some(key.puzzle.clone()),
            has_path: Some(key.is_solvable()),
            takes_a_search: key.puzzle.has_open_ends() && key.fewest_moves() != Some(1),
            needs: if key.is_solvable() { needs(key.maze())? } else { Vec::new() },
        })
    }

    /// Which of the board's cells are open.
    pub fn open(&self) -> Option<&Grid<bool>> {
        self.puzzle.as_ref().map(|puzzle| puzzle.maze.open())
    }
}

/// The placeholders for a maze's size, and the numbers that are typed to give it.
pub(super) fn sizes(
    kind: &Kind,
    rows: usize,
    cols: usize,
) -> (Vec<(&'static str, usize)>, Vec<usize>) {
    let typed = if kind.sheet == Sheet::Matrix { vec![rows, cols] } else { Vec::new() };
    (vec![("{rows}", rows), ("{cols}", cols)], typed)
}
