//! The one way in for all input: a window that slides over the decoded text.
//!
//! A reader looks [`ahead`](Source::ahead) and [`advance`](Source::advance)s. It never holds a
//! whole line, which can be a gigabyte long, and it need not count lines and columns.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::decode::{Decoder, Stop};
use super::fault::CONTEXT;
use super::{Fault, Spot};

/// How far behind the cursor a fault can still be placed.
const HISTORY: usize = 1024;

/// Lines of a file, counted from 1, both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineRange {
    pub first: usize,
    pub last: Option<usize>,
}

pub struct Source {
    name: String,
    decoder: Decoder,
    window: Vec<u8>,
    cursor: usize,
    /// How many bytes have left the window.
    dropped: usize,
    /// The line and column at which the window starts.
    origin: (usize, usize),
    /// Set once the window reaches the end of the text, or a fault in its bytes.
    end: Option<Result<(), Stop>>,
    /// How many more line ends may be decoded, if the text is to end early.
    lines_left: Option<usize>,
    line_range: Option<LineRange>,
    notes: Vec<String>,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self::new("<stdin>", io::stdin()));
        }
        let name = path.display().to_string();
        ensure!(!path.is_dir(), "cannot open {name}: it is a directory; name a file in it");
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        Ok(Self::decoding(name, Decoder::new(Box::new(file), length)))
    }

    pub fn new(name: &str, source: impl Read + 'static) -> Self {
        Self::decoding(name.into(), Decoder::new(Box::new(source), 0))
    }

    fn decoding(name: String, decoder: Decoder) -> Self {
        Self {
            name,
            decoder,
            window: Vec::new(),
            cursor: 0,
            dropped: 0,
            origin: (1, 1),
            end: None,
            lines_left: None,
            line_range: None,
            notes: Vec::new(),
        }
    }

    /// Makes a byte order mark, UTF-16 and a no-break space faults.
    pub fn strict(mut self) -> Self {
        self.decoder.strict = true;
        self
    }

    /// Leaves only these lines to be read. Faults keep the file's own line numbers.
    pub fn keep_lines(&mut self, range @ LineRange { first, last }: LineRange) -> Result<()> {
        (self.line_range, self.lines_left) = (Some(range), last);
        let mut line = 1;
        while line < first && self.peek()?.is_some() {
            let ahead = self.ahead(1)?;
            let ends = ahead.iter().take_while(|&&byte| {
                let is_skipped = line < first;
                line += usize::from(is_skipped && byte == b'\n');
                is_skipped
            });
            let length = ends.count();
            self.advance(length);
        }
        let is_there = first == 1 || self.peek()?.is_some();
        ensure!(is_there, "--lines starts at line {first}, but {} ends before it", self.name);
        Ok(())
    }

    /// The whole lines among the next `wanted` bytes. A fault in them is left for the reader.
    pub fn sample(&mut self, wanted: usize) -> String {
        let _ = self.ahead(wanted + 1);
        let rest = &self.window[self.cursor..];
        let whole_lines =
            |start: &[u8]| start.iter().rposition(|&byte| byte == b'\n').unwrap_or(wanted);
        let length = if rest.len() > wanted { whole_lines(&rest[..wanted]) } else { rest.len() };
        str::from_utf8(&rest[..length])
            .or_else(|cut| str::from_utf8(&rest[..cut.valid_up_to()]))
            .unwrap_or_default()
            .into()
    }

    pub fn line_range(&self) -> Option<LineRange> {
        self.line_range
    }

    pub fn is_strict(&self) -> bool {
        self.decoder.strict
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text from the cursor on: at least `wanted` bytes, unless it ends sooner.
    #[inline(always)]
    pub fn ahead(&mut self, wanted: usize) -> Result<&[u8]> {
        if self.window.len() - self.cursor < wanted {
            self.fill(wanted)?;
        }
        Ok(&self.window[self.cursor..])
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Result<Option<u8>> {
        Ok(self.ahead(1)?.first().copied())
    }

    #[inline(always)]
    pub fn peek_char(&mut self) -> Result<Option<char>> {
        Ok(match *self.ahead(1)? {
            [byte, ..] if byte.is_ascii() => Some(byte.into()),
            // The decoder adds only whole characters.
            ref ahead => String::from_utf8_lossy(&ahead[..ahead.len().min(4)]).chars().next(),
        })
    }

    /// The text from `count` bytes behind the cursor on; empty if the window has lost that.
    #[inline]
    pub fn back_by(&self, count: usize) -> &[u8] {
        self.cursor.checked_sub(count).map_or(&[], |start| &self.window[start..])
    }

    /// The number of bytes passed.
    #[inline]
    pub fn offset(&self) -> usize {
        self.dropped + self.cursor
    }

    /// Passes `count` of the bytes that `ahead` gave.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.cursor += count;
    }

    /// Passes all bytes that pass `test`, and counts them.
    #[inline(always)]
    pub fn skip(&mut self, test: impl Fn(u8) -> bool) -> Result<usize> {
        let mut total = 0;
        loop {
            let ahead = self.ahead(1)?;
            let (count, available) = (leading(ahead, |&byte| test(byte)), ahead.len());
            self.advance(count);
            total += count;
            if count < available || count == 0 {
                return Ok(total);
            }
        }
    }

    /// The place `back` bytes behind the cursor, or as near to it as the window reaches.
    pub fn spot(&mut self, back: usize) -> Spot {
        // A fault further on only shortens the quotation.
        let _ = self.ahead(CONTEXT);
        self.spot_at(self.cursor.saturating_sub(back))
    }

    /// An error at the cursor.
    #[cold]
    pub fn fault(&mut self, cause: impl Into<String>) -> anyhow::Error {
        let spot = self.spot(0);
        self.fault_at(spot, cause)
    }

    pub fn fault_at(&self, spot: Spot, cause: impl Into<String>) -> anyhow::Error {
        Fault { file: self.name.as_str().into(), spot, cause: cause.into(), help: None }.into()
    }

    /// Keeps a remark on something that the reader made allowance for.
    pub fn note_at(&mut self, spot: &Spot, remark: &str) {
        self.notes.push(format!("{}:{}:{}: {remark}", self.name, spot.line, spot.column));
    }

    /// The remarks, to be shown once the whole text has been read without an error.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    #[cold]
    fn fill(&mut self, wanted: usize) -> Result<()> {
        if self.end.is_none() {
            let passed = self.cursor.saturating_sub(HISTORY);
            self.origin = self.place_of(passed);
            self.window.drain(..passed);
            self.cursor -= passed;
            self.dropped += passed;
        }
        while self.window.len() - self.cursor < wanted {
            match &self.end {
                Some(Ok(())) => break,
                Some(Err(Stop::Fault(cause))) => {
                    return Err(self.fault_at(self.spot_at(self.window.len()), cause));
                }
                Some(Err(Stop::Failed(error))) => bail!("cannot read {}: {error}", self.name),
                None => self.decode_more(),
            }
        }
        Ok(())
    }

    fn decode_more(&mut self) {
        let old_length = self.window.len();
        match self.decoder.decode_into(&mut self.window) {
            Ok(true) => {}
            last => self.end = Some(last.map(drop)),
        }
        let Some(lines_left) = &mut self.lines_left else { return };
        let last_line_end = self.window[old_length..].iter().position(|&byte| {
            *lines_left -= usize::from(byte == b'\n');
            *lines_left == 0
        });
        if let Some(index) = last_line_end {
            self.window.truncate(old_length + index + 1);
            self.end = Some(Ok(()));
        }
    }

    fn place_of(&self, index: usize) -> (usize, usize) {
        let passed = &self.window[..index];
        let characters = |bytes: &[u8]| tally(bytes, |byte| byte as i8 >= -64);
        let (line, column) = self.origin;
        match tally(passed, |byte| byte == b'\n') {
            0 => (line, column + characters(passed)),
            lines => (line + lines, 1 + characters(last_line(passed))),
        }
    }

    fn spot_at(&self, index: usize) -> Spot {
        let (line, column) = self.place_of(index);
        let before = last_line(&self.window[index.saturating_sub(CONTEXT)..index]);
        let after = &self.window[index..self.window.len().min(index + CONTEXT)];
        let after = &after[..leading(after, |&byte| byte != b'\n')];
        Spot::new(line, column, &String::from_utf8_lossy(before), &String::from_utf8_lossy(after))
    }
}

fn last_line(bytes: &[u8]) -> &[u8] {
    bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or(bytes)
}

/// How many items at the front pass `test`. Long runs are tested a block at a time, which
/// compiles to vector instructions if `test` has no branch: write it with `&` and `|`.
#[inline(always)]
pub fn leading<T>(items: &[T], test: impl Fn(&T) -> bool) -> usize {
    const BLOCK: usize = 64;
    let one_by_one =
        |items: &[T], most: usize| items.iter().take(most).take_while(|item| test(item)).count();
    let mut count = one_by_one(items, 8);
    if count == 8 {
        let blocks = items.as_chunks::<BLOCK>().0.iter();
        count = BLOCK
            * blocks
                .take_while(|block| block.iter().fold(true, |all, item| all & test(item)))
                .count();
        count += one_by_one(&items[count..], BLOCK);
    }
    count
}

/// How many bytes pass `test`. Sums that fit a byte compile to vector instructions.
fn tally(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let in_block =
        |block: &[u8]| block.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(test(byte).into()));
    bytes.chunks(192).map(|block| usize::from(in_block(block))).sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Gives its bytes a few at a time, as a pipe may.
    struct Drip(io::Cursor<Vec<u8>>, usize);

    impl Read for Drip {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn text_and_places_survive_any_encoding_and_any_size_of_read(
            plain in "[a é€😀\n]{0,1500}",
            line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
            encoding in 0..4,
            drip in 1..9_usize,
        ) {
            let saved = plain.replace('\n', line_end).replacen(' ', "\u{a0}", 3);
            let marked = format!("\u{feff}{saved}");
            let bytes = match encoding {
                0 => saved.into_bytes(),
                1 => marked.into_bytes(),
                2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            };
            let mut text = Source::new("test", Drip(io::Cursor::new(bytes), drip));
            let mut read = Vec::new();
            while let Some(byte) = text.peek().unwrap() {
                read.push(byte);
                text.advance(1);
            }
            prop_assert_eq!(&read, plain.as_bytes());
            let (spot, lines) = (text.spot(0), plain.split('\n').collect::<Vec<_>>());
            prop_assert_eq!(spot.line, lines.len());
            prop_assert_eq!(spot.column, lines[lines.len() - 1].chars().count() + 1);
        }
    }
}
