use std::io::{self, Write};

use crate::Position;

const CAPACITY: usize = 1 << 16;

/// Ten digits and a separator.
const NUMBER_ROOM: usize = 11;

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
    pub(super) fn reserve(&mut self, length: usize) -> io::Result<&mut [u8]> {
        if self.used > CAPACITY - length {
            self.drain()?;
        }
        let start = self.used;
        self.used += length;
        Ok(&mut self.buffer[start..start + length])
    }

    /// Takes back the last `length` bytes of those just reserved.
    #[inline(always)]
    pub(super) fn give_back(&mut self, length: usize) {
        self.used -= length;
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
        let length = format_number(number, self.reserve(NUMBER_ROOM)?);
        self.give_back(NUMBER_ROOM - length);
        Ok(())
    }

    pub fn numbers(&mut self, numbers: &[u32], separator: u8) -> io::Result<()> {
        let Some((&last, others)) = numbers.split_last() else { return Ok(()) };
        for batch in others.chunks(256) {
            let room = self.reserve(NUMBER_ROOM * batch.len())?;
            let mut end = 0;
            for &number in batch {
                let slot = &mut room[end..end + NUMBER_ROOM];
                let length = format_number(number, slot);
                slot[length] = separator;
                end += length + 1;
            }
            let unused = room.len() - end;
            self.give_back(unused);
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

/// Writes `number` at the front of `room`, and returns its length. Eight digits are stored at
/// once, so the bytes after it may be overwritten.
#[inline(always)]
fn format_number(number: u32, room: &mut [u8]) -> usize {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    let eight_digits = |part: u32| {
        let [first, second] = [part / 10_000, part % 10_000].map(|half| FOUR_DIGITS[half as usize]);
        u64::from(first) | u64::from(second) << 32
    };
    let mut without_leading_zeros = |part: u32| {
        let digits = eight_digits(part);
        let zeros = (digits | 1 << 56).trailing_zeros() / 8;
        room[..8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
        8 - zeros as usize
    };
    if number < 100_000_000 {
        return without_leading_zeros(number);
    }
    let length = without_leading_zeros(number / 100_000_000);
    let rest = eight_digits(number % 100_000_000) | ZEROS;
    room[length..length + 8].copy_from_slice(&rest.to_le_bytes());
    length + 8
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
