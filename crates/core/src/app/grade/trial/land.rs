//! Finds which of a moor's two symbols is land.

use anyhow::Result;

use super::FIRST_RUN;
use super::draws::Uniform;
use crate::app::grade::attempt::judge;
use crate::app::grade::habits::Habits;
use crate::app::grade::run::{Run, Runner};
use crate::app::grade::suite::{Case, OwnBoards};
use crate::app::judge::{Lesson, Manner, OwnSymbols, OwnWords};

/// One of the two ways to read the symbols, and the program's answers if that is right.
struct Reading {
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
    habits: &Habits,
    [first, second]: &[Uniform; 2],
) -> Result<OwnSymbols> {
    let suite = own.suite(habits.sizes, false)?;
    let case = &suite.practice[0];
    let lesson = |symbols: &OwnSymbols, run: &Run| read_as(runner, case, symbols, run);

    let (mut readings, mut size) = (Vec::new(), (0, 0));
    for (land, water) in [(first, second), (second, first)] {
        let symbols = land.as_land(water);
        let (Some(open), Some(sealed)) =
            (lesson(&symbols, &land.run)?, lesson(&symbols, &water.run)?)
        else {
            return Ok(OwnSymbols::Ours);
        };
        size = (open.puzzle.maze.open().rows(), open.puzzle.maze.open().cols());
        readings.push(Reading { symbols, words: OwnWords::learn(&open, Some(&sealed)) });
    }

    let mut may_be_right = [0, 1].map(|index| readings[index].words.knows_an_answer());
    // A program may have other words for a first column that is all water, so each symbol goes first.
    for draws in [[first.draw, second.draw], [second.draw, first.draw]] {
        let row: String = draws.iter().cycle().take(size.1).collect();
        let run = runner.run(&habits.way, case, &row.repeat(size.0), FIRST_RUN)?;
        let has_path = |reading: &Reading| {
            let judged = judge(runner.exam, &manner(&reading.symbols), case, run.clone())?;
            anyhow::Ok(judged.facts.has_path)
        };
        let (Some(has_path), Some(by_the_other)) =
            (has_path(&readings[0])?, has_path(&readings[1])?)
        else {
            continue;
        };
        // The program has drawn something other than stripes.
        if has_path != by_the_other {
            continue;
        }
        for (reading, may_be_right) in readings.iter().zip(&mut may_be_right) {
            *may_be_right &= !reading.words.contradict(has_path, &run.text()?);
        }
        match may_be_right {
            [true, false] => return Ok(readings[0].symbols),
            [false, true] => return Ok(readings[1].symbols),
            _ => {}
        }
    }
    Ok(OwnSymbols::Ours)
}

fn manner(symbols: &OwnSymbols) -> Manner {
    Manner { symbols: *symbols, ..Manner::default() }
}

/// What a run teaches if its board is in these symbols; `None` if it has no such board.
fn read_as(
    runner: &Runner,
    case: &Case,
    symbols: &OwnSymbols,
    run: &Run,
) -> Result<Option<Lesson>> {
    judge(runner.exam, &manner(symbols), case, run.clone())?.lesson()
}
