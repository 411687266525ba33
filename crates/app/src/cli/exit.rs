//! A program's `main`: its errors, its notes and its exit status.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::Parser;

use super::command_line::{parse, setup_text, with_setup_flags};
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

/// Gets the command line and the message of an error, for a caller that reads only standard output.
pub type OnError = fn(&[OsString], &str, &mut Out) -> io::Result<()>;

/// Parses the command line, calls `run` with standard output, and reports how it ended.
pub fn main<Args: Parser>(
    run: fn(Args, &mut Out) -> Result<Status>,
    on_error: OnError,
) -> ExitCode {
    let mut out = Out::new(io::stdout());
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = match parse_and_run(&words, run, &mut out) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Status::Yes,
        Err(error) => {
            let message = message(&error);
            say(&message);
            let _ = on_error(&words, &message, &mut out).and_then(|()| out.flush());
            Status::Trouble
        }
    };
    out.discard();
    ExitCode::from(status as u8)
}

fn parse_and_run<Args: Parser>(
    words: &[OsString],
    run: fn(Args, &mut Out) -> Result<Status>,
    out: &mut Out,
) -> Result<Status> {
    let command = with_setup_flags(Args::command());
    let mut status = Status::Yes;
    match parse(&command, words) {
        Ok(matches) => match setup_text(command, &matches)? {
            Some(text) => out.write_all(&text)?,
            None => status = run(Args::from_arg_matches(&matches)?, out)?,
        },
        Err(help) if !help.use_stderr() => write!(out, "{help}")?,
        Err(usage) => return Err(usage.into()),
    }
    out.flush()?;
    Ok(status)
}

fn message(error: &Error) -> String {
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
