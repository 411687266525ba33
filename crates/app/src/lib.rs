//! What the three programs and the grader share. It has no stable interface.
//!
//! [`assignments`] has the rules of each maze. A maze goes from [`input`] to a [`puzzle::Puzzle`],
//! through the search in `maze_core`, and to [`output`]. [`cli`] turns flags into a plan for that,
//! and carries it out.

pub mod assignments;
pub mod check;
pub mod cli;
pub mod escape;
pub mod input;
pub mod output;
pub mod puzzle;

/// Like `push`, but a lack of memory is an error.
pub fn try_push<T>(list: &mut Vec<T>, item: T) -> Result<(), maze_core::Error> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
