//! Maze solvers as students write them: a style, and at most one bug. They share no code with
//! the product, and use no package, so that `rustc` alone can build them into a program.

use std::collections::{HashSet, VecDeque};

use super::course::{Board, Cell, Course, compass};

/// Ways to word a trace, each with a way to draw the maze.
pub const TRACED_STYLES: [&str; 17] = [
    "plain",
    "entered",
    "rejected",
    "rejected-too",
    "directions",
    "found",
    "backing-out",
    "back-to-parent",
    "brackets",
    "labels",
    "terse",
    "bare",
    "solved",
    "sample",
    "from-to",
    "looks-first",
    "unmarks",
];

/// Ways to show a path where no trace is asked for.
pub const FREE_STYLES: [&str; 14] = [
    "one-line",
    "many-lines",
    "backwards",
    "from-one",
    "bare-list",
    "glued-moves",
    "spaced-moves",
    "word-moves",
    "marks",
    "second-mark",
    "flat-trace",
    "solution-matrix",
    "plain",
    "backing-out",
];

pub const BUGS: [&str; 15] = [
    "lacks-a-move",
    "last-column",
    "never-backs-out",
    "through-walls",
    "lost-result",
    "keeps-dead-ends",
    "says-no",
    "says-yes",
    "crashes",
    "shows-no-path",
    "silent",
    "wide-indent",
    "flat",
    "counts-from-one",
    "breadth-first",
];

const CRASHES: [&str; 4] = [
    "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds\n\tat Maze.solve(Maze.java:31)",
    "Traceback (most recent call last):\n  File \"maze.py\", line 31, in solve\nIndexError: list index out of range",
    "Segmentation fault (core dumped)",
    "thread 'main' panicked at src/main.rs:31:9:\nindex out of bounds",
];

impl Course {
    pub fn styles(&self) -> &'static [&'static str] {
        if self.name == "bishop" { &TRACED_STYLES } else { &FREE_STYLES }
    }

    /// The last four are wrong only where a trace is prescribed, and `silent` only where it is not.
    pub fn bugs(&self) -> Vec<&'static str> {
        let applies = |&(index, bug): &(usize, &str)| {
            if self.name == "bishop" { bug != "silent" } else { index < 11 }
        };
        BUGS.into_iter().enumerate().filter(applies).map(|(_, bug)| bug).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Student<'a> {
    pub course: &'a Course,
    pub style: &'a str,
    pub bug: &'a str,
    /// Picks the order of the moves, and such details as the words of the answer.
    pub number: usize,
}

#[derive(Clone, Copy)]
pub enum Event {
    Rejected,
    Entered,
    Left,
}

/// What a student's program printed, and what it did to get there.
pub struct Work<'a> {
    pub(super) student: Student<'a>,
    pub(super) board: &'a Board,
    moves: Vec<Cell>,
    pub out: String,
    pub path: Vec<Cell>,
    pub entered: Vec<Cell>,
    /// Each with its cell and its depth.
    pub events: Vec<(Event, Cell, usize)>,
    marked: HashSet<Cell>,
    pub found: bool,
}

impl<'a> Student<'a> {
    pub fn has_trace(&self) -> bool {
        TRACED_STYLES.contains(&self.style)
    }

    /// In the order that it tries them.
    pub fn moves(&self) -> Vec<Cell> {
        let (mut rest, mut code) = (self.course.moves.to_vec(), self.number);
        rest.retain(|&step| {
            self.bug != "lacks-a-move"
                || step != self.course.moves[self.number % self.course.moves.len()]
        });
        let mut pick = |left: usize| {
            let index = code % left;
            code /= left;
            index
        };
        (1..=rest.len()).rev().map(|left| rest.remove(pick(left))).collect()
    }

    /// With `shows_board`, the output starts with a prompt and the board, as if it were the program's own.
    pub fn solve(self, board: &'a Board, shows_board: bool) -> Work<'a> {
        let mut work = Work {
            student: self,
            board,
            moves: self.moves(),
            out: String::new(),
            path: vec![],
            entered: vec![],
            events: vec![],
            marked: HashSet::new(),
            found: false,
        };
        if shows_board {
            let prompts =
                ["Enter n and m: ", "Rows? Columns? \nThe board:\n", "*** Maze solver ***\n\n", ""];
            work.out = prompts[self.number % 4].to_string() + &self.course.text(board);
            work.out += if self.has_trace() || self.number.is_multiple_of(2) {
                "\n"
            } else {
                "Solving...\n"
            };
        } else if self.number % 3 == 1 {
            work.out = format!(
                "Maze solver\n  Size: {}, {}\n{}\n",
                board.len(),
                board[0].len(),
                self.course.text(board)
            );
        }
        work.found = match self.bug {
            "breadth-first" => work.breadth_first(),
            _ => work.starts().into_iter().any(|start| work.search(start, None)),
        };
        work.conclude();
        work
    }
}

impl Work<'_> {
    fn cell(&self, (row, col): Cell) -> Option<char> {
        self.board.get(row as usize)?.get(col as usize).copied()
    }

    pub fn is_open(&self, at: Cell) -> bool {
        self.cell(at).is_some_and(|cell| cell != self.student.course.blocked)
    }

    fn starts(&self) -> Vec<Cell> {
        let (course, cols) = (self.student.course, self.board[0].len());
        match course.letters {
            Some([start, _]) => self
                .board
                .concat()
                .iter()
                .position(|&cell| cell == start)
                .map(|index| ((index / cols) as i32, (index % cols) as i32))
                .into_iter()
                .collect(),
            None => (0..if course.name == "moor" { self.board.len() as i32 } else { 1 })
                .map(|row| (row, 0))
                .collect(),
        }
    }

    fn is_goal(&self, at: Cell) -> bool {
        let (course, last) =
            (self.student.course, (self.board.len() as i32 - 1, self.board[0].len() as i32 - 1));
        course.letters.map_or(at == last || course.name == "moor" && at.1 == last.1, |[_, goal]| {
            self.cell(at) == Some(goal)
        })
    }

    fn say(&mut self, depth: usize, text: &str) {
        let width = match self.student.bug {
            "wide-indent" => 4,
            "flat" => 0,
            _ => 2,
        };
        let indent = if self.student.style == "sample" && depth == 0 && width == 2 {
            4
        } else {
            width * depth
        };
        self.out += &format!("{}{text}\n", " ".repeat(indent));
    }

    pub(super) fn name(&self, (row, col): Cell) -> String {
        let offset =
            i32::from(self.student.bug == "counts-from-one" || self.student.style == "from-one");
        let (row, col) = (row + offset, col + offset);
        match self.student.style {
            "brackets" => format!("maze[{row}][{col}]"),
            "labels" => format!("row {row}, col {col}"),
            "terse" => format!("r{row}c{col}"),
            "bare" | "bare-list" => format!("{row} {col}"),
            "plain" | "sample" => format!("<{row},{col}>"),
            _ => format!("({row}, {col})"),
        }
    }

    fn announce(&mut self, at: Cell, from: Option<Cell>, depth: usize, enters: bool) {
        let (name, is_goal) = (self.name(at), enters && self.is_goal(at));
        let line = match (self.student.style, from) {
            ("entered" | "unmarks" | "looks-first" | "flat-trace", _) if !enters => return,
            ("flat-trace", _) => return self.say(0, &format!("Visiting {name}")),
            _ if !self.student.has_trace() => return,
            ("solved", _) if is_goal => "Solved".into(),
            ("found", _) if is_goal => format!("Found the exit at {name}"),
            ("rejected", _) if !enters => format!("Rejected {name}"),
            ("directions", Some(from)) => {
                format!("Moving {} to {name}", compass(from, at).to_uppercase())
            }
            ("from-to", Some(from)) => format!("{} -> {name}", self.name(from)),
            ("backing-out", _) => format!("{name} entering"),
            ("bare" | "terse", _) => name.clone(),
            ("labels", _) => format!("Depth {depth}: {name}"),
            _ => format!("Considering {name}"),
        };
        self.say(depth, &line);
        if self.student.style == "rejected-too" && !enters {
            self.say(depth + 1, &format!("{name} is no good; no path from here"));
        }
    }

    fn search(&mut self, at: Cell, from: Option<Cell>) -> bool {
        let (Student { style, bug, course, .. }, depth) = (self.student, self.path.len());
        let is_on_board = self.cell(at).is_some()
            && !(bug == "last-column" && at.1 as usize + 1 == self.board[0].len());
        let enters =
            is_on_board && (self.is_open(at) || bug == "through-walls") && self.marked.insert(at);
        self.announce(at, from, depth, enters);
        self.events.push((if enters { Event::Entered } else { Event::Rejected }, at, depth));
        if !enters {
            return false;
        }
        self.path.push(at);
        self.entered.push(at);
        if self.is_goal(at) {
            self.path.truncate(if bug == "lost-result" && depth > 0 { depth } else { depth + 1 });
            return true;
        }
        for step in self.moves.clone() {
            let next = (at.0 + step.0, at.1 + step.1);
            if style == "looks-first" {
                self.say(depth, &format!("looking at {}", self.name(next)));
            }
            let before = self.entered.len();
            if self.search(next, Some(at)) && bug != "lost-result" {
                return true;
            }
            if self.entered.len() > before && bug == "never-backs-out" {
                break;
            }
        }
        self.path.pop();
        self.events.push((Event::Left, at, depth));
        match (style, from) {
            ("backing-out", _) => self.say(depth, &format!("{} backing out", self.name(at))),
            ("back-to-parent", Some(from)) => {
                self.say(depth, &format!("Back to {}", self.name(from)))
            }
            _ => {}
        }
        if style == "unmarks" || course.name == "moor" && bug.is_empty() {
            self.marked.remove(&at);
        }
        false
    }

    fn breadth_first(&mut self) -> bool {
        let mut queue: VecDeque<Vec<Cell>> =
            self.starts().into_iter().map(|start| vec![start]).collect();
        while let Some(path) = queue.pop_front() {
            let at = path[path.len() - 1];
            if self.is_open(at) && self.marked.insert(at) {
                self.announce(at, path.iter().rev().nth(1).copied(), path.len() - 1, true);
                self.entered.push(at);
                if self.is_goal(at) {
                    self.path = path;
                    return true;
                }
                queue.extend(
                    self.moves
                        .iter()
                        .map(|step| [&path[..], &[(at.0 + step.0, at.1 + step.1)]].concat()),
                );
            }
        }
        false
    }

    fn conclude(&mut self) {
        let Student { bug, number, style, .. } = self.student;
        if bug == "keeps-dead-ends" && self.found {
            self.path.clone_from(&self.entered);
        }
        let yes = ["Path found:", "Solved!", "A path exists.", "true"][number % 4];
        let no = [
            "No solution",
            "No path exists.",
            "-1",
            "false",
            "The maze cannot be solved.",
            "Path found: no",
        ][number % 6];
        match (self.found, bug) {
            (_, "crashes") => self.out += &format!("{}\n", CRASHES[number % 4]),
            (true, "says-no") => self.out += &format!("{no}\n"),
            (false, "says-yes") | (true, "shows-no-path") => self.out += &format!("{yes}\n"),
            (false, "silent") => {}
            (false, _) => self.out += &format!("{no}\n"),
            (true, _) => self.out += &format!("{yes}\n{}", self.shown_path()),
        }
        if style == "entered" && self.found && bug.is_empty() {
            self.out +=
                &self.path.iter().map(|&at| format!("  {}\n", self.name(at))).collect::<String>();
        }
    }
}
