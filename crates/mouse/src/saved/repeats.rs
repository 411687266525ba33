//! The fast lane. Most of a large file repeats one shape, such as `0, ` or a whole short row,
//! with only the cells changing. What the reader has accepted once it can take in bulk.

use super::alphabet::{Alphabet, Class};

const BLOCK: usize = 32;

/// A longer row is quick enough cell by cell.
const LONGEST_PERIOD: usize = 512;

/// How often the first `period` bytes repeat, with one more cell after the last repeat.
/// Zero unless their words are just `cells` cells of one character, and their quotes pair up.
#[inline(always)]
pub fn count(bytes: &[u8], period: usize, cells: usize, alphabet: &Alphabet) -> usize {
    let is_cell = alphabet.is_cell();
    let Some((shape, rest)) = bytes.split_at_checked(period).filter(|_| period <= LONGEST_PERIOD)
    else {
        return 0;
    };
    let of_class = |class: Class| shape.iter().filter(move |&&byte| alphabet.class(byte) == class);
    if !of_class(Class::Word).all(|&byte| is_cell(byte))
        || of_class(Class::Word).count() != cells
        || of_class(Class::Quote).count() % 2 == 1
    {
        return 0;
    }
    let is_alike = |(earlier, later): &(&[u8; BLOCK], &[u8; BLOCK])| {
        (0..BLOCK).fold(true, |all, at| {
            all & ((earlier[at] == later[at]) | is_cell(earlier[at]) & is_cell(later[at]))
        })
    };
    let blocks = bytes.as_chunks().0.iter().zip(rest.as_chunks().0).take_while(is_alike).count();
    if blocks == 0 { 0 } else { (BLOCK * blocks - 1) / period }
}

/// Adds the cells among `bytes`, which are whole repeats.
pub fn take(bytes: &[u8], period: usize, alphabet: &Alphabet, cells: &mut Vec<bool>) {
    let (is_cell, open) = (alphabet.is_cell(), alphabet.open);
    if period == 2 {
        // The usual case, in a form that compiles to vector instructions.
        cells
            .extend(bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair) as u8 == open));
    } else {
        cells.extend(bytes.iter().filter(|&&byte| is_cell(byte)).map(|&byte| byte == open));
    }
}
