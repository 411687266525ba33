use std::io::{self, BufWriter, Write};

use maze_core::Position;

/// A buffered writer with short names for what the programs write most.
pub struct Out<'a>(BufWriter<Box<dyn Write + 'a>>);

impl<'a> Out<'a> {
    pub fn new(sink: impl Write + 'a) -> Self {
        Self(BufWriter::with_capacity(1 << 16, Box::new(sink)))
    }

    /// All that `write` writes.
    pub fn bytes_of(write: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut out = Out::new(&mut bytes);
        write(&mut out).and_then(|()| out.flush())?;
        drop(out);
        Ok(bytes)
    }

    /// Drops what has not been flushed, and all that is written from now on.
    pub fn discard(&mut self) {
        *self.0.get_mut() = Box::new(io::sink());
    }

    #[inline]
    pub fn put(&mut self, text: &str) -> io::Result<()> {
        self.write_all(text.as_bytes())
    }

    pub fn spaces(&mut self, count: usize) -> io::Result<()> {
        const SPACES: &[u8] = &[b' '; 4096];
        (0..count / SPACES.len()).try_for_each(|_| self.write_all(SPACES))?;
        self.write_all(&SPACES[..count % SPACES.len()])
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> io::Result<()> {
        self.put(itoa::Buffer::new().format(number))
    }

    /// Writes a position as `row,col`.
    #[inline]
    pub fn pair(&mut self, at: Position) -> io::Result<()> {
        self.number(at.row)?;
        self.put(",")?;
        self.number(at.col)
    }
}

impl Write for Out<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(failed_write)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes).map_err(failed_write)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(failed_write)
    }
}

fn failed_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}
