//! Random boards under any rules, from which the suite picks its cases.

use anyhow::Result;
use maze_app::assignments::bishop::colour_clash;
use maze_app::puzzle::{Assignment, Dice};
use maze_core::{Grid, Position};

use super::recipe::{Recipe, Size};
use super::sketch::Sketch;

/// How many steps a small corridor may try before it gives up.
const MAX_TRIES: usize = 200;

/// On a fixed size of more cells than this, pure chance seldom gives a board that will do.
const SMALL: usize = 36;

/// How many corridors a case is picked from.
const CORRIDORS: usize = 4000;
const LARGE_CORRIDORS: usize = 100;

/// How many scattered boards a case is picked from.
pub const SCATTERED: usize = 1500;
const NARROW: usize = 20;

/// So many boards; but of long strips, which are slow to try, only a few.
pub fn unless_narrow(recipe: &Recipe, count: usize) -> usize {
    if recipe.limits.is_narrow() { NARROW } else { count }
}

/// Random corridors, the simplest first. A simple one tests few things at once, so a failure has one cause.
pub fn corridors(recipe: &Recipe, size: Option<Size>, dice: &mut Dice) -> Result<Vec<Sketch>> {
    let count = if size.is_some() { LARGE_CORRIDORS } else { CORRIDORS };
    let count = unless_narrow(recipe, count);
    let drawn = (0..count).filter_map(|_| corridor(recipe, size, dice).transpose());
    let mut all: Vec<Sketch> = drawn.collect::<Result<_>>()?;
    all.sort_by_cached_key(|sketch| {
        let ((rows, cols), corridor) = (sketch.size(), &sketch.corridor);
        let moves = recipe.kind.rules.moves.iter();
        let kinds_of_move = moves.filter(|&&step| sketch.makes(step)).count();
        let is_tiny = corridor.len() < 3 || rows.min(cols) < 3;
        let sides = sketch.sides_touched(corridor.iter());
        (rows != cols, is_tiny, sides, kinds_of_move, corridor.len(), rows * cols)
    });
    Ok(all)
}

fn is_large(size: Option<Size>) -> bool {
    size.is_some_and(|(rows, cols)| rows * cols > SMALL)
}

/// A random size, up to `spread` rows and columns more than the least.
fn random_size(recipe: &Recipe, spread: usize, dice: &mut Dice) -> Size {
    let (rows, cols) = recipe.least_size();
    let extra = dice.below(spread + 1);
    let more_cols = if dice.chance(0.5) { extra } else { dice.below(spread + 1) };
    recipe.limits.fit((rows + extra, cols + more_cols))
}

fn anywhere(recipe: &Recipe, (rows, cols): Size, dice: &mut Dice) -> Position {
    let wall = usize::from(recipe.limits.is_walled);
    let [row, col] = [rows, cols].map(|side| (wall + dice.below(side - 2 * wall)) as i32);
    Position::new(row, col)
}

/// Walls at random, with the start and the goal open and apart.
pub fn scattered(recipe: &Recipe, spread: usize, dice: &mut Dice) -> Result<Option<Sketch>> {
    let Recipe { kind, limits, .. } = recipe;
    if is_large(limits.size) {
        return overgrown(recipe, dice);
    }
    let (size, walls) = (random_size(recipe, spread, dice), 0.2 + 0.1 * dice.below(4) as f64);
    let ends = [anywhere(recipe, size, dice), anywhere(recipe, size, dice)];
    let open =
        Grid::from_fn(size.0, size.1, |at| !dice.chance(walls) && limits.may_open(at, size))?;
    let sketch = Sketch::new(kind, *limits, open, ends)?;
    let maze = &sketch.puzzle.maze;
    let starts_at_the_goal = maze.starts().any(|at| maze.open()[at] && maze.is_goal(at));
    // A bishop may stop at once where its two ends lie on squares of different colours.
    let differ_in_colour =
        kind.assignment == Assignment::Bishop && colour_clash(ends[0], ends[1]).is_some();
    let is_usable = sketch.puzzle.has_open_ends() && !starts_at_the_goal && !differ_in_colour;
    Ok(is_usable.then_some(sketch))
}

/// A corridor, cut half of the time, among open cells that close only a few loops.
fn overgrown(recipe: &Recipe, dice: &mut Dice) -> Result<Option<Sketch>> {
    let Some(sketch) = corridor(recipe, None, dice)? else { return Ok(None) };
    let (mut open, mut loops_left) = (sketch.board().clone(), 2);
    let inner = &sketch.corridor[1..sketch.corridor.len() - 1];
    if let Some(&cut) = inner.get(dice.below(2 * inner.len())) {
        open[cut] = false;
    }
    for _ in 0..open.cells().len() {
        let at = anywhere(recipe, sketch.size(), dice);
        let first = sketch.around(at).find(|&other| open[other]);
        let joins_several = sketch.around(at).any(|other| open[other] && Some(other) != first);
        if !open[at] && (!joins_several || loops_left > 0 && dice.chance(0.1)) {
            (open[at], loops_left) = (true, loops_left - usize::from(joins_several));
        }
    }
    let ends = [sketch.corridor[0], sketch.corridor[inner.len() + 1]];
    Sketch::new(&recipe.kind, recipe.limits, open, ends).map(Some)
}

/// One corridor with no short cuts, so that every solver has to make all of its moves.
pub fn corridor(recipe: &Recipe, size: Option<Size>, dice: &mut Dice) -> Result<Option<Sketch>> {
    let Recipe { kind, limits, .. } = recipe;
    let is_large = is_large(size.or(limits.size));
    let lengths = size.map_or(7, |(rows, cols)| 2 * (rows + cols));
    let size = size.unwrap_or_else(|| random_size(recipe, 5, dice));
    let first = anywhere(recipe, size, dice);
    let mut open = Grid::from_fn(size.0, size.1, |_| false)?;
    let room = Sketch::new(kind, *limits, open.clone(), [first; 2])?;
    let maze = &room.puzzle.maze;
    let starts: Vec<Position> = maze.starts().collect();
    let mut corridor = vec![starts[dice.below(starts.len())]];
    // A goal with a letter goes wherever the corridor stops.
    let length = kind.symbols.goal.map(|_| 2 + dice.below(lengths));
    let target = if is_large && length.is_none() { maze.goals().last() } else { None };
    let mut tried = open.clone();
    for _ in 0..MAX_TRIES + if is_large { 4 * (size.0 + size.1) } else { 0 } {
        let Some(&last) = corridor.last() else { break };
        (open[last], tried[last]) = (true, true);
        if corridor.len() > 1
            && length.map_or(maze.is_goal(last), |length| corridor.len() == length)
        {
            // A start on the goal's own side would need none of the corridor.
            if length.is_none() && maze.is_goal(corridor[0]) {
                return Ok(None);
            }
            let mut sketch = Sketch::new(kind, *limits, open, [corridor[0], last])?;
            sketch.corridor = corridor;
            return Ok(Some(sketch));
        }
        let is_free = |&at: &Position| {
            let mut sources = maze.moves().iter().map(|&step| at.before(step));
            room.may_open(at)
                && !maze.is_start(at)
                && !tried[at]
                && sources.all(|from| from == last || open.get(from) != Some(&true))
        };
        let mut free: Vec<Position> =
            maze.moves().iter().map(|&step| last + step).filter(is_free).collect();
        // On a large board a corridor would wander for ever, so every other step heads for the goal.
        if let Some(goal) = target
            && dice.chance(0.5)
        {
            free.sort_by_key(|at| (at.row - goal.row).pow(2) + (at.col - goal.col).pow(2));
            free.truncate(1);
        }
        match free.get(dice.below(free.len())) {
            Some(&next) => corridor.push(next),
            None => (open[last], _) = (false, corridor.pop()),
        }
    }
    Ok(None)
}
