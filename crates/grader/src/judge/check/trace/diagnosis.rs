//! Says how a trace goes wrong, and which bugs would explain that.

use maze_app::output::Ruling;
use maze_app::puzzle::{COMPASS, direction};
use maze_core::{Move, Position};

use super::trail::Trail;
use crate::judge::bug::Bug;
use crate::judge::flaw::{Code, Flaw};
use crate::judge::needs::Need;

/// For a step that cannot come from its `parent`. `None` if only the indentation is wrong.
pub fn wrong_move(trail: &Trail, line: usize, parent: Position, at: Position) -> Option<Flaw> {
    let key = trail.key;
    if key.move_between(parent, at).is_some() {
        return Some(wrong_parent(trail, line, parent, at));
    }
    let sources = || key.sources(at).filter(|&from| trail.was_reached(from));
    let is_from_path = sources().any(|from| trail.is_on_path(from));
    if !trail.has_backed_out
        && !is_from_path
        && let Some(from) = sources().next()
    {
        let what = format!(
            "this is breadth first: it goes back to {} after trying other cells as near to the start; \
             follow one move as far as it leads, by recursion, before trying the next",
            trail.name(from)
        );
        return Some(Flaw::stated(Code::BreadthFirst, what).at(line).between(Some(from), at));
    }
    let neighbouring = COMPASS.into_iter().find(|&step| key.is_open(parent) && parent + step == at);
    if neighbouring.is_none() && (is_from_path || at == parent) {
        return None;
    }
    let (down, right) = (parent.row.abs_diff(at.row), parent.col.abs_diff(at.col));
    let kind = match neighbouring {
        Some(step) if down == right => format!("{}, a diagonal move", direction(step)),
        Some(step) => format!("{}, a straight move", direction(step)),
        None => "a jump of more than one cell".into(),
    };
    let allowed: Vec<String> =
        key.maze().moves().iter().map(|&step| trail.name(parent + step).to_string()).collect();
    let what = format!(
        "by its indentation this is a move from {}, and to {} that is {kind}; the moves lead only to {}",
        trail.name(parent),
        trail.name(at),
        allowed.join(", ")
    );
    Some(Flaw::stated(Code::IllegalMove, what).at(line).between(Some(parent), at))
}

/// For a line whose indentation gives a `depth` from which no move leads to it.
pub fn wrong_depth(trail: &Trail, depth: usize) -> String {
    let parent = trail.name(trail.parent(depth));
    format!(
        "by its indentation this is a move from {parent}, which does not lead here; indent each line by the depth of its call"
    )
}

/// For a step from a position that the search should have turned back from.
fn wrong_parent(trail: &Trail, line: usize, parent: Position, at: Position) -> Flaw {
    let key = trail.key;
    let (code, advice) = match key.maze().open().get(parent) {
        None => (
            Code::OffBoard,
            "check the row and the column against both ends, since a negative index may wrap round",
        ),
        Some(false) => (Code::ThroughWall, "return false there"),
        Some(true) => (
            Code::Loop,
            "it runs round a loop: mark a cell on entering it, and turn back from a marked one",
        ),
    };
    let obstacle = key.obstacle(parent).unwrap_or("already on the path".into());
    let what = format!("this moves on from {}, which is {obstacle}; {advice}", trail.name(parent));
    let bugs = Vec::from_iter((code == Code::OffBoard).then_some(Bug::LeavesTheBoard));
    Flaw { bugs, ..Flaw::stated(code, what).at(line).between(Some(parent), at) }
}

/// For a step, in a trace with no depths, that no open cell seen so far leads to.
pub fn jump(trail: &Trail, line: usize, at: Position) -> Flaw {
    let latest = trail.latest;
    if trail.key.move_between(latest, at).is_some() {
        return wrong_parent(trail, line, latest, at);
    }
    let what =
        format!("no allowed move leads to {} from any open cell above this line", trail.name(at));
    Flaw::stated(Code::IllegalMove, what).at(line).between(Some(latest), at)
}

/// For a trace that ends before its work is done.
pub fn giving_up(trail: &Trail, is_flat: bool) -> Flaw {
    let (key, maze) = (trail.key, trail.key.maze());
    let is_missed = |at: Position| key.is_open(at) && !trail.was_considered(at);
    let seen = maze.open().positions().filter(|&at| trail.was_reached(at));
    let missed_from = |from: Position| {
        maze.moves()
            .iter()
            .map(move |&step| (from, step))
            .filter(|&(from, step)| is_missed(from + step))
    };
    let missed: Vec<(Position, Move)> = seen.flat_map(missed_from).take(10_000).collect();

    let truth = if key.is_solvable() {
        "but there is a path"
    } else {
        "before it has tried every cell that it can reach"
    };
    let mut symptom = format!("the trace ends at line {}", trail.last_line);
    // With no other rejected position in the trace, it may well have gone there.
    let may_have_left =
        key.ruling(trail.latest) == Ruling::OffBoard && trail.steps == trail.open_cells;
    if may_have_left {
        symptom += &format!(", off the board at {}", trail.name(trail.latest));
    }
    let symptom = format!("{symptom}, {truth}");
    // Of the missed moves, one on the way to the goal is the most telling.
    let on_the_way = missed
        .iter()
        .find(|&&(from, step)| key.search.fate(from + step) == maze_core::Fate::OnPath);
    let Some(&(from, step)) = on_the_way.or(missed.first()) else {
        let Some(start) = maze.starts().find(|&start| is_missed(start)) else {
            return Flaw::guessed(
                Code::NotUnderstood,
                "the trace could not be followed to the goal",
            );
        };
        let reason = match maze.start() {
            maze_core::Place::Column(0) => format!(
                "it never starts from row {}: {symptom}; try each row of the first column in turn",
                start.row + trail.numbering.origin()
            ),
            _ => format!(
                "it never starts from {}: {symptom}; try each start in turn",
                trail.name(start)
            ),
        };
        return Flaw::stated(Code::GivesUp, reason).between(None, start);
    };
    let reason = format!(
        "{symptom}; from {} it could move {} to {}, which is never considered",
        trail.name(from),
        direction(step),
        trail.name(from + step)
    );
    let flaw = Flaw::stated(Code::GivesUp, reason).between(Some(from), from + step);
    let mut bugs = bugs(trail, is_flat, &missed);
    bugs.extend(may_have_left.then_some(Bug::LeavesTheBoard));
    Flaw { bugs, ..flaw }
}

/// The usual bugs that would explain every one of the `missed` moves.
fn bugs(trail: &Trail, is_flat: bool, missed: &[(Position, Move)]) -> Vec<Bug> {
    let (open, first) = (trail.key.maze().open(), missed[0].1);
    let mut bugs = Vec::new();
    if missed.iter().all(|&(_, step)| step == first) && !trail.moves_made.contains(&first) {
        bugs.push(Bug::Lacks(Need::Move(first)));
    }
    // The others need the depths.
    if is_flat {
        return bugs;
    }
    // Only a trace that shows its rejections can name a cell that it takes for off the board. One
    // that hides them has a step for each open cell but the start. With no step, it may be either.
    let may_show_rejections = trail.steps >= trail.open_cells || trail.steps == 0;
    for side in trail.unused_sides() {
        if missed.iter().all(|&(from, step)| {
            side.holds(from + step, open) || may_show_rejections && side.holds(from, open)
        }) {
            bugs.push(Bug::Lacks(Need::Side(side)));
        }
    }
    let is_open_call = |&(from, _): &(Position, Move)| trail.is_on_path(from);
    if !trail.has_backed_out && trail.steps > 0 && missed.iter().all(is_open_call) {
        bugs.push(Bug::NeverBacksOut);
    }
    bugs
}
