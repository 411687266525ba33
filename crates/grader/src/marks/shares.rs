//! How the points are shared out. A part earns a group only if it is right in all of its cases.

use maze_app::puzzle::Assignment;

use crate::exam::Exam;
use crate::judge::{Code, Part, Standing, Verdict};
use crate::submission::Submission;
use crate::suite::group;

/// The two groups of a program that we cannot steer, and whether their boards have a path.
const UNSTEERED_GROUPS: [(&str, bool); 2] = [("a path", true), (group::NO_PATH, false)];

/// The points for one part in one group.
pub struct Share {
    pub group: String,
    pub part: Part,
    pub worth: f64,
    pub credit: Credit,
    /// The indices of the results in which the part was not proved right.
    pub misses: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Credit {
    Earned,
    /// It is right in every case, but the program shows no search anywhere.
    Withheld,
    /// Some case has proved it wrong.
    Lost,
    Unsure,
    /// No board of its group came up.
    Untested,
}

impl Share {
    pub fn is_earned(&self) -> bool {
        self.credit == Credit::Earned
    }
}

/// A part's points are split evenly among its groups.
pub fn shares(exam: &Exam, submission: &Submission, has_searched: bool) -> Vec<Share> {
    let mut parts = Vec::new();
    for &(part, weight) in &exam.scheme.weights {
        let groups = groups(submission, part);
        if weight > 0.0 && !groups.is_empty() {
            parts.push((part, weight, groups));
        }
    }
    let total: f64 = parts.iter().map(|(_, weight, _)| weight).sum();

    let verdict = |index: usize| &submission.results[index].verdict;
    let mut shares = Vec::new();
    for (part, weight, groups) in parts {
        let worth = exam.scheme.points * weight / total / groups.len() as f64;
        for (group, members) in groups {
            let mut misses = members.clone();
            misses.retain(|&index| !is_right(exam.assignment, verdict(index), part));
            let credit = if members.is_empty() {
                Credit::Untested
            } else if misses.is_empty() {
                if has_searched { Credit::Earned } else { Credit::Withheld }
            } else if misses.iter().all(|&index| may_be_right(verdict(index), part)) {
                Credit::Unsure
            } else {
                Credit::Lost
            };
            shares.push(Share { group: group.into(), part, worth, credit, misses });
        }
    }
    shares
}

fn is_right(assignment: Assignment, verdict: &Verdict, part: Part) -> bool {
    let parts = &verdict.parts;
    // Where the sheet asks for no trace, a wrong one counts against the path. The judge finds it wrong
    // only in a case that has failed anyway.
    let is_spoilt =
        part == Part::Path && assignment != Assignment::Bishop && parts[Part::Search].is_wrong();
    verdict.ok() || (parts[Part::Run].is_right() && parts[part].is_right() && !is_spoilt)
}

/// For a part that is not proved right: whether it is unsure, or was not run.
fn may_be_right(verdict: &Verdict, part: Part) -> bool {
    let is_doubted = verdict.parts[Part::Run].is_right() && verdict.parts[part].is_in_doubt();
    verdict.standing == Standing::Unsure || verdict.code() == Some(Code::NotRun) || is_doubted
}

/// The groups that `part` applies to, each with the indices of the results that count for it.
fn groups<'a>(submission: &'a Submission, part: Part) -> Vec<(&'a str, Vec<usize>)> {
    let applies = |has_path: Option<bool>| part != Part::Path || has_path != Some(false);
    let results = || submission.results.iter().enumerate().filter(|(_, at)| applies(at.has_path));
    if submission.is_unsteered {
        // A run whose board is unknown counts in both groups.
        let members = |(name, has_path): (&'a str, bool)| {
            let members = results().filter(|(_, result)| {
                result.has_path.map_or(result.run.has_started(), |own| own == has_path)
            });
            (name, members.map(|(index, _)| index).collect())
        };

        return UNSTEERED_GROUPS
            .into_iter()
            .filter(|sort| applies(Some(sort.1)))
            .map(members)
            .collect();
    }
    let mut groups: Vec<(&str, Vec<usize>)> = Vec::new();
    for (index, result) in results() {
        match groups.iter_mut().find(|(name, _)| *name == result.group) {
            Some((_, members)) => members.push(index),
            None => groups.push((&result.group, vec![index])),
        }
    }
    groups
}
