//! What the three programs share. It is no part of the library's stable interface.
//!
//! Each module uses only those after it: `cli`, `grade`, `judge`, `output` and `input`, `puzzle`.

pub mod cli;
pub mod escape;
pub mod grade;
pub mod input;
pub mod judge;
pub mod output;
pub mod puzzle;

/// Like `push`, but a lack of memory is an error.
pub fn try_push<T>(list: &mut Vec<T>, item: T) -> Result<(), crate::Error> {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
