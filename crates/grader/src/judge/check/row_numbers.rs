//! Follows a moor's path that is written as one row number for each column: `Rows: 2 1 1 0`.

use maze_app::try_push;
use maze_core::{Error, Place, Position};

use super::path::{Paths, WrongPath, check};
use crate::judge::convention::{Convention, Numbering};
use crate::judge::key::Key;
use crate::judge::read::positions::{Number, between, numbers};
use crate::judge::read::{Reading, Spans, lines};

/// `drawn` is the lines of the drawings. A wrong list is never more than a guess, since any line
/// may have that many numbers.
pub fn add(
    paths: &mut Paths,
    key: &Key,
    reading: &Reading,
    drawn: &Spans,
    known: Option<Convention>,
) -> Result<(), Error> {
    if !matches!(key.maze().start(), Place::Column(_)) {
        return Ok(());
    }
    let cols = key.maze().open().cols();
    let numberings = known.map_or(Numbering::ALL.to_vec(), |known| vec![known.numbering]);
    let is_drawn = |line: usize| drawn.contains(line) || reading.own_board_lines.contains(&line);
    for line in lines(reading.text).filter(|line| !is_drawn(line.number)) {
        let has_words = line.body.contains(char::is_alphabetic);
        let may_number_the_columns = !has_words && is_drawn(line.number + 1);
        // An indented line belongs to a trace, and `(0,1)` is a position.
        if may_number_the_columns || line.indent > 0 || line.body.contains(['(', '<']) {
            continue;
        }
        let rows = last_run_of_numbers(line.body)?;
        if rows.len() != cols {
            continue;
        }
        for &numbering in numberings.iter().filter(|numbering| !numbering.is_swapped) {
            let cell = |(col, row): (i32, &Number)| {
                (Position::new(row.value - numbering.origin(), col), line.number)
            };
            match check(key, (0..).zip(&rows).map(cell), numbering, false)? {
                (shown, None) => paths.add_right(shown),
                (shown, Some(flaw)) => {
                    paths.add_wrong(key, WrongPath { shown, flaw: flaw.guessed_if(true) });
                }
            }
        }
    }
    Ok(())
}

/// The numbers at the end of a line that have only spaces, commas or arrows between them.
fn last_run_of_numbers(line: &str) -> Result<Vec<Number>, Error> {
    let mut run: Vec<Number> = Vec::new();
    for number in numbers(line, 0..line.len()) {
        let goes_on =
            |last: &Number| ["", ",", "-", "->", "→"].contains(&between(line, last, &number));
        if !run.last().is_some_and(goes_on) {
            run.clear();
        }
        try_push(&mut run, number)?;
    }
    Ok(run)
}
