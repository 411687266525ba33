//! The flaws of a submission that says or shows what is not so.

use maze_app::puzzle::{Limit, Side};
use maze_core::Error;

use crate::judge::bug::Bug;
use crate::judge::check::Evidence;
use crate::judge::check::path::WrongPath;
use crate::judge::flaw::{Code, Flaw};
use crate::judge::needs::{Need, needs};

pub fn success(line: usize) -> Flaw {
    Flaw::stated(Code::WrongAnswer, "this says that there is a path, but there is none").at(line)
}

/// With no `line`, the denial is on standard error.
pub fn denial(evidence: &Evidence, line: Option<usize>) -> Result<Flaw, Error> {
    let Evidence { key, paths, trace, request, .. } = evidence;
    let who = if line.is_some() { "this" } else { "standard error" };
    let what = format!("{who} says that there is no path, but there is one");
    let mut flaw = Flaw { line, ..Flaw::stated(Code::WrongAnswer, what) };
    let is_too_large_to_explain = key.maze().open().cells().len() > Limit::PICTURE.cells;
    if paths.right.is_some() || is_too_large_to_explain {
        return Ok(flaw);
    }
    if trace.is_clearly_a_trace() && trace.is(|walk| walk.has_reached_goal()) {
        return Ok(with_lost_result(evidence, flaw));
    }
    // Only the other boards can show whether a move is to blame.
    if request.is_one_of_many {
        return Ok(flaw);
    }
    let needed = needs(key.maze())?.into_iter().filter(|need| matches!(need, Need::Move(_)));
    let moves: Vec<String> = needed.map(|need| need.to_string()).collect();
    if !moves.is_empty() {
        flaw.reason += &format!("; every path here needs: {}", moves.join(", "));
    }
    Ok(flaw)
}

/// For a board with no path: the way from the start to the goal that the submission shows, if any.
pub fn path(evidence: &Evidence) -> Option<Flaw> {
    let flaw = &evidence.paths.stated_wrong().filter(|wrong| wrong.shown.joins_the_ends)?.flaw;
    let reason = format!("this shows a path, but the maze has no solution; {}", flaw.reason);
    Some(Flaw { reason, ..flaw.clone() })
}

/// A list that is right but for its blocked goal may be the cells that were tried. It is plainly
/// meant as a path if the output ends with it, since nothing is left to be a denial.
pub fn path_to_a_blocked_goal(Evidence { key, reading, paths, .. }: &Evidence) -> Option<Flaw> {
    let WrongPath { shown, flaw } = paths.wrong.as_ref()?;
    let goal = flaw.to.filter(|&at| key.maze().is_goal(at) && !key.is_open(at))?;
    let ends_the_output = flaw.line == Some(reading.text.trim_end().lines().count());
    let reason = format!("this shows a path, but the maze has no solution; {}", flaw.reason);
    let stated = Flaw::stated(Code::WrongAnswer, reason).at(flaw.line?).between(flaw.from, goal);
    // A legend, or row numbers, may lead there by chance.
    let is_of_positions =
        reading.mentions.last().is_some_and(|last| shown.numbering.read(last.at) == goal);
    (ends_the_output && is_of_positions && key.move_between(flaw.from?, goal).is_some())
        .then_some(stated)
}

/// For a board with a path: the `flaw` of a wrong or missing one, with what may lie behind it.
pub fn wrong_path(evidence: &Evidence, flaw: &Flaw) -> Flaw {
    if !flaw.fails() {
        let reason = format!("if this is meant as the path, then {}", flaw.reason);
        return Flaw { code: Code::NoPathShown, reason, ..flaw.clone() };
    }
    if evidence.trace.is(|walk| walk.has_searched_on()) {
        return with_lost_result(evidence, flaw.clone());
    }
    flaw.clone()
}

/// Adds why a trace may get to the goal, and the program not notice.
fn with_lost_result(evidence: &Evidence, mut flaw: Flaw) -> Flaw {
    let Some(walk) = &evidence.trace.walk else { return flaw };
    flaw.reason += "; it reached the end";
    if walk.has_searched_on() {
        flaw.reason += " and searched on";
        flaw.code = Code::SearchesOn;
    }
    let (maze, trail) = (evidence.key.maze(), &walk.trail);
    let holds_the_goal = |side: &Side| {
        maze.goals().any(|goal| trail.was_reached(goal) && side.holds(goal, maze.open()))
    };
    let sides = trail.unused_sides().into_iter().filter(holds_the_goal);
    flaw.bugs = vec![Bug::LosesAResult];
    flaw.bugs.extend(sides.map(|side| Bug::Lacks(Need::Side(side))));
    flaw
}
