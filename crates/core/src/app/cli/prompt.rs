use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow, bail, ensure};

use crate::app::escape::quoted;
use crate::app::input::Source;

/// The most bytes that all answers together may take.
const MAX_ANSWERS: usize = 1000;

/// Asks for what the command line left out. One line can answer several questions.
pub struct Prompt {
    input: Source,
    words: VecDeque<String>,
    bytes_read: usize,
}

impl Default for Prompt {
    fn default() -> Self {
        Self { input: Source::new("<stdin>", io::stdin()), words: VecDeque::new(), bytes_read: 0 }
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
                ensure!(
                    self.input.peek()?.is_some(),
                    "the input ended with no answer for {name}; see --help"
                );
                self.read_line()?;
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

    fn read_line(&mut self) -> Result<()> {
        let mut line = Vec::new();
        while line.last() != Some(&b'\n')
            && let Some(byte) = self.input.peek()?
        {
            self.input.advance(1);
            self.bytes_read += 1;
            ensure!(
                self.bytes_read <= MAX_ANSWERS,
                "the answer is longer than the limit of {MAX_ANSWERS} bytes; give just the numbers"
            );
            line.push(byte);
        }
        self.words.extend(String::from_utf8_lossy(&line).split_whitespace().map(String::from));
        Ok(())
    }
}
