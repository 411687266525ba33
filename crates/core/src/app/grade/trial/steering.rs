//! Finds how to make a program draw our boards.

use anyhow::Result;

use crate::app::grade::attempt::judge;
use crate::app::grade::habits::{Habits, Steering};
use crate::app::grade::run::Runner;
use crate::app::grade::suite::{Board, OwnBoards};

/// Runs the program with one number throughout, until one gives walls and one open cells.
/// Then it has to draw an easy board.
pub fn find(runner: &Runner, own: &OwnBoards, habits: &Habits) -> Result<Option<Steering>> {
    let Some(suite) = own.steered.as_ref().filter(|_| habits.way.program.has_our_rand) else {
        return Ok(None);
    };
    let probe = &suite.practice[0];
    let Board::Steered(wanted) = &probe.board else { return Ok(None) };
    let drawn = |draws: String| {
        let run = runner.run(&habits.way, probe, &draws)?;
        anyhow::Ok(judge(runner.exam, &habits.manner, probe, run)?.facts.open().cloned())
    };
    let (mut wall, mut open) = (None, None);
    // `steer.c` turns these into numbers. The middle cell is one that no program forces open.
    for draw in "0h123".chars() {
        let Some(board) = drawn(draw.to_string().repeat(wanted.cells().len()))? else { continue };
        (if board.cells()[board.cells().len() / 2] { &mut open } else { &mut wall })
            .get_or_insert(draw);
        if let (Some(wall), Some(open)) = (wall, open) {
            for skips_corners in [false, true] {
                let steering = Steering { wall, open, skips_corners };
                if drawn(steering.draws(wanted))?.as_ref() == Some(wanted) {
                    return Ok(Some(steering));
                }
            }
            break;
        }
    }
    Ok(None)
}
