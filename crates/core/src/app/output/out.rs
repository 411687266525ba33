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
        let length = digits_in(number);
        format_number(number, length, self.reserve(NUMBER_ROOM)?);
        self.give_back(NUMBER_ROOM - length);
        Ok(())
    }

    /// Writes numbers with spaces between.
    pub fn numbers(&mut self, numbers: &[u32]) -> io::Result<()> {
        let Some((&last, others)) = numbers.split_last() else { return Ok(()) };
        // Neighbours are mostly equally long. Working that out only when it changes lets the
        // processor start on a number before it has finished the one before.
        let (mut length, mut equally_long) = (1, 0..10);
        for batch in others.chunks(256) {
            let room = self.reserve(NUMBER_ROOM * batch.len())?;
            let mut end = 0;
            for &number in batch {
                if !equally_long.contains(&u64::from(number)) {
                    length = digits_in(number);
                    equally_long = 10_u64.pow(length as u32 - 1)..10_u64.pow(length as u32);
                }
                let slot = &mut room[end..end + NUMBER_ROOM];
                format_number(number, length, slot);
                slot[length] = b' ';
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
    fn write_in_pieces(&mut self, bytes: &[u8]) -> io::Result<()> {
        bytes.chunks(CAPACITY).try_for_each(|piece| self.write(piece).map(drop))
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

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(room) = self.buffer.get_mut(self.used..self.used + bytes.len()) {
            room.copy_from_slice(bytes);
            self.used += bytes.len();
            return Ok(());
        }
        self.write_in_pieces(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.sink.flush().map_err(failed_write)
    }
}

fn failed_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

#[inline(always)]
fn digits_in(number: u32) -> usize {
    (1..10).find(|&length| number < 10_u32.pow(length)).unwrap_or(10) as usize
}

/// Writes the `length` digits of `number` at the front of `room`. Eight are stored at once, so
/// the bytes after them may be overwritten.
#[inline(always)]
fn format_number(number: u32, length: usize, room: &mut [u8]) {
    let last_digits = |part: u32, count: usize| {
        let [first, second] = [part / 10_000, part % 10_000].map(|half| FOUR_DIGITS[half as usize]);
        ((u64::from(first) | u64::from(second) << 32) >> (8 * (8 - count))).to_le_bytes()
    };
    if number < 100_000_000 {
        room[..8].copy_from_slice(&last_digits(number, length));
    } else {
        room[..8].copy_from_slice(&last_digits(number / 100_000_000, length - 8));
        room[length - 8..length].copy_from_slice(&last_digits(number % 100_000_000, 8));
    }
}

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

    #[test]
    fn a_list_may_change_its_numbers_length_at_every_step() {
        let round = (0..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power)]);
        let numbers: Vec<u32> = round.chain([u32::MAX]).collect();
        let list: Vec<u32> =
            numbers.iter().flat_map(|&a| numbers.iter().flat_map(move |&b| [a, b])).collect();
        let mut written = Vec::new();
        let mut out = Out::new(&mut written);
        out.numbers(&list).unwrap();
        out.flush().unwrap();
        let expected: Vec<String> = list.iter().map(u32::to_string).collect();
        assert!(written == expected.join(" ").as_bytes());
    }
}
