//! Finds how a program wants to be given its sizes.

use anyhow::Result;

use super::candidate::Candidate;
use super::habits::{BoardHabits, Setup};
use crate::compile::Program;
use crate::run::{Invocation, Runner, SizeInput};

/// The program with the input on which it does best, the earliest on a tie.
pub fn find(runner: &Runner, program: &Program) -> Result<Candidate> {
    let (exam, case) = (runner.exam, &runner.exam.suites.usual.easy[0]);
    let invocation = |size_input: SizeInput| Invocation {
        program: program.clone(),
        size_input,
        ..Invocation::default()
    };
    let try_out = |size_input: SizeInput| {
        let setup = Setup {
            invocation: invocation(size_input),
            board_habits: BoardHabits::default(),
            ending: None,
        };
        Candidate::try_out(runner, setup)
    };

    let mut best = try_out(SizeInput::OneLine)?;
    let mut tried = vec![best.setup.invocation.typed(exam, case, "")];
    for size_input in SizeInput::TYPED {
        let typed = invocation(size_input).typed(exam, case, "");
        if best.took_its_input() || tried.contains(&typed) {
            continue;
        }
        tried.push(typed);
        let other = try_out(size_input)?;
        if other.rank() > best.rank() {
            best = other;
        }
    }

    // A program that takes arguments may well get on without them, at a size of its own.
    let has_sizes = !best.setup.invocation.sizes(exam, case).is_empty();
    if has_sizes && case.input.is_none() && !best.first.verdict.ok() {
        let with = try_out(SizeInput::Arguments)?;
        // One that crashes on its size does better with none, and yet takes no arguments.
        if with.rank() > best.rank() && !with.prints_the_same_as(&try_out(SizeInput::Nothing)?) {
            best = with;
        }
    }
    Ok(best)
}
