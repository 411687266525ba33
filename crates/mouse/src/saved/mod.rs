//! Reads a saved matrix or moor: `heading` takes what stands above the cells, `rows` takes
//! the cells, and `alphabet` says what each character is.

mod alphabet;
mod heading;
mod repeats;
mod rows;
#[cfg(test)]
mod tests;

use anyhow::Result;
use maze_core::Grid;
use maze_core::cli::{Limit, Text};
use maze_core::report::Kind;

use alphabet::Alphabet;

/// Reads the whole text as a board of `kind`, in which open cells are `true`.
pub fn read(text: &mut Text, kind: &'static Kind, limit: Limit) -> Result<Grid<bool>> {
    let alphabet = Alphabet::new(kind);
    let heading = heading::read(text, &alphabet)?;
    let Some(grid) = rows::read(text, &alphabet, &heading, limit)? else {
        let advice = alphabet.advice();
        return Err(match heading.first_title {
            Some(spot) => {
                text.fault_at(spot, format!("there are only titles, and no rows; {advice}"))
            }
            None => text.fault(format!("there are no rows; {advice}")),
        });
    };
    match heading.size {
        Some(size) if !size.agrees(grid.rows(), grid.cols()) => {
            let cause = size.disagreement(grid.rows(), grid.cols());
            Err(text.fault_at(size.spot, cause))
        }
        _ => Ok(grid),
    }
}
