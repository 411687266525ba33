use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::Parser;

use super::command_line::{conventions, subcommands_first, with_conventions, with_files_expanded};
use crate::app::escape;
use crate::app::grade::write_gradescope_error;
use crate::app::input::Fault;
use crate::app::output::Out;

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

/// Parses the command line, calls `run` with standard output, and reports how it ended.
pub fn main<Args: Parser>(run: impl FnOnce(Args, &mut Out) -> Result<Status>) -> ExitCode {
    main_with(|_| None, run)
}

/// The same; but a command line that does not parse gets a second chance, as `mend` rewrites it.
pub fn main_with<Args: Parser>(
    mend: fn(&[OsString]) -> Option<Vec<OsString>>,
    run: impl FnOnce(Args, &mut Out) -> Result<Status>,
) -> ExitCode {
    let mut out = Out::new(io::stdout());
    let command = with_conventions(Args::command());
    let parse = |words: &[OsString]| {
        let program = OsString::from(command.get_name());
        command
            .clone()
            .try_get_matches_from([program].into_iter().chain(subcommands_first(&command, words)))
    };
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let words = if cfg!(windows) { with_files_expanded(&command, &words) } else { words };
    let matches = parse(&words).or_else(|error| match mend(&words) {
        Some(mended) if error.use_stderr() => parse(&mended),
        _ => Err(error),
    });
    let result = match matches {
        Ok(matches) => (|| match conventions(command, &matches)? {
            Some(text) => Ok(out.write_all(&text).map(|()| Status::Yes)?),
            None => run(Args::from_arg_matches(&matches)?, &mut out),
        })(),
        Err(help) if !help.use_stderr() => {
            write!(out, "{help}").map(|()| Status::Yes).map_err(Into::into)
        }
        Err(usage) => Err(usage.into()),
    };
    let status = match result.and_then(|status| Ok(out.flush().map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Status::Yes,
        Err(error) => {
            let message = message(&error);
            say(&message);
            if is_for_gradescope(&words) {
                let _ = write_gradescope_error(&mut out, &message).and_then(|()| out.flush());
            }
            Status::Trouble
        }
    };
    out.discard();
    ExitCode::from(status as u8)
}

fn message(error: &Error) -> String {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        return usage.to_string().lines().map(escape::terminal).collect::<Vec<_>>().join("\n");
    }
    let plain = || format!("error: {}", escape::terminal(&format!("{error:#}")));
    error.downcast_ref::<Fault>().map_or_else(plain, Fault::to_string)
}

/// This goes by the bare words, since they may be what failed to parse.
fn is_for_gradescope(words: &[OsString]) -> bool {
    let flags = words.split(|word| word == "--").next().unwrap_or_default();
    flags.windows(2).any(|pair| pair == ["--format", "gradescope"])
        || flags.contains(&"--format=gradescope".into())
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
