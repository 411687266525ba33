//! Finds which of a moor's two symbols is land.

use anyhow::Result;

use super::draws::Uniform;
use crate::case_result::CaseResult;
use crate::judge::{OwnSymbols, OwnWords, SampleOutput, Style};
use crate::run::{Invocation, Run, Runner};
use crate::suite::{Case, OwnBoards, Sizes};

/// One of the two ways to read the symbols, and the program's answers if that is right.
struct Guess {
    symbols: OwnSymbols,
    words: OwnWords,
}

/// Has the program draw stripes, such as `ABAB` in every row. Those block the way whichever symbol
/// is land, so it says its no. The uniform board that got the same words is water.
///
/// Stripes across would give its yes, but a solver with a bug gets a no right more often.
pub fn find(
    runner: &Runner,
    own: &OwnBoards,
    invocation: &Invocation,
    sizes: Sizes,
    [first, second]: &[Uniform; 2],
) -> Result<OwnSymbols> {
    let suite = own.suite(sizes, false)?;
    let case = &suite.easy[0];
    let sample =
        |symbols: &OwnSymbols, run: &Run| read_as(runner, case, *symbols, run)?.sample_output();

    let (mut guesses, mut size) = (Vec::new(), (0, 0));
    for (land, water) in [(first, second), (second, first)] {
        let symbols = land.as_land(water);
        let (Some(open), Some(sealed)) =
            (sample(&symbols, &land.run)?, sample(&symbols, &water.run)?)
        else {
            return Ok(OwnSymbols::Ours);
        };
        // Boards that took no notice of our draws may give their yes and no the wrong way round.
        if !has_all_the_land_of(&open, &sealed) {
            return Ok(OwnSymbols::Ours);
        }
        size = (open.puzzle.maze.open().rows(), open.puzzle.maze.open().cols());
        guesses.push(Guess { symbols, words: OwnWords::learn(&open, Some(&sealed)) });
    }

    let mut may_be_right = [0, 1].map(|index| {
        let words = &guesses[index].words;
        words.knows_an_answer() && !words.is_swapped
    });
    for draws in stripes(first.draw, second.draw, size) {
        let run = runner.run(invocation, case, &draws)?;
        let sealed = |guess: &Guess| {
            let result = read_as(runner, case, guess.symbols, &run)?;
            if result.facts.has_path == Some(false) { result.sample_output() } else { Ok(None) }
        };
        // The program may have drawn something other than stripes.
        let (Some(first), Some(second)) = (sealed(&guesses[0])?, sealed(&guesses[1])?) else {
            continue;
        };
        for (index, SampleOutput { output, puzzle, .. }) in [first, second].iter().enumerate() {
            may_be_right[index] &= !guesses[index].words.said_in(output, puzzle).is_yes();
        }

        match may_be_right {
            [true, false] => return Ok(guesses[0].symbols),
            [false, true] => return Ok(guesses[1].symbols),
            _ => {}
        }
    }
    Ok(OwnSymbols::Ours)
}

/// The draws for stripes: for a program that fills its board by rows, and then by columns.
fn stripes(first: char, second: char, (rows, cols): (usize, usize)) -> Vec<String> {
    let (mut by_rows, mut by_columns) = (Vec::new(), Vec::new());
    // A program may have other words for a first column that is all water, so each symbol goes first.
    for pair in [[first, second], [second, first]] {
        let row: String = pair.iter().cycle().take(cols).collect();
        by_rows.push(row.repeat(rows));
        by_columns.push(row.chars().map(|draw| draw.to_string().repeat(rows)).collect());
    }
    [by_rows, by_columns].concat()
}

/// The open board need not be all land, since a program may set some cells without a draw.
fn has_all_the_land_of(open: &SampleOutput, sealed: &SampleOutput) -> bool {
    let [open, sealed] = [open, sealed].map(|sample| sample.puzzle.maze.open().cells());
    open.iter().zip(sealed).all(|(&is_land, &was_land)| is_land || !was_land)
}

/// Judges a run as if its board were in these symbols.
fn read_as(runner: &Runner, case: &Case, symbols: OwnSymbols, run: &Run) -> Result<CaseResult> {
    CaseResult::new(runner.exam, &Style::in_symbols(symbols), case, run.clone())
}
