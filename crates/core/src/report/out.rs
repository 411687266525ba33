use std::io::{self, Write};

use crate::Position;

const CAPACITY: usize = 1 << 16;

/// A buffered writer that formats numbers in place, several times as fast as `write!`.
///
/// Dropping it discards what has not been flushed.
pub struct Out<'a> {
    sink: &'a mut dyn Write,
    buffer: Box<[u8; CAPACITY]>,
    used: usize,
}

impl<'a> Out<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self { sink, buffer: Box::new([0; CAPACITY]), used: 0 }
    }

    /// The next `length` bytes of output, a few thousand at most, for the caller to fill.
    #[inline(always)]
    pub fn reserve(&mut self, length: usize) -> io::Result<&mut [u8]> {
        if self.used > CAPACITY - length {
            self.drain()?;
        }
        let start = self.used;
        self.used += length;
        Ok(&mut self.buffer[start..start + length])
    }

    /// Writes a short text.
    #[inline(always)]
    pub fn put(&mut self, text: &str) -> io::Result<()> {
        self.reserve(text.len())?.copy_from_slice(text.as_bytes());
        Ok(())
    }

    #[inline]
    pub fn spaces(&mut self, mut count: usize) -> io::Result<()> {
        while count > 0 {
            let piece = count.min(4096);
            self.reserve(piece)?.fill(b' ');
            count -= piece;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn number(&mut self, number: u32) -> io::Result<()> {
        let (high, low) = (number / 100_000_000, number % 100_000_000);
        if high == 0 {
            return self.digits(low, 1);
        }
        self.digits(high, 1)?;
        self.digits(low, 8)
    }

    pub fn numbers(&mut self, numbers: &[u32], separator: u8) -> io::Result<()> {
        let Some((&last, others)) = numbers.split_last() else { return Ok(()) };
        for &number in others {
            self.number(number)?;
            self.reserve(1)?[0] = separator;
        }
        self.number(last)
    }

    /// Writes a position as `row,col`.
    #[inline(always)]
    pub fn pair(&mut self, at: Position) -> io::Result<()> {
        self.signed(at.row)?;
        self.put(",")?;
        self.signed(at.col)
    }

    #[inline(always)]
    fn signed(&mut self, number: i32) -> io::Result<()> {
        if number < 0 {
            self.put("-")?;
        }
        self.number(number.unsigned_abs())
    }

    /// Writes a number below 10^8 with `at_least` so many digits. All eight are stored at
    /// once, and the room that the leading zeros would take is given back.
    #[inline(always)]
    fn digits(&mut self, number: u32, at_least: u32) -> io::Result<()> {
        let half = |part: u32| u64::from(FOUR_DIGITS[part as usize % 10_000]);
        let digits = half(number / 10_000) | half(number) << 32;
        let zeros = (digits | 1 << (64 - 8 * at_least)).trailing_zeros() / 8;
        let text = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros);
        self.reserve(8)?.copy_from_slice(&text.to_le_bytes());
        self.used -= zeros as usize;
        Ok(())
    }

    #[cold]
    fn drain(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.sink.write_all(&self.buffer[..used]).map_err(failed_write)
    }
}

impl Write for Out<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = &bytes[..bytes.len().min(CAPACITY)];
        self.reserve(piece.len())?.copy_from_slice(piece);
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.sink.flush().map_err(failed_write)
    }
}

fn failed_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

/// The digits of 0000 to 9999, one to a byte, the first in the lowest.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_out_as_the_standard_library_writes_them() {
        let round = (0..10).flat_map(|power| [-1, 0, 1].map(|off| 10_i32.pow(power) + off));
        let numbers = round.chain(0..20_000).chain((0..=i32::MAX).step_by(99_991));
        let (mut written, mut expected) = (Vec::new(), String::new());
        let mut out = Out::new(&mut written);
        for number in numbers.chain([i32::MAX]) {
            out.pair(Position::new(number, -number)).unwrap();
            expected += &format!("{number},{}", -number);
        }
        out.flush().unwrap();
        assert!(written == expected.as_bytes());
    }
}
