//! The easy boards on which the trial tries a program out.

use anyhow::Result;
use maze_app::puzzle::Dice;
use maze_core::{Grid, Maze, Place, Position, shortest};

use super::draw::corridors;
use super::recipe::Recipe;
use super::sketch::Sketch;

/// A small square board with a path, a wider one with none, and that one with a path. Most solvers
/// with a bug still get through one of the two. There are none if the rules allow no path.
pub fn boards(recipe: &Recipe) -> Result<Vec<Sketch>> {
    let [small_size, wide_size] = recipe.easy_sizes();
    let (small, wide) = (roomy(recipe, Some(small_size))?, roomy(recipe, Some(wide_size))?);
    // A moor that reports on each starting row should have no failure to report first.
    let topmost = small.into_iter().min_by_key(|it| (it.corridor[0], it.corridor.len()));
    let plainest = match wide.into_iter().next() {
        Some(plainest) => Some(plainest),
        None => roomy(recipe, None)?.into_iter().next(),
    };
    let Some(wide) = plainest.or(topmost.clone()) else { return Ok(Vec::new()) };
    let small = with_detours(topmost.as_ref().unwrap_or(&wide))?;
    Ok([Some(small), sealed(&wide)?, Some(with_detours(&wide)?)].into_iter().flatten().collect())
}

/// Corridors with a cell between their ends; or if there is no room for that, any.
fn roomy(recipe: &Recipe, size: Option<(usize, usize)>) -> Result<Vec<Sketch>> {
    let mut all = corridors(recipe, size, &mut Dice::new(0))?;
    if all.iter().any(|sketch| sketch.corridor.len() > 2) {
        all.retain(|sketch| sketch.corridor.len() > 2);
    }
    Ok(all)
}

/// Adds, for each move that the corridor makes, a way to do without it.
fn with_detours(corridor: &Sketch) -> Result<Sketch> {
    let (maze, (rows, cols)) = (&corridor.puzzle.maze, corridor.size());
    let (start, mut sketch) = (Place::Cell(corridor.corridor[0]), corridor.clone());
    for &lacking in maze.moves().iter().filter(|&&step| corridor.makes(step)) {
        let others: Vec<_> = maze.moves().iter().copied().filter(|&it| it != lacking).collect();
        let room = Grid::from_fn(rows, cols, |at| corridor.may_open(at))?;
        let detour = shortest(&Maze::new(room, &others, start, maze.goal())?)?.path()?;
        let wider = sketch.with(&detour, true)?;
        if wider.is_quick() {
            sketch = wider;
        }
    }
    Ok(sketch)
}

/// The corridor, cut off after its first move, or if it is too short for that, after its start.
fn sealed(sketch: &Sketch) -> Result<Option<Sketch>> {
    let between: &[Position] = &sketch.corridor[1..sketch.corridor.len() - 1];
    let cut = sketch.with(&between[usize::from(between.len() > 1)..], false)?;
    Ok((!cut.has_path(None)).then_some(cut))
}
