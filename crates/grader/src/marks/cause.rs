//! What the failures have in common. It must explain every one, and no other case may contradict it.

use maze_core::Move;

use crate::case_result::CaseResult;
use crate::judge::{Bug, Code, Need, Standing, any_of};
use crate::suite::{Facts, group};

/// Many programs keep the board in an array of this size. A board with a longer side is large.
const SMALL_SIDE: usize = 10;

pub struct Cause {
    pub text: String,
    /// The moves that it blames the program for lacking.
    pub missing_moves: Vec<Move>,
}

/// Something that a board has.
#[derive(Clone, Copy, PartialEq)]
enum Trait {
    /// Completes "every board that ...".
    Is(&'static str),
    Needs(Need),
}

pub fn shared(results: &[CaseResult]) -> Option<Cause> {
    let has_failed = |result: &CaseResult| result.verdict.standing == Standing::Fail;
    let failures: Vec<&CaseResult> = results.iter().filter(|result| has_failed(result)).collect();
    let passes = || results.iter().filter(|result| result.verdict.ok());
    // It takes two failures to share anything.
    let [first, _, ..] = failures[..] else { return None };
    // Only a maze has such causes, and only a pass can put one to the test.
    passes().find(|pass| pass.has_path.is_some())?;

    let only_on_failures = |traits: fn(&Facts) -> Vec<Trait>| {
        let tells = |name: &Trait| {
            results.iter().all(|result| traits(&result.facts).contains(name) == has_failed(result))
        };
        let shared = traits(&first.facts).into_iter().find(tells)?;
        let name = match shared {
            Trait::Is(name) => name.into(),
            Trait::Needs(need) => format!("needs {need}"),
        };
        let missing_moves = match shared {
            Trait::Needs(Need::Move(step)) => vec![step],
            _ => Vec::new(),
        };
        Some(Cause { text: format!("every board that {name} fails, and no other"), missing_moves })
    };
    let traced = failures.iter().map(|failure| bugs_of(failure)).find(|all| !all.is_empty());
    let mut bugs = traced.unwrap_or_default().to_vec();
    bugs.retain(|bug| {
        failures.iter().all(|failure| explains(*bug, failure))
            && !passes().any(|pass| contradicts(pass, *bug))
    });
    // A board's size can bring on the signs of any bug, so it comes first.
    only_on_failures(size_traits)
        .or((!bugs.is_empty()).then(|| Cause {
            text: format!("every failure fits {}", any_of(&bugs)),
            missing_moves: bugs.iter().filter_map(missing_move).collect(),
        }))
        .or_else(|| only_on_failures(path_traits))
}

fn missing_move(bug: &Bug) -> Option<Move> {
    if let Bug::Lacks(Need::Move(step)) = bug { Some(*step) } else { None }
}

fn bugs_of(failure: &CaseResult) -> &[Bug] {
    failure.verdict.flaw.as_ref().map_or(&[], |flaw| &flaw.bugs)
}

fn explains(bug: Bug, failure: &CaseResult) -> bool {
    let is_needed = matches!(bug, Bug::Lacks(need) if failure.facts.needs.contains(&need));
    bugs_of(failure).contains(&bug)
        || is_needed && failure.verdict.code() == Some(Code::WrongAnswer)
}

fn contradicts(pass: &CaseResult, bug: Bug) -> bool {
    match bug {
        Bug::Lacks(need) => pass.facts.needs.contains(&need),
        Bug::NeverBacksOut => pass.group == group::DEAD_ENDS,
        Bug::LosesAResult => pass.has_path == Some(true) && pass.verdict.shows_a_search,
        Bug::LeavesTheBoard => false,
    }
}

fn size_traits(facts: &Facts) -> Vec<Trait> {
    let (rows, cols) = facts.open().map_or((0, 0), |open| (open.rows(), open.cols()));
    let (is_large, is_long) =
        (rows.max(cols) > SMALL_SIDE, rows.max(cols) >= 2 * rows.min(cols).max(1));
    // An array that is too small and swapped limits both fail on the large, long boards.
    let traits = [
        (is_large && is_long, "is large and far from square"),
        (is_large, "is large"),
        (rows != cols, "is not square"),
    ];
    traits.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| Trait::Is(name)).collect()
}

fn path_traits(facts: &Facts) -> Vec<Trait> {
    let answer = facts.has_path.map(|has_path| if has_path { "has a path" } else { "has no path" });
    let needs = facts.needs.iter().copied().map(Trait::Needs);
    answer.map(Trait::Is).into_iter().chain(needs).collect()
}
