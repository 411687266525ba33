//! Turns bytes, however they were saved, into UTF-8 with `\n` line ends and plain spaces.

use std::io::{self, ErrorKind, Read};

use super::leading;

const MAX_BYTES: u64 = 1 << 30;
const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

const BYTE_ORDER_MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16 { big_endian: false }),
    (b"\xfe\xff", Encoding::Utf16 { big_endian: true }),
];

/// Why a text cannot be read to its end.
pub(super) enum Stop {
    /// Something in its bytes, just past those that were decoded.
    Fault(String),
    /// The system, through no fault of the text.
    Failed(io::Error),
}

pub(super) struct Decoder {
    source: Box<dyn Read>,
    /// A file's length, where that is known before reading.
    length: u64,
    bytes_read: u64,
    buffer: Vec<u8>,
    /// How many bytes at the front of `buffer` are the start of an unfinished character.
    unfinished: usize,
    encoding: Option<Encoding>,
    after_cr: bool,
    /// Refuse what only a forgiving reader could read.
    pub strict: bool,
}

impl Decoder {
    pub fn new(source: Box<dyn Read>, length: u64) -> Self {
        Self {
            source,
            length,
            bytes_read: 0,
            buffer: vec![0; CHUNK],
            unfinished: 0,
            encoding: None,
            after_cr: false,
            strict: false,
        }
    }

    /// Reads once, adds to `text`, and says whether more may follow.
    pub fn decode_into(&mut self, text: &mut Vec<u8>) -> Result<bool, Stop> {
        let count = match self.source.read(&mut self.buffer[self.unfinished..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            result => result.map_err(Stop::Failed)?,
        };
        self.bytes_read += count as u64;
        if self.bytes_read.max(self.length) > MAX_BYTES {
            return Err(Stop::Fault(
                "the input is longer than the limit of 1 GiB; is it the right file?".into(),
            ));
        }
        let mut buffer = std::mem::take(&mut self.buffer);
        let end = self.unfinished + count;
        self.unfinished = self.decode(&buffer[..end], count == 0, text).map_err(Stop::Fault)?;
        buffer.copy_within(end - self.unfinished..end, 0);
        self.buffer = buffer;
        Ok(count > 0)
    }

    /// Returns how many bytes at the end have to wait for more.
    fn decode(
        &mut self,
        mut bytes: &[u8],
        ended: bool,
        text: &mut Vec<u8>,
    ) -> Result<usize, String> {
        if self.encoding.is_none() {
            match BYTE_ORDER_MARKS.iter().find(|(mark, _)| bytes.starts_with(mark)) {
                Some(&(_, encoding)) if self.strict => {
                    let what = if encoding == Encoding::Utf8 {
                        "has a byte order mark"
                    } else {
                        "is UTF-16"
                    };
                    return Err(format!("the file {what}; save it as ASCII, or UTF-8 without BOM"));
                }
                Some(&(mark, encoding)) => {
                    (bytes, self.encoding) = (&bytes[mark.len()..], Some(encoding))
                }
                None if !ended
                    && BYTE_ORDER_MARKS.iter().any(|(mark, _)| mark.starts_with(bytes)) =>
                {
                    return Ok(bytes.len());
                }
                None => self.encoding = Some(Encoding::Utf8),
            }
        }
        loop {
            let next = match self.encoding {
                Some(Encoding::Utf16 { big_endian }) => utf16(bytes, big_endian, ended),
                _ => {
                    if !self.after_cr {
                        let plain = leading(bytes, |&byte| (byte as i8 > 0) & (byte != b'\r'));
                        text.extend_from_slice(&bytes[..plain]);
                        bytes = &bytes[plain..];
                    }
                    utf8(bytes, ended)
                }
            };
            let Some((c, length)) = next else { return Ok(bytes.len()) };
            bytes = &bytes[length..];
            self.push(c, text)?;
        }
    }

    #[inline]
    fn push(&mut self, c: char, text: &mut Vec<u8>) -> Result<(), String> {
        let after_cr = std::mem::replace(&mut self.after_cr, c == '\r');
        match c {
            '\0' => {
                return Err(
                    "a zero byte: this is binary data, or UTF-16 with no byte order mark; \
                            save it as plain text"
                        .into(),
                );
            }
            '\n' if after_cr => {}
            '\r' => text.push(b'\n'),
            '\u{a0}' | '\u{2007}' | '\u{202f}' if self.strict => {
                return Err("a no-break space; type a plain space in its place".into());
            }
            '\u{a0}' | '\u{2007}' | '\u{202f}' => text.push(b' '),
            _ if c.is_ascii() => text.push(c as u8),
            _ => text.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
        Ok(())
    }
}

/// The first character and its length. A byte that is not UTF-8 is read as Latin-1, which
/// is right for the letters and the no-break space of older Windows editors.
#[inline]
fn utf8(bytes: &[u8], ended: bool) -> Option<(char, usize)> {
    let first = *bytes.first()?;
    let length = first.leading_ones() as usize;
    let whole = match bytes.get(..length) {
        _ if !(2..=4).contains(&length) => None,
        None if !ended => return None,
        sequence => sequence.and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next()),
    };
    Some(whole.map_or((char::from(first), 1), |c| (c, length)))
}

#[inline]
fn utf16(bytes: &[u8], big_endian: bool, ended: bool) -> Option<(char, usize)> {
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    match char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))).next() {
        Some(Ok(c)) => Some((c, 2 * c.len_utf16())),
        _ if bytes.is_empty() || (bytes.len() < 4 && !ended) => None,
        _ => Some((char::REPLACEMENT_CHARACTER, bytes.len().min(2))),
    }
}
