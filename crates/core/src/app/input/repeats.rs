//! The fast lane. Most of a large file repeats one shape, such as `0, ` or a whole short row,
//! with only the cells changing. What the reader has accepted once it can take in bulk.

use anyhow::Result;

use super::Source;
use super::alphabet::{Alphabet, Class};
use super::cells::Cells;

const BLOCK: usize = 32;

/// A longer row is quick enough cell by cell.
const LONGEST_PERIOD: usize = 512;

/// Takes whatever repeats the shape of the last `period` bytes, which hold `count` cells and end
/// at the start of a word. Returns the number of repeats. One more cell follows the last.
#[inline(always)]
pub fn take(source: &mut Source, cells: &mut Cells, period: usize, count: usize) -> Result<usize> {
    let (bytes, alphabet) = (source.back_by(period), cells.alphabet);
    if period > LONGEST_PERIOD || bytes.len() <= period + BLOCK || alphabet.has_space {
        return Ok(0);
    }
    // Near the end of a row nothing repeats, and a glance shows that.
    let is_plain = alphabet.is_plain();
    if !(0..BLOCK).fold(true, |all, at| {
        all & ((bytes[at] == bytes[period + at]) | is_plain(bytes[period + at]))
    }) {
        return Ok(0);
    }
    let Some(firsts) = first_bytes(&bytes[..period], count, alphabet) else { return Ok(0) };
    let times = count_repeats(bytes, period, &firsts, alphabet);
    cells.reserve(times * count, source)?;
    let repeats = &source.ahead(1)?[..times * period];
    if period == 2 {
        // The usual case, in a form that compiles to vector instructions.
        cells.extend(repeats.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
    } else {
        cells.extend(
            repeats.chunks(period).flat_map(|repeat| firsts.iter().map(|&first| repeat[first])),
        );
    }
    source.advance(times * period);
    Ok(times)
}

/// Where each of the `count` words of `shape` starts, if that byte alone tells its cell, as in
/// `1` and `1.000e+00`, and the quotes pair up.
#[inline(always)]
fn first_bytes(shape: &[u8], count: usize, alphabet: &Alphabet) -> Option<Vec<usize>> {
    let is_word = |at: usize| alphabet.class(shape[at]) == Class::Word;
    let is_told_by_first = |word: &[u8]| {
        let is_number =
            word.get(1) == Some(&b'.') && word[2..].iter().all(|byte| b"0eE+".contains(byte));
        alphabet.is_plain()(word[0]) && (word.len() == 1 || is_number && alphabet.are_digits())
    };
    let quotes = shape.iter().filter(|&&byte| alphabet.class(byte) == Class::Quote).count();
    (quotes % 2 == 0 && alphabet.words(shape).all(is_told_by_first))
        .then(|| {
            (0..shape.len()).filter(|&at| is_word(at) && (at == 0 || !is_word(at - 1))).collect()
        })
        .filter(|firsts: &Vec<usize>| firsts.len() == count)
}

#[inline(always)]
fn count_repeats(bytes: &[u8], period: usize, firsts: &[usize], alphabet: &Alphabet) -> usize {
    // For each byte of a block, wherever in the shape the block begins: may it change?
    let mut may_change = [false; LONGEST_PERIOD + BLOCK];
    for &first in firsts {
        (first..period + BLOCK).step_by(period).for_each(|at| may_change[at] = true);
    }
    let (is_plain, step, mut phase) = (alphabet.is_plain(), BLOCK % period, 0);
    let is_alike = |(earlier, later): &(&[u8; BLOCK], &[u8; BLOCK])| {
        let may_change = &may_change[phase..phase + BLOCK];
        phase = if phase + step < period { phase + step } else { phase + step - period };
        (0..BLOCK).fold(true, |all, at| {
            all & ((earlier[at] == later[at]) | may_change[at] & is_plain(later[at]))
        })
    };
    let blocks =
        bytes.as_chunks().0.iter().zip(bytes[period..].as_chunks().0).take_while(is_alike).count();
    (BLOCK * blocks).saturating_sub(1) / period
}
