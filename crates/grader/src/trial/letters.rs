//! Finds the letters that a mouse puts on its two corners, as in `S 0 1` and `0 0 E`.

use std::collections::BTreeSet;

use anyhow::Result;
use maze_app::puzzle::{Kind, Symbols};

use super::candidate::Candidate;
use crate::judge::OwnSymbols;
use crate::judge::read::own_board;
use crate::judge::read::rows::is_separator;

pub fn find(kind: &Kind, candidate: &Candidate) -> Result<OwnSymbols> {
    let ours = &kind.symbols;
    if candidate.is_about_the_task || kind.is_moor() || ours.start.or(ours.goal).is_some() {
        return Ok(OwnSymbols::Ours);
    }
    let text = candidate.first.run.text()?;
    let is_a_letter = |c: char| c.is_alphabetic() && !ours.has(c);
    let signs: Vec<char> = text.chars().filter(|&c| !is_separator(c)).collect();
    let (mut starts, mut goals) = (BTreeSet::new(), BTreeSet::new());
    for pair in signs.windows(2) {
        starts.extend(Some(pair[0]).filter(|&it| is_a_letter(it) && ours.has(pair[1])));
        goals.extend(Some(pair[1]).filter(|&it| is_a_letter(it) && ours.has(pair[0])));
    }
    for &start in &starts {
        for &goal in goals.iter().filter(|&&goal| goal != start) {
            let lettered = OwnSymbols::Lettered { start, goal };
            if has_them_on_its_corners(&text, &lettered.or(ours))? {
                return Ok(lettered);
            }
        }
    }
    Ok(OwnSymbols::Ours)
}

fn has_them_on_its_corners(text: &str, symbols: &Symbols) -> Result<bool> {
    let rows = own_board::Blocks::read(text, symbols)?.board(None)?.unwrap_or_default();
    let mut cells = rows.iter().flat_map(|row| row.cells(symbols));
    Ok(cells.next() == symbols.start && cells.last() == symbols.goal)
}
