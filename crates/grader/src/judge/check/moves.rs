//! Follows a path that is written as moves. Only moves that add up to the way from the start to
//! the goal are a path, right or wrong: `up, down, left, right` is just a legend.

use maze_app::try_push;
use maze_core::{Error, Position};

use super::path::{Paths, WrongPath, check};
use crate::judge::convention::Numbering;
use crate::judge::key::Key;
use crate::judge::read::moves::MoveList;

/// The latest so many lists are followed, since on a moor each is tried from every row.
const MAX_LISTS: usize = 16;

pub fn add(paths: &mut Paths, key: &Key, lists: &[MoveList]) -> Result<(), Error> {
    let may_miss_a_right_one = lists.len() > MAX_LISTS;
    for list in lists.iter().rev().take(MAX_LISTS) {
        for letters in possible_paths(&list.letters) {
            let sum = after(Position::new(0, 0), letters);
            let arrives = |start: &Position| {
                key.maze().is_goal(Position::new(start.row + sum.row, start.col + sum.col))
            };
            let mut furthest: Option<WrongPath> = None;
            for start in key.maze().starts().filter(arrives) {
                let moves = split(key, start, letters)?;
                let cells = cells(start, &moves).map(|at| (at, list.lines.start));
                match check(key, cells, Numbering::PLAIN, false)? {
                    (shown, None) => {
                        paths.add_right(shown);
                        return Ok(());
                    }
                    (shown, Some(flaw)) => {
                        let flaw = flaw.guessed_if(may_miss_a_right_one || may_be_a_legend(&moves));
                        let both = furthest.into_iter().chain([WrongPath { shown, flaw }]);
                        furthest = both.max_by_key(|wrong| wrong.shown.length());
                    }
                }
            }
            // One or two letters are more likely a word, or the marks of a drawing.
            if let Some(wrong) = furthest.filter(|_| is_longer_than_a_move(letters)) {
                paths.add_wrong(key, wrong);
            }
        }
    }
    Ok(())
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

fn cells(start: Position, moves: &[&[u8]]) -> impl Iterator<Item = Position> {
    let mut at = start;
    let later = moves.iter().map(move |letters| {
        at = after(at, letters);
        at
    });
    [start].into_iter().chain(later)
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
