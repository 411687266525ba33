//! Follows a path that is written as moves. Only moves that add up to the way from the start to
//! the goal, or to all but one move of it, are a path, right or wrong: `up, down, left, right` is
//! just a legend.

use maze_app::puzzle::End;
use maze_app::try_push;
use maze_core::{Error, Place, Position};

use super::path::{Paths, Shown, WrongPath, check};
use crate::judge::convention::Numbering;
use crate::judge::flaw::{Code, Flaw};
use crate::judge::key::Key;
use crate::judge::read::Spans;
use crate::judge::read::moves::MoveList;

/// The latest so many lists are followed, since on a moor each is tried from every row.
const MAX_LISTS: usize = 16;

/// `numbering` is the one in which a flaw names positions. `drawn` is the lines of the drawings.
pub fn add(
    paths: &mut Paths,
    key: &Key,
    lists: &[MoveList],
    drawn: &Spans,
    numbering: Numbering,
) -> Result<(), Error> {
    let may_miss_a_right_one = lists.len() > MAX_LISTS;
    for list in lists.iter().rev().take(MAX_LISTS) {
        for letters in possible_paths(&list.letters) {
            let mut furthest: Option<WrongPath> = None;
            for start in starts_that_lead(key, letters, |end| key.maze().is_goal(end)) {
                let moves = split(key, start, letters)?;
                match check(key, cells(start, &moves, list), numbering, false)? {
                    (shown, None) => {
                        paths.add_right(shown);
                        return Ok(());
                    }
                    (shown, Some(flaw)) => {
                        let flaw = flaw.guessed_if(may_miss_a_right_one || may_be_a_legend(&moves));
                        keep_the_longer(&mut furthest, WrongPath { shown, flaw });
                    }
                }
            }
            // One or two letters are more likely a word, or the marks of a drawing.
            if let Some(wrong) = furthest
                && is_longer_than_a_move(letters)
            {
                paths.add_wrong(key, wrong);
            }
        }
    }
    if let Some(WrongPath { shown, flaw }) = one_move_short(key, lists, numbering)? {
        // Another list may hold the rest of the way.
        paths.add_wrong(key, WrongPath { shown, flaw: flaw.guessed_if(lists.len() > 1) });
    }
    if paths.through_a_wall.is_none()
        && let Some(last) = lists.iter().rfind(|list| !drawn.contains(list.lines.start))
    {
        paths.through_a_wall = runs_into_a_wall(key, last, numbering)?;
    }
    Ok(())
}

/// The flaw of a list that leaves the open cells, wherever it ends. That fails nobody, but a person
/// should see it if the program has drawn a right path.
fn runs_into_a_wall(
    key: &Key,
    list: &MoveList,
    numbering: Numbering,
) -> Result<Option<Flaw>, Error> {
    let Place::Cell(start) = key.maze().start() else { return Ok(None) };
    let moves = split(key, start, &list.letters)?;
    let blocked = cells(start, &moves, list).find_map(|(at, _)| Some((at, key.obstacle(at)?)));
    if may_be_a_legend(&moves) {
        return Ok(None);
    }
    let Some((at, obstacle)) = blocked else {
        return Ok(None);
    };
    let why = format!("the moves lead to {}, which is {obstacle}", numbering.name(at));
    Ok(Some(Flaw::guessed(Code::WrongPath, why).at(list.lines.start)))
}

/// The last list, if it ends beside the goal.
fn one_move_short(
    key: &Key,
    lists: &[MoveList],
    numbering: Numbering,
) -> Result<Option<WrongPath>, Error> {
    let Some(list @ MoveList { lines, letters }) = lists.last() else { return Ok(None) };
    let is_one_short =
        |end: Position| !key.maze().is_goal(end) && key.end_beside(End::Goal, end).is_some();
    let mut furthest: Option<WrongPath> = None;
    for start in starts_that_lead(key, letters, is_one_short) {
        let moves = split(key, start, letters)?;
        let (shown, wrong_step) = check(key, cells(start, &moves, list), numbering, false)?;
        // Any word may spell moves that go astray, as `news` does.
        if wrong_step.is_some() && may_be_a_legend(&moves) {
            continue;
        }
        let flaw = wrong_step.unwrap_or(shown.stops_at(after(start, letters), lines.end - 1));
        let shown = Shown { joins_the_ends: false, ..shown };
        let flaw = flaw.guessed_if(may_be_a_legend(&moves));
        keep_the_longer(&mut furthest, WrongPath { shown, flaw });
    }
    Ok(furthest)
}

/// Of the tries from several starts, the one that gets furthest is the likeliest.
fn keep_the_longer(kept: &mut Option<WrongPath>, other: WrongPath) {
    if kept.as_ref().is_none_or(|kept| kept.shown.length() <= other.shown.length()) {
        *kept = Some(other);
    }
}

/// The starts from which the letters lead to a cell that `is_wanted`.
fn starts_that_lead(
    key: &Key,
    letters: &[u8],
    is_wanted: impl Fn(Position) -> bool,
) -> impl Iterator<Item = Position> {
    let sum = after(Position::new(0, 0), letters);
    let end = move |start: &Position| Position::new(start.row + sum.row, start.col + sum.col);
    key.maze().starts().filter(move |start| is_wanted(end(start)))
}

/// The whole list. In a list of all paths each has a word or a line of its own, so also its first
/// word, its first line and its last.
fn possible_paths(letters: &[u8]) -> Vec<&[u8]> {
    let first_word = letters.split(u8::is_ascii_whitespace).next();
    let first_word = first_word.filter(|word| is_longer_than_a_move(word));
    let mut lines = letters.split(|&letter| letter == b'\n');
    let parts = [first_word, lines.next(), lines.next_back()].into_iter().flatten();
    let parts = parts.filter(|part| part.len() < letters.len());
    parts.chain([letters]).collect()
}

fn is_longer_than_a_move(letters: &[u8]) -> bool {
    letters.len() > "se".len()
}

/// As in `Allowed moves: NE, E, SE`, where no move comes twice.
fn may_be_a_legend(moves: &[&[u8]]) -> bool {
    (1..moves.len()).all(|index| !moves[..index].contains(&moves[index]))
}

/// The cells that the moves go through, each with the first line of their `list`.
fn cells(
    start: Position,
    moves: &[&[u8]],
    list: &MoveList,
) -> impl Iterator<Item = (Position, usize)> {
    let mut at = start;
    let later = moves.iter().map(move |letters| {
        at = after(at, letters);
        at
    });
    [start].into_iter().chain(later).map(|at| (at, list.lines.start))
}

/// Cuts the letters into moves. Where they are glued together, as in `SESE`, `SE` is one move
/// if that is allowed and lands on an open cell, and otherwise two.
fn split<'a>(key: &Key, start: Position, letters: &'a [u8]) -> Result<Vec<&'a [u8]>, Error> {
    let words = letters.split(u8::is_ascii_whitespace);
    let is_glued = words.clone().count() == 1 || words.clone().any(is_longer_than_a_move);
    let (mut moves, mut at) = (Vec::new(), start);
    for mut word in words {
        while !word.is_empty() {
            let is_diagonal = matches!(word, [b'n' | b's', b'e' | b'w', ..])
                && key.move_between(at, after(at, &word[..2])).is_some()
                && key.is_open(after(at, &word[..2]));
            let length = if is_glued { 1 + usize::from(is_diagonal) } else { word.len() };
            let (step, rest) = word.split_at(length);
            word = rest;
            at = after(at, step);
            try_push(&mut moves, step)?;
        }
    }
    Ok(moves)
}

/// Where these compass letters lead.
fn after(start: Position, letters: &[u8]) -> Position {
    let count = |letter: u8| letters.iter().filter(|&&other| other == letter).count() as i32;
    Position::new(start.row + count(b's') - count(b'n'), start.col + count(b'e') - count(b'w'))
}
