//! Finds drawings of the maze among a hand-in's other lines, and checks their marks.
//!
//! Nothing announces a drawing. So each run of as many lines as the maze has rows is held
//! against it, and counts as a drawing if most walls agree.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::iter::repeat_n;

use maze_core::report::escape::quoted;
use maze_core::{Error, Position};

use super::line::Line;
use super::walk::Walk;
use super::{Failure, Key};

/// How many rows may be missing from a drawing that is still named as cut short.
const MISSING_ROWS: usize = 8;

pub struct Drawings<'a> {
    key: &'a Key,
    /// The latest lines. One that the hand-in lacks has the number 0.
    window: VecDeque<Line>,
    has_right_one: bool,
    /// The wrong drawing to report, behind its rank: the lower, the likelier it is the answer.
    wrong: Option<((bool, usize), Failure)>,
}

impl<'a> Drawings<'a> {
    pub fn new(key: &'a Key) -> Self {
        Self { key, window: VecDeque::new(), has_right_one: false, wrong: None }
    }

    /// Takes a line that holds no position.
    pub fn take(&mut self, line: &Line, walk: &Walk) -> Result<(), Error> {
        let is_wanted = match &walk.solution {
            Some(_) => !self.has_right_one,
            None => !self.key.is_solvable() && self.wrong.is_none(),
        };
        if !is_wanted {
            return Ok(());
        }
        let rows = self.key.board.open.rows();
        if self.window.len() == rows {
            self.window.pop_front();
        }
        self.window.try_reserve(1)?;
        self.window.push_back(line.copy()?);
        if self.window.len() == rows && self.shows_an_end() && self.shows_most_walls() {
            match &walk.solution {
                Some(solution) => self.judge_solved(solution, walk)?,
                None => self.judge_unsolved(),
            }
        }
        Ok(())
    }

    /// Ends a run of lines. Rows of spaces at the foot of a drawing may have been left out.
    pub fn interrupt(&mut self, walk: &Walk) -> Result<(), Error> {
        let open = &self.key.board.open;
        if !self.window.is_empty() {
            let open_rows =
                || (0..open.rows()).rev().take_while(|&row| !open[row].contains(&false)).count();
            // Counting those rows is worth its time only if the lines could be a drawing.
            let could_be =
                self.window.len() > self.key.board.start.row.min(self.key.board.end.row) as usize;
            let padding = if could_be { open_rows() + MISSING_ROWS } else { 0 };
            (0..padding.min(open.rows() - 1))
                .try_for_each(|_| self.take(&Line::default(), walk))?;
            self.window.clear();
        }
        Ok(())
    }

    pub fn finish(self, walk: &Walk) -> Option<Failure> {
        let missing = walk.solution.as_ref().map(|_| {
            Failure::overall("the trace reaches the end, but no whole drawing follows; print the maze as it stands in its file, with the path marked")
        });
        self.wrong.map(|(_, failure)| failure).or(missing).filter(|_| !self.has_right_one)
    }

    /// The window's characters in a row: one for each column, and one more if the line is too long.
    fn row(&self, row: usize) -> impl Iterator<Item = (Position, char)> {
        let (line, cols) = (&self.window[row], self.key.board.open.cols());
        let indent = if line.body.is_empty() { 0 } else { line.indent };
        let drawn = repeat_n(' ', indent).chain(line.body.chars());
        let excess = drawn.clone().skip(cols).find(|&c| c != ' ');
        let cells = drawn.chain(repeat_n(' ', cols)).take(cols).chain(excess);
        cells.enumerate().map(move |(col, c)| (Position::new(row as i32, col as i32), c))
    }

    fn cells(&self) -> impl Iterator<Item = (Position, char)> {
        (0..self.window.len()).flat_map(|row| self.row(row))
    }

    fn at(&self, at: Position) -> char {
        let line = &self.window[at.row as usize];
        let index = (at.col as usize).checked_sub(line.indent);
        index.and_then(|index| line.body.chars().nth(index)).unwrap_or(' ')
    }

    fn shows_an_end(&self) -> bool {
        is_mark(self.at(self.key.board.start)) || is_mark(self.at(self.key.board.end))
    }

    /// Gives up early on lines that are plainly something else, which keeps the time linear.
    fn shows_most_walls(&self) -> bool {
        let open = &self.key.board.open;
        let (mut walls, mut changed) = (0, 0);
        let stays_close = self.cells().all(|(at, c)| {
            walls += usize::from(open.get(at) == Some(&false));
            changed += usize::from(self.changes_wall(at, c));
            changed <= walls / 3 + 2 * open.cols()
        });
        stays_close && changed <= walls / 3 + 1
    }

    fn changes_wall(&self, at: Position, c: char) -> bool {
        self.key.board.open.get(at).is_none_or(|&open| open == (c == '*'))
    }

    /// Whether `c` is the `s` or the `e` that stands at `at` in the maze.
    fn is_own_letter(&self, at: Position, c: char) -> bool {
        let board = &self.key.board;
        matches!(c, 's' | 'S') && at == board.start || matches!(c, 'e' | 'E') && at == board.end
    }

    fn marks(&self) -> impl Iterator<Item = (Position, char)> {
        self.cells().filter(|&(at, c)| is_mark(c) && !self.is_own_letter(at, c))
    }

    fn is_between_ends(&self, at: Position) -> bool {
        at != self.key.board.start && at != self.key.board.end
    }

    fn judge_solved(&mut self, solution: &[Position], walk: &Walk) -> Result<(), Error> {
        let mut tally = BTreeMap::new();
        self.marks().for_each(|(_, c)| *tally.entry(c).or_insert(0) += 1);
        let mark = tally.iter().max_by_key(|&(_, times)| times).map(|(&c, _)| c);

        // Hold the drawing against its own marks if they are a traced path, else against the first.
        let between = || self.marks().map(|(at, _)| at).filter(|&at| self.is_between_ends(at));
        let mut path = HashSet::<Position>::new();
        if !walk.traced(between()) {
            path.try_reserve(solution.len())?;
            path.extend(solution);
        }
        let is_on_path = |at: Position, c: char| match path.is_empty() {
            true => is_mark(c) || !self.is_between_ends(at),
            false => path.contains(&at),
        };
        let mut flaws = self
            .cells()
            .filter_map(|(at, c)| Some((at, c, self.flaw(at, c, is_on_path(at, c), mark)?)));
        let Some((at, c, flaw)) = flaws.next() else {
            drop(flaws);
            self.has_right_one = true;
            return Ok(());
        };
        let rank = (mark.is_none(), flaws.count());
        if self.wrong.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.wrong = Some((rank, self.failure(at, c, flaw)));
        }
        Ok(())
    }

    fn flaw(
        &self,
        at: Position,
        c: char,
        on_path: bool,
        mark: Option<char>,
    ) -> Option<&'static str> {
        Some(match self.key.board.open.get(at) {
            None => "this row is longer than the maze is wide",
            Some(false) if c == '*' => return None,
            Some(false) => "a changed wall; the maze has `*` there",
            Some(true) if c == '*' => "a changed wall; the maze is open there",
            Some(true) if on_path && c == ' ' => {
                "a gap; the traced path runs through there, so mark it"
            }
            Some(true) if !on_path && c != ' ' => {
                "a stray mark; mark only the traced path, and clear a cell when backing out of it"
            }
            Some(true) if c == ' ' || Some(c) == mark || self.is_own_letter(at, c) => return None,
            Some(true) => "a second kind of mark; use one character for the whole path",
        })
    }

    /// With no solution, no cell between the ends may be marked. Lines of prose can pass for
    /// a maze with few walls, but their letters are too varied to be marks.
    fn judge_unsolved(&mut self) {
        let board = &self.key.board;
        let mut kinds = HashSet::new();
        let are_marks = self.marks().all(|(_, c)| {
            kinds.insert(c);
            kinds.len() <= 2 && !"sSeE".contains(c)
        });
        let shows_both_ends = is_mark(self.at(board.start)) && is_mark(self.at(board.end));
        let first = self.marks().find(|&(at, _)| self.is_between_ends(at));
        if let Some((at, c)) = first.filter(|_| are_marks && shows_both_ends) {
            let flaw = "a marked path, but this maze has no solution, so mark nothing";
            let top = self.marks().next().filter(|(end, _)| end.row < at.row);
            let (at, c) = top.unwrap_or((at, c));
            self.wrong = Some(((false, 0), self.failure(at, c, flaw)));
        }
    }

    fn failure(&self, at: Position, c: char, flaw: &str) -> Failure {
        let line = &self.window[at.row as usize];
        if line.number == 0 {
            return Failure::overall(format!(
                "the drawing is cut short: row {} of the maze is missing",
                at.row
            ));
        }
        let found = if c == ' ' { "a space".into() } else { quoted(&c.to_string(), 1) };
        Failure::at(line, &format!("the drawing has {found} at {at}: {flaw}"))
    }
}

fn is_mark(c: char) -> bool {
    c != ' ' && c != '*'
}
