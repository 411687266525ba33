use super::count;
use crate::{Error, Fate, Maze, Move, Outcome, Position};

/// All that sets one of the three puzzles apart.
pub struct Kind {
    /// The name in JSON.
    pub name: &'static str,
    /// What a heading calls a board.
    pub noun: &'static str,
    /// The moves, in their default order.
    pub moves: &'static [Move],
    pub open: Glyph,
    pub blocked: Glyph,
    /// The character that marks the path.
    pub mark: u8,
    /// The letters that stand for the start and the goal in the puzzle's text, if any do.
    pub letters: Option<[u8; 2]>,
    /// Whether text is a matrix: spaced cells, a heading, and the path as a list.
    pub matrix: bool,
    pub chequered: bool,
    /// A more telling reason for there being no path than the number of cells reached.
    pub explain: fn(&Maze, &Outcome) -> Option<String>,
}

impl Kind {
    /// The letters that a picture puts on the start and the goal.
    pub(super) fn badges(&self) -> [char; 2] {
        self.letters.unwrap_or(*b"SG").map(char::from)
    }
}

/// A kind of cell: its character, and what it is called.
pub struct Glyph(pub u8, pub &'static str);

/// One maze, with what is needed to show it.
pub struct Puzzle {
    pub kind: &'static Kind,
    pub maze: Maze,
    /// The file that it came from. Escape the name to show it.
    pub file: Option<String>,
    pub seed: Option<u64>,
}

impl Puzzle {
    /// Such as `Maze 8x10, seed 42`.
    pub fn heading(&self) -> String {
        let open = self.maze.open();
        let seed = self.seed.map_or(String::new(), |seed| format!(", seed {seed}"));
        format!("{} {}x{}{seed}", self.kind.noun, open.rows(), open.cols())
    }

    /// The heading of a picture, which names the file too.
    pub(super) fn title(&self) -> String {
        self.file.as_ref().map_or(self.heading(), |file| format!("{}, {file}", self.heading()))
    }

    /// The board before any search.
    pub fn unsolved(&self) -> Result<Outcome, Error> {
        Outcome::unsearched(&self.maze)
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
            format!("the start can reach only {cells}, counting itself, and not the goal")
        })
    }
}
