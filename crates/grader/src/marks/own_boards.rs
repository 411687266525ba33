//! What a program that draws its own boards has left untested.

use maze_app::count;

use crate::case_result::CaseResult;
use crate::judge::{Need, OwnSymbols};
use crate::suite::{OwnBoards, Sizes, group};
use crate::trial::Habits;

/// Where the way in which a program draws its boards falls short of what the teacher wants.
pub fn limits_of_its_drawing(own: &OwnBoards, habits: &Habits) -> Vec<String> {
    let mut reasons = Vec::new();
    match habits.setup.board_habits.sizes {
        // The moor's book names no way to get a moor.
        _ if own.kind().is_moor() => {}
        Sizes::AsAsked => {}
        Sizes::Square => reasons
            .push("the program draws only square boards; decide whether that costs points".into()),
        Sizes::Fixed((rows, cols)) => {
            reasons.push(format!("the program draws {rows}x{cols}, whatever size it is given; decide whether that costs points"));
        }
    }
    if own.has_free_symbols && matches!(habits.style.symbols, OwnSymbols::InDoubt) {
        reasons.push("if it has symbols of its own, name them with --open and --blocked".into());
    }
    let suite =
        own.suite(habits.setup.board_habits.sizes, habits.setup.board_habits.steering.is_some());
    let cases = suite.iter().flat_map(|suite| &suite.cases);
    let left_out = own.teachers_boards() - cases.filter(|it| it.group == group::TEACHERS).count();
    if left_out > 0 {
        let why = if habits.setup.board_habits.steering.is_some() {
            "draws other sizes"
        } else {
            "cannot be steered"
        };
        reasons.push(format!(
            "{} of --also did not run, since the program {why}; try those by hand",
            count(left_out, "board")
        ));
    }
    reasons
}

/// What the boards that a program drew for itself left untested, if any could be read.
pub fn untested(results: &[CaseResult]) -> Option<String> {
    let boards = || results.iter().map(|result| &result.facts);
    let moves = boards().find_map(|facts| facts.puzzle.as_ref())?.maze.moves();
    let is_missing = |has_path: bool| boards().all(|facts| facts.has_path != Some(has_path));
    if is_missing(true) || is_missing(false) {
        let how_many = if is_missing(true) { "none" } else { "every one" };
        return Some(format!(
            "the program drew its own boards, and {how_many} had a path; read the source for what that left untested"
        ));
    }
    let unneeded: Vec<String> = moves
        .iter()
        .map(|&step| Need::Move(step))
        .filter(|need| boards().all(|facts| !facts.needs.contains(need)))
        .map(|need| need.to_string())
        .collect();
    let list = unneeded.join(" or ");
    (!list.is_empty())
        .then(|| format!("the program drew its own boards, and none needed a move {list}; check those moves in the source"))
}
