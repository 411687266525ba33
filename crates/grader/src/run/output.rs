//! What came of one run.

use anyhow::Result;
use maze_app::input::Source;

use crate::judge::read::visible;
use crate::judge::{Code, Flaw};

/// What one run printed, and why it did not run to its end, if it did not.
#[derive(Clone, Default)]
pub struct Run {
    /// What the board's file held.
    pub file: Option<String>,
    pub typed: String,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub stop: Option<Flaw>,
}

impl Run {
    pub fn never_started(stop: Flaw) -> Self {
        Self { stop: Some(stop), ..Self::default() }
    }

    pub fn has_started(&self) -> bool {
        !self.stop.as_ref().is_some_and(|stop| matches!(stop.code, Code::NotJudged | Code::NotRun))
    }

    /// Whether we had to stop the program, since it timed out or flooded.
    pub fn was_killed(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| matches!(stop.code, Code::Timeout | Code::TooLong))
    }

    /// What it printed, but for an unfinished last line if it did not run to its end.
    pub fn text(&self) -> Result<String> {
        match self.output.iter().rposition(|&byte| byte == b'\n') {
            Some(last_line_end) if self.stop.is_some() => as_text(&self.output[..=last_line_end]),
            _ => as_text(&self.output),
        }
    }

    pub fn error_text(&self) -> Result<String> {
        as_text(&self.errors)
    }
}

fn as_text(bytes: &[u8]) -> Result<String> {
    Ok(visible(Source::new("the output", bytes)?.text())?.into_owned())
}
