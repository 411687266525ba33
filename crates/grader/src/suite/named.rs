//! Derives a suite of test cases from the rules.
//!
//! Each case tests one thing, such as a move north, whatever order a solver tries its moves in. To find
//! its board, we draw many random *corridors*, which are boards with only one path open, and pick the
//! simplest that needs that thing. A case that the rules or the limits make impossible is left out.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use maze_app::puzzle::{Dice, EndRule, Puzzle, Side};
use maze_core::{Move, Place, Position};

use super::careless::{self, CarelessSolver};
use super::case::group;
use super::draw::{self, SCATTERED, corridors, unless_narrow};
use super::lures;
use super::recipe::{Limits, Recipe, Size};
use super::sealed;
use super::sketch::Sketch;
use super::traps::{first_with_dead_ends, first_with_spare_cell};
use crate::judge::{Need, needs};

/// How many boards of each sort the named cases are picked from.
const WIDE_PATHS: usize = 40;
const DETOURS: usize = 40;

/// The cells in a dead end, where there is room.
const DEAD_END: usize = 4;

/// The size of the wide board, where it may be large.
const WIDE: Size = (12, 30);

/// The random cases, and whether each has a path.
const RANDOM: [bool; 5] = [true, false, true, false, true];

pub struct Named {
    pub name: String,
    pub group: &'static str,
    pub puzzle: Puzzle,
}

/// Our boards, and then the teacher's.
pub fn boards(recipe: &Recipe) -> Result<Vec<Named>> {
    let also = recipe.also.iter().cloned();
    let also = also.map(|(name, puzzle)| Named { name, group: group::TEACHERS, puzzle });
    // The named cases are the same whatever the seed.
    let mut dice = Dice::new(0);
    let corridors = corridors(recipe, None, &mut dice)?;
    ensure!(
        !corridors.is_empty() || recipe.limits == Limits::default(),
        "no board that --boards, --size and --max-size allow has a path by these moves"
    );
    let mut picker = Picker {
        recipe,
        corridors: &corridors,
        group: group::MOVES,
        boards: Vec::new(),
        uncaught: careless::solvers(&recipe.kind.rules.moves),
        unlured: recipe.kind.rules.moves.clone(),
    };
    picker.add_moves()?;
    picker.group(group::BORDERS).add_borders()?;
    picker.group(group::DEAD_ENDS).add_dead_end()?;
    picker.group(group::SHAPES).add_shapes()?;
    picker.group(group::BORDERS).add_starting_rows()?;
    picker.add_false_starts()?;
    picker.group(group::NO_PATH);
    for (name, sketch) in sealed::boards(recipe, &mut dice)? {
        picker.add(name, sketch);
    }
    picker.add_blocked_ends()?;
    picker.add_a_walled_in_start()?;
    picker.group(group::RANDOM).add_random()?;
    Ok(picker.boards.into_iter().chain(also).collect())
}

struct Picker<'a> {
    recipe: &'a Recipe,
    corridors: &'a [Sketch],
    /// The group that the next boards join.
    group: &'static str,
    boards: Vec<Named>,
    /// The model solvers with a backtracking bug that no board so far makes fail.
    uncaught: Vec<CarelessSolver>,
    /// The moves for which no board so far has a lure.
    unlured: Vec<Move>,
}

impl Picker<'_> {
    fn group(&mut self, group: &'static str) -> &mut Self {
        self.group = group;
        self
    }

    fn add(&mut self, name: &str, sketch: Option<Sketch>) {
        let Some(sketch) = sketch else { return };
        if sketch.has_path(None) {
            self.uncaught.retain(|solver| !solver.fails_on(&sketch.puzzle.maze));
        }
        let puzzle = Puzzle { kind: self.recipe.kind.clone(), ..sketch.puzzle };
        self.boards.push(Named { name: name.into(), group: self.group, puzzle });
    }

    fn plainest(&self, test: impl Fn(&Sketch) -> bool) -> Result<Option<Sketch>> {
        first_with_spare_cell(self.corridors.iter().filter(|sketch| test(sketch)))
    }

    fn add_moves(&mut self) -> Result<()> {
        for &step in &self.recipe.kind.rules.moves {
            let mut board = self.plainest(|sketch| sketch.makes(step))?;
            if self.recipe.limits.size.is_some() {
                board = board.map(|board| self.needing_only(step, board)).transpose()?;
            }
            self.add(&Need::Move(step).to_string(), board);
        }
        Ok(())
    }

    /// At a fixed size, a corridor takes other moves too. This lays a second corridor beside it for each
    /// of those, where it can, so that the case fails only a solver that lacks this `step`.
    fn needing_only(&self, step: Move, mut board: Sketch) -> Result<Sketch> {
        for &other in self.recipe.kind.rules.moves.iter().filter(|&&other| other != step) {
            if !needs(&board.puzzle.maze)?.contains(&Need::Move(other)) {
                continue;
            }
            let detours = self.corridors.iter().filter(|it| it.makes(step) && !it.makes(other));
            for detour in detours.take(DETOURS) {
                let wider = board.with(&detour.corridor, true)?;
                let needed = needs(&wider.puzzle.maze)?;
                if needed.contains(&Need::Move(step))
                    && !needed.contains(&Need::Move(other))
                    && wider.is_quick()
                {
                    board = wider;
                    break;
                }
            }
        }
        Ok(board)
    }

    /// A board with lures for moves that have none yet, if the ends may be anywhere.
    fn lured(&mut self, dice: &mut Dice) -> Result<Option<Sketch>> {
        if self.unlured.is_empty() {
            return Ok(None);
        }
        let lured = lures::board(self.recipe, self.roomy_size(), &self.unlured, DEAD_END, dice)?;
        let Some(lured) = lured else { return Ok(None) };
        self.unlured.retain(|step| !lured.moves.contains(step));
        careless::with_rings(lured.sketch, &self.uncaught).map(Some)
    }

    fn add_borders(&mut self) -> Result<()> {
        for side in Side::ALL {
            self.add(&Need::Side(side).to_string(), self.plainest(|it| it.passes_along(side))?);
        }
        for row in [Side::FirstRow, Side::LastRow] {
            for col in [Side::FirstColumn, Side::LastColumn] {
                let has_corner = |sketch: &Sketch| {
                    let board = sketch.board();
                    sketch.corridor.iter().any(|&at| row.holds(at, board) && col.holds(at, board))
                };
                // A corner that every path uses needs no case of its own.
                if !self.corridors.iter().all(has_corner) {
                    // From a start such as <0,0>, back to its column or its row: for a solver that
                    // writes `[col][col]` or `[row][row]`.
                    let side = if row == Side::FirstRow { col } else { row };
                    let comes_back = |sketch: &Sketch| {
                        let (board, start) = (sketch.board(), sketch.corridor[0]);
                        let starts_there = row.holds(start, board) && col.holds(start, board);
                        starts_there && start.row == start.col && sketch.passes_along(side)
                    };
                    let board = self.plainest(comes_back)?.or(self.plainest(has_corner)?);
                    self.add(&format!("the {} {} corner", row.name(), col.name()), board);
                }
            }
        }
        Ok(())
    }

    fn add_dead_end(&mut self) -> Result<()> {
        if let Some(lured) = self.lured(&mut Dice::new(0))? {
            self.add("a dead end", Some(lured));
            return Ok(());
        }
        let Some(mut best) = first_with_dead_ends(self.corridors, 1)? else { return Ok(()) };
        let roomy = corridors(self.recipe, Some(self.roomy_size()), &mut Dice::new(0))?;

        let tries = (2..=DEAD_END)
            .rev()
            .flat_map(|length| [(&roomy[..], length), (self.corridors, length)]);
        for (sketches, length) in tries {
            if let Some(longer) = first_with_dead_ends(sketches, length)? {
                best = longer;
                break;
            }
        }
        let best = careless::with_rings(best, &self.uncaught)?;
        self.add("a dead end", Some(best));
        Ok(())
    }

    fn add_shapes(&mut self) -> Result<()> {
        let mut beside = self.plainest(|sketch| sketch.corridor.len() == 2)?;
        // With no room for a spare cell, all are open. A solver that lacks a move then gets through
        // one board at least, and so shows what it prints when it does.
        if let Some(tiny) = beside.as_mut().filter(|sketch| !sketch.has_spare_cell()) {
            let cells = tiny.board().positions().filter(|&at| tiny.may_open(at));
            *tiny = tiny.with(&cells.collect::<Vec<_>>(), true)?;
        }
        self.add("a start beside the goal", beside);
        let Recipe { limits, is_our_sheet, .. } = *self.recipe;
        let length =
            limits.max_side.or(is_our_sheet.then_some(WIDE.1)).map(|most| most.min(WIDE.1));
        for (name, is_wide) in [("a wide board", true), ("a tall board", false)] {
            let turned = |(rows, cols): Size| if is_wide { (rows, cols) } else { (cols, rows) };
            // A solver that mixes up the rows and the columns never gets to such a cell.
            let is_far = |sketch: &Sketch, at: Position| {
                turned((at.row as usize, at.col as usize)).1 > turned(sketch.size()).0
            };
            let is_long = |sketch: &Sketch| {
                let (short, long) = turned(sketch.size());
                long >= 2 * short && sketch.corridor.iter().any(|&at| is_far(sketch, at))
            };
            let least = self.recipe.least_size();
            let size = length.map(|length| turned((length * WIDE.0 / WIDE.1, length)));
            let size = size.map(|(rows, cols)| limits.fit((rows.max(least.0), cols.max(least.1))));
            let large = size.map(|size| corridors(self.recipe, Some(size), &mut Dice::new(0)));
            let mut large = large.transpose()?.unwrap_or_default();
            large.retain(is_long);
            // Winding paths come first, to catch a solver that limits its depth by the board's sides.
            // Among those, a start that has to be looked for is best far away.
            large.sort_by_key(|sketch| {
                let winds = sketch.moves().count() > sketch.size().0 + sketch.size().1;
                let has_a_letter = self.recipe.kind.symbols.start.is_some();
                Reverse((winds, has_a_letter && is_far(sketch, sketch.corridor[0])))
            });
            let forked = first_with_dead_ends(&large, DEAD_END)?;
            let forked = forked.map(|it| careless::with_rings(it, &self.uncaught)).transpose()?;
            let plain = large.iter().chain(self.corridors).filter(|sketch| is_long(sketch));
            self.add(name, if forked.is_some() { forked } else { first_with_spare_cell(plain)? });
        }
        Ok(())
    }

    fn add_starting_rows(&mut self) -> Result<()> {
        let Recipe { kind, limits, .. } = self.recipe;
        if !kind.is_moor() {
            return Ok(());
        }
        let rows = limits.fit((4, 4)).0;
        for row in 0..4 {
            let starts_there =
                |sketch: &&Sketch| sketch.size().0 == rows && sketch.corridor[0].row == row;
            // Other starts that lead nowhere catch a solver that tries only the first.
            let with_decoys = |sketch: &Sketch| {
                let is_decoy = |at: &Position| {
                    at.row.abs_diff(row) > 1 && sketch.onward(*at).all(|next| next.col == 0)
                };
                sketch.with(&sketch.puzzle.maze.starts().filter(is_decoy).collect::<Vec<_>>(), true)
            };
            let sketches = self.corridors.iter().filter(starts_there).map(with_decoys);
            let sketches: Vec<Sketch> = sketches.collect::<Result<_>>()?;
            self.add(&format!("a start in row {row}"), first_with_spare_cell(sketches.iter())?);
        }
        Ok(())
    }

    /// For a mouse that starts from a side, and tries only one start, from either end of it.
    fn add_false_starts(&mut self) -> Result<()> {
        let kind = &self.recipe.kind;
        if kind.is_moor() || !matches!(kind.rules.start, EndRule::Side(_)) {
            return Ok(());
        }
        for sketch in self.corridors {
            let maze = &sketch.puzzle.maze;
            let leads_nowhere = |&at: &Position| {
                !maze.is_goal(at) && sketch.around(at).all(|other| !maze.open()[other])
            };
            let starts = || maze.starts().filter(leads_nowhere);
            let before = starts().find(|&at| at < sketch.corridor[0]);
            let after = starts().find(|&at| at > sketch.corridor[0]);
            if let (Some(before), Some(after)) = (before, after) {
                self.add("two false starts", Some(sketch.with(&[before, after], true)?));
                break;
            }
        }
        Ok(())
    }

    /// For a solver that looks for the goal before it looks for a wall, or never checks its start.
    fn add_blocked_ends(&mut self) -> Result<()> {
        let Recipe { kind, limits, .. } = self.recipe;
        if limits.has_open_ends {
            return Ok(());
        }
        let Some(open) = self.corridors.first() else {
            return Ok(());
        };
        let (maze, corridor) = (&open.puzzle.maze, &open.corridor);
        for (name, place, letter, cell) in [
            ("a blocked start", maze.start(), kind.symbols.start, corridor[0]),
            ("a blocked goal", maze.goal(), kind.symbols.goal, corridor[corridor.len() - 1]),
        ] {
            let is_needed = match place {
                Place::Cell(_) => letter.is_none(),
                // Small moors with no path have such ends already, and large ones seldom do.
                Place::Column(_) | Place::Row(_) => limits.size.is_some() || !kind.is_moor(),
                _ => false,
            };
            if is_needed {
                self.add(name, Some(open.with(&[cell], false)?));
            }
        }
        Ok(())
    }

    /// Where the rules have allowed no other board without a path, as when every move leads to a goal.
    fn add_a_walled_in_start(&mut self) -> Result<()> {
        if self.boards.iter().any(|board| board.group == group::NO_PATH) {
            return Ok(());
        }
        let Some(sketch) = self.corridors.first() else { return Ok(()) };
        let maze = &sketch.puzzle.maze;
        let walls: Vec<Position> = maze.starts().flat_map(|start| sketch.around(start)).collect();
        let goals: Vec<Position> = maze.goals().filter(|&goal| sketch.may_open(goal)).collect();
        let sealed = sketch.with(&goals, true)?.with(&walls, false)?;
        if !sealed.has_path(None) && self.recipe.limits.allow_board(&sealed.puzzle) {
            self.add("a start that is walled in", Some(sealed));
        }
        Ok(())
    }

    fn add_random(&mut self) -> Result<()> {
        let mut dice = Dice::new(self.recipe.seed);
        for (index, has_path) in RANDOM.into_iter().enumerate() {
            let mut board = self.scattered(has_path, &mut dice)?;
            if has_path && !self.uncaught.is_empty() {
                board = self.for_the_careless(&mut dice)?.or(board);
            }
            // The first is left for the careless solvers.
            if has_path && index > 0 {
                board = self.lured(&mut dice)?.or(board);
            }
            self.add(&format!("random board {}", index + 1), board);
        }
        Ok(())
    }

    /// A random board for the careless solvers that are left. Some orders of moves go wrong where
    /// the path is wide, as among scattered walls, and others only in a ring beside a corridor.
    fn for_the_careless(&self, dice: &mut Dice) -> Result<Option<Sketch>> {
        let mut boards = Vec::new();
        for _ in 0..WIDE_PATHS {
            boards.extend(self.scattered(true, dice)?);
        }
        let roomy = corridors(self.recipe, Some(self.roomy_size()), dice)?;
        if let Some(forked) = first_with_dead_ends(&roomy, 1)? {
            boards.push(careless::with_rings(forked, &self.uncaught)?);
        }
        Ok(boards.into_iter().max_by_key(|board| careless::caught(&self.uncaught, board)))
    }

    /// One with a spare cell, if that can be had.
    fn scattered(&self, has_path: bool, dice: &mut Dice) -> Result<Option<Sketch>> {
        let mut wanted = None;
        for _ in 0..unless_narrow(self.recipe, SCATTERED) {
            let Some(sketch) = draw::scattered(self.recipe, 7, dice)? else { continue };
            if sketch.has_path(None) == has_path
                && sketch.reachable(None).len() >= 6
                && sketch.is_quick()
            {
                wanted = first_with_spare_cell([&sketch].into_iter())?;
                if wanted.as_ref().is_some_and(Sketch::has_spare_cell) {
                    break;
                }
            }
        }
        Ok(wanted)
    }

    fn roomy_size(&self) -> Size {
        let (rows, cols) = self.recipe.least_size();
        self.recipe.limits.fit((rows + 2 * DEAD_END, cols + 2 * DEAD_END))
    }
}
