//! Writes long lists of numbers. With itoa alone, `spiral 12` takes about twice as long.

use std::io::{self, Write};

use maze_app::output::Out;

const BATCH: usize = 256;

/// The digits of 0000 to 9999, one to a byte, the first in the lowest.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        let digits = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        table[n as usize] = digits | u32::from_le_bytes(*b"0000");
        n += 1;
    }
    table
};

/// Writes each number after a space. None may be 0.
pub fn write_spaced(out: &mut Out, numbers: &[u32]) -> io::Result<()> {
    let mut text = [b' '; 9 * BATCH];
    for batch in numbers.chunks(BATCH) {
        let length = batch[0].ilog10() + 1;
        let equally_long = 10_u32.pow(length - 1)..10_u32.pow(length.min(8));
        // The plain way. The quick one below needs numbers of one length.
        if !batch.iter().fold(true, |all, number| all & equally_long.contains(number)) {
            batch.iter().try_for_each(|&number| out.put(" ").and(out.number(number)))?;
            continue;
        }
        let width = 1 + length as usize;
        for (index, &number) in batch.iter().enumerate() {
            let [high, low] = [number / 10_000, number % 10_000]
                .map(|half| u64::from(FOUR_DIGITS[half as usize]));
            // All eight bytes are stored, and the next number overwrites those too many.
            let digits = (high | low << 32) >> (8 * (8 - length));
            let slot = &mut text[index * width..][..9];
            slot[0] = b' ';
            slot[1..].copy_from_slice(&digits.to_le_bytes());
        }
        out.write_all(&text[..batch.len() * width])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_out_as_the_standard_library_writes_them() {
        let round = (1..9).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power), 1]);
        let numbers: Vec<u32> = round.chain(1..200_000).chain((1..1 << 28).step_by(997)).collect();
        let mut written = Vec::new();
        write_spaced(&mut Out::new(&mut written), &numbers).unwrap();
        let expected: String = numbers.iter().map(|number| format!(" {number}")).collect();
        assert!(written == expected.as_bytes());
    }
}
