//! A whole file as text, with `\n` line ends and plain spaces.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, WINDOWS_1252};
use maze_core::Error;

use super::fault::{Fault, Spot};

const MAX_BYTES: u64 = 1 << 30;

pub(super) const ZERO_BYTE: &str =
    "a zero byte: this is binary data, or UTF-16 with no byte order mark; save it as plain text";

pub(super) const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

/// Lines of a file, counted from 1, both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineRange {
    pub first: usize,
    pub last: Option<usize>,
}

pub struct Source {
    pub name: String,
    whole: String,
    /// The bytes of `whole` that are to be read, and the lines that chose them.
    kept: Range<usize>,
    pub line_range: Option<LineRange>,
    /// Whether to refuse what a student's own program could not read, such as a byte order mark.
    pub(super) is_strict: bool,
}

impl Source {
    /// Reads a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, bytes) = read(path)?;
        Self::new(&name, bytes)
    }

    /// The same, but a byte order mark is a fault, and a no-break space stays what it is.
    pub fn open_strictly(path: &Path) -> Result<Self> {
        let (name, bytes) = read(path)?;
        if let Some((encoding, _)) = Encoding::for_bom(&bytes) {
            let encoding = encoding.name();
            let cause = format!(
                "the file is {encoding} with a byte order mark; save it as ASCII, or UTF-8 without BOM"
            );
            return Err(Fault::at_the_top(&name, cause).into());
        }
        Self::decoded(&name, bytes, true)
    }

    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Self> {
        Self::decoded(name, bytes.into(), false)
    }

    fn decoded(name: &str, bytes: Vec<u8>, is_strict: bool) -> Result<Self> {
        let spaces: &[char] = if is_strict { &[] } else { &NO_BREAK_SPACES };
        let whole = decode(bytes).and_then(|text| plain(text, spaces)).context(name.to_string())?;
        let kept = whole.len() - whole.trim_start_matches('\u{feff}').len()..whole.len();
        Ok(Self { name: name.into(), whole, kept, line_range: None, is_strict })
    }

    /// Leaves only these lines to be read. Faults keep the file's own line numbers.
    pub fn keep_lines(&mut self, range @ LineRange { first, last }: LineRange) -> Result<()> {
        let end_of = |lines: usize| {
            let lines = self.text().split_inclusive('\n').take(lines);
            self.kept.start + lines.map(str::len).sum::<usize>()
        };
        let kept = end_of(first - 1)..last.map_or(self.kept.end, end_of);
        let is_there = first == 1 || !kept.is_empty();
        ensure!(is_there, "--lines starts at line {first}, but {} ends before it", self.name);
        (self.kept, self.line_range) = (kept, Some(range));
        Ok(())
    }

    pub fn text(&self) -> &str {
        &self.whole[self.kept.clone()]
    }

    pub(super) fn refuse_binary(&self) -> Result<()> {
        self.text().matches('\0').next().map_or(Ok(()), |zero| Err(self.fault(zero, ZERO_BYTE)))
    }

    /// An error at the start of `place`, which is a slice of the text.
    pub(super) fn fault(&self, place: &str, cause: impl Into<String>) -> anyhow::Error {
        let (file, spot) = (self.name.as_str().into(), self.spot(place));
        Fault { file, spot, cause: cause.into(), help: None }.into()
    }

    pub(super) fn spot(&self, place: &str) -> Spot {
        let whole = self.whole.trim_start_matches('\u{feff}');
        Spot::new(whole, offset(whole, place))
    }
}

/// Where `part` starts in the `text` that it is a slice of.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A file's name for messages, and its bytes.
fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let name = if path == "-" { "<stdin>".into() } else { path.display().to_string() };
    let (stream, length): (Box<dyn Read>, u64) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        ensure!(!path.is_dir(), "cannot open {name}: it is a directory; name a file in it");
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        (Box::new(file), length)
    };
    let mut bytes = Vec::new();
    if length <= MAX_BYTES {
        let reserved = bytes.try_reserve_exact(length as usize).map_err(io::Error::from);
        (reserved.and_then(|()| stream.take(MAX_BYTES + 1).read_to_end(&mut bytes)))
            .map_err(|error| anyhow!("cannot read {name}: {error}"))?;
    }
    if length.max(bytes.len() as u64) > MAX_BYTES {
        let cause = "the input is longer than the limit of 1 GiB; does it ever end, and is it the right file?";
        return Err(Fault::at_the_top(&name, cause.into()).into());
    }
    Ok((name, bytes))
}

/// What is not UTF-8 is Windows-1252, unless a byte order mark says otherwise.
fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes).or_else(|other| {
        let (bytes, mut decoder) = (other.as_bytes(), WINDOWS_1252.new_decoder());
        let mut text = String::new();
        text.try_reserve_exact(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX))?;
        let _ = decoder.decode_to_string(bytes, &mut text, true);
        Ok(text)
    })
}

/// `text` with `\n` for every kind of line end, and a plain space for each of `spaces`.
fn plain(text: String, spaces: &[char]) -> Result<String, Error> {
    // The no-break spaces start with one of these two bytes.
    if memchr::memchr3(b'\r', 0xc2, 0xe2, text.as_bytes()).is_none() {
        return Ok(text);
    }
    let mut plain = String::new();
    plain.try_reserve_exact(text.len())?;
    for (index, piece) in text.split('\r').enumerate() {
        plain.extend((index > 0 && !piece.starts_with('\n')).then_some('\n'));
        match piece.is_ascii() {
            true => plain.push_str(piece),
            false => plain.extend(piece.chars().map(|c| if spaces.contains(&c) { ' ' } else { c })),
        }
    }
    Ok(plain)
}
