//! Finds what a program makes of our *draws*: the random numbers that it gets from our generator.

use anyhow::Result;
use maze_app::puzzle::Role;

use super::habits::Steering;
use crate::judge::{OwnSymbols, shows_the_board};
use crate::run::{Invocation, Run, Runner};
use crate::suite::{Case, FIRST_EASY, MAX_SIDE, OwnBoards, Sizes};

/// What the generators in `compile/draws/` know: the lowest number, a high one, and three between.
const LOWEST: char = '0';
const OTHERS: [char; 4] = ['h', '1', '2', '3'];

/// A run with one draw throughout, and the symbol that fills its board.
pub struct Uniform {
    pub draw: char,
    pub symbol: char,
    pub run: Run,
}

impl Uniform {
    pub fn as_land(&self, water: &Self) -> OwnSymbols {
        OwnSymbols::Learnt { open: self.symbol, blocked: water.symbol }
    }
}

/// Runs the program with one draw throughout, until two draws give two different boards.
pub fn uniform_boards(
    runner: &Runner,
    own: &OwnBoards,
    invocation: &Invocation,
) -> Result<Option<[Uniform; 2]>> {
    if !own.can_steer || !invocation.program.has_our_draws {
        return Ok(None);
    }
    let [small, _] = own.easy_cases();
    let throughout =
        |draw: char| runner.run(invocation, &small, &draw.to_string().repeat(MAX_SIDE * MAX_SIDE));
    let lowest = throughout(LOWEST)?;
    for draw in OTHERS {
        let run = throughout(draw)?;
        if let Some([first, symbol]) = two_symbols(&lowest.text()?, &run.text()?) {
            let lowest = Uniform { draw: LOWEST, symbol: first, run: lowest };
            return Ok(Some([lowest, Uniform { draw, symbol, run }]));
        }
    }
    Ok(None)
}

/// The symbol that one output has wherever the other has another, in two lines running. Labels,
/// frames and banners are the same in both, so they drop out.
fn two_symbols(first: &str, second: &str) -> Option<[char; 2]> {
    let only_difference = |(first, second): (&str, &str)| {
        let mut differences = first.chars().zip(second.chars()).filter(|(a, b)| a != b);
        let pair = differences.next()?;
        differences.all(|other| other == pair).then_some(pair)
    };
    let pairs: Vec<_> = first.lines().zip(second.lines()).filter_map(only_difference).collect();
    pairs.windows(2).find(|two| two[0] == two[1]).map(|two| two[0].into())
}

/// The steering by which the program draws our easy boards, if there is one.
pub fn steering(
    runner: &Runner,
    own: &OwnBoards,
    invocation: &Invocation,
    sizes: Sizes,
    own_symbols: OwnSymbols,
    uniform: &[Uniform; 2],
) -> Result<Option<Steering>> {
    let symbols = own_symbols.or(&own.kind().symbols);
    let draw_for = |role: Role| {
        uniform.iter().find(|board| symbols.role(board.symbol) == Some(role)).map(|it| it.draw)
    };
    let (Some(wall), Some(open)) = (draw_for(Role::Blocked), draw_for(Role::Open)) else {
        return Ok(None);
    };
    // At the program's own size, the rules may allow no board.
    let Ok(suite) = own.suite(sizes, true) else { return Ok(None) };
    let (Some(small), Some(wide)) = (suite.easy.first(), suite.easy.last()) else {
        return Ok(None);
    };
    // Whether the board that the program prints is the case's. `None` if it prints none.
    let prints_our_board = |steering: Steering, case: &Case| {
        let Some(wanted) = case.steered_board() else { return Ok(None) };
        let run = runner.run(invocation, case, &steering.draws(wanted))?;
        shows_the_board(&run.text()?, &symbols, wanted)
    };

    for skips_corners in [false, true] {
        let steering = Steering { wall, open, skips_corners };
        // A small board may match by luck, so the wide one must agree, if the program gets to show it.
        if prints_our_board(steering, small)? == Some(true)
            && prints_our_board(steering, wide)? != Some(false)
        {
            return Ok(Some(steering));
        }
    }
    Ok(None)
}

/// Whether one seed of ours gives the same output again, and another gives another. A program may
/// take its numbers from the clock, or from a generator that we do not know.
pub fn follows_our_seed(runner: &Runner, own: &OwnBoards, invocation: &Invocation) -> Result<bool> {
    if !invocation.program.has_our_draws {
        return Ok(false);
    }
    let [_, wide] = own.easy_cases();
    let output = |number: usize| {
        anyhow::Ok(runner.run(invocation, &Case { number, ..wide.clone() }, "")?.output)
    };
    let first = output(FIRST_EASY)?;
    Ok(first == output(FIRST_EASY)? && first != output(FIRST_EASY + 1)?)
}
