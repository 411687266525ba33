//! Follows a path that is written as moves. Only moves that add up to the way from the start to
//! the goal are a path, right or wrong: `up, down, left, right` is just a legend.

use super::frame::Frame;
use super::path::{Showings, Shown, check};
use crate::app::judge::key::Key;
use crate::app::judge::read::moves::MoveList;
use crate::app::try_push;
use crate::{Error, Position};

/// The latest so many lists are followed, since on a moor each is tried from every row.
const MAX_LISTS: usize = 16;

pub fn add(showings: &mut Showings, key: &Key, lists: &[MoveList]) -> Result<(), Error> {
    for MoveList { lines, letters } in lists.iter().rev().take(MAX_LISTS) {
        // In a list of all paths, each has a line or a word of its own.
        let first_word =
            letters.split(u8::is_ascii_whitespace).next().filter(|word| word.len() > 2);
        let mut each_line = letters.split(|&letter| letter == b'\n').filter(|line| line.len() > 2);
        let parts = [first_word, each_line.next(), each_line.next_back()];
        for letters in parts
            .into_iter()
            .flatten()
            .filter(|part| part.len() < letters.len())
            .chain([&letters[..]])
        {
            if let Some(shown) = follow(key, letters, lines.start)? {
                showings.add(key, Shown { joins_the_ends: true, ..shown });
            }
        }
    }
    Ok(())
}

/// The path from the start that gets furthest with these moves.
fn follow(key: &Key, letters: &[u8], line: usize) -> Result<Option<Shown>, Error> {
    let sum = after(Position::new(0, 0), letters);
    let arrives = |start: &Position| {
        key.maze().is_goal(Position::new(start.row + sum.row, start.col + sum.col))
    };
    let mut best: Option<Shown> = None;
    for start in key.maze().starts().filter(arrives) {
        let mut at = start;
        let moves = split(key, start, letters)?;
        let cells = moves.iter().map(|letters| {
            at = after(at, letters);
            at
        });
        let shown =
            check(key, [start].into_iter().chain(cells).map(|at| (at, line)), Frame::PLAIN, false)?;
        if shown.flaw.is_none() {
            return Ok(Some(shown));
        }
        best = best.into_iter().chain([shown]).max_by_key(|shown| shown.cells.len());
    }
    // One or two letters are more likely a word, or the marks of a drawing.
    Ok(best.filter(|_| letters.len() > 2))
}

/// Cuts the letters into moves. Where they are glued together, as in `SESE`, `SE` is one move
/// if that is allowed and lands on an open cell, and otherwise two.
fn split<'a>(key: &Key, start: Position, letters: &'a [u8]) -> Result<Vec<&'a [u8]>, Error> {
    let words = letters.split(u8::is_ascii_whitespace);
    let is_glued = words.clone().count() == 1 || words.clone().any(|word| word.len() > 2);
    let (mut moves, mut at) = (Vec::new(), start);
    for mut word in words {
        while !word.is_empty() {
            let is_diagonal = matches!(word, [b'n' | b's', b'e' | b'w', ..])
                && key.move_between(at, after(at, &word[..2])).is_some()
                && key.is_open(after(at, &word[..2]));
            let step;
            (step, word) =
                word.split_at(if is_glued { 1 + usize::from(is_diagonal) } else { word.len() });
            at = after(at, step);
            try_push(&mut moves, step)?;
        }
    }
    Ok(moves)
}

fn after(start: Position, letters: &[u8]) -> Position {
    let count = |letter: u8| letters.iter().filter(|&&other| other == letter).count() as i32;
    Position::new(start.row + count(b's') - count(b'n'), start.col + count(b'e') - count(b'w'))
}
