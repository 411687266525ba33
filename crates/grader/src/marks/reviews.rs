//! When a mark needs a review. A teacher reads only the marks that we flag, and submissions have no end
//! of habits, so a mark is flagged unless five conditions hold.

use maze_app::count;
use maze_app::escape::quoted;

use super::own_boards;
use super::search::{self, SearchShown};
use super::shares::{Credit, Share};
use crate::compile::{NoProgram, Recursion};
use crate::exam::Exam;
use crate::judge::{Code, Part, Standing, Verdict};
use crate::submission::Submission;
use crate::trial::{Habits, Miss};

pub const ONE_CASE: &str = "one case is no mark; grade without --case";

pub struct Review {
    /// Says what was seen, and what the teacher can do.
    pub text: String,
    /// Whether even the points that were lost may be deserved.
    pub may_deserve_all: bool,
}

fn review(text: impl Into<String>) -> Review {
    Review { text: text.into(), may_deserve_all: false }
}

fn review_of_every_point(text: impl Into<String>) -> Review {
    Review { text: text.into(), may_deserve_all: true }
}

pub fn all(
    exam: &Exam,
    submission: &Submission,
    search: SearchShown,
    shares: &[Share],
) -> Vec<Review> {
    let habits = match &submission.program {
        Ok(habits) if submission.results[0].run.has_started() => habits,
        _ => return vec![review_of_every_point(why_it_did_not_run(submission))],
    };
    let work = Work { exam, submission, habits, search, shares };
    let mut reviews = Vec::new();
    reviews.extend(work.we_understood_the_program());
    reviews.extend(work.each_case_was_our_board());
    reviews.extend(work.it_ran_as_for_the_student());
    reviews.extend(work.nothing_contradicts_the_mark());
    reviews.extend(work.each_case_was_judged());
    if reviews.is_empty()
        && shares.iter().any(|it| !matches!(it.credit, Credit::Earned | Credit::Lost))
    {
        reviews.push(review("some parts could not be judged or were not run, and may be right; read those cases, and decide the mark"));
    }
    reviews
}

fn why_it_did_not_run(submission: &Submission) -> &'static str {
    if let Err(NoProgram::DoesNotBuild { has_a_makefile: true, .. }) = submission.program {
        "the program did not build; it has a Makefile, so try --build make"
    } else if submission.results[0].verdict.code() == Some(Code::NotJudged) {
        "the folder could not be graded; check that it holds the sources, and not an archive"
    } else {
        "the program did not build, or did not start; read the error, and look for a missing file"
    }
}

/// A program that has run. Each method is a condition, and returns reviews where it does not hold.
struct Work<'a> {
    exam: &'a Exam,
    submission: &'a Submission,
    habits: &'a Habits,
    search: SearchShown,
    shares: &'a [Share],
}

impl Work<'_> {
    fn we_understood_the_program(&self) -> Vec<Review> {
        // One case may well show no search.
        let search = if self.exam.only.is_some() { SearchShown::Seen } else { self.search };
        // A plain bug on an easy board needs no person, if the program passes cases that take a search.
        let passes_other_cases =
            search == SearchShown::Seen && search::passes_with_a_search(self.submission);
        let has_a_plain_bug = self.habits.miss == Some(Miss::Wrong)
            && (passes_other_cases || self.exam.only.is_some());
        let miss = if has_a_plain_bug { None } else { self.habits.miss };
        let has_printed = self.submission.results.iter().any(|it| !it.output.is_empty());
        let text = match (miss, search) {
            (Some(_), _) if self.habits.did_not_stop => {
                "it did not stop on an easy board; if it waits for a key or a choice, type that with --stdin"
            }
            _ if self.habits.style.words.is_swapped => {
                "it seems to say no where there is a path, and yes where there is none; read its output, and decide the mark"
            }
            _ if self.submission.prints_a_fixed_text && has_printed => {
                "its output never changes; read the source"
            }
            (_, SearchShown::NearMiss) => {
                "it is partly right in each case, and the mark gives nothing for a near miss; decide what it is worth"
            }
            (_, SearchShown::NotSeen) => {
                "no search was seen, so the mark is 0; open a case to see whether it has a basic bug, prints in a form that we cannot read, or wants its input another way"
            }
            (Some(Miss::Wrong), _) => {
                "it got an easy board wrong, and passes no case that takes a search, so it has a basic bug, or we have misread it; read its first failure"
            }
            (Some(Miss::CrashedAfterItsAnswer | Miss::Waited), _) => {
                "it crashed on an easy board after giving its answer; decide whether that crash should cost points"
            }
            (Some(Miss::Unsure), _) => {
                "its answer on an easy board could not be read; read its output, and decide the mark"
            }
            (None, SearchShown::Seen) => return Vec::from_iter(self.review_of_final_error()),
        };
        // If we have misunderstood it here, we have done so in every case.
        vec![review_of_every_point(text)]
    }

    fn review_of_final_error(&self) -> Option<Review> {
        let error = &self.habits.setup.ending.as_ref()?.error;
        Some(review(format!(
            "it fails after every answer, and only what came before was judged: {error}; decide whether that costs points"
        )))
    }

    fn each_case_was_our_board(&self) -> Vec<Review> {
        let mut texts = Vec::new();
        let replaced = self.unsure().filter(|it| it.code() == Some(Code::OtherBoard)).count();
        if replaced > 0 {
            let cases = count(replaced, "case");
            texts.push(format!(
                "in {cases}, it threw away or changed a board that had a path, which left that untested; read its search"
            ));
        }
        if !self.submission.untested.is_empty() && self.exam.only.is_none() {
            texts.push(format!(
                "no case tests {}, since the options or the program's size allow no such board; read the source for that",
                self.submission.untested.join(" or ")
            ));
        }
        if self.submission.is_unsteered {
            texts.extend(own_boards::untested(&self.submission.results));
        }
        if let Some(own) = &self.exam.suites.own_boards {
            texts.extend(own_boards::limits_of_its_drawing(own, self.habits));
        }
        let mut reviews: Vec<Review> = texts.into_iter().map(review).collect();
        reviews.extend(self.exam.only.map(|_| review_of_every_point(ONE_CASE)));
        reviews
    }

    fn it_ran_as_for_the_student(&self) -> Vec<Review> {
        let mut reviews = Vec::new();
        if self.habits.has_rival && self.shares.iter().any(|share| !share.is_earned()) {
            let name = self.habits.setup.invocation.program.short_name();
            reviews.push(review_of_every_point(format!(
                "the folder has several programs, and {name} was graded; check that the student meant that one"
            )));
        }
        if let Some(&first) = self.submission.declined.first() {
            let (rows, cols) = self.submission.results[first].size;
            reviews.push(review(format!(
                "it gave no answer in {}, such as one of {rows}x{cols}, and only their size sets those apart; if it may limit its sizes, decide the mark, or give it the option --max-size",
                count(self.submission.declined.len(), "case")
            )));
        }
        let idle = self.unsure().filter(|it| it.code() == Some(Code::Timeout)).count();
        if idle > 0 {
            reviews.push(review(format!(
                "{} timed out while mostly idle; try a longer --timeout, or fewer --jobs",
                count(idle, "case")
            )));
        }
        reviews
    }

    fn nothing_contradicts_the_mark(&self) -> Vec<Review> {
        let mut reviews = Vec::new();
        if let Some(no) = self.verdicts().find_map(|verdict| verdict.odd_denial.as_ref()) {
            reviews.push(review(format!(
                "{} was taken to mean that there is no path; if it does, name it with --no-path",
                quoted(no, 60)
            )));
        } else if self.exam.no_path.is_none()
            && let Some(yes) = self.habits.style.words.odd_success()
        {
            reviews.push(review(format!(
                "{} was taken to mean that there is a path; if it does, name its no with --no-path",
                quoted(yes, 60)
            )));
        }
        if let Recursion::NotFound = self.habits.setup.invocation.program.recursion {
            reviews.push(review(
                "no recursion was found; read the source, and decide what a loop is worth",
            ));
        }
        if self.habits.setup.board_habits.has_a_constant_seed {
            reviews.push(review(
                "it draws its board with no seed, or with a constant one, so the student always gets the same board; decide what that costs",
            ));
        }
        let mut passes = self.submission.results.iter().filter(|result| result.verdict.ok());
        if let Some((number, what)) =
            passes.find_map(|it| Some((it.number, it.verdict.contradiction.as_ref()?)))
        {
            reviews.push(review(format!(
                "case {number} passes, but its output also has something wrong: {what}; decide what that costs"
            )));
        }
        reviews
    }

    fn each_case_was_judged(&self) -> Vec<Review> {
        let mut reviews = Vec::new();
        let has_its_own_review =
            |it: &&Verdict| matches!(it.code(), Some(Code::OtherBoard | Code::Timeout));
        let unsure = self.unsure().filter(|it| !has_its_own_review(it)).count();
        if unsure > 0 {
            reviews.push(review(format!(
                "{} could not be judged, and may be right; read each of them, and decide the mark",
                count(unsure, "case")
            )));
        }
        let gives_only_the_answer = |it: &Verdict| {
            it.code() == Some(Code::NoPathShown) && it.parts[Part::Answer].is_right()
        };
        if self.unsure().any(gives_only_the_answer) {
            reviews.push(review("if your course asks only for the answer, add --weights path=0"));
        }
        reviews
    }

    fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.submission.results.iter().map(|result| &result.verdict)
    }

    /// The unsure cases, but for those of a declined size, which have one review together.
    fn unsure(&self) -> impl Iterator<Item = &Verdict> {
        let is_unsure = |(index, verdict): &(usize, &Verdict)| {
            verdict.standing == Standing::Unsure && !self.submission.declined.contains(index)
        };
        self.verdicts().enumerate().filter(is_unsure).map(|(_, verdict)| verdict)
    }
}
