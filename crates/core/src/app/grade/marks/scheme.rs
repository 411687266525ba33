//! How the points are shared out. A part earns a group only if it is right in all of its cases.

use crate::app::grade::submission::Graded;
use crate::app::grade::suite::group;
use crate::app::judge::{Code, Parts, Standing, Verdict};

/// The two groups of a program that draws its own boards, and whether their boards have a path.
const OWN_GROUPS: [(&str, bool); 2] = [("a path", true), (group::NO_PATH, false)];

pub struct Scheme {
    pub points: f64,
    /// Each part that the sheet asks for, with its weight.
    pub weights: Vec<(&'static str, f64)>,
}

pub struct Row {
    pub group: String,
    pub part: &'static str,
    pub worth: f64,
    pub is_earned: bool,
    /// Whether it is not earned, and yet no case has proved the part wrong.
    pub is_unsettled: bool,
    /// Whether no board of its group came up.
    pub is_untested: bool,
    /// The indices of the attempts in which the part was not proved right.
    pub misses: Vec<usize>,
}

impl Row {
    pub fn earned(&self) -> f64 {
        if self.is_earned { self.worth } else { 0.0 }
    }
}

impl Scheme {
    /// The parts that weigh 0.
    pub fn waived(&self) -> Vec<&'static str> {
        self.weights.iter().filter(|(_, weight)| *weight == 0.0).map(|(part, _)| *part).collect()
    }

    /// A part's share of the points is split evenly among its groups.
    pub fn rows(&self, graded: &Graded, has_searched: bool) -> Vec<Row> {
        let mut parts: Vec<_> = self
            .weights
            .iter()
            .map(|&(part, weight)| (part, weight, groups(graded, part)))
            .collect();
        parts.retain(|(_, weight, groups)| *weight > 0.0 && !groups.is_empty());
        let total: f64 = parts.iter().map(|(_, weight, _)| weight).sum();
        let mut rows = Vec::new();
        for (part, weight, groups) in parts {
            let worth = self.points * weight / total / groups.len() as f64;
            for (group, members) in groups {
                let is_miss =
                    |&index: &usize| !self.is_right(&graded.attempts[index].verdict, part);
                let misses: Vec<usize> = members.iter().copied().filter(is_miss).collect();
                let is_earned = has_searched && !members.is_empty() && misses.is_empty();
                let is_open = |&index: &usize| may_be_right(&graded.attempts[index].verdict, part);
                let is_unsettled = !is_earned && misses.iter().all(is_open);
                rows.push(Row {
                    group: group.into(),
                    part,
                    worth,
                    is_earned,
                    is_unsettled,
                    is_untested: members.is_empty(),
                    misses,
                });
            }
        }
        rows
    }

    fn is_right(&self, verdict: &Verdict, part: &str) -> bool {
        let parts = verdict.parts;
        // Where the sheet asks for no trace, a wrong one counts against the path.
        let sheet_has_a_trace = self.weights.iter().any(|(part, _)| *part == "search");
        let is_spoilt = part == "path" && !sheet_has_a_trace && parts.search == Some(false);
        let is_proved =
            Parts::NAMES.into_iter().zip(parts.all()).any(|it| it == (part, Some(true)));
        verdict.ok() || (parts.run == Some(true) && is_proved && !is_spoilt)
    }
}

/// For a part that is not proved right: whether it is unsure or untested.
fn may_be_right(verdict: &Verdict, part: &str) -> bool {
    let is_doubted = verdict.parts.run == Some(true) && verdict.doubted.contains(&part);
    verdict.standing == Standing::Unsure || verdict.code() == Some(Code::NotRun) || is_doubted
}

/// The groups that `part` applies to, each with the indices of the attempts that count for it.
fn groups<'a>(graded: &'a Graded, part: &str) -> Vec<(&'a str, Vec<usize>)> {
    let applies = |has_path: Option<bool>| part != "path" || has_path != Some(false);
    let attempts = || graded.attempts.iter().enumerate().filter(|(_, at)| applies(at.has_path));
    if graded.has_own_boards {
        // A run that fails before it shows its board counts in both groups.
        let has_failed = |verdict: &Verdict| {
            verdict.standing == Standing::Fail && verdict.code() != Some(Code::NotRun)
        };
        let members = |(name, has_path): (&'a str, bool)| {
            let members = attempts().filter(|(_, attempt)| {
                attempt.has_path.map_or(has_failed(&attempt.verdict), |own| own == has_path)
            });
            (name, members.map(|(index, _)| index).collect())
        };
        return OWN_GROUPS.into_iter().filter(|sort| applies(Some(sort.1))).map(members).collect();
    }
    let mut groups: Vec<(&str, Vec<usize>)> = Vec::new();
    for (index, attempt) in attempts() {
        match groups.iter_mut().find(|(name, _)| *name == attempt.group) {
            Some((_, members)) => members.push(index),
            None => groups.push((&attempt.group, vec![index])),
        }
    }
    groups
}
