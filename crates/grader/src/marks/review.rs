//! The reasons for a person to look at a submission. None of them changes its mark.

use maze_app::count;

use crate::case_result::CaseResult;
use crate::compile::{NoProgram, Recursion};
use crate::exam::Exam;
use crate::judge::{Code, Need, OwnSymbols, Part, Standing, Verdict};
use crate::submission::Submission;
use crate::suite::{OwnBoards, Sizes, group};
use crate::trial::Habits;

pub fn reasons(
    exam: &Exam,
    submission: &Submission,
    has_searched: bool,
    is_a_near_miss: bool,
) -> Vec<String> {
    let verdicts = || submission.results.iter().map(|result| &result.verdict);
    let habits = match &submission.program {
        Err(NoProgram::DoesNotBuild { has_a_makefile: true, .. }) => {
            return vec![
                "the program did not build; it has a Makefile, so try --build make".into(),
            ];
        }
        Ok(habits) if submission.results[0].run.has_started() => habits,
        _ if submission.results[0].verdict.code() == Some(Code::NotJudged) => {
            return vec!["the folder could not be graded".into()];
        }
        _ => return vec!["the program did not build, or did not start".into()],
    };

    let mut reasons = Vec::new();
    let unsure = verdicts().filter(|verdict| verdict.standing == Standing::Unsure).count();
    if unsure > 0 {
        reasons.push(format!("{} could not be judged, and may be right", count(unsure, "case")));
    }
    let gives_only_the_answer = |verdict: &Verdict| {
        let lacks_a_path = verdict.code() == Some(Code::NoPathShown);
        verdict.standing == Standing::Unsure
            && lacks_a_path
            && verdict.parts[Part::Answer].is_right()
    };
    if verdicts().any(gives_only_the_answer) {
        reasons.push("if your course asks only for the answer, add --weights path=0".into());
    }
    let has_passed = verdicts().any(|verdict| verdict.ok());
    // The search may well be in the cases that could not be judged, or that `--case` leaves out.
    let may_have_searched =
        has_searched || (has_passed && unsure > 0) || submission.results.len() == 1;
    if !may_have_searched && is_a_near_miss {
        reasons.push("it goes wrong on the way, and the mark gives nothing for a near miss".into());
    } else if !may_have_searched {
        let none_passed = if has_passed { "" } else { "no case passed and " };
        reasons.push(format!(
            "{none_passed}no search was seen, which usually means that the program wants its input another way"
        ));
    }
    if submission.is_unsteered {
        reasons.extend(untested(&submission.results));
    }
    if let Some(own) = &exam.suites.own_boards {
        reasons.extend(limits_of_its_drawing(own, habits));
    }
    let program = &habits.setup.invocation.program;
    if habits.has_rival && verdicts().any(|verdict| !verdict.ok()) {
        let name = program.short_name();
        reasons.push(format!("the folder has several programs, and {name} was graded"));
    }
    if let Recursion::NotFound = program.recursion {
        reasons.push("no recursion was found".into());
    }
    reasons
}

/// Where the way in which a program draws its boards falls short of what the teacher wants.
fn limits_of_its_drawing(own: &OwnBoards, habits: &Habits) -> Vec<String> {
    let mut reasons = Vec::new();
    match habits.setup.board_habits.sizes {
        // The moor's book names no way to get a moor.
        _ if own.kind().is_moor() => {}
        Sizes::AsAsked => {}
        Sizes::Square => reasons.push("the program draws only square boards".into()),
        Sizes::Fixed((rows, cols)) => {
            reasons.push(format!("the program draws {rows}x{cols}, whatever size it is given"));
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
            "{} of --also did not run, since the program {why}",
            count(left_out, "board")
        ));
    }
    reasons
}

/// What the boards that a program drew for itself left untested, if any could be read.
fn untested(results: &[CaseResult]) -> Option<String> {
    let boards = || results.iter().map(|result| &result.facts);
    let moves = boards().find_map(|facts| facts.puzzle.as_ref())?.maze.moves();
    let is_missing = |has_path: bool| boards().all(|facts| facts.has_path != Some(has_path));
    if is_missing(true) || is_missing(false) {
        let how_many = if is_missing(true) { "none" } else { "every one" };
        return Some(format!("the program drew its own boards, and {how_many} had a path"));
    }
    let unneeded: Vec<String> = moves
        .iter()
        .map(|&step| Need::Move(step))
        .filter(|need| boards().all(|facts| !facts.needs.contains(need)))
        .map(|need| need.to_string())
        .collect();
    let list = unneeded.join(" or ");
    (!list.is_empty())
        .then(|| format!("the program drew its own boards, and none needed a move {list}"))
}
