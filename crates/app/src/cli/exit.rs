//! A program's errors, its notes and its exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};

use crate::escape;
use crate::input::Fault;
use crate::output::Out;

/// The exit status, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// A path was found, or a check passed.
    Yes = 0,
    No = 1,
    /// Bad usage, bad input, or a failed read or write.
    Trouble = 2,
}

impl Status {
    pub fn of(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

/// Ends a program: prints its error, if it has one, and gives its exit status.
pub fn exit(result: Result<Status>, mut out: Out) -> ExitCode {
    let status = match result {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Status::Yes,
        Err(error) => {
            say(message(&error));
            let _ = out.flush();
            Status::Trouble
        }
    };
    out.discard();
    ExitCode::from(status as u8)
}

/// An error as the user sees it.
pub fn message(error: &Error) -> String {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        return usage.to_string().lines().map(escape::terminal).collect::<Vec<_>>().join("\n");
    }
    let plain = || format!("error: {}", escape::terminal(&format!("{error:#}")));
    error.downcast_ref::<Fault>().map_or_else(plain, Fault::to_string)
}

/// Whether a write failed only because its reader, such as `head`, has seen enough.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Tells the user something that is not part of the result.
pub fn note(text: &str) {
    say(format!("note: {}", escape::terminal(text)));
}

/// Unlike `eprintln!`, this does not panic if standard error cannot be written.
fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
