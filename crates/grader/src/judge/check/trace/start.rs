//! Finds the line at which a trace begins, and walks it from there.

use maze_core::{Error, Position};

use super::order::is_depth_first;
use super::walk::Walk;
use crate::judge::convention::Numbering;
use crate::judge::flaw::Code;
use crate::judge::key::Key;
use crate::judge::read::{Mention, Wording};

/// The positions of each line that may be a move: one, or two as in `(0,0) -> (1,1)`.
pub fn move_lines(mentions: &[Mention]) -> impl Iterator<Item = &[Mention]> + Clone {
    let lines = mentions.chunk_by(|last, next| last.line() == next.line());
    lines.filter(|line| line.len() == 1 || (line.len() == 2 && line[0].is_punctuated))
}

/// The trace in one numbering; `None` if it has no start in that. `records` keeps its steps.
pub fn walk<'a>(
    key: &'a Key,
    mentions: &[Mention],
    numbering: Numbering,
    records: bool,
) -> Result<Option<Walk<'a>>, Error> {
    let Some(start) = beginning(key, mentions, numbering) else { return Ok(None) };
    let later_lines = || move_lines(mentions).skip_while(|line| line[0].line() <= start.line());
    let walk_with = |move_wording: Option<Wording>, trusts_indentation: bool| {
        let mut walk = Walk::new(key, numbering, start, records)?;
        walk.move_wordings.extend(move_wording);
        walk.indentation.is_trusted = trusts_indentation;
        for line in later_lines() {
            if !walk.take(line)? {
                break;
            }
        }
        Ok::<_, Error>(walk)
    };

    let mut walk = walk_with(None, true)?;
    // If the very first move in some words is wrong, those words were taken for a remark.
    let passed_over = passed_over_move(&walk, later_lines().flatten());
    if passed_over.is_some() {
        walk = walk_with(passed_over, true)?;
    }
    // A depth that is counted wrongly makes right moves look wrong. Then the order alone has to tell.
    if let Some(flaw) = walk.flaw() {
        let moves =
            later_lines().map(|line| line[0]).filter(|it| walk.move_wordings.contains(&it.wording));
        let indented = moves.clone().filter(|mention| mention.indent() > 0);
        let is_in_order = |moves: &mut dyn Iterator<Item = Mention>| {
            let tried: Vec<Position> = moves.map(|mention| numbering.read(mention.at)).collect();
            is_depth_first(key, numbering.read(start.at), tried.iter().copied())
        };
        let only_grows = indented.clone().is_sorted_by_key(|mention| mention.indent());
        let rests_on_the_depth = matches!(flaw.code, Code::BreadthFirst | Code::IllegalMove);
        if (only_grows && is_in_order(&mut indented.clone())?)
            || (rests_on_the_depth && is_in_order(&mut moves.clone())?)
        {
            walk = walk_with(passed_over, false)?;
        }
    }
    Ok(Some(walk))
}

/// The first line of a trace that prints each position when its call returns: it begins indented, and
/// ends with the start, at the margin.
pub fn printed_on_return(key: &Key, mentions: &[Mention], numbering: Numbering) -> Option<Mention> {
    let mut alone = move_lines(mentions).filter(|line| line.len() == 1).map(|line| line[0]);
    let first = alone.find(|mention| mention.indent() > 0 && mention.is_punctuated)?;
    let mut alike = mentions.iter().filter(|mention| mention.wording == first.wording);
    let is_the_first = alike.next()?.line() == first.line();
    let last = alike.next_back()?;
    let is_start = |mention: &Mention| key.maze().is_start(numbering.read(mention.at));
    (is_the_first && !is_start(&first) && last.indent() == 0 && is_start(last)).then_some(first)
}

/// The wording of a line that names a cell which an unfinished trace should have gone on to.
fn passed_over_move<'a>(
    walk: &Walk,
    mut later: impl Iterator<Item = &'a Mention>,
) -> Option<Wording> {
    if walk.flaw().is_some() || walk.is_complete() || walk.is_beside_the_goal() {
        return None;
    }
    let key = walk.trail.key;
    let is_missed = |at: Position| {
        let is_new = key.is_open(at) && !walk.trail.was_considered(at);
        is_new && walk.may_follow(at) && !key.maze().is_goal(at)
    };
    later
        .find(|mention| is_missed(walk.trail.numbering.read(mention.at)))
        .map(|mention| mention.wording)
}

/// The start's own line. One with an indented line below it comes first, since any other may be
/// a banner. It is the first line in its words, so that it is not a later move back to the start.
fn beginning(key: &Key, mentions: &[Mention], numbering: Numbering) -> Option<Mention> {
    let is_start = |mention: &Mention| key.maze().is_start(numbering.read(mention.at));
    let alone = move_lines(mentions).filter(|line| line.len() == 1).map(|line| &line[0]);
    let mut starts = alone.filter(|mention| is_start(mention));
    let first_in_its_words = |start: &Mention| {
        mentions.iter().find(|first| first.wording == start.wording).filter(|first| is_start(first))
    };
    let is_above_a_move = |start: &&Mention| {
        let next = mentions.partition_point(|mention| mention.line() <= start.line());
        start.indent() == 0 && mentions.get(next).is_some_and(|next| next.indent() > 0)
    };
    match starts.clone().find(is_above_a_move) {
        // It is plainly the start, even if a banner in the same words names another cell.
        Some(start) => first_in_its_words(start).or(Some(start)).copied(),
        // After `try (1,1)`, a `try (0,0)` is a move back to the start, and begins nothing.
        None => first_in_its_words(starts.next()?).copied(),
    }
}
