//! Judges the marks in a drawing of the board.

use std::collections::BTreeMap;

use crate::app::escape::quoted_char;
use crate::app::judge::claims::Line;
use crate::app::judge::trace::Solutions;
use crate::app::judge::{Code, Flaw, Key};
use crate::app::puzzle::Role;
use crate::{Error, Grid, Maze, Move, Place, Position, shortest};

/// Of more kinds of mark than this, only the commonest are tried as the path's.
const MAX_KINDS: usize = 4;

/// What a board that is redrawn in other symbols has for an unmarked open cell.
const FLOORS: &str = " .0_-";

const STRAY: &str = "a stray mark; mark only the path, and clear a cell or give it another mark when backing out of it";

pub struct Drawing<'a> {
    pub cells: Grid<char>,
    /// The line of each row, where the row is not blank.
    pub lines: &'a [Option<&'a Line>],
    /// The first place where something stands that is no cell.
    pub excess: Option<Position>,
    /// The character for a wall, if it is not the board's own.
    pub redrawn_wall: Option<char>,
    /// The number of the hand-in's last line.
    pub last_line: usize,
}

/// Which cells are taken for the path.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Only(char),
    /// All that differ from the board, such as arrows or the numbers of the steps.
    Any,
    /// None but the start and the goal.
    None,
}

/// How many cells are wrong, the first of them, and why.
type Wrong = (usize, Position, &'static str);

/// How far a drawing is from showing a path.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Distance {
    pub is_unmarked: bool,
    wrong_cells: usize,
}

/// `None` if the drawing shows a path; otherwise its first flaw.
pub fn judge(
    key: &Key,
    drawing: &Drawing,
    solutions: Option<&Solutions>,
    may_be_bare: bool,
) -> Result<Option<(Distance, Flaw)>, Error> {
    let marks = Marks { key, drawing };
    let kinds = marks.kinds();
    let bare = may_be_bare.then_some(Mark::None);
    let any = (!key.is_strict() && kinds.len() > 1).then_some(Mark::Any);
    let mut nearest: Option<Wrong> = None;
    for mark in kinds.iter().take(MAX_KINDS).map(|&kind| Mark::Only(kind)).chain(any).chain(bare) {
        let Some(wrong) = marks.wrong_cells(mark, solutions)? else { return Ok(None) };
        // With marks to go by, a path of no marks is not what was meant.
        if nearest.is_none_or(|nearest| wrong.0 < nearest.0 && mark != Mark::None) {
            nearest = Some(wrong);
        }
    }
    let (count, at, why) =
        nearest.unwrap_or((usize::MAX, Position::new(0, 0), "no path is marked"));
    Ok(Some((Distance { is_unmarked: kinds.is_empty(), wrong_cells: count }, marks.flaw(at, why))))
}

/// With no solution, a drawing may mark the cells that were tried, and those must be all.
pub fn judge_unsolvable(key: &Key, drawing: &Drawing) -> Option<Flaw> {
    let marks = Marks { key, drawing };
    let (maze, cells) = (key.maze(), &drawing.cells);
    let shows = |at: Position| cells[at] != ' ' && !marks.shows_a_wall(at);
    let is_rule = (0..cells.rows()).all(|row| cells[row].iter().all(|&c| c == cells[row][0]));
    let is_text = marks.kinds().len() > 2 || marks.kinds().iter().any(char::is_ascii_digit);
    // Other lines can pass for a maze with few walls, but they lack its ends, or are words or numbers.
    if !maze.starts().chain(maze.goals()).all(shows)
        || is_text
        || is_rule
        || drawing.excess.is_some()
    {
        return None;
    }
    let between = || cells.positions().filter(|&at| !marks.is_end(at));
    let is_marked = |at: Position| marks.is_changed(at) && shows(at);
    let are_floors = between().all(|at| {
        is_marked(at) == key.is_open(at) && (!is_marked(at) || FLOORS.contains(cells[at]))
    });
    if are_floors
        || between().all(|at| is_marked(at) == key.search.entered(at))
        || !between().any(is_marked)
    {
        return None;
    }
    let first = cells.positions().find(|&at| is_marked(at))?;
    Some(marks.flaw(first, "a marked path, but this maze has no solution, so mark nothing"))
}

struct Marks<'a> {
    key: &'a Key,
    drawing: &'a Drawing<'a>,
}

impl Marks<'_> {
    fn shows_a_wall(&self, at: Position) -> bool {
        self.key.puzzle.kind.symbols.blocked.contains(&self.drawing.cells[at])
    }

    /// Whether `at` is the one start or the one goal, which may stay as the board has it.
    fn is_end(&self, at: Position) -> bool {
        [self.key.maze().start(), self.key.maze().goal()].contains(&Place::Cell(at))
    }

    fn is_changed(&self, at: Position) -> bool {
        let (symbols, maze) = (&self.key.puzzle.kind.symbols, self.key.maze());
        let own = match maze.open()[at] {
            false => Role::Blocked,
            true if symbols.start.is_some() && maze.is_start(at) => Role::Start,
            true if symbols.goal.is_some() && maze.is_goal(at) => Role::Goal,
            true => Role::Open,
        };
        symbols.role(self.drawing.cells[at]) != Some(own)
    }

    /// The characters that could mark the path, the commonest first.
    fn kinds(&self) -> Vec<char> {
        let (key, cells, symbols) = (self.key, &self.drawing.cells, &self.key.puzzle.kind.symbols);
        let mut counts = BTreeMap::new();
        // A solution matrix has 1 for the path and 0 for the rest, whatever the board has.
        let is_solution_matrix =
            cells.positions().all(|at| cells[at] == '0' || cells[at] == '1' && key.is_open(at));
        let is_candidate = |at: Position| match cells[at] {
            '1' if !key.is_strict() => key.is_open(at) && is_solution_matrix,
            _ if !key.is_strict() && self.shows_a_wall(at) => false,
            ' ' => false,
            _ if key.is_strict() => self.is_changed(at) && !self.shows_a_wall(at),
            shown => {
                self.is_changed(at)
                    && !symbols.open.contains(&shown)
                    && (key.is_open(at) || !self.are_walls_redrawn())
            }
        };
        cells
            .positions()
            .filter(|&at| is_candidate(at))
            .for_each(|at| *counts.entry(cells[at]).or_insert(0_usize) += 1);
        let is_floor = |kind: char| FLOORS.contains(kind) && self.are_walls_redrawn();
        let mut kinds: Vec<char> = counts.keys().copied().filter(|&kind| !is_floor(kind)).collect();
        kinds.sort_by_key(|kind| std::cmp::Reverse(counts[kind]));
        kinds
    }

    fn are_walls_redrawn(&self) -> bool {
        self.drawing.redrawn_wall.is_some()
    }

    fn is_marked(&self, at: Position, mark: Mark) -> bool {
        let shown = self.drawing.cells[at];
        // Where no drawing is prescribed, an end may also get a letter of its own.
        let is_lettered = !self.key.is_strict()
            && !self.shows_a_wall(at)
            && shown != ' '
            && Some(shown) != self.drawing.redrawn_wall;
        let stays =
            self.is_end(at) && (is_lettered || !self.is_changed(at) && !self.are_walls_redrawn());
        stays
            || match mark {
                Mark::Only(kind) => shown == kind,
                Mark::Any => {
                    self.is_changed(at)
                        && Some(shown) != self.drawing.redrawn_wall
                        && !(FLOORS.contains(shown) && self.are_walls_redrawn())
                }
                Mark::None => false,
            }
    }

    fn wrong_cells(
        &self,
        mark: Mark,
        solutions: Option<&Solutions>,
    ) -> Result<Option<Wrong>, Error> {
        let (key, cells) = (self.key, &self.drawing.cells);
        let marked = Grid::from_fn(cells.rows(), cells.cols(), |at| self.is_marked(at, mark))?;
        let is_traced = solutions
            .and_then(|solutions| solutions.include(cells.positions().filter(|&at| marked[at])));
        // The cells that should be marked; with no order to go by, those that are joined up.
        let path = match (solutions, is_traced) {
            (_, Some(true)) => marked.map(|&marked| marked)?,
            (Some(solutions), Some(false)) => {
                let mut path = marked.map(|_| false)?;
                solutions.first.iter().for_each(|&at| path[at] = true);
                path
            }
            _ => match self.joined(&marked)? {
                Ok(path) => path,
                Err(at) => {
                    return Ok(Some((
                        cells.cells().len(),
                        at,
                        "the marks stop here, and do not join the start to the goal",
                    )));
                }
            },
        };
        let why = |at: Position| match (key.is_open(at), path[at], marked[at]) {
            (false, _, true) => Some("a changed wall; the path cannot go there"),
            (false, ..) if self.is_changed(at) && !self.are_walls_redrawn() => {
                Some("a changed wall; the maze is blocked there")
            }
            (true, ..) if key.is_strict() && self.shows_a_wall(at) => {
                Some("a changed wall; the maze is open there")
            }
            (true, true, false) if self.is_changed(at) && cells[at] != ' ' => {
                Some("a second kind of mark; use one character for the whole path")
            }
            (true, true, false) => Some("a gap; the traced path runs through there, so mark it"),
            (true, false, true) => Some(STRAY),
            _ => None,
        };
        let excess = self.drawing.excess.map(|at| (at, "this row is longer than the maze is wide"));
        let wrong = || cells.positions().filter_map(|at| Some((at, why(at)?))).chain(excess);
        Ok(wrong().min_by_key(|(at, _)| *at).map(|(at, why)| (wrong().count(), at, why)))
    }

    /// The marked cells that lie between a start and a goal, and are no loose end. If the marks do
    /// not join the two, the place where they stop, or a mark on a wall that would join them.
    fn joined(&self, marked: &Grid<bool>) -> Result<Result<Grid<bool>, Position>, Error> {
        let (key, maze) = (self.key, self.key.maze());
        let reverse: Vec<Move> =
            maze.moves().iter().map(|step| Move::new("", -step.down, -step.right)).collect();
        let flood = |moves: &[Move], from: Place| {
            shortest(&Maze::new(marked.map(|&marked| marked)?, moves, from, Place::Nowhere)?)
        };
        let from_start = flood(maze.moves(), maze.start())?;
        if !maze.goals().any(|goal| from_start.entered(goal)) {
            let is_tip = |&at: &Position| {
                from_start.entered(at)
                    && maze.moves().iter().all(|&step| from_start.came_from(at + step) != Some(at))
            };
            return Ok(Err(marked
                .positions()
                .filter(is_tip)
                .last()
                .or(maze.starts().next())
                .unwrap_or(Position::new(0, 0))));
        }
        let to_goal = flood(&reverse, maze.goal())?;
        let is_marked = |at: &Position| marked.get(*at) == Some(&true);
        let leads_through = |at: Position| {
            let onward = || maze.moves().iter().map(|&step| at + step).filter(is_marked);
            maze.is_start(at)
                || maze.is_goal(at)
                || key.sources(at).filter(is_marked).any(|from| onward().any(|to| to != from))
        };
        Grid::from_fn(marked.rows(), marked.cols(), |at| {
            from_start.entered(at) && to_goal.entered(at) && leads_through(at)
        })
        .map(Ok)
    }

    fn flaw(&self, at: Position, why: &str) -> Flaw {
        let (lines, row) = (self.drawing.lines, at.row as usize);
        let found = self.drawing.cells.get(at).map_or("more".into(), |&shown| quoted_char(shown));
        let what = format!("the drawing has {found} at {at}: {why}");
        let nearest = lines
            .iter()
            .enumerate()
            .filter_map(|(index, line)| Some((index, (*line)?)))
            .min_by_key(|(index, _)| index.abs_diff(row));
        let number = nearest.map(|(index, line)| (line.number + row).saturating_sub(index).max(1));
        let flaw = match lines[row] {
            Some(line) => Flaw::at(line, Code::WrongPath, &what),
            None if number > Some(self.drawing.last_line) => Flaw::new(
                Code::WrongPath,
                format!("the drawing is cut short: row {row} of the maze is missing"),
            ),
            None => Flaw { line: number, ..Flaw::new(Code::WrongPath, what) },
        };
        flaw.between(None, at)
    }
}
