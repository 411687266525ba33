//! The phrases that say whether there is a path. The manual lists them.

use super::Line;

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Yes,
    No,
    /// Such as `no path from here`: a call's answer, which may or may not be the program's.
    NotThisWay,
}

const PATHS: &str = "path paths solution solutions route routes way crossing";
const GOALS: &str = "exit end goal destination target finish cheese side";
const DEEDS: &str = "solve solved solvable cross crossed crossable reach reached reachable escape escaped found possible";
const NEGATIONS: &str =
    "no not cannot cant couldnt doesnt didnt isnt wasnt unable failed fails never";
const REFUSALS: &str = "unsolvable unreachable impossible uncrossable trapped";
const FILLERS: &str = "a an the is was has have been be to any valid safe possible other such";
/// These make a line a question, a legend, or news of one dead end.
const NOT_ANSWERS: &str = "if whether will means marks shows dead more";

fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|other| other == word)
}

pub fn read(line: &str) -> Option<Answer> {
    let lower = line.to_lowercase().replace(['\'', '’'], "");
    let all: Vec<&str> =
        lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let has = |list: &str| all.iter().any(|word| is_in(word, list));
    let has_topic = has(PATHS) || has(GOALS) || has(DEEDS);
    if has(NOT_ANSWERS) {
        return None;
    }

    // A value, alone or after a label: `-1`, `Path exists: false`.
    let (label, value) = lower.rsplit_once([':', '=', '?']).unwrap_or(("", &lower));
    let is_result =
        label.trim().is_empty() || has_topic || has("result answer output returned returns");
    let is_count =
        !label.is_empty() && (has("paths solutions routes found exists solvable result"));
    match value.trim_matches([' ', '.', '!']) {
        "false" | "no" | "-1" | "none" | "null" | "[]" if is_result => return Some(Answer::No),
        "true" | "yes" if is_result => return Some(Answer::Yes),
        "0" if is_count => return Some(Answer::No),
        "1" if is_count => return Some(Answer::Yes),
        _ => {}
    }

    let is_none_counted =
        lower.split_whitespace().zip(lower.split_whitespace().skip(1)).any(|(first, second)| {
            first == "0" && is_in(second.trim_matches(['.', '!']), "paths solutions routes")
        });
    if has(NEGATIONS) && has_topic || has(REFUSALS) || is_none_counted {
        let is_local = has("here this") || has("from through via at") && !has("to");
        return Some(if is_local && !lower.starts_with("no path:") {
            Answer::NotThisWay
        } else {
            Answer::No
        });
    }

    let words: Vec<&str> = all.iter().copied().filter(|word| !is_in(word, FILLERS)).collect();
    let says = |first: &str, second: &str| {
        words.windows(2).any(|pair| is_in(pair[0], first) && is_in(pair[1], second))
    };
    let is_heading = lower.trim_end_matches([' ', '-', '=', '*']).ends_with(':')
        || says("solved", "maze board grid moor");
    let is_yes = [PATHS, GOALS]
        .iter()
        .any(|&topic| says("found reached", topic) || says(topic, "found exists reached"))
        || says("there", PATHS)
        || lower.starts_with("path of ") && has("move moves steps")
        || !is_heading && !lower.contains("be solved") && has("solved solvable crossed escaped")
        || has("success") && words.len() <= 2;
    (is_yes && !lower.ends_with('?')).then_some(Answer::Yes)
}

/// The answers that a hand-in stands by.
#[derive(Clone, Default)]
pub struct Answers {
    pub yes: Option<Line>,
    pub no: Option<Line>,
    pub not_this_way: Option<Line>,
}

impl Answers {
    pub fn take(&mut self, answer: Answer, line: &Line) {
        let slot = match answer {
            Answer::Yes => &mut self.yes,
            Answer::No if line.indent == 0 => &mut self.no,
            _ => &mut self.not_this_way,
        };
        slot.get_or_insert_with(|| line.excerpt());
    }

    pub fn is_empty(&self) -> bool {
        self.yes.is_none() && self.denial().is_none()
    }

    pub fn denial(&self) -> Option<&Line> {
        self.no.as_ref().or(self.not_this_way.as_ref())
    }
}
