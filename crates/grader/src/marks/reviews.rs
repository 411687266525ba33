//! When a mark is final. A teacher reads only the marks that we doubt, and hand-ins have no end of
//! habits, so no list of doubts would do. A mark is final only with five proofs.

use maze_app::count;
use maze_app::escape::quoted;

use super::cause::Cause;
use super::own_boards;
use super::search::Search;
use super::shares::{Credit, Share};
use crate::compile::{NoProgram, Recursion};
use crate::exam::Exam;
use crate::judge::{Code, Part, Standing, Verdict};
use crate::submission::Submission;
use crate::trial::{Habits, Miss};

pub const ONE_CASE: &str = "one case is no mark; grade without --case";

pub struct MissingProof {
    /// Says what is missing, and what the teacher can do.
    pub review: String,
    /// Whether even the points that were lost may be deserved.
    pub may_deserve_all: bool,
}

fn doubt(review: impl Into<String>) -> MissingProof {
    MissingProof { review: review.into(), may_deserve_all: false }
}

fn doubt_of_every_point(review: impl Into<String>) -> MissingProof {
    MissingProof { review: review.into(), may_deserve_all: true }
}

pub fn missing(
    exam: &Exam,
    submission: &Submission,
    search: Search,
    shares: &[Share],
    cause: Option<&Cause>,
) -> Vec<MissingProof> {
    let habits = match &submission.program {
        Ok(habits) if submission.results[0].run.has_started() => habits,
        _ => return vec![doubt_of_every_point(why_it_did_not_run(submission))],
    };
    let work = Work { exam, submission, habits, search, shares, cause };
    let mut missing = Vec::new();
    missing.extend(work.it_got_the_trial_right());
    missing.extend(work.each_case_was_our_board());
    missing.extend(work.it_ran_as_for_the_student());
    missing.extend(work.what_we_learnt_makes_sense());
    missing.extend(work.each_case_was_judged());
    if missing.is_empty()
        && shares.iter().any(|it| !matches!(it.credit, Credit::Earned | Credit::Lost))
    {
        missing.push(doubt("some parts could not be judged or were not run, and may be right"));
    }
    missing
}

fn why_it_did_not_run(submission: &Submission) -> &'static str {
    if let Err(NoProgram::DoesNotBuild { has_a_makefile: true, .. }) = submission.program {
        "the program did not build; it has a Makefile, so try --build make"
    } else if submission.results[0].verdict.code() == Some(Code::NotJudged) {
        "the folder could not be graded"
    } else {
        "the program did not build, or did not start"
    }
}

/// A program that has run. Each method is a proof, and returns what is missing of it.
struct Work<'a> {
    exam: &'a Exam,
    submission: &'a Submission,
    habits: &'a Habits,
    search: Search,
    shares: &'a [Share],
    cause: Option<&'a Cause>,
}

impl Work<'_> {
    fn it_got_the_trial_right(&self) -> Vec<MissingProof> {
        // One case may well show no search.
        let search = if self.exam.only.is_some() { Search::Seen } else { self.search };
        // A move that it lacks explains an easy board as it does the others.
        let is_understood = self.cause.is_some_and(|cause| !cause.missing_moves.is_empty());
        let review = match (self.habits.miss, search) {
            (Some(Miss::DidNotStop), _) => {
                "it did not stop on an easy board; if it waits for a key or a choice, type that with --stdin"
            }
            _ if self.habits.style.words.is_swapped => {
                "it seems to say no where there is a path, and yes where there is none"
            }
            (_, Search::NearMiss) => {
                "it is partly right in each case, and the mark gives nothing for a near miss"
            }
            (_, Search::NotSeen) => {
                "no search was seen, which usually means that the program wants its input another way"
            }
            (Some(Miss::Wrong), _) if !is_understood => {
                "it got an easy board wrong, before the cases, so it has a basic bug, or we have misread it"
            }
            (Some(Miss::Unsure), _) => "its answer on an easy board could not be read",
            (_, Search::Seen) => return Vec::from_iter(self.doubt_of_its_ending()),
        };
        // If we have misunderstood it here, we have done so in every case.
        vec![doubt_of_every_point(review)]
    }

    fn doubt_of_its_ending(&self) -> Option<MissingProof> {
        let error = &self.habits.setup.ending.as_ref()?.error;
        Some(doubt(format!(
            "it fails after every answer, and only what came before was judged: {error}"
        )))
    }

    fn each_case_was_our_board(&self) -> Vec<MissingProof> {
        let mut reviews = Vec::new();
        let replaced = self.unsure().filter(|it| it.code() == Some(Code::OtherBoard)).count();
        if replaced > 0 {
            let cases = count(replaced, "case");
            reviews.push(format!(
                "in {cases}, it threw away or changed a board that had a path, which left that untested; read its search"
            ));
        }
        if self.submission.is_unsteered {
            reviews.extend(own_boards::untested(&self.submission.results));
        }
        if let Some(own) = &self.exam.suites.own_boards {
            reviews.extend(own_boards::limits_of_its_drawing(own, self.habits));
        }
        let mut missing: Vec<MissingProof> = reviews.into_iter().map(doubt).collect();
        missing.extend(self.exam.only.map(|_| doubt_of_every_point(ONE_CASE)));
        missing
    }

    fn it_ran_as_for_the_student(&self) -> Vec<MissingProof> {
        let mut missing = Vec::new();
        if self.habits.has_rival && self.shares.iter().any(|share| !share.is_earned()) {
            let name = self.habits.setup.invocation.program.short_name();
            missing.push(doubt_of_every_point(format!(
                "the folder has several programs, and {name} was graded"
            )));
        }
        let idle = self.unsure().filter(|it| it.code() == Some(Code::Timeout)).count();
        if idle > 0 {
            missing.push(doubt(format!(
                "{} timed out while mostly idle; try a longer --timeout, or fewer --jobs",
                count(idle, "case")
            )));
        }
        missing
    }

    fn what_we_learnt_makes_sense(&self) -> Vec<MissingProof> {
        let mut missing = Vec::new();
        if let Some(no) = self.verdicts().find_map(|verdict| verdict.odd_denial.as_ref()) {
            missing.push(doubt(format!(
                "{} was taken to mean that there is no path; if it does, name it with --no-path",
                quoted(no, 60)
            )));
        } else if let Some(yes) =
            self.habits.style.words.odd_success().filter(|_| self.exam.no_path.is_none())
        {
            missing.push(doubt(format!(
                "{} was taken to mean that there is a path; if it does, name its no with --no-path",
                quoted(yes, 60)
            )));
        }
        if let Recursion::NotFound = self.habits.setup.invocation.program.recursion {
            missing.push(doubt("no recursion was found"));
        }
        missing
    }

    fn each_case_was_judged(&self) -> Vec<MissingProof> {
        let mut missing = Vec::new();
        let has_its_own_review =
            |it: &&Verdict| matches!(it.code(), Some(Code::OtherBoard | Code::Timeout));
        let unsure = self.unsure().filter(|it| !has_its_own_review(it)).count();
        if unsure > 0 {
            missing.push(doubt(format!(
                "{} could not be judged, and may be right",
                count(unsure, "case")
            )));
        }
        let gives_only_the_answer = |it: &Verdict| {
            it.code() == Some(Code::NoPathShown) && it.parts[Part::Answer].is_right()
        };
        if self.unsure().any(gives_only_the_answer) {
            missing.push(doubt("if your course asks only for the answer, add --weights path=0"));
        }
        missing
    }

    fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.submission.results.iter().map(|result| &result.verdict)
    }

    fn unsure(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts().filter(|verdict| verdict.standing == Standing::Unsure)
    }
}
