//! A program may show more boards than the one that is judged: an example, a retry, or a second
//! round. What it says of those is no answer.

use std::ops::Range;

use anyhow::Result;
use maze_app::puzzle::{Role, Symbols};

use super::key::Key;
use super::read::own_board::{self, Blocks, Row};

/// The lines that are about the board on the `ours` lines. `None` if there is no other board. Unless
/// the program `is_known_to_show_others`, what may be a solution of ours is none.
pub fn lines_about(
    blocks: &Blocks,
    key: &Key,
    ours: &Range<usize>,
    is_known_to_show_others: bool,
) -> Result<Option<Range<usize>>> {
    let open = key.maze().open();
    let mut others = blocks.all_unmarked(Some((open.rows(), open.cols())))?;
    others.retain(|rows| {
        let is_apart = rows.iter().all(|row| !ours.contains(&row.line));
        is_apart && is_another_board(rows, key, is_known_to_show_others)
    });
    // Whatever stands between an earlier board and ours is about the earlier one.
    let first = if others.iter().any(|rows| rows[0].line < ours.start) { ours.start } else { 1 };
    let next = others.iter().map(|rows| rows[0].line).find(|&line| line > ours.start);
    Ok((!others.is_empty()).then_some(first..next.unwrap_or(usize::MAX)))
}

fn is_another_board(rows: &[Row], key: &Key, is_known_to_show_others: bool) -> bool {
    let (open, symbols) = (key.maze().open(), &key.puzzle.kind.symbols);
    if own_board::shape(rows) != (open.rows(), open.cols()) {
        return looks_like_a_board(rows, symbols);
    }
    let is_open = |cell: char| symbols.role(cell) != Some(Role::Blocked);
    let shown: Vec<bool> = rows.iter().flat_map(|row| row.cells(symbols)).map(is_open).collect();
    // A solution has one of the two symbols on open cells only.
    let keeps_off_the_walls = |symbol: bool| {
        shown.iter().zip(open.cells()).all(|(&it, &is_open)| it != symbol || is_open)
    };
    let may_be_a_solution = keeps_off_the_walls(true) || keeps_off_the_walls(false);
    shown != open.cells() && (is_known_to_show_others || !may_be_a_solution)
}

/// A frame or a rule lacks some symbol, and two columns may be a list of positions.
fn looks_like_a_board(rows: &[Row], symbols: &Symbols) -> bool {
    let has = |symbol: char| {
        rows.iter()
            .any(|row| row.cells(symbols).any(|cell| symbols.role(cell) == symbols.role(symbol)))
    };
    own_board::shape(rows).1 > 2 && symbols.all().all(has)
}

pub fn holds_a_board(text: &str, symbols: &Symbols) -> Result<bool> {
    Ok(Blocks::read(text, symbols)?
        .all_unmarked(None)?
        .iter()
        .any(|rows| looks_like_a_board(rows, symbols)))
}

/// The text with only these lines. Each keeps its number.
pub fn only_lines(text: &str, lines: &Range<usize>) -> String {
    let kept = text.split_inclusive('\n').take(lines.end - 1).skip(lines.start - 1);
    "\n".repeat(lines.start - 1) + &kept.collect::<String>()
}
