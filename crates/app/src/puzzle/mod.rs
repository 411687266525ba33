//! A puzzle as values that a command line can make: its rules, its symbols and its board.

mod board;
mod dice;
mod limit;
mod marking;
mod rules;
mod symbols;

use anyhow::Result;
use maze_core::{Fate, Grid, Maze, Outcome, Place, Position};

use super::count;
pub use board::Board;
pub use dice::{Dice, fresh_seed};
pub use limit::{Limit, parse_side};
pub use marking::Marking;
pub use rules::{COMPASS, End, EndRule, Rules, Side, direction, move_names};
pub use symbols::{Role, Symbols};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Assignment {
    Bishop,
    Mouse,
    Moor,
    Spiral,
}

impl Assignment {
    pub const ALL: [Self; 4] = [Self::Bishop, Self::Mouse, Self::Moor, Self::Spiral];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bishop => "bishop",
            Self::Mouse => "mouse",
            Self::Moor => "moor",
            Self::Spiral => "spiral",
        }
    }
}

/// All that sets one course's puzzle apart from another's.
#[derive(Clone)]
pub struct Kind {
    pub assignment: Assignment,
    /// What a heading calls a board.
    pub noun: &'static str,
    /// What an open and a blocked cell are called.
    pub open_name: &'static str,
    pub blocked_name: &'static str,
    pub sheet: Sheet,
    pub rules: Rules,
    pub symbols: Symbols,
    /// The path's mark, unless the board uses that character.
    pub mark: char,
    /// A more telling reason for there being no path than the number of cells reached.
    pub explain: fn(&Maze, &Outcome) -> Option<String>,
}

impl Kind {
    pub fn is_moor(&self) -> bool {
        self.assignment == Assignment::Moor
    }
}

/// What the assignment's sheet says about files and output.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    /// A file is a bare drawing. A program prints an indented trace, then the marked drawing.
    Traced,
    /// A board comes in any form. A program prints it, then the path in any way it likes.
    Matrix,
}

/// Where a board came from.
#[derive(Clone, Default)]
pub struct Origin {
    /// Escape the name to show it.
    pub file: Option<String>,
    pub seed: Option<u64>,
    /// A flag that the seed needs to give this board again, such as `--walls 0.5`.
    pub chance: Option<String>,
}

/// One maze, with what is needed to show it.
#[derive(Clone)]
pub struct Puzzle {
    pub kind: Kind,
    pub maze: Maze,
    pub drawn: Option<Grid<char>>,
    pub origin: Origin,
}

impl Puzzle {
    pub fn new(kind: Kind, board: Board, origin: Origin) -> Result<Self> {
        let [start, goal] = kind.rules.places(&board)?;
        let maze = Maze::new(board.open, &kind.rules.moves, start, goal)?;
        Ok(Self { kind, maze, drawn: board.drawn, origin })
    }

    /// Such as `Maze 8x10, seed 42`.
    pub fn heading(&self) -> String {
        let open = self.maze.open();
        let seed = self.origin.seed.map_or(String::new(), |seed| format!(", seed {seed}"));
        format!("{} {}x{}{seed}", self.kind.noun, open.rows(), open.cols())
    }

    /// The heading of a picture, which says how to get the board again.
    pub fn title(&self) -> String {
        let Origin { file, chance, .. } = &self.origin;
        let name =
            file.as_deref().and_then(|file| std::path::Path::new(file).file_name()?.to_str());
        name.or(chance.as_deref())
            .map_or(self.heading(), |more| format!("{}, {more}", self.heading()))
    }

    /// Whether some start and some goal are open.
    pub fn has_open_ends(&self) -> bool {
        let open = self.maze.open();
        self.maze.starts().any(|at| open[at]) && self.maze.goals().any(|at| open[at])
    }

    /// The symbols that stand on the start and the goal, with their positions.
    pub fn letters(&self) -> impl Iterator<Item = (Position, char)> + use<> {
        let symbols = &self.kind.symbols;
        let ends = [(self.maze.start(), symbols.start), (self.maze.goal(), symbols.goal)];
        ends.into_iter().filter_map(|end| match end {
            (Place::Cell(at), Some(letter)) => Some((at, letter)),
            _ => None,
        })
    }

    /// The character at a position of the unsolved board.
    pub fn symbol(&self, at: Position) -> char {
        let symbols = &self.kind.symbols;
        let plain = if self.maze.open()[at] { symbols.open[0] } else { symbols.blocked[0] };
        let drawn = self.drawn.as_ref().map_or(plain, |drawn| drawn[at]);
        self.letters().find(|letter| letter.0 == at).map_or(drawn, |letter| letter.1)
    }

    /// `Path of N moves` or `No path: REASON`.
    pub fn verdict(&self, outcome: &Outcome) -> String {
        match outcome.moves() {
            Some(moves) => format!("Path of {}", count(moves, "move")),
            None => format!("No path: {}", self.reason(outcome)),
        }
    }

    /// Why a search that found no path found none.
    pub fn reason(&self, outcome: &Outcome) -> String {
        (self.kind.explain)(&self.maze, outcome).unwrap_or_else(|| {
            let (rows, cols) = (self.maze.open().rows() as i32, self.maze.open().cols());
            let fates = (0..rows).flat_map(|row| outcome.fates(Position::new(row, 0), cols));
            let reached: u32 = fates.map(|fate| u32::from(fate == Fate::Abandoned)).sum();
            let cells = count(reached as usize, "cell");
            let goal = if self.maze.goal() == Place::Edge { "no way out" } else { "not the goal" };
            let side = match self.maze.start() {
                Place::Row(row) => format!("row {row}"),
                Place::Column(col) => format!("column {col}"),
                _ => return format!("the start can reach only {cells}, counting itself, and {goal}"),
            };
            if reached == 0 {
                return format!("every start in {side} is blocked");
            }
            format!("the starts in {side} can together reach only {cells}, counting themselves, and {goal}")
        })
    }
}
