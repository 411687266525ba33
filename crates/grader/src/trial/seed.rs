//! Finds whether a C or C++ program seeds its random number generator. If it does not, the student
//! gets the same board every time, although our own generator hides that.

use anyhow::Result;

use crate::run::{Invocation, Runner};
use crate::suite::{Case, FIRST_EASY, OwnBoards};

/// What `draws.c` writes to standard error, in front of the seed of the first number drawn.
const SIGN: &str = "maze-grader saw the seed ";

/// The clock gives the same seed for a whole second, but never one below this.
const LEAST_FROM_THE_CLOCK: u64 = 1_000_000_000;

/// A generator that gets no seed starts from a constant one, such as 1 for `rand`.
pub fn is_constant(runner: &Runner, own: &OwnBoards, invocation: &Invocation) -> Result<bool> {
    if invocation.program.built_by.is_none() {
        return Ok(false);
    }
    let invocation = Invocation { tells_its_seed: true, ..invocation.clone() };
    let [small, _] = own.easy_cases();
    let seed_in_run = |number: usize| {
        let errors =
            runner.run(&invocation, &Case { number, ..small.clone() }, "")?.error_text()?;
        anyhow::Ok(errors.lines().find_map(|line| line.strip_prefix(SIGN)?.parse::<u64>().ok()))
    };
    match seed_in_run(FIRST_EASY)? {
        Some(seed) if seed < LEAST_FROM_THE_CLOCK => Ok(seed_in_run(FIRST_EASY + 1)? == Some(seed)),
        _ => Ok(false),
    }
}
