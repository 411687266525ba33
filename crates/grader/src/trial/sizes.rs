//! Finds what a program makes of the sizes that it is given.

use anyhow::Result;

use crate::judge::OwnSymbols;
use crate::judge::read::own_board;
use crate::run::{Invocation, Run, Runner};
use crate::suite::{MAX_SIDE, OwnBoards, Sizes};

/// Asks for a wide board, and compares it with the square one that the program drew in `small_run`.
/// Also returns whether it wants the number of columns first.
pub fn find(
    runner: &Runner,
    own: &OwnBoards,
    invocation: &Invocation,
    symbols: &OwnSymbols,
    small_run: &Run,
) -> Result<(Sizes, bool)> {
    let symbols = symbols.or(&own.kind().symbols);
    let printed = |run: &Run, asked: (usize, usize)| {
        let text = run.text()?;
        anyhow::Ok(
            own_board::Blocks::read(&text, &symbols)?
                .board(Some(asked))?
                .map(|it| own_board::shape(&it)),
        )
    };
    let ([small, (rows, cols)], [_, wide_case]) = (own.easy_sizes(), own.easy_cases());
    let wide_run = runner.run(invocation, &wide_case, "")?;
    let drawn = match printed(&wide_run, (rows, cols))? {
        Some(drawn) if drawn == (cols, rows) && rows != cols => return Ok((Sizes::AsAsked, true)),
        Some(drawn) if drawn != (rows, cols) => drawn,
        // It drew what was asked for, or nothing that can be read.
        _ => return Ok((Sizes::AsAsked, false)),
    };
    // A single row or column may be a banner.
    let may_be_a_board = [drawn.0, drawn.1].iter().all(|side| (2..=MAX_SIDE).contains(side));
    let sizes = if may_be_a_board && printed(small_run, small)? == Some(drawn) {
        Sizes::Fixed(drawn)
    } else if drawn == (rows, rows) {
        Sizes::Square
    } else {
        Sizes::AsAsked
    };
    // The start or the goal may lie outside the program's board.
    Ok((if own.suite(sizes, false).is_ok() { sizes } else { Sizes::AsAsked }, false))
}
