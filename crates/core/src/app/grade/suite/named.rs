//! Derives a suite of boards from the rules.
//!
//! Each named case is the plainest of many random boards that forces one thing of every solver,
//! whatever its order of moves. A case that the rules make impossible is left out.

use std::cmp::Reverse;

use anyhow::Result;

use super::sketch::Sketch;
use crate::app::judge::{Need, Side};
use crate::app::puzzle::{Dice, End, Kind, Puzzle};
use crate::{Place, Position};

/// How many boards of each sort the named cases are picked from.
const CORRIDORS: usize = 4000;
const SCATTERED: usize = 1500;

/// The random cases, and whether each has a path.
const RANDOM: [bool; 5] = [true, false, true, false, true];

type Suite = Vec<(String, Puzzle)>;

pub fn boards(kind: &Kind, seed: u64) -> Result<Suite> {
    // The named cases are the same whatever the seed.
    let mut dice = Dice::new(0);
    let corridors = (0..CORRIDORS).filter_map(|_| Sketch::corridor(kind, &mut dice).transpose());
    let mut corridors: Vec<Sketch> = corridors.collect::<Result<_>>()?;
    corridors.sort_by_cached_key(plainness);
    let scattered =
        (0..SCATTERED).filter_map(|_| Sketch::scattered(kind, 4, &mut dice).transpose());
    let mut sealed: Vec<Sketch> = scattered.collect::<Result<_>>()?;
    sealed.retain(|sketch| !sketch.has_path(None));
    sealed.sort_by_key(|sketch| sketch.board().cells().len());

    let mut suite = Suite::new();
    add_corridors(&mut suite, kind, &corridors)?;
    add_sealed(&mut suite, kind, &sealed, &corridors)?;
    add_random(&mut suite, kind, seed)?;
    Ok(suite)
}

fn add(suite: &mut Suite, name: &str, sketch: Option<&Sketch>) -> Result<()> {
    if let Some(sketch) = sketch {
        suite.push((name.into(), sketch.with(&[], true)?.puzzle));
    }
    Ok(())
}

/// The less, the fewer things a corridor asks for at once.
fn plainness(sketch: &Sketch) -> impl Ord + use<> {
    let (board, corridor) = (sketch.board(), &sketch.corridor);
    let kinds_of_move = sketch
        .puzzle
        .maze
        .moves()
        .iter()
        .filter(|&&step| sketch.moves().any(|made| made == step))
        .count();
    let is_tiny = corridor.len() < 3 || board.rows().min(board.cols()) < 3;
    (
        board.rows() != board.cols(),
        is_tiny,
        sketch.sides_touched(corridor.iter()),
        kinds_of_move,
        corridor.len(),
        board.cells().len(),
    )
}

fn add_corridors(suite: &mut Suite, kind: &Kind, corridors: &[Sketch]) -> Result<()> {
    let plainest = |test: &dyn Fn(&Sketch) -> bool| corridors.iter().find(|sketch| test(sketch));
    for &step in &kind.rules.moves {
        add(
            suite,
            &Need::Move(step).to_string(),
            plainest(&|sketch| sketch.moves().any(|made| made == step)),
        )?;
    }
    for side in Side::ALL {
        let passes = |sketch: &Sketch| {
            sketch.corridor[1..sketch.corridor.len() - 1]
                .iter()
                .any(|&at| side.holds(at, sketch.board()))
        };
        add(suite, &Need::Side(side).to_string(), plainest(&passes))?;
    }
    for (row, row_name) in [(Side::FirstRow, "top"), (Side::LastRow, "bottom")] {
        for (col, col_name) in [(Side::FirstColumn, "left"), (Side::LastColumn, "right")] {
            let has_corner = |sketch: &Sketch| {
                sketch
                    .corridor
                    .iter()
                    .any(|&at| row.holds(at, sketch.board()) && col.holds(at, sketch.board()))
            };
            // A corner that every path uses needs no case of its own.
            add(
                suite,
                &format!("the {row_name} {col_name} corner"),
                plainest(&has_corner).filter(|_| !corridors.iter().all(has_corner)),
            )?;
        }
    }
    let with_stubs =
        corridors.iter().find_map(|sketch| with_dead_ends(sketch).transpose()).transpose()?;
    add(suite, "a dead end", with_stubs.as_ref())?;
    add(suite, "a start beside the goal", plainest(&|sketch| sketch.corridor.len() == 2))?;
    for (name, long, short) in [("a wide board", 1, 0), ("a tall board", 0, 1)] {
        let is_long = |sketch: &Sketch| {
            let size = [sketch.board().rows(), sketch.board().cols()];
            size[long] >= 2 * size[short]
                && sketch.corridor.iter().any(|at| [at.row, at.col][long] as usize > size[short])
        };
        add(suite, name, plainest(&is_long))?;
    }
    for row in (0..4).filter(|_| kind.rules.start == End::Side) {
        let Some(sketch) =
            plainest(&|sketch| sketch.board().rows() == 4 && sketch.corridor[0].row == row)
        else {
            continue;
        };
        // Other starts that lead nowhere catch a solver that tries only the first.
        let is_decoy = |at: &Position| {
            sketch.onward(*at).all(|next| next.col == 0)
                && !sketch.onward(sketch.corridor[0]).any(|next| next == *at)
        };
        let decoys: Vec<Position> = sketch
            .puzzle
            .maze
            .starts()
            .filter(|at| at.row.abs_diff(row) > 1)
            .filter(is_decoy)
            .collect();
        add(suite, &format!("a start in row {row}"), Some(&sketch.with(&decoys, true)?))?;
    }
    Ok(())
}

/// Adds two dead ends: one by move B where the corridor goes on by move A, and one by A where it
/// goes on by B. Whichever of the two a solver tries first, it has to back out once.
fn with_dead_ends(sketch: &Sketch) -> Result<Option<Sketch>> {
    let (maze, forks) = (
        &sketch.puzzle.maze,
        sketch.corridor.iter().copied().zip(sketch.moves()).collect::<Vec<_>>(),
    );
    for (&(first, a), &(second, b)) in
        forks.iter().flat_map(|first| forks.iter().map(move |second| (first, second)))
    {
        let stubs = [first + b, second + a];
        if stubs[0] == stubs[1]
            || stubs.iter().any(|&at| {
                maze.open().get(at) != Some(&false) || maze.is_goal(at) || maze.is_start(at)
            })
        {
            continue;
        }
        let forked = sketch.with(&stubs, true)?;
        if stubs
            .iter()
            .zip([first, second])
            .all(|(&stub, fork)| forked.onward(stub).all(|next| next == fork))
        {
            return Ok(Some(forked));
        }
    }
    Ok(None)
}

fn add_sealed(
    suite: &mut Suite,
    kind: &Kind,
    sealed: &[Sketch],
    corridors: &[Sketch],
) -> Result<()> {
    let smallest = |test: &dyn Fn(&Sketch) -> bool| {
        sealed.iter().find(|sketch| test(sketch) && sketch.is_quick())
    };
    // Only with no path to find does every solver have to walk round a loop.
    let has_loop = |sketch: &Sketch| {
        let cells = sketch.reachable(None);
        let both_ways = |&at: &Position| {
            sketch.onward(at).filter(|&next| sketch.onward(next).any(|back| back == at)).count()
        };
        cells.iter().map(both_ways).sum::<usize>() >= 2 * cells.len()
    };
    add(suite, "a loop, and no path", smallest(&has_loop))?;
    let mut widest: Vec<&Sketch> = sealed.iter().collect();
    widest
        .sort_by_cached_key(|sketch| Reverse(sketch.sides_touched(sketch.reachable(None).iter())));
    add(
        suite,
        "no path, with every border probed",
        widest.into_iter().find(|sketch| sketch.is_quick()),
    )?;
    for (side, name) in [(Side::FirstRow, "top"), (Side::FirstColumn, "left")] {
        add(
            suite,
            &format!("no path, unless the {name} edge wraps round"),
            smallest(&|sketch| sketch.has_path(Some(side))),
        )?;
    }
    let Some(open) = corridors.first() else { return Ok(()) };
    let maze = &open.puzzle.maze;
    for (name, place, letter) in [
        ("a blocked start", maze.start(), kind.symbols.start),
        ("a blocked goal", maze.goal(), kind.symbols.goal),
    ] {
        if let (Place::Cell(at), None) = (place, letter) {
            add(suite, name, Some(&open.with(&[at], false)?))?;
        }
    }
    Ok(())
}

fn add_random(suite: &mut Suite, kind: &Kind, seed: u64) -> Result<()> {
    let mut dice = Dice::new(seed);
    for (index, has_path) in RANDOM.into_iter().enumerate() {
        let mut wanted = None;
        for _ in 0..SCATTERED {
            let Some(sketch) = Sketch::scattered(kind, 7, &mut dice)? else { continue };
            if sketch.has_path(None) == has_path
                && sketch.reachable(None).len() >= 6
                && sketch.is_quick()
            {
                wanted = Some(sketch);
                break;
            }
        }
        add(suite, &format!("random board {}", index + 1), wanted.as_ref())?;
    }
    Ok(())
}
