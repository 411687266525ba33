//! All that a replay shows, as a plain value. `replay/recording.js` describes it for the page.

use std::ops::{ControlFlow, Range};

use maze_core::source::{self, HAND_OVER_DEPTH};
use maze_core::{Cause, Error, Event, EventKind, Grid, Observer, Outcome, Place, Position};
use serde::{Serialize, Serializer};

use super::json::pair;
use crate::puzzle::{Marking, Puzzle, Sheet};

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub title: String,
    board: Option<DrawnBoard>,
    #[serde(serialize_with = "four_numbers_each")]
    pub steps: Vec<Step>,
    /// Whether the calls that are open at the last step are the path.
    pub solved: bool,
    pub verdict: String,
    /// The recursive function, where the steps are its own.
    code: Option<String>,
    hand_over_depth: usize,
    /// Whether our search clears a cell's mark on leaving it.
    unmarks: bool,
    /// The names of its moves, in the order in which it tries them.
    moves: Vec<&'static str>,
    /// A spiral's numbers, row by row, if they do not just count from 1.
    pub numbers: Option<Vec<i32>>,
    /// What our program prints after its trace.
    ending: String,
    pub student: Option<StudentOutput>,
    pub flag: Option<Flag>,
    /// What has been left out.
    pub note: Option<String>,
}

/// What a student printed, where the steps are a student's.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StudentOutput {
    /// The lines as printed, from the one numbered `first_line`, and how many there are in all.
    pub lines: Vec<String>,
    pub first_line: usize,
    pub line_count: usize,
    /// The number of each step's line.
    pub step_lines: Vec<usize>,
    pub form: Form,
    /// The number that it gives to the first row and column, and whether it puts the column first.
    pub origin: i32,
    pub is_swapped: bool,
    /// The cells that its drawing marks, and those of them that are no part of a path.
    pub marks: Vec<[i32; 2]>,
    pub strays: Vec<[i32; 2]>,
    /// The file that has its output, if any has, and whether parts are cut out of that.
    pub file: Option<String>,
    pub is_file_cut: bool,
    pub is_unsure: bool,
    /// Whether it crashed or was stopped, so that its open calls never returned.
    pub has_stopped: bool,
    /// The lines of its standard error.
    pub errors: Vec<String>,
    /// What this failure shares with the program's others.
    pub cause: Option<String>,
    /// Where it wrongly says that there is no path: one that there is, and the moves, as steps down
    /// and right, that every path needs.
    pub missed_path: Vec<[i32; 2]>,
    pub needed_moves: Vec<[i32; 2]>,
    /// Where it could not be read: right output for this board, in a form that can be.
    pub example: Vec<String>,
}

/// What a student's steps are.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    Trace,
    #[default]
    List,
    BackwardList,
}

/// One position considered, or one number of a spiral.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub at: Position,
    pub depth: usize,
    pub ruling: Ruling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Entered,
    OffBoard,
    Blocked,
    EnteredBefore,
}

/// Where a submission first goes wrong, or cannot be read.
#[derive(Clone, Default, Serialize)]
pub struct Flag {
    /// The number of steps up to and including the wrong one.
    pub step: usize,
    /// The wrong or missed move. With no `from`, a wrong cell.
    pub from: Option<[i32; 2]>,
    pub to: Option<[i32; 2]>,
    /// The numbers of the lines at fault, or of those that could not be read.
    pub lines: Vec<usize>,
    /// The wrong item, as bytes of the first of those lines.
    #[serde(skip)]
    pub item: Option<Range<usize>>,
    /// That line as it is shown, in three parts, of which the item is the second.
    pub parts: Option<[String; 3]>,
}

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct DrawnBoard {
    rows: usize,
    cols: usize,
    /// A spiral's board has none, and numbers instead.
    walls: Option<Walls>,
    blocked_name: &'static str,
    chequered: bool,
    start: Option<DrawnEnd>,
    goal: Option<DrawnEnd>,
}

/// It is written as a string for each row, with `#` for a blocked cell.
#[derive(Clone)]
struct Walls(Grid<bool>);

impl Serialize for Walls {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbol = |&is_open: &bool| if is_open { '.' } else { '#' };
        let row = |row: usize| self.0[row].iter().map(symbol).collect::<String>();
        serializer.collect_seq((0..self.0.rows()).map(row))
    }
}

#[derive(Clone, Serialize)]
#[serde(tag = "shape", rename_all = "camelCase")]
enum DrawnEnd {
    Cell { at: [i32; 2], letter: char },
    Column { col: i32 },
    Row { row: i32 },
    Edge,
}

impl Recording {
    /// A puzzle's board, with no steps yet.
    pub fn of_maze(puzzle: &Puzzle) -> Self {
        let (kind, open) = (&puzzle.kind, puzzle.maze.open());
        let end = |place: Place, letter: char| match place {
            Place::Cell(at) => Some(DrawnEnd::Cell { at: pair(at), letter }),
            Place::Column(col) => Some(DrawnEnd::Column { col }),
            Place::Row(row) => Some(DrawnEnd::Row { row }),
            Place::Edge => Some(DrawnEnd::Edge),
            _ => None,
        };
        let [start_letter, goal_letter] = kind.symbols.badges();
        let board = DrawnBoard {
            rows: open.rows(),
            cols: open.cols(),
            walls: Some(Walls(open.clone())),
            blocked_name: kind.blocked_name,
            chequered: kind.sheet == Sheet::Traced,
            start: end(puzzle.maze.start(), start_letter),
            goal: end(puzzle.maze.goal(), goal_letter),
        };
        Self { title: puzzle.title(), board: Some(board), ..Self::default() }
    }

    /// A matrix of the numbers from 1 up, with no steps yet.
    pub fn of_matrix(rows: usize, cols: usize) -> Self {
        let board = DrawnBoard { rows, cols, ..DrawnBoard::default() };
        Self { title: format!("Spiral {rows}x{cols}"), board: Some(board), ..Self::default() }
    }

    /// Reserves the memory for so many steps, so that a lack of it is an error.
    pub fn make_room_for(&mut self, steps: usize) -> Result<(), Error> {
        Ok(self.steps.try_reserve_exact(steps)?)
    }

    /// Says that the steps, which this has observed, are those of our own search.
    pub fn with_search(
        self,
        puzzle: &Puzzle,
        marking: Marking,
        outcome: &Outcome,
        ending: String,
    ) -> Self {
        let mut code = function(source::SEARCH);
        if self.steps.iter().all(|step| step.depth < HAND_OVER_DEPTH) {
            code = without_the_loop(&code);
        }
        let unmarks = marking == Marking::Clear;
        Self {
            title: if unmarks { format!("{}, --unmark", self.title) } else { self.title },
            unmarks,
            moves: puzzle.maze.moves().iter().map(|step| step.name()).collect(),
            ending,
            solved: outcome.moves().is_some(),
            verdict: puzzle.verdict(outcome),
            code: Some(code),
            hand_over_depth: HAND_OVER_DEPTH,
            ..self
        }
    }

    /// Says that the steps are those of our own spiral.
    pub fn with_spiral(self, verdict: String) -> Self {
        Self { verdict, code: Some(function(source::SPIRAL)), ..self }
    }
}

impl Observer for Recording {
    fn observe(&mut self, Event { kind, at, depth, .. }: Event) -> ControlFlow<()> {
        let ruling = match kind {
            EventKind::Entered => Ruling::Entered,
            EventKind::Rejected(Cause::OffBoard) => Ruling::OffBoard,
            EventKind::Rejected(Cause::Blocked) => Ruling::Blocked,
            EventKind::Rejected(Cause::EnteredBefore) => Ruling::EnteredBefore,
            // The page can tell the others from the depths.
            _ => return ControlFlow::Continue(()),
        };
        self.steps.push(Step { at, depth, ruling });
        ControlFlow::Continue(())
    }
}

fn four_numbers_each<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
    let numbers = |step: &Step| [step.at.row, step.at.col, step.depth as i32, step.ruling as i32];
    serializer.collect_seq(steps.iter().flat_map(numbers))
}

/// The textbook's function: `search` without the three lines that hand over to the loop.
fn without_the_loop(code: &str) -> String {
    let mut lines: Vec<&str> = code.lines().collect();
    if let Some(first) = lines.iter().position(|line| line.contains("is_too_deep")) {
        lines.drain(first..first + 3);
    }
    lines.join("\n")
}

/// The one function in a file of `recursion/`, from `fn` to its closing brace.
fn function(source: &str) -> String {
    let mut lines = source.lines().skip_while(|line| !line.contains("pub(crate) fn "));
    let first = lines.next().unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let body =
        lines.map_while(|line| line.strip_prefix(margin).or(line.is_empty().then_some(line)));
    [first.trim_start().trim_start_matches("pub(crate) ")]
        .into_iter()
        .chain(body)
        .collect::<Vec<_>>()
        .join("\n")
}
