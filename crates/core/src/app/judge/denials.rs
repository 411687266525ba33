//! The ways to say that there is no path, beyond the listed phrases: in the course's words, in a
//! program's own, or loosely.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::read::phrases::{is_loose_denial, words};
use super::read::{Line, lines};

/// What one run of a program can teach about its wording.
pub struct Lesson<'a> {
    pub output: &'a str,
    pub has_path: bool,
    pub shows_right_path: bool,
}

#[derive(Clone, Default)]
pub struct Denials {
    /// The text that the teacher has named. If it is empty, showing no path is enough.
    pub course: Option<String>,
    /// The lines that the program prints where there is a path, whatever they say.
    banners: HashSet<u64>,
    /// The lines that it prints only where there is none.
    own: HashSet<u64>,
}

impl Denials {
    pub fn new(course: Option<String>) -> Self {
        Self { course, ..Self::default() }
    }

    /// Learns from the runs of one program that went to their end.
    pub fn learn(&mut self, lessons: &[Lesson]) {
        let gists = |is_wanted: &dyn Fn(&Lesson) -> bool| -> HashSet<u64> {
            let outputs = lessons.iter().filter(|lesson| is_wanted(lesson));
            outputs.flat_map(|lesson| lines(lesson.output)).filter_map(gist).collect()
        };
        // A program that never shows a right path may just show it in a form that we do not know.
        let has_right_path = lessons.iter().any(|lesson| lesson.shows_right_path);
        self.banners =
            gists(&|lesson| if has_right_path { lesson.shows_right_path } else { lesson.has_path });
        if lessons.iter().any(|lesson| lesson.has_path) {
            self.own = &gists(&|lesson| !lesson.has_path) - &self.banners;
        }
    }

    /// Whether a text holds the course's words.
    pub fn has_course_words(&self, text: &str) -> bool {
        self.course.as_ref().is_some_and(|words| !words.is_empty() && text.contains(words))
    }

    /// The last line in the course's words or in the program's own.
    pub(super) fn find<'a>(&self, text: &'a str) -> Option<Line<'a>> {
        let is_own = |line: &Line| {
            !self.own.is_empty() && gist(*line).is_some_and(|gist| self.own.contains(&gist))
        };
        lines(text).filter(|line| self.has_course_words(line.body) || is_own(line)).last()
    }

    pub(super) fn has_loose(&self, text: &str) -> bool {
        let is_banner = |line: Line| gist(line).is_some_and(|gist| self.banners.contains(&gist));
        self.course.as_deref() == Some("")
            || text
                .lines()
                .rev()
                .map(|line| Line::new(0, line))
                .any(|line| is_loose_denial(line.body) && !is_banner(line))
    }
}

/// What a line says, if it has a word: its words, and whether it ends in a count of none.
/// Other numbers and the name of the board's file change from run to run.
fn gist(line: Line) -> Option<u64> {
    let tokens = line.body.split_whitespace().filter(|token| !token.contains("board.txt"));
    let mut hasher = DefaultHasher::new();
    tokens.clone().flat_map(words).for_each(|word| word.hash(&mut hasher));
    let is_none = |value: &&str| {
        ["0", "-1", "[]"].contains(value)
            && !line.body[..line.body.len() - 1].contains(|c: char| c.is_ascii_digit())
    };
    line.body.rsplit([' ', ':', '=']).next().filter(is_none).hash(&mut hasher);
    // The marks in a row of a board, as in `xoo`, are no word.
    let is_word = |word: &str| {
        !word.is_ascii()
            || word.chars().any(|c| !word.starts_with(c)) && word.len() == 2
            || word.chars().collect::<HashSet<char>>().len() > 2
    };
    tokens.flat_map(words).any(is_word).then(|| hasher.finish())
}
