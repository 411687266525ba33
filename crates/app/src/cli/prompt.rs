use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{Decoder, UTF_8};

use crate::escape::quoted;

/// The most bytes that all answers together may take.
const MAX_ANSWERS: usize = 1000;

/// Asks for what the command line left out. One line can answer several questions.
pub struct Prompt {
    decoder: Decoder,
    words: VecDeque<String>,
    bytes_read: usize,
}

impl Default for Prompt {
    fn default() -> Self {
        Self { decoder: UTF_8.new_decoder(), words: VecDeque::new(), bytes_read: 0 }
    }
}

impl Prompt {
    /// Returns `given` if there is one, and otherwise asks for the value of `name`.
    pub fn or_ask<T>(
        &mut self,
        given: Option<T>,
        name: &str,
        parse: fn(&str) -> Result<T, String>,
    ) -> Result<T> {
        if let Some(value) = given {
            return Ok(value);
        }
        loop {
            if let Some(word) = self.words.pop_front() {
                return parse(&word)
                    .map_err(|why| anyhow!("{} will not do for {name}: {why}", quoted(&word, 20)));
            }
            // A terminal echoes the line end of a typed answer; a pipe does not.
            let end = if io::stdin().is_terminal() { " " } else { "\n" };
            let _ = write!(io::stderr(), "{name}?{end}");
            while self.words.is_empty() {
                let line = self.read_line()?;
                ensure!(!line.is_empty(), "the input ended with no answer for {name}; see --help");
                self.words.extend(line.split_whitespace().map(String::from));
            }
        }
    }

    /// Fails if the last line held more than was asked for.
    pub fn finish(self) -> Result<()> {
        match self.words.front() {
            Some(word) => {
                bail!("{} is one answer too many; options go on the command line", quoted(word, 20))
            }
            None => Ok(()),
        }
    }

    /// Unlike a file, typed input cannot be read whole: the rest of it may never come.
    fn read_line(&mut self) -> Result<String> {
        let (mut line, mut bytes) =
            (String::with_capacity(4 * MAX_ANSWERS), io::stdin().lock().bytes());
        while !line.ends_with(['\n', '\r'])
            && let Some(byte) = bytes.next().transpose().context("cannot read the answer")?
        {
            self.bytes_read += 1;
            ensure!(
                self.bytes_read <= MAX_ANSWERS,
                "the answer is longer than the limit of {MAX_ANSWERS} bytes; give just the numbers"
            );
            let _ = self.decoder.decode_to_string(&[byte], &mut line, false);
        }
        Ok(line)
    }
}
